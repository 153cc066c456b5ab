#pragma once

#include "interaction/PlacingDrag.h"

namespace sandbox {

/// The ring around the foot of the selection in Move.
struct TurnHandle {
    Vec3 centre; ///< Of the ring.
    Vec3 pivot;  ///< The middle of the selection.
    double radius;
    Vec3 knob;

    /// Nothing if no object that can turn is selected, or it is out of sight.
    static std::optional<TurnHandle> of(const PlacedObjects& placed, std::span<const ObjectId> objects,
                                        const View& view);
    /// The point of the ring that is under the pointer, if any.
    std::optional<Vec3> pointAt(const View& view, const Vec2& pixel) const;
};

/// Turns the selection about the vertical, or about the axis that X, Y or Z picks.
class TurnDrag final : public PlacingDrag {
    Q_DECLARE_TR_FUNCTIONS(TurnDrag)

public:
    TurnDrag(const DragStart& start, const TurnHandle& handle, const Vec3& grip, double snapAngle);

    DragFeedback feedback() const override;

private:
    Pose motionFor(const Pointer& pointer) override;

    TurnHandle m_handle;
    Vec2 m_tangent; ///< Radians for each pixel along the screen.
    double m_snapAngle;
    double m_angle = 0;
};

} // namespace sandbox
