#pragma once

#include "app/Message.h"

#include <QWidget>

namespace sandbox {

/// The latest few messages, floating along the bottom of its parent. It never takes the focus or changes a layout.
class MessageBar : public QWidget {
    Q_OBJECT

public:
    explicit MessageBar(QWidget* over);

    void add(const Message& message);
    /// All but failures, since the rest is about a scene that is gone.
    void dropTransient();
    void clear();
    QStringList texts() const;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    QList<QWidget*> cards() const;
    void dismiss(QWidget* card);
    void arrange();
};

} // namespace sandbox
