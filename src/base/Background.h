#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <future>

// The one way to get slow work off a thread that must stay responsive.
namespace sandbox {

/// Not Qt's global pool, which painting waits for. It has more threads than there are cores, so that a save never
/// queues behind a slow collider.
QThreadPool& backgroundPool();

/// It lets go of what `work` holds as soon as that has run, and not only with the future.
template <typename Work>
auto packaged(Work work)
{
    return std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(
        [held = std::make_unique<Work>(std::move(work))]() mutable { return (*std::exchange(held, nullptr))(); });
}

/// Runs `work` on the pool. The future gives its result, or throws what it threw.
template <typename Work>
std::future<std::invoke_result_t<Work>> inBackground(Work work)
{
    const auto task = packaged(std::move(work));
    auto result = task->get_future();
    backgroundPool().start([task] { (*task)(); });
    return result;
}

/// The same, but hands the finished future to `done` on the thread of `context`, unless that is gone by then.
template <typename Work, typename Done>
void inBackground(QObject* context, Work work, Done done)
{
    const auto task = packaged(std::move(work));
    auto* watcher = new QFutureWatcher<void>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context,
                     [watcher, result = task->get_future().share(), done = std::move(done)] {
                         watcher->deleteLater();
                         done(result);
                     });
    watcher->setFuture(QtConcurrent::run(&backgroundPool(), [task] { (*task)(); }));
}

/// For what takes a good part of a second to free.
template <typename T>
void freeInBackground(T value)
{
    auto held = std::make_shared<std::optional<T>>(std::move(value));
    backgroundPool().start([held] { held->reset(); });
}

} // namespace sandbox
