#pragma once

#include "interaction/Drag.h"

namespace sandbox {

/// Holds the clicked point of a prop with the physics hand.
class GrabDrag final : public Drag {
    Q_DECLARE_TR_FUNCTIONS(GrabDrag)

public:
    /// The object must be a prop.
    explicit GrabDrag(const DragStart& start);

    QString text() const override;
    void begin(physics::Cause cause) override;
    void conclude(Transaction& edit) override;
    void update(const Pointer& pointer) override;
    void wheel(double notches) override;
    void setControl(Control control, bool held) override;
    DragFeedback feedback() const override;
    bool freeze() override;

private:
    struct Turning {
        Quat from;
        Vec2 angles{0}; ///< About the vertical, and about the camera's right.
    };

    void aim();
    void turn(bool inSteps);

    DragStart m_start;
    double m_depth; ///< Of the plane, facing the camera, in which the target lies.
    Vec2 m_pointer;
    Vec2 m_slip{0}; ///< How far the pointer has wandered from the held point while turning.
    Vec3 m_target;
    std::optional<Turning> m_turning;
    bool m_freezes = false;
};

} // namespace sandbox
