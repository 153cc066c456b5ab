#include "physics/dynamics/Manifold.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

using Points = std::vector<ContactPatch::Point>;

/// Contacts with one normal and material, from any number of pieces and triangles. In B's frame.
struct Group {
    Vec3 normal;
    PhysicsMaterial material;
    double leastDistance;
    Points points;
};

/// One body's frame as the other sees it.
struct Frame {
    Frame(const Pose& pose, const ContactQuery& worldQuery, const Quat& fromWorld, double sign)
        : rotation(glm::mat3_cast(pose.rotation)), position(pose.position),
          matrix(pose.matrix()), query{worldQuery.margin, fromWorld * worldQuery.motion * sign,
                                       fromWorld * worldQuery.upward}
    {
    }

    Mat3 rotation;
    Vec3 position;
    Mat4 matrix;
    ContactQuery query;
};

/// A sheet that lies in a triangle's own plane is on neither side of it, so this puts it just in front.
Vec3 liftOffPlane(const PlacedConvex& piece, const Triangle& triangle)
{
    constexpr double inPlane = 2e-5; // m: more than the rounding of a file's floats
    if (piece.convex.faces.size() != 2)
        return Vec3(0);
    const Vec3 front = glm::normalize(areaVector(triangle));
    const double height = glm::dot(piece.place(piece.convex.centre) - triangle[0], front);
    return std::abs(height) < inPlane ? front * (inPlane - height) : Vec3(0);
}

class Gatherer {
public:
    /// Keeps its memory from call to call.
    std::span<Group> gather(const PosedShape& a, const PosedShape& b, const ContactQuery& query,
                            std::vector<NodeId>* triggers)
    {
        m_used = 0;
        const Pose relative = b.pose.inverse() * a.pose;
        const Frame aInB(relative, query, glm::conjugate(b.pose.rotation), 1);
        for (const Part& partA : a.shape.parts) {
            const Bounds reach = partA.bounds.transformed(aInB.matrix).grown(query.margin);
            for (const Part& partB : b.shape.parts) {
                if (!reach.overlaps(partB.bounds) || !mayCollide(partA.filter.get(), partB.filter.get()))
                    continue;
                const NodeId trigger = std::max(partA.trigger, partB.trigger);
                if (trigger != noNode && (!triggers || std::min(partA.trigger, partB.trigger) != noNode))
                    continue;
                const PhysicsMaterial material = partA.material.against(partB.material);
                bool entered = false;
                const auto take = [&] {
                    if (trigger == noNode)
                        add(material);
                    entered =
                        entered || std::ranges::any_of(m_patch.points, [](const auto& p) { return p.distance < 0; });
                };
                // The same choice whichever is A, since pieces and triangles differ a little.
                const bool isABulkier = std::pair(float(partA.bulk), a.id) > std::pair(float(partB.bulk), b.id);
                if (partA.surface && !partB.pieces.empty() && (partA.pieces.empty() || isABulkier))
                    collide(partB, partA, true, Frame(relative.inverse(), query, glm::conjugate(a.pose.rotation), -1),
                            [&] {
                                turnAround(aInB);
                                take();
                            });
                else
                    collide(partA, partB, partB.surface && (partB.pieces.empty() || !isABulkier), aInB, take);
                if (entered && trigger != noNode)
                    triggers->push_back(trigger);
            }
        }
        return {m_groups.data(), m_used};
    }

private:
    /// The first part's pieces against the second's triangles or pieces.
    template <typename Found>
    void collide(const Part& first, const Part& second, bool useTriangles, const Frame& frame, Found&& found)
    {
        constexpr double tooDeepForTriangles = 3e-4; // m
        for (const Convex& piece : first.pieces) {
            const PlacedConvex placed{piece, frame.rotation, frame.position};
            const Bounds reach = piece.bounds.transformed(frame.matrix).grown(frame.query.margin);
            if (!reach.overlaps(second.bounds))
                continue;
            const double deepest = useTriangles ? findTriangleContacts(placed, reach, second, frame.query) : -infinity;
            if (useTriangles && (deepest > -tooDeepForTriangles || second.pieces.empty())) {
                for (ContactPatch& patch : std::span(m_trianglePatches).first(m_trianglePatchCount)) {
                    std::swap(m_patch, patch);
                    found();
                }
                continue;
            }
            // Caught in a thin wall, a piece would be pushed both ways by its triangles. Solid pieces know the way out.
            for (const Convex& other : second.pieces) {
                if (!reach.overlaps(other.bounds) || !findContact(placed, other, frame.query, m_patch))
                    continue;
                for (ContactPatch::Point& point : m_patch.points)
                    point.distance = std::max(point.distance, deepest);
                found();
            }
        }
    }

    /// Returns the least distance.
    double findTriangleContacts(const PlacedConvex& piece, const Bounds& reach, const Part& part,
                                const ContactQuery& query)
    {
        const bool mirrored = glm::determinant(Mat3(part.fromSurface)) < 0;
        const Bounds ownReach = piece.convex.bounds.grown(query.margin);
        const Vec3 centre = piece.place(piece.convex.centre);
        double least = infinity;
        m_trianglePatchCount = 0;
        part.surface->forEachNear(reach.transformed(part.toSurface), [&](std::size_t index) {
            const Triangle triangle = transformed(part.surface->triangle(index), part.fromSurface, mirrored);
            const Vec3 area = areaVector(triangle);
            if (squaredLength(area) < 1e-24)
                return;
            const Vec3 lift = liftOffPlane(piece, triangle);
            if (part.oneSided && glm::dot(centre + lift - triangle[0], area) < 0)
                return;
            Bounds seenByPiece;
            for (const Vec3& corner : triangle)
                seenByPiece.add((corner - piece.position) * piece.rotation);
            if (!seenByPiece.overlaps(ownReach))
                return;
            m_triangle.setTriangle(triangle);
            m_trianglePatches.resize(std::max(m_trianglePatches.size(), m_trianglePatchCount + 1));
            ContactPatch& patch = m_trianglePatches[m_trianglePatchCount];
            if (!findContact({piece.convex, piece.rotation, piece.position + lift}, m_triangle, query, patch))
                return;
            least = std::min(least, std::ranges::min(patch.points, {}, &ContactPatch::Point::distance).distance);
            if (!part.oneSided || glm::dot(patch.normal, m_triangle.faces[0].normal) > -0.1)
                ++m_trianglePatchCount;
        });
        return least;
    }

    /// Turns a patch of B against A into one of A against B.
    void turnAround(const Frame& aInB)
    {
        for (ContactPatch::Point& point : m_patch.points)
            point.onA = aInB.rotation * (point.onA - m_patch.normal * point.distance) + aInB.position;
        m_patch.normal = aInB.rotation * -m_patch.normal;
    }

    void add(const PhysicsMaterial& material)
    {
        const std::span<Group> groups(m_groups.data(), m_used);
        const auto alike = std::ranges::find_if(groups, [&](const Group& group) {
            return glm::dot(group.normal, m_patch.normal) > 0.9995 && group.material == material;
        });
        const auto index = static_cast<std::size_t>(alike - groups.begin());
        if (index == m_used) {
            m_groups.resize(std::max(m_groups.size(), ++m_used));
            m_groups[index].material = material;
            m_groups[index].leastDistance = infinity;
            m_groups[index].points.clear();
        }
        Group& group = m_groups[index];
        for (const ContactPatch::Point& point : m_patch.points) {
            group.points.push_back(point);
            if (point.distance < group.leastDistance - 1e-6) {
                group.leastDistance = point.distance;
                group.normal = m_patch.normal;
            }
        }
    }

    ContactPatch m_patch;
    Convex m_triangle;
    std::vector<ContactPatch> m_trianglePatches;
    std::size_t m_trianglePatchCount = 0;
    std::vector<Group> m_groups;
    std::size_t m_used = 0;
};

/// A thin piece of a body can be driven right through a sheet, which would then hold it there against the rest of
/// the body. Of two contacts with opposite sides of one sheet, this drops the one away from the body's middle.
std::span<Group> withoutSnags(std::span<Group> groups, const Vec3& middleOfA, const Vec3& middleOfB)
{
    constexpr double touching = 2e-4; // m
    const auto snags = [&](const Group& group, const Group& main) {
        if (main.leastDistance > touching || glm::dot(group.normal, main.normal) > -0.9999)
            return false;
        const auto heightsOf = [&](const Group& of) { // on A and on B
            const auto& [onA, distance] = of.points.front();
            return Vec2(glm::dot(onA, main.normal), glm::dot(onA - of.normal * distance, main.normal));
        };
        const Vec2 heights = heightsOf(main);
        const Vec2 apart = glm::abs(heights - heightsOf(group));
        return (apart.y < touching && glm::dot(middleOfA, main.normal) > heights.y + touching) ||
               (apart.x < touching && glm::dot(middleOfB, main.normal) < heights.x - touching);
    };
    for (std::size_t i = groups.size(); i-- > 0;) {
        if (std::ranges::any_of(groups, [&](const Group& main) { return snags(groups[i], main); })) {
            std::swap(groups[i], groups.back());
            groups = groups.first(groups.size() - 1);
        }
    }
    return groups;
}

/// Moves to the front the four points that span most, those that touch before those that only might.
std::size_t chooseFour(Group& group)
{
    constexpr double touching = 3e-4;
    Points& points = group.points;
    std::size_t chosen = 0;
    const auto choose = [&](double least, auto&& score) {
        for (const double limit : {group.leastDistance + touching, infinity}) {
            std::size_t best = points.size();
            double highest = least;
            for (std::size_t i = chosen; i < points.size(); ++i) {
                if (const double value = score(points[i].onA); points[i].distance <= limit && value > highest) {
                    highest = value;
                    best = i;
                }
            }
            if (best < points.size()) {
                std::swap(points[chosen++], points[best]);
                return true;
            }
        }
        return false;
    };
    const auto area = [&](std::size_t from, std::size_t to, const Vec3& p) {
        return glm::dot(areaVector({points[from].onA, points[to].onA, p}), group.normal);
    };
    const Vec3 deepest = std::ranges::min_element(points, {}, &ContactPatch::Point::distance)->onA;
    // Starting from the deepest point itself would waste one of the four if it lies in the middle.
    const bool level =
        std::ranges::all_of(points, [&](const auto& p) { return p.distance < group.leastDistance + 2e-5; });
    choose(-infinity, [&](const Vec3& p) { return squaredLength(p - deepest) * (level ? 1 : -1); });
    if (!choose(1e-10, [&](const Vec3& p) { return squaredLength(p - points[0].onA); }))
        return chosen;
    const double sliver = squaredLength(points[1].onA - points[0].onA) * 1e-3;
    if (!choose(sliver, [&](const Vec3& p) { return std::abs(area(0, 1, p)); }))
        return chosen;
    const double inward = area(0, 1, points[2].onA) > 0 ? 1 : -1;
    choose(sliver, [&](const Vec3& p) {
        return -std::min({area(0, 1, p) * inward, area(1, 2, p) * inward, area(2, 0, p) * inward});
    });
    return chosen;
}

void handOnImpulses(const Manifold& old, std::vector<Manifold>& manifolds)
{
    if (old.totalImpulse() == 0)
        return;
    const auto likeness = [&](const Manifold& other) {
        return glm::dot(other.normalInB, old.normalInB) - std::max(other.leastDistance(), 0.0) * 10;
    };
    const auto heir = std::ranges::max_element(manifolds, {}, likeness);
    if (heir == manifolds.end() || likeness(*heir) < 0.95)
        return;
    heir->frictionImpulse += old.frictionImpulse;
    heir->spinImpulse += old.spinImpulse;
    for (const Manifold::Point& point : old.points()) {
        const std::span<Manifold::Point> heirs = heir->points();
        std::ranges::min_element(heirs, {}, [&](const Manifold::Point& other) {
            return squaredLength(other.inB - point.inB);
        })->impulse += point.impulse;
    }
}

} // namespace

double Manifold::leastDistance() const
{
    return std::ranges::min(points(), {}, &Point::distance).distance;
}

double Manifold::totalImpulse() const
{
    return slots[0].impulse + slots[1].impulse + slots[2].impulse + slots[3].impulse;
}

void updateManifolds(const PosedShape& a, const PosedShape& b, const ContactQuery& query,
                     std::vector<Manifold>& manifolds, std::vector<NodeId>* triggers)
{
    constexpr std::size_t mostManifolds = 16; // a curved mesh offers one for each triangle in reach
    thread_local Gatherer gatherer;
    thread_local std::vector<Manifold> previous;
    std::span<Group> groups = gatherer.gather(a, b, query, triggers);
    if (groups.size() > 1)
        groups = withoutSnags(groups, b.pose.inverse() * (a.pose * a.shape.centreOfMass), b.shape.centreOfMass);
    if (groups.size() > mostManifolds) {
        const Vec3 motion = glm::conjugate(b.pose.rotation) * query.motion;
        std::ranges::stable_sort(groups, {}, [&](const Group& group) {
            return group.leastDistance + std::min(glm::dot(motion, group.normal), 0.0);
        });
        groups = groups.first(mostManifolds);
    }
    previous.assign(manifolds.begin(), manifolds.end());
    manifolds.clear();
    const Pose toA = a.pose.inverse() * b.pose;
    for (Group& group : groups) {
        Manifold& manifold = manifolds.emplace_back(Manifold{group.normal, group.material});
        manifold.count = chooseFour(group);
        for (std::size_t i = 0; i < manifold.count; ++i) {
            const auto& [onA, distance] = group.points[i];
            manifold.slots[i] = {toA * onA, onA - group.normal * distance, distance};
        }
    }
    for (const Manifold& old : previous)
        handOnImpulses(old, manifolds);
}

} // namespace sandbox::physics
