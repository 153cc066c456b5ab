#pragma once

#include "interaction/Gizmo.h"
#include "interaction/PlacingDrag.h"

namespace sandbox {

/// Turns the selection so that the point of a ring that was taken follows the pointer. X, Y or Z picks another axis.
class TurnDrag final : public PlacingDrag {
    Q_DECLARE_TR_FUNCTIONS(TurnDrag)

public:
    TurnDrag(const DragStart& start, const Preferences& preferences, const Gizmo& gizmo, const Gizmo::Grip& grip);

    DragFeedback feedback() const override;

private:
    Pose motionFor(const Pointer& pointer) override;
    int axis() const { return pickedAxis().value_or(m_grip.handle.axis); }
    void follow(const Vec2& pixel);

    Gizmo m_gizmo;
    Gizmo::Grip m_grip;
    double m_swept = 0; ///< By the pointer; it counts on past a whole turn.
    double m_angle = 0;
};

} // namespace sandbox
