#pragma once

#include "scene/Task.h"

#include <QObject>

#include <functional>
#include <future>

namespace sandbox {

/// Runs one long piece of work at a time off the GUI thread. While one runs the document does not change, so its
/// result always fits the scene that it started from.
class Jobs : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, and returns what to do with its result on this one. May throw Error or Cancelled.
    using Work = std::function<std::function<void()>(Task&)>;

    struct Job {
        QString title;
        Work work;
        std::function<void()> ifFailed = {}; ///< Also if cancelled.
        bool canCancel = true;
        bool waitsBriefly = true; ///< So that quick work is done on return, and no key press meets a busy editor.
    };

    ~Jobs() override;

    /// Does nothing, and returns false, while another runs.
    bool run(Job job);
    bool isBusy() const { return m_task != nullptr; }
    const Job& current() const { return m_job; }
    double progress() const { return m_task ? m_task->done() : 0; }
    void cancel();
    void waitUntilIdle();

Q_SIGNALS:
    void busyChanged(bool busy);
    void failed(const QString& message);

private:
    void finish();

    Job m_job;
    std::shared_ptr<Task> m_task;
    std::future<std::function<void()>> m_result;
    bool m_isAnnounced = false;
};

} // namespace sandbox
