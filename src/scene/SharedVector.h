#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

namespace sandbox {

/// A list whose copies share each run of it until one of them edits that run. So a copy costs next to nothing at any
/// size, and may be handed to another thread. A reference into it holds until the next edit.
template <typename T>
class SharedVector {
public:
    /// This many neighbours, from any multiple of it, lie together in memory.
    static constexpr std::size_t runLength = 32;

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    const T& operator[](std::size_t index) const { return (*runAt(index))[index % runLength]; }
    T& edit(std::size_t index)
    {
        Page& page = owned(m_pages[index / pageLength]);
        return owned(page[index % pageLength / runLength])[index % runLength];
    }
    void push_back(T value)
    {
        growTo(m_size + 1);
        edit(m_size - 1) = std::move(value);
    }
    /// New values are T().
    void growTo(std::size_t size)
    {
        const std::size_t capacity = (m_size + runLength - 1) / runLength * runLength;
        for (std::size_t first = capacity; first < size; first += runLength) {
            if (first % pageLength == 0)
                m_pages.push_back(std::make_shared<Page>());
            owned(m_pages.back())[first % pageLength / runLength] = std::make_shared<Run>();
        }
        m_size = std::max(m_size, size);
    }

    /// Calls `visit(index)` for each index, of either list, at which the two may differ. Skips all that they share.
    template <typename Visit>
    void forEachUnshared(const SharedVector& other, Visit&& visit) const
    {
        const std::size_t common = std::min(m_size, other.m_size);
        std::size_t index = 0;
        while (index < common) {
            if (index % pageLength == 0 && m_pages[index / pageLength] == other.m_pages[index / pageLength])
                index += pageLength;
            else if (index % runLength == 0 && runAt(index) == other.runAt(index))
                index += runLength;
            else
                visit(index++);
        }
        for (index = common; index < std::max(m_size, other.m_size); ++index)
            visit(index);
    }

private:
    static constexpr std::size_t runsInPage = 128;
    static constexpr std::size_t pageLength = runLength * runsInPage;
    using Run = std::array<T, runLength>;
    using Page = std::array<std::shared_ptr<Run>, runsInPage>;

    const std::shared_ptr<Run>& runAt(std::size_t index) const
    {
        return (*m_pages[index / pageLength])[index % pageLength / runLength];
    }

    template <typename Block>
    static Block& owned(std::shared_ptr<Block>& block)
    {
        // Reading the count orders nothing. Dropping `held` does, so a write follows another thread's last read.
        if (const std::shared_ptr<const Block> held = block; held.use_count() > 2)
            block = std::make_shared<Block>(*held);
        return *block;
    }

    std::vector<std::shared_ptr<Page>> m_pages;
    std::size_t m_size = 0;
};

} // namespace sandbox
