#include "commands/Arrange.h"
#include "support/Scenes.h"

using namespace sandbox;
using namespace sandbox::test;

namespace {

Scene after(Scene scene, double seconds)
{
    Task task;
    gltf::SceneFile file(parse(triangleJson().dump().c_str()));
    file.scene = std::move(scene);
    applyTo(file, [&](Transaction& edit) {
        commands::simulate(edit, seconds, std::make_shared<physics::SolidCache>(), task);
    });
    return file.scene;
} // namespace

/// `nodes` and `tables` are JSON in which PHYSICS stands for the extension's name. Shape 0 is a unit box, 1 a floor
/// slab, 2 a ball, 3 an endless plane, 4 a capsule, 5 a cylinder and 6 a cone.
Scene sceneOf(QByteArray nodes, const QByteArray& tables = "{}")
{
    const QByteArray shapes =
        R"([{"type": "box"}, {"type": "box", "box": {"size": [20, 1, 20]}}, {"type": "sphere"}, {"type": "plane"},
        {"type": "capsule"}, {"type": "cylinder"}, {"type": "cylinder", "cylinder": {"radiusTop": 0}}])";
    return parse(R"({"asset": {"version": "2.0"}, "nodes": )" +
                 nodes.replace("PHYSICS", R"("extensions": {"KHR_physics_rigid_bodies")") +
                 R"(, "extensions": {"KHR_implicit_shapes": {"shapes": )" + shapes +
                 R"(}, "KHR_physics_rigid_bodies": )" + tables + "}}")
        ->scene;
}

/// A unit box, node 1, jointed to the world at its centre.
Scene jointed(const QByteArray& joint, const QByteArray& motion = "{}")
{
    return sceneOf(R"([{PHYSICS: {"joint": {"connectedNode": 1, "joint": 0}}}},
                       {PHYSICS: {"motion": )" +
                       motion + R"(, "collider": {"geometry": {"shape": 0}}}}}])",
                   R"({"physicsJoints": [)" + joint + "]}");
}

Vec3 at(const Scene& scene, NodeId node)
{
    return scene.worldPose(node).position;
}

Vec3 turn(const Scene& scene, NodeId node)
{
    return rotationVector(scene.worldPose(node).rotation);
}

Scene publicCase(const QString& name, double seconds)
{
    return after(read(sharedPath("physics/tests/RigidBodies_" + name + ".gltf"))->scene, seconds);
}

} // namespace

class TestSimulate : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addsNoGroundAndNoGuessedBodies()
    {
        Builder b;
        b.floor();
        const NodeId guessed = b.box("guessed", Vec3(1), {3, 2, 0});
        const NodeId authored = b.box("authored", Vec3(1), Vec3(0), 1);
        const Scene scene = after(b.file().scene, 1);
        QCOMPARE(at(scene, guessed), Vec3(3, 2, 0));
        COMPARE_NEAR(at(scene, authored).y, -9.81 / 2, 0.03);
    }

    void theEditorsRolesDoNotSplitABody()
    {
        Builder b;
        const NodeId cart = b.box("cart", Vec3(1), Vec3(0), 1);
        const NodeId handle = b.withRole(b.add("handle", props::mug(0), {up}, {}, cart), "fixed");
        const Scene scene = after(b.file().scene, 1);
        COMPARE_NEAR(at(scene, cart).y, -9.81 / 2, 0.03);
        COMPARE_NEAR(at(scene, handle) - at(scene, cart), up, 1e-9);
        QCOMPARE(scene.state(handle).settings.role, Role::Fixed);
    }

    void everyShapeRestsOnAPlane()
    {
        for (const auto& [shape, height] : {std::pair(0, 0.5), {2, 0.5}, {4, 0.5}, {5, 0.25}, {6, 0.25}}) {
            const Scene scene = after(sceneOf(R"([{PHYSICS: {"collider": {"geometry": {"shape": 3}}}}},
                {"translation": [70, 2, 0], "scale": [2, -2, 2], PHYSICS: {"motion": {}, "collider": {"geometry": {"shape": )" +
                                              QByteArray::number(shape) + "}}}}}]"),
                                      1);
            COMPARE_NEAR(at(scene, 1), Vec3(70, height * 2, 0), 0.005);
        }
    }

    void aKinematicBodyKeepsItsVelocityAndPushes()
    {
        const Scene scene = after(
            sceneOf(
                R"([{PHYSICS: {"motion": {"isKinematic": true, "linearVelocity": [1, 0, 0]}, "collider": {"geometry": {"shape": 0}}}}},
            {"translation": [2, 0, 0], PHYSICS: {"motion": {"gravityFactor": 0}, "collider": {"geometry": {"shape": 0}}}}}])"),
            3);
        COMPARE_NEAR(at(scene, 0), Vec3(3, 0, 0), 1e-6);
        COMPARE_NEAR(at(scene, 1).x, 4, 0.03);
    }

    void aNestedBodyIsIndependent()
    {
        const Scene scene = after(
            sceneOf(R"([{"children": [1], PHYSICS: {"motion": {"linearVelocity": [1, 0, 0], "gravityFactor": -1}}}},
            {"translation": [0, 0, 5], PHYSICS: {"motion": {"gravityFactor": 0}}}}])"),
            1);
        COMPARE_NEAR(at(scene, 0), Vec3(1, 9.81 / 2, 0), 0.03);
        COMPARE_NEAR(at(scene, 1), Vec3(0, 0, 5), 1e-9);
    }

    void combinesMaterialsByPrecedence()
    {
        const auto friction = [](Combine a, Combine b) {
            return PhysicsMaterial{0, 0.2, 0, a}.against({0, 0.8, 0, b}).dynamicFriction;
        };
        QCOMPARE(friction(Combine::Unset, Combine::Unset), 0.5);
        QCOMPARE(friction(Combine::Average, Combine::Minimum), 0.5);
        QCOMPARE(friction(Combine::Maximum, Combine::Minimum), 0.2);
        QCOMPARE(friction(Combine::Maximum, Combine::Multiply), 0.8);
        QCOMPARE(friction(Combine::Unset, Combine::Multiply), 0.16);
    }

    void aTriggerNoticesButDoesNotStop()
    {
        const Scene scene = sceneOf(R"([{PHYSICS: {"trigger": {"geometry": {"shape": 1}}}}},
            {"translation": [0, 2, 0], PHYSICS: {"motion": {}, "collider": {"geometry": {"shape": 2}}}}}])");
        physics::World world(PlacedObjects(scene), std::make_shared<physics::SolidCache>(),
                             {physics::Purpose::Simulate});
        world.start();
        QString seen;
        for (int tenth = 0; tenth < 10; ++tenth) {
            physics::GrabManager(world).advance(24);
            seen += world.enteredTriggers() == std::vector{0} ? 'x' : '.';
        }
        QCOMPARE(seen, "....xxx...");
    }

    void limitsAreDistancesAndCones()
    {
        const Scene rope = after(jointed(R"({"limits": [{"linearAxes": [0, 1, 2], "max": 1}]})",
                                         R"({"linearVelocity": [3, 3, 3], "gravityFactor": 0})"),
                                 2);
        COMPARE_NEAR(glm::length(at(rope, 1)), 1, 0.01);
        const Scene cone = after(jointed(R"({"limits": [{"angularAxes": [0, 2], "max": 0.5}]})",
                                         R"({"angularVelocity": [1, 0, 1], "gravityFactor": 0})"),
                                 2);
        COMPARE_NEAR(glm::length(turn(cone, 1)), 0.5, 0.01);
        const Scene soft =
            after(jointed(R"({"limits": [{"linearAxes": [1], "min": 0, "stiffness": 100, "damping": 30}]})",
                          R"({"mass": 2})"),
                  4);
        COMPARE_NEAR(at(soft, 1).y, -2 * 9.81 / 100, 0.005);
    }

    void drivesObeyTheirModeAndForceLimit()
    {
        const auto height = [](const QByteArray& fields) {
            return at(after(
                          jointed(R"({"drives": [{"type": "linear", "axis": 1, "positionTarget": 1, )" + fields + "}]}",
                                  R"({"mass": 2})"),
                          3),
                      1)
                .y;
        };
        COMPARE_NEAR(height(R"("mode": "force", "stiffness": 100, "damping": 30)"), 1 - 2 * 0.0981, 0.005);
        COMPARE_NEAR(height(R"("mode": "acceleration", "stiffness": 100, "damping": 20)"), 1 - 0.0981, 0.005);
        COMPARE_NEAR(height(R"("mode": "force", "stiffness": 1e9, "damping": 1e6)"), 1, 0.001);
        COMPARE_NEAR(height(R"("mode": "force", "stiffness": 1e6, "maxForce": 17.62)"), -4.5, 0.03);
    }

    void publicShapePairsHoldEachOther()
    {
        REQUIRE_SHARED_FILES();
        for (const QString& path : sharedScenes("physics/tests").filter("ColliderTypeMatrix")) {
            const Scene scene = after(read(path)->scene, 2);
            const PlacedObjects placed(scene);
            const std::vector<ObjectId> objects = placed.all();
            const ObjectId body =
                *std::ranges::find_if(objects, [&](ObjectId id) { return placed.object(id).motion(); });
            const double top = placed.boundsOf(objects.front()).max.y;
            QVERIFY2(std::abs(bottomOf(scene, body) - top) < 0.03, qPrintable(path));
        }
    }

    void publicCasesGiveTheirResults()
    {
        REQUIRE_SHARED_FILES();
        constexpr double close = 0.03;
        for (const char* name : {"CollisionFilter_00", "CollisionFilter_01"}) {
            COMPARE_NEAR(at(publicCase(name, 3), 0).y, 1, close);
            QVERIFY(at(publicCase(name, 3), 1).y < -5);
        }
        COMPARE_NEAR(at(publicCase("CollisionFilter_02", 3), 0).y, 1.5, close);
        COMPARE_NEAR(at(publicCase("CollisionFilter_02", 3), 3).y, -0.5, close);
        COMPARE_NEAR(at(publicCase("Joint_00", 2), 3), Vec3(0, -1, 0), close);
        for (const auto& [name, axes] :
             {std::pair("Joint_01", Vec3(1, 0, 1)), {"Joint_02", {1, 0, 0}}, {"Joint_04", {0, 0, 1}}}) {
            const Scene scene = publicCase(name, 0.5);
            COMPARE_NEAR(at(scene, 1), at(scene, 2), close);
            COMPARE_NEAR(glm::abs(glm::normalize(turn(scene, 3))), glm::normalize(axes), close);
        }
        COMPARE_NEAR(at(publicCase("Joint_05", 3), 3), Vec3(1.414, -1.414, 0), close);
        COMPARE_NEAR(glm::distance(at(publicCase("Joint_07", 3), 1), at(publicCase("Joint_07", 3), 2)), 1, close);
        COMPARE_NEAR(at(publicCase("Joint_08", 0.5), 3), Vec3(1, 0, 0), close);
        QVERIFY(turn(publicCase("Joint_08", 0.5), 3).x > 0.5);
        COMPARE_NEAR(turn(publicCase("Joint_09", 2), 3), Vec3(1.78, 0, 0), close);
        COMPARE_NEAR(at(publicCase("Joint_10", 10), 3).y, 1.9, close);
        COMPARE_NEAR(at(publicCase("Materials_00", 1.35), 0).y, 2, 0.3);
        COMPARE_NEAR(at(publicCase("Materials_00", 1.35), 1).y, 4, 0.3);
        QVERIFY(at(publicCase("Materials_02", 1), 0).z > 1);
        COMPARE_NEAR(at(publicCase("Materials_02", 1), 1), at(publicCase("Materials_02", 0), 1), close);
        COMPARE_NEAR(at(publicCase("MotionProperties_00", 2), 0), Vec3(0), close);
        COMPARE_NEAR(at(publicCase("MotionProperties_01", 2), 0), Vec3(2, 0, 0), close);
        COMPARE_NEAR(turn(publicCase("MotionProperties_02", 2), 0), Vec3(2, 0, 0), close);
        COMPARE_NEAR(at(publicCase("MotionProperties_03", 2), 1), Vec3(2, 0, 0), close);
        COMPARE_NEAR(at(publicCase("MotionProperties_05", 2), 1), Vec3(0, 0.5, 0), close);
        QVERIFY(at(publicCase("MotionProperties_06", 2), 3).x > at(publicCase("MotionProperties_06", 2), 2).x + 1);
        COMPARE_NEAR(at(publicCase("MotionProperties_07", 3), 1).y, 1, close);
        COMPARE_NEAR(turn(publicCase("MotionProperties_07", 3), 1), Vec3(0), 1e-9);
    }
};

QTEST_GUILESS_MAIN(TestSimulate)
#include "TestSimulate.moc"
