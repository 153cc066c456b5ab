#pragma once

#include "physics/WorldOptions.h"
#include "physics/dynamics/ContactGraph.h"
#include "physics/shapes/SharedShapes.h"
#include "scene/PlacedObjects.h"

namespace sandbox::physics {

/// Which objects of a scene have bodies. One is made when physics first comes near it, and goes when an edit changes
/// it.
class Bodies {
public:
    Bodies(PlacedObjects placed, std::shared_ptr<SolidCache> solids, const WorldOptions& options);
    Bodies(const Bodies&) = delete;
    Bodies& operator=(const Bodies&) = delete;

    /// Takes a later state of the scene. The caller unloads the bodies of the changed objects.
    void follow(PlacedObjects placed, const ObjectChanges& changes);

    const PlacedObjects& placed() const { return m_placed; }
    const std::shared_ptr<SolidCache>& solids() const { return m_solids; }
    const WorldOptions& options() const { return m_options; }
    bool isArranging() const { return m_options.purpose == Purpose::Arrange; }
    double stepLength() const { return m_options.step.value_or(settings::interactiveStep); }
    ContactGraph& graph() { return m_graph; }
    const std::vector<PlacedJoint>& joints() const { return m_placed.attachments()->joints; }

    /// Made at the first call. noObject gives the ground.
    Body& bodyOf(ObjectId id);
    const Body* find(ObjectId id) const { return m_bodies[id + 1].get(); }
    const BodyShape& shapeOf(Body& body);
    void load(std::span<const ObjectId> ids);
    /// Returns the bodies that there were, so that the caller can still drop its pointers to them.
    std::vector<std::unique_ptr<Body>> unload(std::span<const ObjectId> ids);
    std::vector<ObjectId> loaded() const;
    int count() const { return m_count; }

    const Pose& pose(ObjectId id) const { return find(id) ? find(id)->pose : m_placed.pose(id); }
    bool isParked(ObjectId id) const { return !find(id) || !find(id)->awake; }
    bool isDynamic(ObjectId id) const;
    bool isJointed(ObjectId id) const { return m_jointsOf.contains(id); }

private:
    void loadNear(const Bounds& box);
    void placeGround();
    void linkJoints();

    PlacedObjects m_placed;
    std::shared_ptr<SolidCache> m_solids;
    SharedShapes m_shapes;
    WorldOptions m_options;
    std::vector<std::unique_ptr<Body>> m_bodies; ///< The ground, then by ObjectId.
    int m_count = 0;
    std::unordered_map<ObjectId, std::vector<int>> m_jointsOf;
    ContactGraph m_graph;
};

} // namespace sandbox::physics
