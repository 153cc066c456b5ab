#pragma once

#include "session/Session.h"
#include "support/Scenes.h"

namespace sandbox::test {

/// A session with no window. Physics advances only when it is told to, so every run is the same.
class Desk {
public:
    explicit Desk(const gltf::SharedAsset& asset);
    explicit Desk(Builder scene) : Desk(scene.finish("test")) {}

    const Scene& scene() const { return session.scene(); }
    const PlacedObjects& placed() const { return session.placed(); }
    Document& document() { return session.document(); }
    Vec3 shown(ObjectId id) const { return placed().pose(id).position; }
    Vec3 committed(NodeId node) const { return scene().worldPose(node).position; }

    void run(double seconds);
    /// Until no job runs and nothing moves.
    [[nodiscard]] bool settle();
    /// Takes a prop by its middle, leads it this far to the right and up, and keeps hold of it.
    void carry(ObjectId id, const Vec2& metres);
    void shift(const std::vector<NodeId>& nodes, const Vec3& metres);
    void duplicate(const std::vector<NodeId>& nodes);
    void remove(const std::vector<NodeId>& nodes);
    /// As the window does: a job, which has ended once settle() returns.
    void save(const QString& path);
    /// Waits for the answer from the physics thread.
    template <typename Question>
    auto ask(Question question)
    {
        std::invoke_result_t<Question, physics::World&> answer{};
        session.post([&](physics::World& world, physics::GrabManager&) { answer = question(world); });
        waitForPhysics();
        return answer;
    }

    Session session;
    QStringList complaints; ///< Refusals, failures, and props that fell out of the world.

private:
    void waitForPhysics();
};

} // namespace sandbox::test
