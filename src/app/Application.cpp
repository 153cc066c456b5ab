#include "app/Application.h"

#include "base/Error.h"

namespace sandbox {

bool Application::notify(QObject* receiver, QEvent* event)
{
    try {
        return QApplication::notify(receiver, event);
    } catch (...) {
        try {
            QMetaObject::invokeMethod(
                this, [this, failure = std::current_exception()] { report(failure); }, Qt::QueuedConnection);
        } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): going on unheard beats losing the work
        }
        return true;
    }
}

void Application::report(const std::exception_ptr& failure)
{
    // Showing a message repaints the window, so a handler that fails on every paint would never let go.
    constexpr std::chrono::seconds quietTime(5);
    try {
        const QString text = describeFailure(failure);
        if (text == m_lastReported && !m_quietUntil.hasExpired())
            return;
        m_lastReported = text;
        m_quietUntil.setRemainingTime(quietTime);
        Q_EMIT failed(text);
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): reporting this one would fail in the same way
    }
}

} // namespace sandbox
