#pragma once

#include "physics/Cause.h"
#include "physics/shapes/SharedShapes.h"
#include "scene/PlacedObjects.h"

#include <functional>
#include <utility>

class btRigidBody;
class btTypedConstraint;

namespace sandbox::physics {

struct Awake;
struct Body;
struct Island;
struct Pair;
class ContactGraph;
class RowConstraint;

struct Moved {
    ObjectId object;
    Pose pose;
    Cause cause;
    bool isAwake;
};

struct Touch {
    ObjectId other;  ///< noObject for the ground.
    double distance; ///< Negative for an overlap.
    Vec3 normal;     ///< Away from the other.
};

struct WorldOptions {
    Purpose purpose = Purpose::Arrange;
    double step = 1.0 / 240; ///< Seconds.
    /// Whether being leant on wakes a parked prop. In a heap that spreads in waves, each of which shakes it a little.
    bool leaningWakes = true;
    bool startsPinned = false; ///< Every object, and not only the frozen ones.
};

/// The bodies of a scene, advanced at a fixed step. Synchronous, deterministic, and for one thread at a time.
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

    /// As it was given, so without what has moved since.
    const PlacedObjects& placed() const { return m_placed; }
    double stepLength() const { return m_options.step; }
    const Pose& pose(ObjectId id) const;
    const BodyShape& shape(ObjectId id);
    /// Builds these objects' shapes now, on all cores. `report` is given the share done, on any thread.
    void buildShapes(std::span<const ObjectId> ids, const std::function<void(double)>& report);
    /// An upper bound on how far any point of the object has come from an earlier pose.
    double travelSince(ObjectId id, const Pose& earlier);
    bool isDynamic(ObjectId id) const;
    int awakeCount() const { return static_cast<int>(m_awake.size()); }
    std::vector<ObjectId> awakeObjects() const;
    bool isJointed(ObjectId id) const { return m_jointsOf.contains(id); }
    /// The objects that it has made bodies for. What it costs follows these.
    int bodyCount() const { return m_bodyCount; }
    /// A prop that is attached to the scenery, or to another such prop. It bears any load, and only wake() moves it.
    bool isMounted(ObjectId id);

    void start();
    void step();
    /// Also wakes what is jointed to it. Does nothing for an object that forces cannot move.
    void wake(ObjectId id, Cause cause);
    void setVelocity(ObjectId id, const Vec3& linear, const Vec3& angular);
    /// Parks an object at a pose, disturbing nothing. It is not reported as moved.
    void place(ObjectId id, const Pose& pose);
    /// Parks an awake object where it is, and reports that.
    void park(ObjectId id);
    void parkAll();
    /// Takes an object out of the world until it is placed again.
    void withdraw(ObjectId id);
    /// A pinned object is never woken by another.
    void setPinned(ObjectId id, bool pinned);
    /// The share of every velocity lost in a second, as a rate.
    void setDrag(double perSecond) { m_drag = perSecond; }
    /// A new world with every object parked where it is now, and as pinned: what opening the saved scene would give.
    std::unique_ptr<World> restarted() const;

    using Filter = std::function<bool(ObjectId)>;
    /// What the object would touch at a pose, or come within `margin` of, among those that `accept` passes.
    std::vector<Touch> touches(ObjectId id, const Pose& pose, double margin, const Filter& accept = {});
    /// Whether it would touch nothing.
    bool isClear(ObjectId id, const Pose& pose, double margin);
    /// The parked props that rest on or lean against the object, were it at this pose.
    std::vector<ObjectId> riders(ObjectId id, const Pose& pose);
    /// Those that rest on any of the objects where they are, and are not among them.
    std::vector<ObjectId> ridersOfAll(std::span<const ObjectId> ids);
    std::vector<NodeId> enteredTriggers() const;

    /// Each object whose pose or state changed since the last call, once.
    std::vector<Moved> takeMoved();
    /// Props that fell off the world while arranging. Each is parked again where it was woken.
    std::vector<ObjectId> takeLost() { return std::exchange(m_lost, {}); }

    bool hasLost(ObjectId id) const;

    // For GrabManager.
    Awake* awakeState(ObjectId id);
    btRigidBody& fixedBody() { return *m_fixedBody; }
    /// Between the fixed body, as B, and the awake object's, as A.
    void addConstraint(ObjectId id, btTypedConstraint& constraint);
    void removeConstraint(const btTypedConstraint& constraint);
    int constraintCount() const { return static_cast<int>(m_constraints.size()); }

private:
    /// Made at the first call. noObject gives the ground.
    Body& bodyOf(ObjectId id);
    const Body* find(ObjectId id) const { return m_bodies[id + 1].get(); }
    void load(std::span<const ObjectId> ids);
    void loadNear(const Bounds& box);
    void unload(std::span<const ObjectId> ids);
    void placeGround();
    void linkJoints();
    const std::vector<PlacedJoint>& joints() const { return m_placed.attachments()->joints; }
    const BodyShape& shapeOf(Body& body);
    bool isParked(ObjectId id) const;
    std::vector<ObjectId> holdersOf(Body& body);
    bool mayBeDisturbed(Body& body);
    void prepare(Body& body, bool isNew);
    void updatePairs(std::span<const std::unique_ptr<Pair>> pairs);
    void findContacts();
    bool disturbs(Pair& pair, const Body& mover, const Body& parked) const;
    std::span<Island> buildIslands();
    void solve(std::span<Island> islands);
    void addJoint(const PlacedJoint& joint, Island& island);
    double depthInParked(const Body& body, const Pose& pose);
    void move(Body& body);
    void holdBackUnsettled();
    void finishIsland(const Island& island, std::vector<std::pair<ObjectId, Cause>>& unsupported);
    void park(Body& body, const Pose& pose);
    void noteMoved(Body& body);

    PlacedObjects m_placed;
    std::shared_ptr<SolidCache> m_solids;
    SharedShapes m_shapes;
    WorldOptions m_options;
    double m_drag = 0;
    std::vector<std::unique_ptr<Body>> m_bodies; ///< The ground, then by ObjectId.
    int m_bodyCount = 0;
    std::unordered_map<ObjectId, std::vector<int>> m_jointsOf;
    std::vector<ObjectId> m_disturbed; ///< Each body that has ever moved, for revert().
    std::vector<Body*> m_awake;
    std::vector<Body*> m_moved;
    std::vector<ObjectId> m_lost;
    std::unique_ptr<ContactGraph> m_graph;

    std::unique_ptr<btRigidBody> m_fixedBody;
    std::vector<std::pair<ObjectId, btTypedConstraint*>> m_constraints;
    std::vector<std::unique_ptr<RowConstraint>> m_jointRows; ///< For this step.
    std::vector<Island> m_islands;
};

} // namespace sandbox::physics
