#include "viewport/drawing/DrawList.h"

#include <algorithm>
#include <bit>

namespace sandbox {

void DrawList::add(const MeshInstance& instance, double distance, double allowedError, bool isTiny)
{
    const std::uint32_t slot = m_assets.slotOf(instance.part.mesh);
    const Mat3 matrix(instance.matrix);
    const double scaleSquared =
        std::max({squaredLength(matrix[0]), squaredLength(matrix[1]), squaredLength(matrix[2])});
    std::uint32_t level = 0;
    for (const MeshDetail::Level& coarser : m_assets.mesh(slot).levels())
        level += coarser.error * coarser.error * scaleSquared <= allowedError * allowedError ? 1 : 0;
    m_entries.push_back({slot << 5U | (isTiny ? 16U : 0U) | level << 1U | (glm::determinant(matrix) < 0 ? 1U : 0U),
                         static_cast<float>(distance), static_cast<std::uint32_t>(m_instances.size())});
    const Mat4& m = instance.matrix;
    Instance& rows = m_instances.emplace_back();
    for (int row = 0; row < 3; ++row)
        rows[row] = {m[0][row], m[1][row], m[2][row], m[3][row] - m_eye[row]};
    m_centreDistances.push_back(static_cast<float>(glm::distance(instance.bounds.centre(), m_eye)));
}

void DrawList::finish(std::vector<Instance>& instances)
{
    std::ranges::sort(m_entries, {}, [](const Entry& entry) {
        return std::uint64_t{entry.key} << 32U | std::bit_cast<std::uint32_t>(entry.distance);
    });
    std::vector<std::pair<double, Batch>> blended;
    std::uint32_t lastKey = ~0U;
    for (const Entry& entry : m_entries) {
        const Batch single{&m_assets.mesh(entry.key >> 5U),
                           entry.key >> 1U & 7U,
                           (entry.key & 1U) != 0,
                           (entry.key & 16U) != 0,
                           static_cast<std::uint32_t>(instances.size()),
                           1};
        if (std::exchange(lastKey, entry.key) == entry.key)
            ++batches.back().instanceCount;
        else
            batches.push_back(single);
        if (single.mesh->isSeeThrough)
            blended.emplace_back(-m_centreDistances[entry.row], single);
        instances.push_back(m_instances[entry.row]);
    }
    // By nothing but the meshes, so that surfaces in one plane come out alike in every part of a picture.
    const auto order = [](const Batch& batch) { return std::pair(batch.mesh->radius, batch.mesh->source->serial()); };
    std::ranges::stable_sort(batches, {}, order);
    std::ranges::stable_sort(blended, {},
                             [&](const auto& entry) { return std::pair(entry.first, order(entry.second)); });
    for (const auto& entry : blended)
        seeThrough.push_back(entry.second);
}

} // namespace sandbox
