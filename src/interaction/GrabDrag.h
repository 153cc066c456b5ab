#pragma once

#include "interaction/Drag.h"

namespace sandbox {

/// Holds the clicked point of a prop with the physics hand.
class GrabDrag final : public Drag {
    Q_DECLARE_TR_FUNCTIONS(GrabDrag)

public:
    /// Throws physics::GrabError unless the object is a prop.
    explicit GrabDrag(const DragStart& start);

    void update(const Pointer& pointer) override;
    void wheel(double notches) override;
    void setControl(Control control, bool held) override;
    DragFeedback feedback() const override;
    void finish() override;
    bool freeze() override;
    void cancel() override;

private:
    struct Turning {
        Quat from;
        Vec2 angles{0}; ///< About the vertical, and about the camera's right.
    };

    void aim();
    void turn(bool inSteps);
    void end(bool frozen);

    DragStart m_start;
    NodeId m_node;
    double m_depth; ///< Of the plane, facing the camera, in which the target lies.
    Vec2 m_pointer;
    Vec2 m_slip{0}; ///< How far the pointer has wandered from the held point while turning.
    Vec3 m_target;
    std::optional<Turning> m_turning;
};

} // namespace sandbox
