#include "physics/shapes/SharedShapes.h"

#include <algorithm>
#include <string_view>

namespace sandbox::physics {

namespace {

bool areAlike(const Object& a, const Object& b)
{
    const auto isSameMesh = [](const PlacedMesh& p, const PlacedMesh& q) {
        return p.mesh == q.mesh && p.toObject == q.toObject;
    };
    const auto isSameCollider = [](const PlacedCollider& p, const PlacedCollider& q) {
        return *p.collider == *q.collider && p.toObject == q.toObject && p.trigger == q.trigger;
    };
    return a.role == b.role && a.settings == b.settings && a.stretch == b.stretch && a.bounds == b.bounds &&
           (a.motion() && b.motion() ? *a.motion() == *b.motion() : a.motion() == b.motion()) &&
           std::ranges::equal(a.meshes, b.meshes, isSameMesh) &&
           std::ranges::equal(a.colliders, b.colliders, isSameCollider);
}

std::size_t likenessHash(const Object& object)
{
    const Mesh* mesh = object.meshes.empty() ? nullptr : object.meshes[0].mesh.get();
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(&object.bounds), sizeof object.bounds}) ^
           std::hash<const Mesh*>()(mesh);
}

} // namespace

std::shared_ptr<const BodyShape> SharedShapes::of(const std::shared_ptr<const Object>& object)
{
    const std::size_t hash = likenessHash(*object);
    std::unique_lock lock(m_mutex);
    if (const auto found = m_latest.find(hash);
        found != m_latest.end() && (found->second.object == object || areAlike(*found->second.object, *object)))
        return found->second.shape;
    lock.unlock();
    auto shape = std::make_shared<const BodyShape>(BodyShape::of(*object, m_purpose, m_solids));
    lock.lock();
    m_latest[hash] = {object, shape};
    return shape;
}

void SharedShapes::forget(const Object& object)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_latest.find(likenessHash(object));
        found != m_latest.end() && found->second.object.get() == &object)
        m_latest.erase(found);
}

} // namespace sandbox::physics
