#include "session/Jobs.h"

#include "base/Background.h"
#include "base/Error.h"

#include <QScopeGuard>

namespace sandbox {

using namespace std::chrono_literals;

Jobs::Jobs()
{
    m_preparing.setInterval(1ms);
    m_preparing.setTimerType(Qt::PreciseTimer);
    m_preparing.callOnTimeout(this, &Jobs::startIfPrepared);
    m_slowAfter.setInterval(150ms); // a quicker job would only make the menus and panels flicker
    m_slowAfter.setSingleShot(true);
    m_slowAfter.callOnTimeout(this, [this] { Q_EMIT slowChanged(m_isSlow = true); });
}

Jobs::~Jobs()
{
    cancel();
    if (m_result.valid())
        m_result.wait();
}

void Jobs::whenIdle(Action action)
{
    if (isBusy())
        m_waiting.push_back(std::move(action));
    else
        action();
}

void Jobs::run(Job job)
{
    whenIdle([this, job = std::move(job)] {
        m_job = job;
        m_task = std::make_shared<Task>();
        m_slowAfter.start();
        m_preparing.start();
        startIfPrepared();
    });
}

void Jobs::startIfPrepared()
{
    Work work;
    try {
        m_task->checkCancelled();
        work = m_job.prepare ? m_job.prepare() : std::exchange(m_job.work, {});
    } catch (...) {
        work = [failure = std::current_exception()](Task&) -> Action { std::rethrow_exception(failure); };
    }
    if (!work)
        return;
    m_preparing.stop();
    m_result = inBackground([this, task = m_task, work = std::move(work)] {
        const auto wakeGui = qScopeGuard([&] {
            QMetaObject::invokeMethod(
                this, [this, task] { m_task == task ? finish() : void(); }, Qt::QueuedConnection);
        });
        return work(*task);
    });
}

void Jobs::finish()
{
    Action next;
    QString failure;
    try {
        next = m_result.get();
        m_task->checkCancelled();
    } catch (const Cancelled&) {
        next = m_job.ifCancelled;
    } catch (const Error& error) {
        next = m_job.ifFailed;
        failure = error.message();
    } catch (...) {
        next = m_job.ifFailed;
        failure = m_job.title + ": " + describeFailure();
    }
    m_task.reset();
    m_slowAfter.stop();
    if (std::exchange(m_isSlow, false))
        Q_EMIT slowChanged(false);
    if (next)
        attempt(next);
    if (!failure.isEmpty())
        Q_EMIT failed(failure);
    while (!isBusy() && !m_waiting.empty()) {
        const Action waiting = std::move(m_waiting.front());
        m_waiting.pop_front();
        attempt(waiting);
    }
}

void Jobs::attempt(const Action& action)
{
    try {
        action();
    } catch (...) {
        Q_EMIT failed(describeFailure());
    }
}

void Jobs::cancel()
{
    if (m_task && m_job.canCancel)
        m_task->cancel();
}

void Jobs::waitUntilIdle()
{
    while (isBusy()) {
        if (m_result.valid()) {
            finish();
        } else {
            std::this_thread::sleep_for(m_preparing.intervalAsDuration());
            startIfPrepared();
        }
    }
}

} // namespace sandbox
