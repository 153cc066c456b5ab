#include "physics/shapes/Burial.h"

#include <map>

namespace sandbox::physics {
namespace {

constexpr double lift = 1e-5; // of the surface's size: beyond the rounding of faces that abut

} // namespace

Burial::Burial(const Surface& surface, const Adjacency& adjacency)
    : m_surface(surface), m_isClosed(adjacency.isClosed), m_mayCover(surface.size())
{
    std::map<int, Bounds> components;
    for (std::size_t index = 0; index < surface.size(); ++index) {
        for (const Vec3& corner : surface.triangle(index)) {
            m_bounds.add(corner);
            if (m_isClosed[index])
                components[adjacency.component[index]].add(corner);
        }
    }
    for (const auto& entry : components)
        surface.forEachNear(entry.second.grown(lift), [&](std::size_t index) {
            if (adjacency.component[index] != entry.first)
                m_mayCover[index] = true;
        });
}

bool Burial::covers(const Vec3& point, const Vec3& front) const
{
    // By the winding number along a ray. It starts a little askew, so that it misses the edges of upright blocks.
    const Vec3 start = point + (front + Vec3(0, 0.0123, 0.0371)) * lift;
    int winding = 0;
    m_surface.forEachNear({start, {m_bounds.max.x, start.y, start.z}}, [&](std::size_t index) {
        const Triangle t = m_surface.triangle(index);
        const Vec3 sides(glm::cross(t[0] - start, t[1] - start).x, glm::cross(t[1] - start, t[2] - start).x,
                         glm::cross(t[2] - start, t[0] - start).x);
        const int facing = shortest(sides) > 0 ? 1 : (longest(sides) < 0 ? -1 : 0);
        if (m_isClosed[index] && glm::dot(t[0] - start, areaVector(t)) * facing > 0)
            winding += facing;
    });
    return winding > 0;
}

} // namespace sandbox::physics
