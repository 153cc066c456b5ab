#include "physics/shapes/SharedShapes.h"

#include <algorithm>
#include <string_view>

namespace sandbox::physics {

bool SharedShapes::areAlike(const Object& a, const Object& b) const
{
    const auto isSameMesh = [](const PlacedMesh& p, const PlacedMesh& q) {
        return p.mesh == q.mesh && p.toObject == q.toObject;
    };
    const auto isSameCollider = [](const PlacedCollider& p, const PlacedCollider& q) {
        return *p.collider == *q.collider && p.toObject == q.toObject && !p.isTrigger &&
               !q.isTrigger; // it knows its node
    };
    return a.role == b.role && a.settings == b.settings && a.stretch == b.stretch && a.bounds == b.bounds &&
           (a.motion() && b.motion() ? *a.motion() == *b.motion() : a.motion() == b.motion()) &&
           std::ranges::equal(m_layout.meshesOf(a), m_layout.meshesOf(b), isSameMesh) &&
           std::ranges::equal(m_layout.collidersOf(a), m_layout.collidersOf(b), isSameCollider);
}

std::shared_ptr<const BodyShape> SharedShapes::of(const Object& object)
{
    const Mesh* mesh = object.meshes.count > 0 ? m_layout.meshesOf(object)[0].mesh.get() : nullptr;
    const std::size_t hash =
        std::hash<std::string_view>()({reinterpret_cast<const char*>(&object.bounds), sizeof object.bounds}) ^
        std::hash<const Mesh*>()(mesh);
    std::unique_lock lock(m_mutex);
    if (const auto found = m_latest.find(hash); found != m_latest.end() && areAlike(*found->second.object, object))
        return found->second.shape;
    lock.unlock();
    auto shape = std::make_shared<const BodyShape>(BodyShape::of(m_layout, object, m_purpose, m_solids));
    lock.lock();
    m_latest[hash] = {&object, shape};
    return shape;
}

} // namespace sandbox::physics
