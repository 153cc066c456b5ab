#pragma once

#include "gltf/format/Json.h"
#include "scene/Scene.h"

#include <deque>
#include <functional>

namespace sandbox::gltf {

/// Reads KHR_physics_rigid_bodies and KHR_implicit_shapes.
class PhysicsDecoder {
public:
    /// Gives the triangles that a `geometry` object names by `node` or `mesh`; null if there are none.
    using MeshSource = std::function<std::shared_ptr<const Mesh>(const Value& geometry)>;

    PhysicsDecoder(const Value& root, MeshSource meshSource);

    void decode(const Value& source, Node& node);

private:
    std::optional<Collider> readCollider(const Value& source) const;
    std::shared_ptr<const NodePhysics> share(NodePhysics physics);

    std::size_t m_nodeCount;
    MeshSource m_meshSource;
    std::vector<std::optional<Shape>> m_shapes;
    std::vector<PhysicsMaterial> m_materials;
    std::vector<std::shared_ptr<const CollisionFilter>> m_filters;
    std::vector<std::shared_ptr<const Joint>> m_joints;
    std::deque<std::shared_ptr<const NodePhysics>> m_recent;
};

} // namespace sandbox::gltf
