#pragma once

#include "base/Task.h"

#include <QObject>
#include <QTimer>

#include <deque>
#include <future>

namespace sandbox {

/// Runs one long piece of work at a time off the GUI thread. What is asked for meanwhile waits its turn, so a job's
/// result always fits the scene that it started from, and no command is lost.
class Jobs : public QObject {
    Q_OBJECT

public:
    using Action = std::function<void()>;
    /// Runs on another thread, and returns what to do with its result on this one. May throw Error or Cancelled.
    using Work = std::function<Action(Task&)>;

    struct Job {
        QString title;
        Work work;
        Action ifFailed = {};
        Action ifCancelled = {};
        bool canCancel = true;
        /// Where set, it is asked again and again, until it gives the work to do in place of `work`.
        std::function<Work()> prepare = {};
    };

    Jobs();
    ~Jobs() override;

    void run(Job job);
    /// Now, or after the running job and all that is waiting for it.
    void whenIdle(Action action);

    bool isBusy() const { return m_task != nullptr; }
    bool isPreparing() const { return m_preparing.isActive(); }
    /// The job has taken long enough to be worth showing.
    bool isSlow() const { return m_isSlow; }
    const Job& current() const { return m_job; }
    double progress() const { return m_task ? m_task->done() : 0; }
    void cancel();
    /// Blocks, so it is only for a program that is ending.
    void waitUntilIdle();

Q_SIGNALS:
    void slowChanged(bool slow);
    void failed(const QString& message);

private:
    void startIfPrepared();
    void finish();
    void attempt(const Action& action);

    Job m_job;
    std::shared_ptr<Task> m_task;
    std::future<Action> m_result; ///< Valid once the work has started.
    std::deque<Action> m_waiting;
    QTimer m_preparing;
    QTimer m_slowAfter;
    bool m_isSlow = false;
};

} // namespace sandbox
