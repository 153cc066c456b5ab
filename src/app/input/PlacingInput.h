#pragma once

#include "app/commands/ModelCommands.h"

class QDropEvent;
class QWidget;

namespace sandbox {

/// Leads the placing tool: with a model that was picked in the Library, one that is being carried from it, or a file
/// that another program drags over the view.
class PlacingInput : public QObject {
    Q_OBJECT

public:
    PlacingInput(Editor& editor, ModelCommands& models, QWidget& viewport);

    /// It stays in the hand until Escape.
    void pick(const QString& source);
    void beginCarry(const QStringList& sources);
    void carryTo(const QPointF& onScreen, Qt::KeyboardModifiers modifiers);
    void endCarry();
    /// Returns whether there was anything to put away.
    bool putAway();

    /// Whether the left button and the wheel are for placing now.
    bool isActive() const;
    /// The viewport's own.
    void point(const Pointer& pointer);
    void setModifier(Qt::KeyboardModifier modifier, bool isHeld);
    void leave();
    bool drag(QDropEvent& event);

private:
    void showIfActive();

    Editor& m_editor;
    ModelCommands& m_models;
    QWidget& m_viewport;
    std::optional<Pointer> m_pointer;
    QStringList m_carried;
    bool m_wantsMove = false; ///< Not at once, since the click may be the first of a double one.
};

} // namespace sandbox
