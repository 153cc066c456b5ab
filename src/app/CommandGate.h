#pragma once

#include "app/Editor.h"

#include <deque>

class QWidget;

namespace sandbox {

/// Every command passes through here, so that it acts on what the window shows: text that was typed but not confirmed
/// goes into the document first, even where that takes a job.
class CommandGate : public QObject {
    Q_OBJECT

public:
    using Step = std::function<void()>;

    CommandGate(Editor& editor, QWidget& window);

    /// Confirms the text in any field of the window. False if it was refused, which the user is told.
    bool confirmTyping();
    /// Runs the command once all that was typed is in the document, and not at all if some of it is refused.
    void run(const Step& command);
    /// Makes the edit that a field asks for, after those before it.
    void enter(const Step& edit);
    /// Whether the running job is such an edit.
    bool isEntering() const { return m_isEntering; }
    /// For leaving: blocks until all entered edits are made. Other jobs are cancelled, save for those that cannot be.
    void finish();

private:
    struct Waiting {
        Step step;
        bool isEdit;
    };

    void take(const Waiting& next);
    void proceed();

    Editor& m_editor;
    QWidget& m_window;
    std::deque<Waiting> m_waiting;
    bool m_isEntering = false;
};

} // namespace sandbox
