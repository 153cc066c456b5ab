#pragma once

#include "state/Preferences.h"

#include <QPalette>

namespace sandbox {

QPalette themePalette(bool dark);
/// For the whole application.
void applyTheme(Theme theme);

/// Of X, Y or Z, in the view and beside fields.
QColor axisColour(int axis);

} // namespace sandbox
