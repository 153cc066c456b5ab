#include "viewport/drawing/DrawList.h"

#include <algorithm>
#include <bit>

namespace sandbox {

Liberty libertyAtRest(const PlacedObjects& placed)
{
    constexpr int crowd = 1000; // objects
    return placed.shownCount() >= crowd ? Liberty::StandIns : Liberty::None;
}

void DrawList::add(const MeshInstance& instance, const Sight& sight)
{
    const Mat3 matrix(instance.matrix);
    const double scale =
        std::sqrt(std::max({squaredLength(matrix[0]), squaredLength(matrix[1]), squaredLength(matrix[2])}));
    const Liberty liberty = sight.cascade && sight.isTiny ? Liberty::Faceted : m_liberty;
    const auto [mesh, level] = m_assets.formOf(instance.part.mesh, sight.error / scale, liberty);
    const bool isHasty = sight.cascade && (mesh->isFaceted || m_liberty == Liberty::Painted);
    const auto litAt = static_cast<std::uint32_t>(!isHasty                          ? LitAt::Pixels
                                                  : mesh->isFaceted                 ? LitAt::Facets
                                                  : sight.isNarrow && mesh->isMatte ? LitAt::Vertices
                                                                                    : LitAt::PixelsInOneCascade);
    const std::uint64_t kind = mesh->slot << 6U | litAt << 4U | level << 1U | (glm::determinant(matrix) < 0 ? 1U : 0U);
    m_entries.push_back({kind << 32U | std::bit_cast<std::uint32_t>(static_cast<float>(sight.distance)),
                         static_cast<std::uint32_t>(m_instances.size()), static_cast<float>(mesh->radius * scale)});
    const Mat4& m = instance.matrix;
    Instance& added = m_instances.emplace_back();
    for (int row = 0; row < 3; ++row)
        added.rows[row] = {m[0][row], m[1][row], m[2][row], m[3][row] - m_eye[row]};
    added.cascade = static_cast<float>(sight.cascade.value_or(0));
    m_centreDistances.push_back(static_cast<float>(glm::distance(instance.bounds.centre(), m_eye)));
}

void DrawList::finish(std::vector<Instance>& instances)
{
    std::ranges::sort(m_entries, {}, &Entry::key);
    std::vector<std::pair<double, Batch>> blended;
    std::uint32_t lastKind = ~0U;
    for (const Entry& entry : m_entries) {
        const auto kind = static_cast<std::uint32_t>(entry.key >> 32U);
        const Batch single{{&m_assets.mesh(kind >> 6U), kind >> 1U & 7U},
                           (kind & 1U) != 0,
                           static_cast<LitAt>(kind >> 4U & 3U),
                           static_cast<std::uint32_t>(instances.size()),
                           1,
                           m_centreDistances[entry.row],
                           entry.radius};
        if (std::exchange(lastKind, kind) == kind)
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
    if (m_liberty == Liberty::Painted) // by octaves of distance, within which each shader is needed once
        std::ranges::stable_sort(batches, {}, [](const Batch& batch) {
            return std::pair(std::ilogb(batch.distance + batch.radius), batch.litAt);
        });
    std::ranges::stable_sort(blended, {},
                             [&](const auto& entry) { return std::pair(entry.first, order(entry.second)); });
    for (const auto& entry : blended)
        seeThrough.push_back(entry.second);
}

} // namespace sandbox
