#pragma once

#include "physics/Queries.h"
#include "physics/WorldOptions.h"
#include "physics/shapes/BodyShape.h"
#include "scene/PlacedObjects.h"

namespace sandbox::physics {

class Disturbances;
class Mounting;
class Simulation;

/// A scene in physics, as the editor sees it. It puts together the bodies, their simulation, the queries about them,
/// and the editor's policy on what may move. Synchronous, deterministic, and for one thread at a time.
///
/// Every body starts parked, and a parked body costs nothing: it is immovable until it is struck, leant on, or
/// loses its support. For a simulation, start() sets the file's bodies going.
class World {
public:
    World(PlacedObjects placed, std::shared_ptr<SolidCache> solids, const WorldOptions& options = {});
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Moves on to a later state of the same scene, at a cost in proportion to the changes. Displaced objects are
    /// parked at their new poses, and with a cause what rested on them falls. All else that was moving goes on.
    void follow(PlacedObjects placed, const ObjectChanges& changes, std::optional<Cause> ridersFall);
    /// Parks all that a cause, or a later one, has set moving, back at its pose in placed(). Nothing is reported.
    void revert(Cause since);
    /// A new world with no aids, and every object parked where it is now, and as pinned: the saved scene in the plain
    /// model. Only what has sought a firm rest keeps a little less friction, as a margin.
    std::unique_ptr<World> plainCopy() const;

    /// As it was given, so without what has moved since.
    const PlacedObjects& placed() const;
    const Pose& pose(ObjectId id) const;
    const BodyShape& shape(ObjectId id);
    /// Builds these objects' shapes now, on all cores. `report` is given the share done, on any thread.
    void buildShapes(std::span<const ObjectId> ids, const std::function<void(double)>& report);
    bool isDynamic(ObjectId id) const;
    bool isJointed(ObjectId id) const;
    /// A prop that is attached to the scenery, or to another such prop. It bears any load, and only wake() moves it.
    bool isMounted(ObjectId id);
    /// The objects that it has made bodies for. What it costs follows these.
    int bodyCount() const;
    Queries& queries() { return m_queries; }

    double stepLength() const;
    void start();
    /// `drag` is the share of its velocity, in a second, that is lost by whatever touches something or has a joint.
    void step(double drag = 0);
    /// Also wakes what is jointed to it. Does nothing for an object that forces cannot move.
    void wake(ObjectId id, Cause cause);
    void setVelocity(ObjectId id, const Vec3& linear, const Vec3& angular);
    /// Parks an object at a pose, disturbing nothing. It is not reported as moved.
    void place(ObjectId id, const Pose& pose);
    void parkAll();
    /// Takes an object out of the world until it is placed again.
    void withdraw(ObjectId id);
    /// A pinned object is never woken by another.
    void setPinned(ObjectId id, bool pinned);

    int awakeCount() const;
    int constraintCount() const;
    std::vector<ObjectId> awakeObjects() const;
    std::vector<NodeId> enteredTriggers() const;
    /// Each object whose pose or state changed since the last call, once.
    std::vector<Moved> takeMoved();
    /// Props that fell off the world while arranging. Each is parked again where it was woken.
    std::vector<ObjectId> takeLost();
    bool hasLost(ObjectId id) const;

    /// For GrabManager.
    Simulation& simulation() { return *m_simulation; }

private:
    std::unique_ptr<Bodies> m_bodies;
    Queries m_queries;
    std::unique_ptr<Mounting> m_mounting;
    std::unique_ptr<Disturbances> m_disturbances;
    std::unique_ptr<Simulation> m_simulation;
};

} // namespace sandbox::physics
