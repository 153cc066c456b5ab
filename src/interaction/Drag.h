#pragma once

#include "interaction/Input.h"
#include "scene/Camera.h"
#include "session/Session.h"

#include <QRectF>

namespace sandbox {

/// What a drag wants shown, and traced. The window decides how.
struct DragFeedback {
    struct Hold {
        NodeId node;
        Vec3 target; ///< Where the pointer wants the clicked point.
        Vec3 point;  ///< Where that point is drawn.
        bool isPhysical;
    };
    struct Shift {
        Vec3 from;
        std::optional<int> axis;
        Vec3 along; ///< That axis.
    };
    struct Turn {
        Vec3 centre;
        int axis;
        Vec3 normal;
        Vec3 spoke; ///< From the centre to where the turn began.
        double angle;
    };
    struct Stretch {
        Vec3 from;
        Vec3 to;
        int axis;
    };
    struct Caption {
        Vec3 at;
        QString text;
    };

    std::optional<Hold> hold;
    std::optional<Shift> shift;
    std::optional<Turn> turn;
    std::optional<Stretch> stretch;
    std::optional<Caption> caption;
    std::vector<Vec3> guides;                      ///< Two ends for each line of what was snapped together.
    std::optional<Vec3> vertex;                    ///< That was snapped to.
    std::optional<std::pair<Vec3, Vec3>> dropLine; ///< From the prop's underside to where it would land.
    bool isLandingInSight = true;
    std::optional<QRectF> band;
    std::vector<ObjectId> clashing; ///< Ascending.
};

/// A gesture that the pointer makes.
class Drag : public Gesture {
public:
    virtual void update(const Pointer& pointer) = 0;
    virtual void wheel(double /*notches*/) {}
    virtual void setControl(Control /*control*/, bool /*held*/) {}
    /// Once for each frame, before feedback().
    virtual void refresh() {}
    virtual DragFeedback feedback() const = 0;
    /// Readies it to be finished with its object frozen. Returns false if this kind of drag cannot do that.
    virtual bool freeze() { return false; }
};

/// What every drag starts from: the press, not the place where the threshold was crossed.
struct DragStart {
    Session& session;
    View view;
    Pointer press;
    NodeId object = noObject; ///< In Move it may also be a group or a light.
    Vec3 pointInObject{0};

    Vec3 point() const { return session.poseOf(object) * pointInObject; }
};

} // namespace sandbox
