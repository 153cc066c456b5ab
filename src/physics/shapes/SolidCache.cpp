#include "physics/shapes/SolidCache.h"

#include "physics/Settings.h"
#include "physics/shapes/Solid.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

/// Part of each key. It must rise whenever fitting would give another result, so that stored ones are not used.
constexpr double fittingVersion = 1;

/// Drops the last bits, in which equal shapes under different rotations differ.
Mat4 rounded(Mat4 matrix)
{
    const double largest = std::max({longest(glm::abs(Vec3(matrix[0]))), longest(glm::abs(Vec3(matrix[1]))),
                                     longest(glm::abs(Vec3(matrix[2]))), 1e-100});
    for (int column = 0; column < 4; ++column) {
        const double grid = std::ldexp(1.0, (column < 3 ? std::ilogb(largest * 1.3) : 0) - 26);
        matrix[column] = glm::round(matrix[column] / grid) * grid + 0.0;
        matrix[column].w = column == 3 ? 1 : 0;
    }
    return matrix;
}

} // namespace

std::shared_ptr<SolidCache::Entry> SolidCache::entryFor(const Key& key)
{
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<Entry>& entry = m_entries[key];
    if (!entry) {
        entry = std::make_shared<Entry>();
        entry->inRecent = m_recent.insert(m_recent.end(), key);
    }
    m_recent.splice(m_recent.end(), m_recent, entry->inRecent);
    return entry;
}

void SolidCache::charge(Entry& entry)
{
    const std::scoped_lock lock(m_mutex);
    entry.bytes = entry.solid->bytes();
    m_bytes += entry.bytes;
    for (auto key = m_recent.begin(); m_bytes > m_budget && key != m_recent.end();) {
        const auto oldest = m_entries.find(*key);
        if (oldest->second->bytes == 0 || oldest->second.get() == &entry) {
            ++key;
            continue;
        }
        m_bytes -= oldest->second->bytes;
        m_entries.erase(oldest);
        key = m_recent.erase(key);
    }
}

ScaledSolid SolidCache::solidOf(std::span<const PlacedMesh> meshes, bool wantsHull)
{
    std::vector<PlacedMesh> parts;
    Bounds bounds;
    for (const PlacedMesh& part : meshes) {
        if (part.mesh->triangleCount() > 0) {
            parts.push_back(part);
            bounds.add(part.mesh->bounds().transformed(part.toObject));
        }
    }
    const double size = longest(bounds.size());
    if (size < 1e-9)
        return {nullptr, 1};
    // In steps, so that props of like size share an entry. No step lies at a round size.
    const double tolerance = std::clamp(std::ldexp(settings::fitTolerance, -std::ilogb(size * 1.93)),
                                        settings::fitTolerance, settings::coarsestFitShare);
    std::vector<double> numbers{fittingVersion, tolerance, wantsHull ? 1.0 : 0.0};
    for (PlacedMesh& part : parts) {
        part.toObject = rounded(part.toObject / size);
        const std::uint64_t hash = part.mesh->shapeHash();
        numbers.insert(numbers.end(), {static_cast<double>(hash >> 32U), static_cast<double>(hash & 0xFFFFFFFFU)});
        for (int column = 0; column < 4; ++column)
            numbers.insert(numbers.end(), {part.toObject[column].x, part.toObject[column].y, part.toObject[column].z});
    }
    const Key key(reinterpret_cast<const char*>(numbers.data()), std::span(numbers).size_bytes());
    const std::shared_ptr<Entry> entry = entryFor(key);
    std::call_once(entry->built, [&] {
        entry->solid = std::make_shared<const Solid>(Solid::Request{parts, wantsHull, tolerance, key}, m_store);
        charge(*entry);
    });
    return {entry->solid, size};
}

} // namespace sandbox::physics
