#include "scene/building/Riders.h"

#include "scene/building/Reaches.h"
#include "scene/guessing/Rules.h"

#include <deque>

namespace sandbox {
namespace {

using Hit = PlacedObjects::Hit;

/// Of an object's lowest vertices, the outermost in eight directions.
std::vector<Vec3> feetOf(const PlacedObjects& placed, ObjectId id, double bottom)
{
    constexpr std::array<Vec2, 8> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};
    const double highest = bottom + placed.object(id).tolerance();
    std::vector<Vec3> feet;
    const auto consider = [&](const MeshInstance& instance) {
        for (const Vertex& vertex : instance.part.mesh->geometry().vertices) {
            const Vec3 point = transformPoint(instance.matrix, vertex.position);
            if (point.y > highest)
                continue;
            feet.resize(ways.size(), point);
            for (std::size_t i = 0; i < ways.size(); ++i)
                if (glm::dot(Vec2(point.x - feet[i].x, point.z - feet[i].z), ways.at(i)) > 0)
                    feet[i] = point;
        }
    };
    placed.forEachMeshOf(
        id, true, [&](const Bounds& box) { return box.min.y <= highest; }, consider);
    return feet;
}

class RiderSearch {
public:
    RiderSearch(const Scene& scene, const PlacedObjects& placed, std::span<const ObjectId> bearers)
        : m_scene(scene), m_placed(placed), m_bearers(bearers)
    {
    }

    std::vector<Rider> find()
    {
        if (std::ssize(m_bearers) * 2 > m_placed.count())
            std::ranges::copy_if(m_placed.all(), std::back_inserter(m_candidates),
                                 [this](ObjectId id) { return mayRide(id) && touchesBearer(id); });
        else
            for (const ObjectId id : m_bearers)
                listNeighbours(id);
        for (; !m_candidates.empty(); m_candidates.pop_front()) {
            const ObjectId id = m_candidates.front();
            if (const ObjectId holder = mayRide(id) ? holderOf(id) : noObject; holder != noObject)
                board(id, holder);
        }
        return std::move(m_riders);
    }

private:
    bool isBearer(ObjectId id) const { return std::ranges::binary_search(m_bearers, id); }
    bool isAboard(ObjectId id) const { return isBearer(id) || m_indexOf.contains(id); }
    bool mayRide(ObjectId id) const { return m_placed.object(id).role != Role::Locked && !isAboard(id); }
    double gapOf(ObjectId id) const { return rules::mountingGap(m_placed.object(id).size()); }

    template <typename Visit>
    void forEachAround(ObjectId id, Visit&& visit) const
    {
        const Bounds around = m_placed.boundsOf(id).grown(gapOf(id));
        m_placed.forEachObject([&](const Bounds& box) { return box.overlaps(around); }, visit);
    }

    bool touchesBearer(ObjectId id) const
    {
        bool touches = false;
        forEachAround(id, [&](ObjectId other) { touches = touches || isBearer(other); });
        return touches;
    }

    /// A neighbour may be listed again, since it rides only once all that it rests on does.
    void listNeighbours(ObjectId id)
    {
        const double bottom = m_placed.boundsOf(id).min.y;
        forEachAround(id, [&](ObjectId other) {
            const bool mayHang = m_placed.object(other).size() < m_placed.object(id).size();
            if (mayRide(other) && (mayHang || m_placed.boundsOf(other).min.y > bottom))
                m_candidates.push_back(other);
        });
    }

    /// One of the objects aboard, if only those bear it.
    ObjectId holderOf(ObjectId id) const
    {
        const Object& object = m_placed.object(id);
        const Vec3 middle = m_placed.boundsOf(id).centre();
        const double bottom = -m_placed.reach(std::span(&id, 1), -up);
        const double gap = gapOf(id);
        const auto isLower = [&](ObjectId other) {
            return other != id && m_placed.boundsOf(other).min.y < bottom + roundingNoise;
        };
        ObjectId holder = noObject;
        for (const Vec3& foot : feetOf(m_placed, id, bottom)) {
            const Vec3 inset = glm::mix(foot, Vec3(middle.x, foot.y, middle.z), reaches::footInset);
            const auto hit = m_placed.pickWithGround({inset + up * gap, -up}, isLower);
            if (!hit || hit->distance > 2 * gap)
                continue;
            if (!isAboard(hit->object))
                return noObject;
            holder = hit->object;
        }
        if (holder != noObject || object.meshes.empty())
            return holder;

        // It hangs, lies in a heap, or bridges something narrow.
        const auto beneath = m_placed.pickWithGround({middle, -up}, isLower);
        const auto isBeside = [&](bool ofScenery) {
            return surfaceBeside(m_placed, m_placed.pose(id), object.bounds, [&](ObjectId other) {
                return ofScenery ? m_placed.object(other).role != Role::Prop && other != id : isAboard(other);
            });
        };
        if (const auto scenery = isBeside(true))
            return isAboard(scenery->object) ? scenery->object : noObject;
        if (beneath && isAboard(beneath->object))
            return beneath->object;
        const bool hangs = !beneath || bottom - beneath->point.y > rules::hoverGap;
        return (hangs ? isBeside(false) : std::nullopt).value_or(Hit{noObject}).object;
    }

    void board(ObjectId id, ObjectId holder)
    {
        Rider rider = isBearer(holder) ? Rider{id, id, holder} : m_riders[m_indexOf.at(holder)];
        for (const ObjectId held : m_placed.objectsUnder(m_scene, std::span(&id, 1))) {
            if (isAboard(held))
                continue;
            rider.object = held;
            m_indexOf.emplace(held, m_riders.size());
            m_riders.push_back(rider);
            listNeighbours(held);
        }
    }

    const Scene& m_scene;
    const PlacedObjects& m_placed;
    std::span<const ObjectId> m_bearers;
    std::deque<ObjectId> m_candidates;
    std::vector<Rider> m_riders;
    std::unordered_map<ObjectId, std::size_t> m_indexOf;
};

} // namespace

std::vector<Rider> ridersOf(const Scene& scene, const PlacedObjects& placed, std::span<const ObjectId> bearers)
{
    return RiderSearch(scene, placed, bearers).find();
}

std::optional<Hit> surfaceBeside(const PlacedObjects& placed, const Pose& pose, const Bounds& box,
                                 const PlacedObjects::Filter& accept)
{
    std::optional<Hit> nearest;
    double least = rules::mountingGap(longest(box.size()));
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {-1.0, 1.0}) {
            const Vec3 outward = pose.rotation * Mat3(side)[axis];
            const auto hit = outward.y > -reaches::steepestFooting ? placed.pick({pose * box.centre(), outward}, accept)
                                                                   : std::nullopt;
            if (hit && hit->distance - box.size()[axis] / 2 < least) {
                least = hit->distance - box.size()[axis] / 2;
                nearest = hit;
            }
        }
    }
    return nearest;
}

} // namespace sandbox
