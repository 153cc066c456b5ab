#pragma once

#include "interaction/Gizmo.h"
#include "interaction/PlacingDrag.h"
#include "interaction/SurfaceSlide.h"

namespace sandbox {

/// The selection follows the pointer: in the plane that faces the camera, over surfaces, from vertex to vertex, or
/// along or across an axis.
class MoveDrag final : public PlacingDrag {
    Q_DECLARE_TR_FUNCTIONS(MoveDrag)

public:
    /// `axes` are the gizmo's; `handle` is the arrow or the square that was taken, if any.
    MoveDrag(const DragStart& start, const Preferences& preferences, const Quat& axes,
             std::optional<Gizmo::Handle> handle);

    DragFeedback feedback() const override;

private:
    Pose motionFor(const Pointer& pointer) override;
    std::optional<int> lineAxis() const;
    Mat3 freedom() const;
    std::optional<Vec3> pointedAt(const Pointer& pointer) const;
    std::optional<Vec3> vertexUnder(const Vec2& pixel) const;

    Quat m_axes;
    std::optional<Gizmo::Handle> m_handle;
    Vec3 m_from;
    Site m_site;
    Cargo m_cargo;
    std::optional<SurfaceSlide> m_slide; ///< Made when Shift is first held.
    Pose m_motion;
    std::vector<Vec3> m_guides;
    std::optional<Vec3> m_vertex;
};

} // namespace sandbox
