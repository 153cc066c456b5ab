#include "commands/Arrange.h"
#include "physics/arranging/Check.h"
#include "physics/contact/Manifold.h"
#include "physics/shapes/Solid.h"
#include "support/Scenes.h"

using namespace sandbox;
using namespace sandbox::test;
using content::Model;
using content::Piece;

namespace {

/// Copies stack `thickness` apart.
Model plate(double thickness)
{
    return {{Piece({}).lathe(
        {{0, 0}, {0.07, 0}, {0.12, 0.02}, {0.12, 0.02 + thickness}, {0.07, thickness}, {0, thickness}}, 32)}};
}

constexpr double cupPitch = 0.002 * 0.1 / 0.012;

/// With a wall of 2 mm.
Model cup()
{
    return {{Piece({}).lathe({{0, 0}, {0.028, 0}, {0.04, 0.1}, {0.038, 0.1}, {0.02624, 0.002}, {0, 0.002}}, 32)}};
}

/// The seat is 20 mm thick, with its top at 0.42.
Model bench(double width)
{
    Piece piece({});
    piece.box({-width / 2, 0.4, -0.2}, {width / 2, 0.42, 0.2});
    for (const double x : {-width / 2, width / 2 - 0.03})
        for (const double z : {-0.2, 0.17})
            piece.box({x, 0, z}, {x + 0.03, 0.4, z + 0.03});
    return {{piece}};
}

} // namespace

class TestContacts : public QObject {
    Q_OBJECT

    std::shared_ptr<physics::SolidCache> m_solids = std::make_shared<physics::SolidCache>();
    Task m_task;

    physics::BodyShape shapeOf(const Model& model, const char* role = "prop")
    {
        Builder b;
        b.withRole(b.add("thing", model, {}), role);
        return physics::BodyShape::of(PlacedObjects(b.file().scene).object(0), physics::Purpose::Arrange, *m_solids);
    }

    /// The second is at the origin.
    static std::vector<physics::Manifold> manifoldsOf(const physics::BodyShape& a, const Pose& pose,
                                                      const physics::BodyShape& b, double margin,
                                                      std::vector<physics::Manifold> manifolds = {})
    {
        const Pose origin;
        physics::Contacts contacts;
        physics::findContacts({a, pose}, {b, origin}, {margin}, contacts);
        physics::updateManifolds({a, pose}, {b, origin}, Vec3(0), contacts, manifolds);
        return manifolds;
    }

    bool settle(gltf::SceneFile& file)
    {
        const physics::Arrangement result =
            applyTo(file, [&](Transaction& edit) { return commands::settleAll(edit, m_solids, m_task); });
        return result.lost.empty() && result.restless.empty() &&
               physics::check(PlacedObjects(file.scene), m_solids, m_task).empty();
    }

private Q_SLOTS:
    void aFieldGivesTheDistanceToBlocksThatAbutOrOverlap()
    {
        // A slab, a wall that stands on it and shares two of its corners, and a post that runs through it.
        const std::array blocks{Bounds{{0, 0, 0}, {1, 0.1, 1}}, Bounds{{0, 0.1, 0}, {0.1, 0.6, 1}},
                                Bounds{{0.5, 0.03, 0.4}, {0.7, 0.5, 0.6}}};
        Piece piece({});
        for (const Bounds& block : blocks)
            piece.box(block.min, block.max);
        const physics::BodyShape shape = shapeOf({{piece}});
        const auto& [solid, scale] = std::get<physics::ScaledSolid>(shape.parts.at(0).shape);
        Random random(1);
        int insideCount = 0;
        for (int i = 0; i < 20'000; ++i) {
            const Vec3 point = Vec3(0.5, 0.3, 0.5) + random.within(0.65) * Vec3(1, 0.6, 1);
            double distance = infinity;
            for (const Bounds& block : blocks)
                distance = std::min(distance, block.distanceTo(point));
            const double found = solid->field().nearest(point / scale).distance * scale;
            if (distance > 0)
                COMPARE_NEAR(found, distance, 1e-6);
            else
                QVERIFY2(found < 0, qPrintable(show(point)));
            QVERIFY2(solid->field().lowerBound(point / scale).distance * scale <= distance + 1e-6,
                     qPrintable(show(point)));
            insideCount += static_cast<int>(distance == 0);
        }
        QVERIFY(insideCount > 1000);
    }

    void everyKindOfPairFindsTheTrueGap_data()
    {
        QTest::addColumn<int>("upper");
        QTest::addColumn<int>("lower");
        QTest::addColumn<bool>("isScenery");
        const std::array names{"box", "ball", "hull", "mesh"};
        for (int upper = 0; upper < 4; ++upper)
            for (const int lower : {0, 3})
                for (const bool isScenery : {false, true})
                    QTest::addRow("%s on %s%s", names.at(upper), isScenery ? "fixed " : "", names.at(lower))
                        << upper << lower << isScenery;
    }

    void everyKindOfPairFindsTheTrueGap()
    {
        QFETCH(int, upper);
        QFETCH(int, lower);
        QFETCH(bool, isScenery);
        const std::array uppers{props::block(Vec3(0.1), 0), props::ball(0.05, 0), props::apple(0), props::mug(0)};
        const physics::BodyShape support =
            shapeOf(lower == 0 ? props::block({0.5, 0.42, 0.4}, 0) : bench(0.5), isScenery ? "fixed" : "prop");
        Random random(2);
        for (int trial = 0; trial < 30; ++trial) {
            Builder b;
            b.add("upper", uppers.at(upper), {Vec3(0), trial == 0 ? unturned : random.rotation()});
            const Scene scene = b.file().scene;
            const double gap = random.between(-0.0005, 0.004);
            const Pose pose{up * (0.42 + gap - bottomOf(scene, 0)), scene.worldPose(0).rotation};
            const auto manifolds = manifoldsOf(shapeOf(uppers.at(upper)), pose, support, 0.005);
            QVERIFY(!manifolds.empty());
            const physics::Manifold& nearest =
                *std::ranges::min_element(manifolds, {}, &physics::Manifold::leastDistance);
            COMPARE_NEAR(nearest.leastDistance(), gap, upper == 1 ? 5e-4 : 5e-5); // a fitted ball is rounder than drawn
            COMPARE_NEAR(nearest.normalInB(), up, 0.03);
        }
    }

    void crossedEdgesTouchBetweenTheirCorners()
    {
        const Model rod{
            {Piece({}).box({-0.5, -0.01, -0.01}, {0.5, 0.01, 0.01}).box({0.48, -0.01, 0.01}, {0.5, 0.01, 0.1})}};
        const Quat onEdge = glm::angleAxis(pi / 4, Vec3(1, 0, 0));
        const double ridge = 0.01 * std::numbers::sqrt2;
        const Pose upper{{0.013, 2 * ridge + 0.0004, 0.021}, glm::angleAxis(pi / 2, up) * onEdge};
        const auto manifolds = manifoldsOf(shapeOf(rod), Pose{Vec3(0), onEdge}.inverse() * upper, shapeOf(rod), 0.001);
        QCOMPARE(manifolds.size(), 1U);
        COMPARE_NEAR(manifolds[0].leastDistance(), 0.0004, 3e-5);
        COMPARE_NEAR(onEdge * manifolds[0].normalInB(), up, 0.05);
    }

    void aManifoldSpansItsPatchAndHandsOnItsImpulses()
    {
        const physics::BodyShape dish = shapeOf(plate(0.004));
        const physics::BodyShape table = shapeOf(props::block({1, 0.5, 1}, 0));
        std::vector<physics::Manifold> manifolds = manifoldsOf(dish, {up * 0.5}, table, 0.001);
        QCOMPARE(manifolds.size(), 1U);
        Bounds span;
        for (physics::Manifold::Point& point : manifolds[0].points()) {
            span.add(point.inA);
            point.impulse = 1;
        }
        QVERIFY2(span.size().x > 0.09 && span.size().z > 0.09, qPrintable(show(span.size())));
        const double total = manifolds[0].totalImpulse();
        manifolds[0].frictionImpulse = {1, 0, 0};
        manifolds = manifoldsOf(dish, {{0.002, 0.5, 0}, glm::angleAxis(0.3, up)}, table, 0.001, manifolds);
        COMPARE_NEAR(manifolds.at(0).totalImpulse(), total, 1e-9);
        COMPARE_NEAR(manifolds.at(0).frictionImpulse, Vec3(1, 0, 0), 1e-9);
    }

    void anOverlapIsFoundAtEveryDepth()
    {
        for (const char* role : {"fixed", "prop"}) {
            for (const Model& support : {props::block({1, 0.42, 1}, 0), bench(0.5)}) {
                for (int rung = 1; rung < 58; ++rung) {
                    const double depth = rung * 0.0017;
                    const auto manifolds =
                        manifoldsOf(shapeOf(props::mug(0)), {{0.03, 0.42 - depth, 0.05}}, shapeOf(support, role), 0);
                    QVERIFY2(std::ranges::any_of(
                                 manifolds,
                                 [](const physics::Manifold& manifold) { return manifold.leastDistance() < -0.001; }),
                             qPrintable(role + (" " + show(depth))));
                }
            }
        }
    }

    void thinDishesNest()
    {
        for (const auto& [model, pitch] : {std::pair(plate(0.0036), 0.0036), {cup(), cupPitch}}) {
            Builder b;
            b.floor();
            const int mesh = b.addMesh(model);
            for (int i = 0; i < 8; ++i)
                b.place("dish", mesh, {up * (i * (pitch + 0.03))});
            gltf::SceneFile file = b.file();
            QVERIFY(settle(file));
            for (NodeId node = 2; node <= 8; ++node)
                COMPARE_NEAR(file.scene.worldPose(node).position - file.scene.worldPose(node - 1).position, up * pitch,
                             0.001);
        }
    }

    void aBenchStacksOverANarrowerOne()
    {
        Builder b;
        b.floor();
        b.add("lower", bench(0.5), {up * 0.1});
        const NodeId upper = b.add("upper", bench(0.564), {up * 0.3});
        gltf::SceneFile file = b.file();
        QVERIFY(settle(file));
        COMPARE_NEAR(file.scene.worldPose(upper).position.y, 0.02, 0.001);
    }

    void aMugHangsOnAHook()
    {
        Builder b;
        b.floor();
        b.withRole(b.box("hook", {0.004, 0.004, 0.3}, {0, 1, 0}), "fixed");
        const NodeId mug = b.add("mug", props::mug(0), {{0.055, 0.945, 0}, glm::angleAxis(pi / 2, Vec3(0, 0, 1))});
        b.node(mug)["extras"]["sandboxEditor"]["mounted"] = false;
        gltf::SceneFile file = b.file();
        QVERIFY(settle(file));
        const Vec3 hookInMug = file.scene.worldPose(mug).inverse() * Vec3(0, 1.004, 0);
        COMPARE_NEAR(hookInMug.x, 0.07, 0.001); // the inside of the handle
    }

    void whatTheHandLeavesAtRestPassesTheCheck()
    {
        const Model bowl{
            {Piece({}).lathe({{0, 0}, {0.06, 0}, {0.14, 0.1}, {0.132, 0.1}, {0.0584, 0.008}, {0, 0.008}}, 32)}};
        Random random(4);
        int unstable = 0;
        constexpr int tries = 200;
        for (int i = 0; i < tries; ++i) {
            Builder b;
            b.floor();
            const NodeId lower = b.add("lower", bowl, {});
            const NodeId carried = b.add("carried", bowl, {{0.4, 0, 0}});
            Rig rig(b.file(), m_solids);
            const Vec3 place = random.within(0.15) * Vec3(1, 0, 1);
            rig.hand.grab(rig.object(carried), {0.4, 0.05, 0.1}, 1);
            for (const Vec3& target : {Vec3(0.4, 0.4, 0.1), place + up * 0.4, place + up * random.between(0.02, 0.12)})
                rig.leadTo(target, 0.4);
            rig.hand.release();
            rig.run(20);
            QCOMPARE(rig.world.awakeCount(), 0);
            unstable += static_cast<int>(
                !physics::findUnstable(rig.world, std::vector{rig.object(lower), rig.object(carried)}, [](double) {
                 }).empty());
        }
        QVERIFY2(unstable <= tries / 100, "a rare one is wedged, and holds only by the stress that it came with");
    }

    void aCarriedCupNestsByHand()
    {
        Builder b;
        b.floor();
        const NodeId lower = b.add("lower", cup(), {});
        const NodeId carried = b.add("carried", cup(), {{0.3, 0, 0}});
        Rig rig(b.file(), m_solids);
        const Vec3 grip(0.039, 0.1, 0);
        rig.hand.grab(rig.object(carried), grip + Vec3(0.3, 0, 0), 1);
        rig.hand.setOrientation(unturned);
        for (const Vec3& place : {Vec3(0.3, 0.15, 0), Vec3(0.002, 0.15, 0), Vec3(0, 0.025, 0)})
            rig.leadTo(grip + place, 0.5);
        rig.hand.release();
        rig.run(2);
        QCOMPARE(rig.world.awakeCount(), 0);
        COMPARE_NEAR(rig.pose(lower).inverse() * rig.pose(carried).position, up * cupPitch, 0.001);
    }
};

QTEST_GUILESS_MAIN(TestContacts)
#include "TestContacts.moc"
