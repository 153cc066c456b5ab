#include "app/Lifeline.h"

#include <QGuiApplication>
#include <QScopeGuard>
#include <QSemaphore>
#include <QSocketNotifier>
#include <QThread>

#include <array>
#include <atomic>
#include <csignal>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace sandbox {
namespace {

std::atomic<Lifeline*> currentLifeline = nullptr;

#ifdef Q_OS_UNIX
constexpr std::array endingSignals{SIGTERM, SIGHUP, SIGINT};
std::array<int, 2> signalPipe{-1, -1}; ///< A signal handler may do little more than write to one.
std::atomic<int> receivedSignal = 0;

void noteEndingSignal(int number)
{
    constexpr unsigned graceSeconds = 30;
    if (int none = 0; !receivedSignal.compare_exchange_strong(none, number))
        return;          // a session's end sends several
    alarm(graceSeconds); // ends even an editor that hangs
    const char wake = 0;
    std::ignore = write(signalPipe[1], &wake, 1);
}

void replaceSignalHandlers(void (*from)(int), void (*to)(int))
{
    for (const int number : endingSignals) {
        struct sigaction action = {};
        if (sigaction(number, nullptr, &action) != 0 || action.sa_handler != from)
            continue; // what nohup ignores stays ignored
        action.sa_handler = to;
        action.sa_flags = SA_RESTART;
        sigaction(number, &action, nullptr);
    }
}
#endif

} // namespace

Lifeline::Lifeline(Recovery& recovery, std::function<void()> finishEdits)
    : m_recovery(recovery), m_finishEdits(std::move(finishEdits))
{
    currentLifeline = this;
    watchSignals();
#ifndef QT_NO_SESSIONMANAGER
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &Lifeline::keepWork);
#endif
}

Lifeline::~Lifeline()
{
    currentLifeline = nullptr;
#ifdef Q_OS_UNIX
    replaceSignalHandlers(noteEndingSignal, SIG_DFL);
#endif
}

void Lifeline::watchSignals()
{
#ifdef Q_OS_UNIX
    if (signalPipe[0] < 0 && pipe(signalPipe.data()) != 0)
        return;
    for (const int end : signalPipe)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this, notifier] {
        notifier->setEnabled(false);
        // By the signal itself, which tells the sender what happened, and needs no open dialog to return.
        const auto end = qScopeGuard([] {
            std::signal(receivedSignal, SIG_DFL);
            std::raise(receivedSignal);
        });
        keepWork();
        m_recovery.abandon();
    });
    replaceSignalHandlers(SIG_DFL, noteEndingSignal);
#endif
}

void Lifeline::keepWork()
{
    m_recovery.flush(); // first, in case there is no time for the rest
    m_finishEdits();
    m_recovery.flush();
}

void Lifeline::rescue()
{
    Lifeline* lifeline = currentLifeline.exchange(nullptr); // once, since the attempt may fail in its turn
    if (!lifeline)
        return;
    if (QThread::currentThread() == lifeline->thread())
        return lifeline->m_recovery.flush();
    // Only its own thread may read the document, and that one may be waiting for this one.
    constexpr int patience = 10'000; // ms
    const auto done = std::make_shared<QSemaphore>();
    QMetaObject::invokeMethod(lifeline, [lifeline, done] {
        lifeline->m_recovery.flush();
        done->release();
    });
    std::ignore = done->tryAcquire(1, patience);
}

} // namespace sandbox
