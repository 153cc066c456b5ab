#include "scene/guessing/ConnectedPieces.h"

#include "scene/DisjointSets.h"
#include "scene/Surface.h"

#include <algorithm>
#include <numeric>

namespace sandbox {
namespace {

/// A triangle's use of an edge, as the edge's lower point lists it.
struct EdgeUse {
    unsigned higherPoint;
    int triangle;
};

template <typename Visit>
void forEachEdgeOf(std::span<const glm::uvec3> triangles, Visit visit)
{
    for (int triangle = 0; triangle < std::ssize(triangles); ++triangle) {
        if (const glm::uvec3& at = triangles[triangle]; at.x == at.y || at.y == at.z || at.z == at.x)
            continue; // it would take the place of a real neighbour
        for (int corner = 0; corner < 3; ++corner) {
            const unsigned from = triangles[triangle][corner];
            const unsigned to = triangles[triangle][(corner + 1) % 3];
            visit(std::min(from, to), EdgeUse{std::max(from, to), triangle});
        }
    }
}

/// Each goes with the triangle before it.
void joinSlivers(std::span<const glm::vec3> points, std::span<const glm::uvec3> triangles, DisjointSets& pieces)
{
    std::vector<bool> hasArea(triangles.size());
    for (int triangle = 0; const glm::uvec3& at : triangles) {
        const int piece = pieces.leader(triangle++);
        hasArea[piece] = hasArea[piece] || areaVector({points[at.x], points[at.y], points[at.z]}) != Vec3(0);
    }
    for (int piece = 1; piece < std::ssize(triangles); ++piece)
        if (pieces.leader(piece) == piece && (!hasArea[piece] || !hasArea[pieces.leader(piece - 1)])) {
            pieces.join(piece, piece - 1);
            hasArea[pieces.leader(piece)] = hasArea[pieces.leader(piece)] || hasArea[piece];
        }
}

} // namespace

std::vector<int> connectedPieces(std::span<const glm::vec3> points, std::span<const glm::uvec3> triangles)
{
    std::vector<std::size_t> ends(points.size()); // of each point's uses, once they are filled in
    forEachEdgeOf(triangles, [&](unsigned point, const EdgeUse&) { ++ends[point]; });
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::size_t{0});
    std::vector<EdgeUse> uses(triangles.size() * 3);
    forEachEdgeOf(triangles, [&](unsigned point, const EdgeUse& use) { uses[ends[point]++] = use; });

    DisjointSets pieces(triangles.size());
    std::size_t begin = 0;
    for (const std::size_t end : ends) {
        const std::span ofPoint = std::span(uses).subspan(begin, end - begin);
        std::ranges::sort(ofPoint, {}, [](const EdgeUse& use) { return std::pair(use.higherPoint, use.triangle); });
        for (std::size_t at = 0; at + 1 < ofPoint.size(); ++at) {
            if (ofPoint[at].higherPoint == ofPoint[at + 1].higherPoint) {
                pieces.join(ofPoint[at].triangle, ofPoint[at + 1].triangle);
                ++at;
            }
        }
        begin = end;
    }
    joinSlivers(points, triangles, pieces);
    return pieces.numbered();
}

} // namespace sandbox
