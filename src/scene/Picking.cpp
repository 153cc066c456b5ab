// Questions about the surfaces of placed objects.
#include "scene/PlacedObjects.h"

namespace sandbox {
namespace {

using Hit = PlacedObjects::Hit;

/// Finds the nearest of the meshes that it is shown.
class Picker {
public:
    Picker(const Ray& ray, bool solidBacks)
        : m_ray(ray), m_inverse(inverseDirection(ray.direction)), m_solidBacks(solidBacks)
    {
    }

    bool mayHit(const Bounds& box) const
    {
        constexpr double slack = 1e-6; // m, so that a ray along a flat mesh's box is not lost to rounding
        return box.grown(slack).isHit(m_ray.origin, m_inverse, limit());
    }

    void test(const MeshInstance& instance)
    {
        const Mesh& mesh = *instance.part.mesh;
        const Mat4 toMesh = glm::inverse(instance.matrix);
        const Ray local{transformPoint(toMesh, m_ray.origin), Mat3(toMesh) * m_ray.direction};
        if (const auto hit = mesh.cast(local, limit(), !m_solidBacks && !mesh.showsBacks())) {
            const Vec3 normal = unitOr(hit->normal * Mat3(toMesh), up);
            nearest = Hit{instance.object, m_ray.at(hit->distance),
                          glm::dot(normal, m_ray.direction) > 0 ? -normal : normal, hit->distance};
        }
    }

    std::optional<Hit> nearest;

private:
    double limit() const { return nearest ? nearest->distance : infinity; }

    Ray m_ray;
    Vec3 m_inverse;
    bool m_solidBacks;
};

/// From the vertices, because the corner of a turned box can lie beyond all of them.
void extendReach(double& farthest, const PlacedObjects& placed, ObjectId id, const Vec3& direction)
{
    const auto mayReachFarther = [&](const Bounds& box) {
        return glm::dot(box.centre(), direction) + glm::dot(box.size(), glm::abs(direction)) / 2 > farthest;
    };
    placed.forEachMeshOf(id, true, mayReachFarther, [&](const MeshInstance& instance) {
        const Vec4 along = Vec4(direction, 0) * instance.matrix;
        for (const Vertex& vertex : instance.part.mesh->geometry().vertices)
            farthest = std::max(farthest, glm::dot(along, Vec4(vertex.position, 1)));
    });
}

} // namespace

double PlacedObjects::reach(std::span<const ObjectId> ids, const Vec3& direction) const
{
    double farthest = -infinity;
    for (const ObjectId id : ids)
        extendReach(farthest, *this, id, direction);
    return farthest;
}

double PlacedObjects::lowestPoint() const
{
    double depth = -infinity;
    forEachObject([&](const Bounds& box) { return -box.min.y > depth; },
                  [&](ObjectId id) {
                      if (object(id).meshes.empty())
                          depth = std::max(depth, -boundsOf(id).min.y);
                      extendReach(depth, *this, id, -up);
                  });
    return depth > -infinity ? 0.0 - depth : 0.0;
}

std::optional<Hit> PlacedObjects::pick(const Ray& ray, const Filter& accept, bool solidBacks) const
{
    Picker picker(ray, solidBacks);
    const auto mayHit = [&](const Bounds& box) { return picker.mayHit(box); };
    forEachObject(mayHit, [&](ObjectId id) {
        if (!accept || accept(id))
            forEachMeshOf(id, false, mayHit, [&](const MeshInstance& instance) { picker.test(instance); });
    });
    return picker.nearest;
}

std::optional<Hit> PlacedObjects::pickObject(const Ray& ray, ObjectId id, bool solidBacks) const
{
    Picker picker(ray, solidBacks);
    forEachMeshOf(
        id, true, [&](const Bounds& box) { return picker.mayHit(box); },
        [&](const MeshInstance& instance) { picker.test(instance); });
    return picker.nearest;
}

std::optional<Hit> PlacedObjects::pickWithGround(const Ray& ray, const Filter& accept, bool solidBacks) const
{
    std::optional<Hit> hit = pick(ray, accept, solidBacks);
    if (!hit && m_ground && ray.direction.y < 0)
        if (const auto point = ray.hitPlane(up * *m_ground, up))
            hit = Hit{noObject, *point, up, glm::distance(*point, ray.origin)};
    return hit;
}

} // namespace sandbox
