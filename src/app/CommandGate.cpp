#include "app/CommandGate.h"

#include "app/panels/TextField.h"
#include "state/Failure.h"

#include <QAbstractItemView>
#include <QGuiApplication>
#include <QInputMethod>

namespace sandbox {
namespace {

void confirmOpenEditor(const QAbstractItemView& view)
{
    for (QLineEdit* editor : view.viewport()->findChildren<QLineEdit*>(Qt::FindDirectChildrenOnly)) {
        if (!editor->isHidden())
            Q_EMIT view.itemDelegate()->commitData(editor);
        if (!editor->isHidden()) // the edit may have reset the model, which closes it
            Q_EMIT view.itemDelegate()->closeEditor(editor);
    }
}

} // namespace

CommandGate::CommandGate(Editor& editor, QWidget& window) : m_editor(editor), m_window(window)
{
    connect(&editor.jobs, &Jobs::busyChanged, this, [this](bool busy) {
        if (!busy)
            m_isEntering = false;
    });
    // Queued, since a job's result is applied only after its end is announced.
    connect(&editor.jobs, &Jobs::busyChanged, this, &CommandGate::proceed, Qt::QueuedConnection);
    connect(&editor.document, &Document::replaced, this, [this] { m_waiting.clear(); });
}

bool CommandGate::confirmTyping()
{
    QGuiApplication::inputMethod()->commit();
    for (const QAbstractItemView* view : m_window.findChildren<QAbstractItemView*>())
        confirmOpenEditor(*view);
    bool isAccepted = true;
    for (TextField* field : m_window.findChildren<TextField*>()) {
        if (const QString objection = field->confirm(); !objection.isEmpty()) {
            m_editor.tell(Message::Kind::Hint, tr("%1. The command was not carried out.").arg(objection));
            isAccepted = false;
        }
    }
    return isAccepted;
}

void CommandGate::run(const Step& command)
{
    if (!confirmTyping())
        return;
    if (m_isEntering || !m_waiting.empty())
        m_waiting.push_back({command, false});
    else
        take({command, false});
}

void CommandGate::enter(const Step& edit)
{
    if (m_editor.jobs.isBusy() || !m_waiting.empty())
        m_waiting.push_back({edit, true});
    else
        take({edit, true});
}

void CommandGate::take(const Waiting& next)
{
    if (next.isEdit)
        m_isEntering = true;
    // Caught here, since Qt's menus and buttons are left in disorder by an exception that passes through them.
    try {
        next.step();
    } catch (...) {
        m_editor.tell(Message::Kind::Failure, describeFailure());
    }
    if (next.isEdit)
        m_isEntering = m_editor.jobs.isBusy();
}

void CommandGate::proceed()
{
    while (!m_waiting.empty() && !m_editor.jobs.isBusy()) {
        const Waiting next = std::move(m_waiting.front());
        m_waiting.pop_front();
        take(next);
    }
}

void CommandGate::finish()
{
    std::erase_if(m_waiting, [](const Waiting& waiting) { return !waiting.isEdit; });
    if (!m_isEntering)
        m_editor.jobs.cancel();
    while (m_editor.jobs.isBusy() || !m_waiting.empty()) {
        m_editor.jobs.waitUntilIdle();
        proceed();
    }
}

} // namespace sandbox
