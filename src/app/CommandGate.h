#pragma once

#include "app/Editor.h"

class QWidget;

namespace sandbox {

/// Every command passes through here, so that it acts on what the window shows: text that was typed but not confirmed
/// goes into the document first.
class CommandGate {
    Q_DECLARE_TR_FUNCTIONS(CommandGate)

public:
    CommandGate(Editor& editor, QWidget& window) : m_editor(editor), m_window(window) {}

    /// Confirms the text in any field of the window. False if it was refused, which the user is told.
    bool confirmTyping();
    /// Runs the command after that, and not at all if some of the text is refused.
    void run(const std::function<void()>& command);

private:
    Editor& m_editor;
    QWidget& m_window;
};

} // namespace sandbox
