#pragma once

#include <QLineEdit>

namespace sandbox {

/// A line that shows a value of the document, and takes a new one. Enter or leaving the field confirms what was typed,
/// and Escape gives it up.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    /// Leaves unconfirmed text, the cursor and the selection alone.
    void display(const QString& value);
    /// Hands over what was typed, if anything. Returns why it was refused, or an empty string.
    QString confirm();
    /// As confirm(), but a refusal is signalled.
    void finishTyping();
    void revert();

Q_SIGNALS:
    void textEntered(const QString& text);
    void refused(const QString& reason);

protected:
    /// Why the text cannot be taken, or an empty string.
    virtual QString objectionTo(const QString& /*typed*/) const { return {}; }

private:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    QString m_value;
};

} // namespace sandbox
