#pragma once

#include "interaction/TurnDrag.h"
#include "viewport/Overlay.h"

namespace sandbox {

/// How a drag looks: the held point, the strain, the drop line, distances and angles.
void addDragGuides(Overlay& overlay, const DragFeedback& feedback, const View& view);
void addTurnHandle(Overlay& overlay, const TurnHandle& handle, bool isHovered);

/// In the user's locale, with a unit that suits its size.
QString formatLength(double metres);

} // namespace sandbox
