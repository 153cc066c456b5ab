#include "app/CommandGate.h"

#include "app/panels/TextField.h"
#include "base/Error.h"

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

void CommandGate::run(const std::function<void()>& command)
{
    // Caught here, since Qt's menus and buttons are left in disorder by an exception that passes through them.
    try {
        if (confirmTyping())
            command();
    } catch (...) {
        m_editor.tell(Message::Kind::Failure, describeFailure());
    }
}

} // namespace sandbox
