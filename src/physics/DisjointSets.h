#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace sandbox::physics {

/// Groups the numbers below `count`. A group goes by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(int count) : m_leader(count) { std::iota(m_leader.begin(), m_leader.end(), 0); }

    int find(int member)
    {
        while (m_leader[member] != member)
            member = m_leader[member] = m_leader[m_leader[member]];
        return member;
    }

    void join(int a, int b)
    {
        const auto [low, high] = std::minmax({find(a), find(b)});
        m_leader[high] = low;
    }

private:
    std::vector<int> m_leader;
};

} // namespace sandbox::physics
