#pragma once

#include "interaction/Drag.h"
#include "interaction/Gizmo.h"
#include "state/Preferences.h"
#include "state/SandboxToolbarState.h"

namespace sandbox {

/// An activity's answer to "may objects be dragged, and how": nothing, Move or Grab.
using DragModeProvider = std::function<std::optional<InteractionMode>()>;

/// The gate between the pointer and object drags, which it hands to the Session once they engage.
class DragController : public QObject {
    Q_OBJECT

public:
    DragController(Session& session, const SandboxToolbarState& state, const Preferences& preferences);

    /// With none, nothing drags.
    void setProvider(DragModeProvider provider);
    /// Throws InvalidMode if the provider answers Flight or Walk.
    std::optional<InteractionMode> dragMode() const;
    /// For showing what a press would do. Never throws.
    bool offers(InteractionMode mode) const { return m_provider && m_provider() == mode; }

    /// The second press of a double click goes inside a selected group.
    void press(const View& view, const Pointer& pointer, bool isSecond = false);
    void move(const Pointer& pointer);
    /// Finishes the drag or, if none engaged, selects what was pressed.
    void release();
    void freeze();
    void wheel(double notches);
    void setControl(Control control, bool held);
    void cancel();

    bool isPressed() const { return m_press.has_value() || drag() != nullptr; }
    Drag* drag() const { return dynamic_cast<Drag*>(m_session.gesture()); }
    /// What a press on an object would take: in Grab itself, else its group. In ascending order.
    std::vector<ObjectId> objectsTakenWith(ObjectId object) const;
    /// Shown in Move, while nothing is being dragged.
    std::optional<Gizmo> gizmo(const View& view) const;
    Gizmo::Tool tool() const { return m_tool; }
    void setTool(Gizmo::Tool tool);
    /// Whether a drag in Move would move it.
    bool isMovable(ObjectId object) const;

Q_SIGNALS:
    /// Grab was tried on something that has no dynamic body, or Move on something that is locked.
    void refused(sandbox::NodeId node, sandbox::Role role);
    void toolChanged();

private:
    struct Press {
        DragStart start;
        std::optional<InteractionMode> mode;
        std::optional<std::pair<Gizmo, Gizmo::Grip>> grip;
        bool goesInside;
    };

    std::unique_ptr<Drag> engage(const Press& press);
    std::unique_ptr<Drag> engageHandle(DragStart start, const Gizmo& gizmo, const Gizmo::Grip& grip);
    const Movable& movable() const;
    void selectClicked(const Press& press);

    Session& m_session;
    const Preferences& m_preferences;
    DragModeProvider m_provider;
    std::optional<Press> m_press; ///< Until the threshold is crossed.
    HeldControls m_held;
    Gizmo::Tool m_tool = Gizmo::Tool::Move;
    mutable std::optional<Movable> m_movable;
};

} // namespace sandbox
