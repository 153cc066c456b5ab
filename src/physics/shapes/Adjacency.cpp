#include "physics/shapes/Adjacency.h"

#include "physics/Settings.h"
#include "scene/DisjointSets.h"

#include <algorithm>
#include <span>

namespace sandbox::physics {
namespace {

using KeyedEdge = std::pair<std::uint64_t, int>; // its ends, and a half-edge

/// Where blocks share an edge, each face is paired with the next one round it, through the solid.
void pairAround(const Surface& surface, std::span<const KeyedEdge> shared, std::vector<int>& twins)
{
    struct Fin {
        double angle;
        bool endsSolid; ///< As the angle grows.
        int halfEdge;
    };
    const auto cornerOf = [&](int halfEdge, int ahead) {
        return surface.triangle(halfEdge / 3)[(halfEdge + ahead) % 3];
    };
    const Vec3 origin = cornerOf(shared[0].second, 0);
    const Vec3 axis = unitOr(cornerOf(shared[0].second, 1) - origin, up);
    const Vec3 zero = glm::angleAxis(1.0, axis) * perpendicularTo(axis); // askew, so that no face lies at the cut
    constexpr double tie = 1e-4; // radians: of faces that abut, one solid ends before the next begins
    std::vector<Fin> fins;
    for (const auto& [ends, halfEdge] : shared) {
        const Vec3 inward = cornerOf(halfEdge, 2) - origin;
        const bool isForward = cornerOf(halfEdge, 0) == origin;
        const double angle = std::atan2(glm::dot(inward, glm::cross(axis, zero)), glm::dot(inward, zero));
        fins.push_back({isForward ? angle - tie : angle, isForward, halfEdge});
    }
    std::ranges::stable_sort(fins, {}, &Fin::angle);
    std::vector<int> begun;
    for (std::size_t i = 0; i < fins.size() * 2; ++i) { // twice round, for a solid that spans the cut
        const Fin& fin = fins[i % fins.size()];
        if (!fin.endsSolid && i < fins.size()) {
            begun.push_back(fin.halfEdge);
        } else if (fin.endsSolid && !begun.empty() && twins[fin.halfEdge] == Adjacency::noTwin) {
            twins[fin.halfEdge] = begun.back();
            twins[begun.back()] = fin.halfEdge;
            begun.pop_back();
        }
    }
}

std::vector<int> findTwins(const Surface& surface)
{
    const auto startOf = [&](int halfEdge) { return surface.corners()[halfEdge / 3][halfEdge % 3]; };
    std::vector<KeyedEdge> byEnds;
    for (int halfEdge = 0; halfEdge < std::ssize(surface.corners()) * 3; ++halfEdge) {
        const auto [low, high] = std::minmax({startOf(halfEdge), surface.corners()[halfEdge / 3][(halfEdge + 1) % 3]});
        byEnds.emplace_back(std::uint64_t{low} << 32U | high, halfEdge);
    }
    std::ranges::sort(byEnds);
    std::vector<int> twins(byEnds.size(), Adjacency::noTwin);
    for (auto first = byEnds.begin(); first != byEnds.end();) {
        const auto last =
            std::find_if(first, byEnds.end(), [&](const auto& edge) { return edge.first != first->first; });
        if (last - first == 2 && startOf(first[0].second) != startOf(first[1].second)) {
            twins[first[0].second] = first[1].second;
            twins[first[1].second] = first[0].second;
        } else if (last - first > 2) {
            pairAround(surface, {first, last}, twins);
        }
        first = last;
    }
    return twins;
}

} // namespace

Adjacency::Adjacency(const Surface& surface) : twin(findTwins(surface))
{
    const int count = static_cast<int>(surface.size());
    DisjointSets sets(count);
    for (int halfEdge = 0; halfEdge < count * 3; ++halfEdge)
        if (twin[halfEdge] != noTwin)
            sets.join(halfEdge / 3, twin[halfEdge] / 3);
    std::vector<double> volume(count);
    std::vector<double> area(count);
    std::vector<double> border(count);
    for (int index = 0; index < count; ++index) {
        const Triangle triangle = surface.triangle(index);
        const int group = component.emplace_back(sets.leader(index));
        normals.push_back(unitOr(areaVector(triangle), Vec3(0)));
        volume[group] += glm::dot(triangle[0] - surface.triangle(group)[0], areaVector(triangle));
        area[group] += glm::length(areaVector(triangle)) / 2;
        for (int i = 0; i < 3; ++i)
            if (twin[index * 3 + i] == noTwin)
                border[group] += glm::distance(triangle[i], triangle[(i + 1) % 3]);
    }
    for (const int group : component)
        isClosed.push_back(border[group] < std::sqrt(area[group]) * settings::pinholeShare &&
                           volume[group] > roundingNoise);
}

} // namespace sandbox::physics
