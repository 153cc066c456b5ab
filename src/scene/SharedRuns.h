#pragma once

#include <array>
#include <memory>
#include <vector>

namespace sandbox {

/// A list whose copies share each run of it until one of them changes that run. So a copy is cheap, and may be handed
/// to another thread.
template <typename T>
class SharedRuns {
public:
    static constexpr std::size_t runLength = 64;

    /// Values beyond the old size are unspecified until they are set.
    void resize(std::size_t size)
    {
        m_runs.resize((size + runLength - 1) / runLength);
        for (std::shared_ptr<Run>& run : m_runs)
            if (!run)
                run = std::make_shared<Run>();
    }
    std::size_t runCount() const { return m_runs.size(); }
    bool sharesRun(std::size_t run, const SharedRuns& other) const { return m_runs[run] == other.m_runs[run]; }
    const T& operator[](std::size_t index) const { return (*m_runs[index / runLength])[index % runLength]; }
    void set(std::size_t index, const T& value)
    {
        if ((*this)[index] == value)
            return;
        std::shared_ptr<Run>& run = m_runs[index / runLength];
        // Reading the count orders nothing. Dropping `held` does, so the write follows another thread's last read.
        if (const std::shared_ptr<const Run> held = run; held.use_count() > 2)
            run = std::make_shared<Run>(*held);
        (*run)[index % runLength] = value;
    }

private:
    using Run = std::array<T, runLength>;

    std::vector<std::shared_ptr<Run>> m_runs;
};

} // namespace sandbox
