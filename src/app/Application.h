#pragma once

#include <QApplication>
#include <QDeadlineTimer>

namespace sandbox {

/// Outlives an exception in any event handler. That covers pool tasks too, whose futures throw where they are read.
class Application : public QApplication {
    Q_OBJECT

public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

Q_SIGNALS:
    /// From the event loop, once the handler has been left.
    void failed(const QString& message);

private:
    void report(const std::exception_ptr& failure);

    QString m_lastReported;
    QDeadlineTimer m_quietUntil;
};

} // namespace sandbox
