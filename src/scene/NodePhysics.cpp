#include "scene/NodePhysics.h"

#include <algorithm>

namespace sandbox {
namespace {

double combined(double a, double b, Combine mode)
{
    switch (mode) {
    case Combine::Minimum:
        return std::min(a, b);
    case Combine::Maximum:
        return std::max(a, b);
    case Combine::Multiply:
        return a * b;
    default:
        return (a + b) / 2;
    }
}

bool accepts(const CollisionFilter* filter, const CollisionFilter* other)
{
    if (!filter)
        return true;
    const auto names = [other](const std::vector<std::string>& list) {
        return other && std::ranges::find_first_of(list, other->systems) != list.end();
    };
    const bool otherHasSystems = other && !other->systems.empty();
    return (!filter->collideWith || !otherHasSystems || names(*filter->collideWith)) && !names(filter->notCollideWith);
}

struct ShapeBounds {
    static Bounds within(const Vec3& half) { return {-half, half}; }
    Bounds operator()(const BoxShape& box) const { return within(box.size / 2.0); }
    Bounds operator()(const SphereShape& sphere) const { return within(Vec3(sphere.radius)); }
    Bounds operator()(const MeshShape& shape) const { return shape.mesh->bounds(); }
    Bounds operator()(const PlaneShape& plane) const
    {
        return within(Vec3(std::min(plane.size.x, endlessSide), 0, std::min(plane.size.y, endlessSide)) / 2.0);
    }
    Bounds operator()(const RodShape& rod) const
    {
        Bounds result;
        for (const auto& [y, radius] : {std::pair(0.5, rod.radiusTop), std::pair(-0.5, rod.radiusBottom)}) {
            const Vec3 reach(radius, rod.capsule ? radius : 0, radius);
            result.add(Bounds{up * (y * rod.height) - reach, up * (y * rod.height) + reach});
        }
        return result;
    }
};

} // namespace

Bounds boundsOf(const Shape& shape)
{
    return std::visit(ShapeBounds{}, shape);
}

PhysicsMaterial PhysicsMaterial::against(const PhysicsMaterial& other) const
{
    const Combine friction = std::min(frictionCombine, other.frictionCombine);
    const Combine bounce = std::min(restitutionCombine, other.restitutionCombine);
    return {combined(staticFriction, other.staticFriction, friction),
            combined(dynamicFriction, other.dynamicFriction, friction),
            combined(restitution, other.restitution, bounce), friction, bounce};
}

bool mayCollide(const CollisionFilter* a, const CollisionFilter* b)
{
    return accepts(a, b) && accepts(b, a);
}

} // namespace sandbox
