#include "physics/policy/Mounting.h"

#include "physics/dynamics/Bodies.h"
#include "scene/guessing/Rules.h"

namespace sandbox::physics {
namespace {

/// A slab on its edge.
bool isUpright(const Object& object, const Bounds& box)
{
    return rules::isSlab(object.bounds.size()) && box.size().y > shortest(object.bounds.size()) / rules::slabThickness;
}

bool hasSurfaceBeneath(const PlacedObjects& placed, ObjectId id, const Bounds& box);

/// A prop that stands on nothing hangs from this one if it is much the smaller, as a cup under a shelf, or if this one
/// is a cord.
bool mayBear(const PlacedObjects& placed, ObjectId bearer, const Bounds& load)
{
    if (bearer == noObject || placed.object(bearer).role != Role::Prop)
        return true;
    const Bounds box = placed.boundsOf(bearer);
    const bool isSmaller = box.size().x * box.size().z < load.size().x * load.size().z * rules::looseFootprint;
    const auto isCord = [](const Bounds& thing) {
        return std::max(thing.size().x, thing.size().z) < thing.size().y * rules::slabThickness * rules::slabThickness;
    };
    const bool mayHang = (isSmaller || isCord(load)) && box.min.y < load.min.y;
    return !mayHang || hasSurfaceBeneath(placed, bearer, box);
}

/// By rays and not by contacts, since a thing that is set into a wall touches the wall's ledges too.
bool hasSurfaceBeneath(const PlacedObjects& placed, ObjectId id, const Bounds& box)
{
    const Object& object = placed.object(id);
    const double gap = isUpright(object, box) ? rules::mountingGap(0) : rules::hoverGap; // a picture cannot stand
    const auto isBelow = [&](ObjectId other) {
        const Bounds below = placed.boundsOf(other);
        return other != id && below.min.y < box.min.y + object.tolerance() && below.max.y > box.min.y - gap;
    };
    const auto isOver = [&](const Vec2& side) {
        const Vec3 top = box.centre() + box.size() * Vec3(side.x, 0.5, side.y);
        const auto hit = placed.pickWithGround({top, -up}, isBelow);
        return hit && hit->distance <= box.size().y + gap && mayBear(placed, hit->object, box);
    };
    constexpr double out = settings::footprintProbeShare;
    const std::array<Vec2, 4> around{{{-out, -out}, {-out, out}, {out, -out}, {out, out}}};
    return isOver(Vec2(0)) || std::ranges::count_if(around, isOver) > 2;
}

/// Scenery is both beside and above one of its upright edges.
bool isInAFrame(const PlacedObjects& placed, ObjectId id, const Pose& pose)
{
    const Bounds& own = placed.object(id).bounds;
    const double height = own.transformed(pose.matrix()).size().y;
    if (height < longest(own.size()) * rules::looseSide || shortest(own.size()) > rules::ascending(own.size()).y / 2)
        return false;
    const double gap = rules::mountingGap(height);
    const auto meetsScenery = [&](const Ray& ray, double within) {
        const auto hit = placed.pick(
            ray, [&](ObjectId other) { return placed.object(other).role != Role::Prop; }, true);
        return hit && hit->distance <= within + gap;
    };
    for (int axis = 0; axis < 3; ++axis) {
        const double width = own.size()[axis];
        if (width == shortest(own.size()) || std::abs((pose.rotation * Mat3(1)[axis]).y) > settings::steepestFooting)
            continue;
        for (const double side : {-1.0, 1.0}) {
            const Vec3 outward = pose.rotation * Mat3(side)[axis];
            const Vec3 middle = pose * own.centre();
            const double inset = std::min(gap * 2, width / 2);
            if (meetsScenery({middle, outward}, width / 2) &&
                meetsScenery({middle + outward * (width / 2 - inset), up}, height / 2))
                return true;
        }
    }
    return false;
}

} // namespace

/// What it touches at its sides or its top, unless it stands on something.
std::vector<ObjectId> Mounting::holdersOf(Body& body)
{
    const Bounds box = body.object->bounds.transformed(body.pose.matrix());
    if (hasSurfaceBeneath(m_bodies.placed(), body.id, box))
        return {};
    std::vector<ObjectId> holders;
    const std::vector<Touch> all = m_queries.touches(body.id, body.pose, rules::mountingGap(body.object->size()));
    for (const Touch& touch : all)
        if (touch.normal.y < settings::steepestFooting && touch.other != noObject)
            holders.push_back(touch.other);
    const bool liesAcrossSomething = std::ranges::any_of(all, [&](const Touch& touch) {
        return touch.normal.y >= settings::steepestFooting && touch.distance <= body.object->tolerance() &&
               std::ranges::count(holders, touch.other) == 0 && mayBear(m_bodies.placed(), touch.other, box);
    });
    return liesAcrossSomething ? std::vector<ObjectId>() : holders;
}

bool Mounting::isMounted(ObjectId id)
{
    if (!m_bodies.isArranging() || !m_bodies.isDynamic(id))
        return false;
    // Out from the prop, through others that hang, until one is found to be attached to the scenery.
    std::vector hanging{id};
    for (std::size_t next = 0; next < hanging.size(); ++next) {
        const Object& object = m_bodies.placed().object(hanging[next]);
        if (!object.settings.mounted && (object.motion() || m_bodies.isJointed(hanging[next])))
            continue;
        Body& body = m_bodies.bodyOf(hanging[next]);
        std::optional<bool> known = body.isMounted ? body.isMounted : object.settings.mounted;
        if (!known && isInAFrame(m_bodies.placed(), body.id, body.pose))
            known = true;
        for (const ObjectId holder : known ? std::vector<ObjectId>() : holdersOf(body)) {
            if (!m_bodies.isDynamic(holder))
                known = true;
            else if (std::ranges::count(hanging, holder) == 0 && hanging.size() < rules::mostHanging)
                hanging.push_back(holder);
        }
        if (known == true) {
            m_bodies.bodyOf(id).isMounted = true;
            return true;
        }
    }
    if (m_bodies.find(id))
        m_bodies.bodyOf(id).isMounted = false;
    return false;
}

} // namespace sandbox::physics
