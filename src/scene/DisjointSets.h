#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace sandbox {

/// Numbered items in sets that can be joined. Each set is led by its lowest item.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_above(count) { std::iota(m_above.begin(), m_above.end(), 0); }

    int leader(int item)
    {
        while (m_above[item] != item) {
            m_above[item] = m_above[m_above[item]];
            item = m_above[item];
        }
        return item;
    }

    void join(int a, int b)
    {
        const int first = leader(a);
        const int second = leader(b);
        m_above[std::max(first, second)] = std::min(first, second);
    }

    /// For each item the number of its set, with the sets counted from 0 in the order of their leaders.
    std::vector<int> numbered()
    {
        std::vector<int> numbers(m_above.size());
        int count = 0;
        for (int item = 0; item < std::ssize(numbers); ++item)
            numbers[item] = leader(item) == item ? count++ : numbers[leader(item)];
        return numbers;
    }

private:
    std::vector<int> m_above;
};

} // namespace sandbox
