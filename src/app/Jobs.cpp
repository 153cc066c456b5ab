#include "app/Jobs.h"

#include "gltf/FileError.h"

#include <QScopeGuard>

namespace sandbox {

using namespace std::chrono_literals;

Jobs::~Jobs()
{
    cancel();
    if (m_result.valid())
        m_result.wait();
}

bool Jobs::run(Job job)
{
    if (isBusy())
        return false;
    m_job = std::move(job);
    m_task = std::make_shared<Task>();
    m_result = std::async(std::launch::async, [this, task = m_task, work = std::move(m_job.work)] {
        const auto wakeGui = qScopeGuard([&] {
            QMetaObject::invokeMethod(
                this, [this, task] { m_task == task ? finish() : void(); }, Qt::QueuedConnection);
        });
        return work(*task);
    });
    if (m_job.waitsBriefly && m_result.wait_for(50ms) == std::future_status::ready) {
        finish();
    } else {
        m_isAnnounced = true;
        Q_EMIT busyChanged(true);
    }
    return true;
}

void Jobs::finish()
{
    std::function<void()> next = std::move(m_job.ifFailed);
    QString failure;
    try {
        std::function<void()> success = m_result.get();
        m_task->checkCancelled();
        next = std::move(success);
    } catch (const Cancelled&) {
        failure.clear(); // the user knows
    } catch (const std::bad_alloc&) {
        failure = tr("%1: there is not enough memory").arg(m_job.title);
    } catch (const std::exception& error) {
        failure = QString::fromUtf8(error.what());
    }
    m_task.reset();
    if (std::exchange(m_isAnnounced, false))
        Q_EMIT busyChanged(false);
    if (next)
        next();
    if (!failure.isEmpty())
        Q_EMIT failed(failure);
}

void Jobs::cancel()
{
    if (m_task && m_job.canCancel)
        m_task->cancel();
}

void Jobs::waitUntilIdle()
{
    while (isBusy())
        finish();
}

} // namespace sandbox
