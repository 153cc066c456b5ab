#include "scene/guessing/Things.h"

#include "scene/DisjointSets.h"
#include "scene/guessing/Assembly.h"
#include "scene/guessing/ConnectedPieces.h"
#include "scene/guessing/LikelyUnits.h"
#include "scene/guessing/Rules.h"

#include <algorithm>
#include <deque>

namespace sandbox {
namespace {

/// The box around the members of each set.
template <typename BoxOf>
std::vector<Bounds> boxesOfSets(std::span<const int> setOfMember, BoxOf boxOfMember)
{
    std::vector<Bounds> boxes(std::ranges::max(setOfMember) + 1);
    for (std::size_t member = 0; member < setOfMember.size(); ++member)
        boxes[setOfMember[member]].add(boxOfMember(member));
    return boxes;
}

std::vector<Bounds> inWorld(std::vector<Bounds> boxes, const Units& units)
{
    for (Bounds& box : boxes)
        box = box.transformed(units.toWorld());
    return boxes;
}

std::deque<Mesh> meshesOfPieces(const TriangleSoup& soup, std::span<const int> pieceOf)
{
    struct Copy {
        int piece = -1;
        std::uint32_t vertex = 0;
    };
    std::vector<Geometry> pieces(std::ranges::max(pieceOf) + 1);
    std::vector<Copy> latestCopies(soup.points.size());
    for (std::size_t triangle = 0; triangle < soup.triangles.size(); ++triangle) {
        Geometry& piece = pieces[pieceOf[triangle]];
        for (int corner = 0; corner < 3; ++corner) {
            const unsigned point = soup.triangles[triangle][corner];
            if (latestCopies[point].piece != pieceOf[triangle]) {
                latestCopies[point] = {pieceOf[triangle], static_cast<std::uint32_t>(piece.vertices.size())};
                piece.vertices.push_back({soup.points[point]});
            }
            piece.indices.push_back(latestCopies[point].vertex);
        }
    }
    std::deque<Mesh> meshes;
    for (Geometry& piece : pieces) {
        piece.primitives.push_back({.indices = {0, static_cast<std::uint32_t>(piece.indices.size())}});
        meshes.emplace_back(std::move(piece));
    }
    return meshes;
}

/// A file lists one object after another, so pieces that take turns in it were modelled as one. Returns the
/// number of each piece's set.
std::vector<int> joinInterleaved(const TriangleSoup& soup, std::span<const int> pieceOf, std::span<const Bounds> boxes)
{
    struct Stretch {
        std::size_t first = std::numeric_limits<std::size_t>::max();
        std::size_t last = 0;
    };
    std::vector<Stretch> stretches(boxes.size()); // within the piece's first material
    std::size_t begin = 0;
    for (const std::size_t end : soup.materialEnds) {
        for (std::size_t triangle = begin; triangle < end; ++triangle)
            if (Stretch& stretch = stretches[pieceOf[triangle]]; stretch.first >= begin)
                stretch = {std::min(stretch.first, triangle), triangle};
        begin = end;
    }
    DisjointSets sets(boxes.size());
    for (int first = 0, next = 0; first < std::ssize(boxes); first = next) {
        Bounds box = boxes[first];
        // A floor may have an edge in common with a wall that comes much later.
        std::size_t last = rules::isPropSized(box.size()) ? stretches[first].last : 0;
        for (next = first + 1; next < std::ssize(boxes) && stretches[next].first < last; ++next) {
            box.add(boxes[next]);
            last = std::max(last, stretches[next].last);
        }
        for (int piece = first + 1; piece < next && rules::isPropSized(box.size()); ++piece)
            sets.join(first, piece);
    }
    return sets.numbered();
}

} // namespace

std::optional<Things> findThings(const TriangleSoup& soup, const Units& chosen)
{
    if (soup.triangles.empty())
        return std::nullopt;
    std::vector<int> setOf = connectedPieces(soup.points, soup.triangles);
    std::vector<Bounds> boxes = boxesOfSets(setOf, [&](std::size_t triangle) {
        Bounds box;
        for (int corner = 0; corner < 3; ++corner)
            box.add(Vec3(soup.points[soup.triangles[triangle][corner]]));
        return box;
    });
    if (boxes.size() > rules::mostPieces)
        return std::nullopt;
    const Units units = unitsAsAScene(boxes, chosen);
    if (!isFurnished(inWorld(boxes, units)))
        return std::nullopt;

    const auto merge = [&](const std::vector<int>& largerSetOf) {
        boxes = boxesOfSets(largerSetOf, [&](std::size_t set) { return boxes[set]; });
        for (int& set : setOf)
            set = largerSetOf[set];
    };
    merge(joinInterleaved(soup, setOf, inWorld(boxes, units)));
    const Assembly assembly = assemble(meshesOfPieces(soup, setOf), units.toWorld());
    merge(assembly.thingOfPiece);
    if (assembly.standingShare < rules::leastStanding || !isFurnished(inWorld(boxes, units)))
        return std::nullopt;

    Things things{.ofTriangle = std::move(setOf)};
    const int upAxis = units.up == Units::Axis::Z ? 2 : 1;
    for (const Bounds& box : boxes)
        things.feet.emplace_back(box.centre())[upAxis] = static_cast<float>(box.min[upAxis]);
    return things;
}

} // namespace sandbox
