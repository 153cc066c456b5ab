#include "app/MessageBar.h"

#include "base/Text.h"
#include "toolbar/Icons.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace sandbox {

MessageBar::MessageBar(QWidget* over) : QWidget(over)
{
    setObjectName("message-bar");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    (new QVBoxLayout(this))->setContentsMargins({});
    over->installEventFilter(this);
    hide();
}

QList<QWidget*> MessageBar::cards() const
{
    QList<QWidget*> result;
    for (int i = 0; i < layout()->count(); ++i)
        result << layout()->itemAt(i)->widget();
    return result;
}

QStringList MessageBar::texts() const
{
    QStringList result;
    for (const QWidget* card : cards())
        result << card->accessibleName();
    return result;
}

void MessageBar::add(const Message& message)
{
    constexpr qsizetype mostCards = 3;
    const QString text = printable(message.text.left(1200));
    const bool isHint = message.kind == Message::Kind::Hint;
    for (QWidget* old : cards())
        if (old->accessibleName() == text || old->property("hint").toBool() || cards().size() >= mostCards)
            dismiss(old);

    auto* card = new QFrame(this);
    card->setObjectName("message");
    card->setAccessibleName(text);
    card->setProperty("hint", isHint);
    card->setProperty("failure", message.kind == Message::Kind::Failure);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(10, 5, 5, 5);
    auto* icon = new QLabel;
    icon->setPixmap(
        themedIcon(message.kind == Message::Kind::Failure ? "warning" : "notice").pixmap({18, 18}, devicePixelRatio()));
    row->addWidget(icon);
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    row->addWidget(label, 1);
    if (message.action) {
        auto* button = new QPushButton(message.actionText);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, card, action = message.action] {
            dismiss(card);
            action();
        });
        row->addWidget(button);
    }
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setAccessibleName(tr("Dismiss"));
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QToolButton::clicked, this, [this, card] { dismiss(card); });
    row->addWidget(close);
    layout()->addWidget(card);
    card->show();
    card->setProperty("wantedWidth", label->fontMetrics().horizontalAdvance(text) + card->sizeHint().width() -
                                         label->sizeHint().width() + 12);
    if (isHint)
        QTimer::singleShot(message.action ? 9000 : 2500 + 40 * text.size(), card, [this, card] { dismiss(card); });
    arrange();
}

void MessageBar::dismiss(QWidget* card)
{
    if (card->isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    layout()->removeWidget(card);
    card->hide();
    card->deleteLater();
    arrange();
}

void MessageBar::dropTransient()
{
    for (QWidget* card : cards())
        if (!card->property("failure").toBool())
            dismiss(card);
}

void MessageBar::clear()
{
    for (QWidget* card : cards())
        dismiss(card);
}

void MessageBar::arrange()
{
    constexpr int margin = 12;
    int wanted = 0;
    for (const QWidget* card : cards())
        wanted = std::max(wanted, card->property("wantedWidth").toInt());
    const int width = std::min({wanted, 820, parentWidget()->width() - 2 * margin});
    const int height = layout()->heightForWidth(width);
    setGeometry((parentWidget()->width() - width) / 2, parentWidget()->height() - height - margin, width, height);
    setVisible(!cards().isEmpty());
    raise();
}

bool MessageBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        arrange();
    return false;
}

} // namespace sandbox
