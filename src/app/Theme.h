#pragma once

#include "state/Preferences.h"

#include <QPalette>

namespace sandbox {

QPalette themePalette(bool dark);
/// For the whole application.
void applyTheme(Theme theme);

} // namespace sandbox
