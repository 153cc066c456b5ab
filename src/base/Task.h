#pragma once

#include <atomic>
#include <exception>

namespace sandbox {

struct Cancelled : std::exception {};

/// Joins long work on one thread with whoever watches it on another.
class Task {
public:
    /// Called by the work, with its share done from 0 to 1. Throws Cancelled once cancel() was called.
    void report(double done)
    {
        m_done = done;
        checkCancelled();
    }
    void checkCancelled() const
    {
        if (m_cancelled)
            throw Cancelled();
    }
    double done() const { return m_done; }
    void cancel() { m_cancelled = true; }

private:
    std::atomic<double> m_done = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace sandbox
