#pragma once

#include "interaction/Drag.h"
#include "interaction/Gizmo.h"
#include "interaction/LightMarkers.h"
#include "viewport/Overlay.h"

namespace sandbox {

/// How a drag looks: the held point, the strain, the drop line, distances and angles.
void addDragGuides(Overlay& overlay, const DragFeedback& feedback, const View& view);
void addGizmo(Overlay& overlay, const Gizmo& gizmo, const View& view, std::optional<Gizmo::Handle> hovered);

/// A selected one also shows where it shines.
void addLightMarker(Overlay& overlay, const LightMarker& marker, const View& view, bool isSelected);

} // namespace sandbox
