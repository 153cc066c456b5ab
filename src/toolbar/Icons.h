#pragma once

#include <QIcon>

namespace sandbox {

/// A checked accent button is drawn on the highlight colour; a plain one is not.
enum class IconUse { AccentButton, PlainButton };

/// resources/icons/NAME.svg, sharp at any scale, and in the palette's colours of the moment.
QIcon themedIcon(const QString& name, IconUse use = IconUse::AccentButton);

} // namespace sandbox
