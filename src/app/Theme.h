#pragma once

#include "scene/Math.h"
#include "state/Preferences.h"

#include <QPalette>

namespace sandbox {

QPalette themePalette(bool dark);
/// For the whole application.
void applyTheme(Theme theme);

/// Between glTF's linear colours and those of the screen.
QColor displayColour(const Vec3& linear);
Vec3 linearColour(const QColor& colour);
/// Of X, Y or Z, in the view and beside fields.
QColor axisColour(int axis);

} // namespace sandbox
