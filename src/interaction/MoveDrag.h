#pragma once

#include "interaction/PlacingDrag.h"

namespace sandbox {

/// The selection follows the pointer: in the plane that faces the camera, over surfaces, or along an axis.
class MoveDrag final : public PlacingDrag {
    Q_DECLARE_TR_FUNCTIONS(MoveDrag)

public:
    MoveDrag(const DragStart& start, double snapDistance);

    DragFeedback feedback() const override;

private:
    Pose motionFor(const Pointer& pointer) override;

    double m_snapDistance;
    Vec3 m_from;
    Vec3 m_shift{0};
};

} // namespace sandbox
