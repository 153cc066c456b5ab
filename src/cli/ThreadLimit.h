#pragma once

#include <tbb/global_control.h>

#include <algorithm>
#include <cstdint>

namespace sandbox::cli {

/// While it lives, physics shares its work out only as far as keeps the process within `threads` busy threads.
class ThreadLimit {
public:
    /// `ownThreads` is how many the caller keeps busy itself.
    ThreadLimit(std::int64_t threads, std::int64_t ownThreads)
        // oneTBB counts one calling thread along with its workers.
        : m_control(tbb::global_control::max_allowed_parallelism, std::max<std::int64_t>(threads - ownThreads, 0) + 1)
    {
    }

private:
    tbb::global_control m_control;
};

} // namespace sandbox::cli
