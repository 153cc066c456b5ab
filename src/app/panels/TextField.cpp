#include "app/panels/TextField.h"

#include <QKeyEvent>

namespace sandbox {

void TextField::display(const QString& value)
{
    m_value = value;
    if (isModified() || text() == value)
        return;
    const bool wasAllSelected = selectedText() == text();
    const int cursor = cursorPosition();
    setText(value);
    if (hasFocus() && wasAllSelected)
        selectAll();
    else
        setCursorPosition(hasFocus() ? cursor : 0);
}

QString TextField::confirm()
{
    if (!isModified())
        return {};
    const QString typed = text();
    if (QString objection = objectionTo(typed); !objection.isEmpty()) {
        revert();
        return objection;
    }
    setModified(false);
    Q_EMIT textEntered(typed);
    return {};
}

void TextField::finishTyping()
{
    if (const QString objection = confirm(); !objection.isEmpty())
        Q_EMIT refused(objection);
}

void TextField::revert()
{
    setText(m_value);
    if (hasFocus())
        selectAll();
}

void TextField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        revert();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        finishTyping();
    QLineEdit::keyPressEvent(event);
}

void TextField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    // A menu only borrows the focus. The command picked from it confirms the text, and so learns of a refusal.
    if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::MenuBarFocusReason)
        return;
    finishTyping();
    if (event->reason() != Qt::ActiveWindowFocusReason)
        setCursorPosition(0); // of a value too long for the field, the start says most
}

} // namespace sandbox
