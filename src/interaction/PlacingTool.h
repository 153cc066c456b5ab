#pragma once

#include "commands/Placing.h"
#include "interaction/Drag.h"
#include "state/Preferences.h"

namespace sandbox {

/// A model that follows the pointer, shown where it would land. Each click places one as an undo step, and a drag lays
/// tiles, walls or other pieces side by side. It is no gesture, so undo and the camera work while it is held.
class PlacingTool : public QObject {
    Q_OBJECT

public:
    PlacingTool(Session& session, const Preferences& preferences);

    void take(gltf::SharedAsset model, const QString& name);
    void putAway();
    bool isHolding() const { return m_model != nullptr; }
    const QString& name() const { return m_name; }

    void point(const Pointer& pointer);
    /// The pointer is elsewhere, or has other work. Gives up any drag.
    void leave();
    void wheel(double notches);
    void press(const Pointer& pointer);
    bool isPressed() const { return m_press.has_value(); }
    void cancelPress();
    /// Where it is shown.
    void place(const View& view, commands::Arrival arrival);

    /// Once for each frame, before feedback().
    void refresh(const View& view);
    const DragFeedback& feedback() const { return m_feedback; }

Q_SIGNALS:
    /// It holds another model, or none.
    void changed();

private:
    Aim aim(const View& view, const Pointer& pointer) const;

    Session& m_session;
    const Preferences& m_preferences;
    gltf::SharedAsset m_model;
    QString m_name;
    std::optional<Pointer> m_pointer;
    std::optional<Pointer> m_press;
    bool m_isDragging = false;
    double m_notches = 0;
    std::optional<Camera> m_shownFrom; ///< Nothing when the proposal is out of date.
    DragFeedback m_feedback;
};

} // namespace sandbox
