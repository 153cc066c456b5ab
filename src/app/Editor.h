#pragma once

#include "app/Message.h"
#include "document/Recovery.h"
#include "interaction/DragController.h"
#include "interaction/PlacingTool.h"
#include "interaction/SandboxCameraControls.h"
#include "state/Settings.h"

namespace sandbox {

/// Everything about one open editor that is not a widget, wired together. Panels and commands share it.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(Settings& userSettings);
    ~Editor() override;

    const Scene& scene() const { return document.scene(); }
    const PlacedObjects& placed() const { return session.placed(); }
    View view() const { return {camera, viewSize}; }
    /// Those that the selected nodes are part of or hold, in ascending order.
    const std::vector<ObjectId>& selectedObjects() const;

    /// One undo step. `change` may be called later, so it must hold what it needs.
    void changeNodes(const QString& text, const std::vector<NodeId>& nodes,
                     const std::function<void(NodeState&)>& change);
    /// Hides them all, unless all are hidden.
    void toggleHidden(const std::vector<NodeId>& nodes);
    /// Nothing means the guessed one.
    void setRole(const std::vector<NodeId>& nodes, std::optional<Role> role);
    /// What is not set stays as it is.
    void setUnits(const Units& units);
    /// The selection or, without one, everything.
    void frameSelection() { Q_EMIT frameWanted(); }
    /// For something that is added under a pixel or, with none, in the middle of the view.
    Aim aimThrough(std::optional<Vec2> pixel) const;
    commands::Arrival arrival() const;

    /// Kept for the window if there is none yet.
    void tell(const Message& told);
    void tell(Message::Kind kind, const QString& text) { tell({kind, text, {}, {}}); }
    std::vector<Message> takeUntold() { return std::exchange(m_untold, {}); }

    // In the order in which they depend on each other.
    Settings& settings;
    Session session;
    Document& document = session.document();
    Jobs& jobs = session.jobs();
    SandboxToolbarState mode;
    Camera camera;
    Vec2 viewSize{1280, 720};
    SandboxCameraControls controls;
    DragController drags{session, mode, settings.preferences()};
    PlacingTool placing{session, settings.preferences()};
    Recovery recovery{document, settings.recoveryFolder()};

Q_SIGNALS:
    void message(const sandbox::Message& message);
    void frameWanted();

private:
    double terrainHeight(const Vec3& point);
    void applyPreferences();
    void followUnits();
    void explainRefusal(NodeId node, Role role);

    mutable std::optional<std::vector<ObjectId>> m_selectedObjects;
    std::vector<Message> m_untold;
    Units m_unitsInView;
};

} // namespace sandbox
