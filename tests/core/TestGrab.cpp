#include "support/Scenes.h"

using namespace sandbox;
using namespace sandbox::test;

namespace {

constexpr NodeId prop = 1;
const Vec3 nearCorner(0.2, 0.45, 0.25);

gltf::SceneFile boxOnFloor(double mass, double side = 0.5, double wallThickness = 0)
{
    Builder b;
    b.floor();
    b.box("prop", Vec3(side), Vec3(0), mass);
    if (wallThickness > 0)
        b.box("wall", {wallThickness, 12, 12}, {2.5, 0, 0});
    return b.file();
}

Vec3 onCircle(double time)
{
    return {std::cos(3.1 * time), 2.2 + std::sin(3.1 * time), 0.25};
}

} // namespace

class TestGrab : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void putsThePivotAtTheHitPoint()
    {
        Builder b;
        b.floor();
        b.add("prop", props::block({0.2, 0.4, 0.6}, 0), {{3, 1, 0}, glm::angleAxis(pi / 2, up)}, 2);
        Rig rig(b.file());
        const Vec3 hit(3.3, 1.4, -0.1);
        rig.hand.grab(rig.object(prop), hit, 1);
        QVERIFY(rig.world.constraintCount() > 0);
        COMPARE_NEAR(rig.hand.pivots().first, Vec3(0.1, 0.2, 0.3), 1e-6);
        COMPARE_NEAR(rig.hand.heldPoint(), hit, 1e-9);
        rig.leadTo({4, 2, 0}, 0.5);
        rig.run(0.5);
        COMPARE_NEAR(rig.hand.pivots().second, Vec3(4, 2, 0), 1e-3);
        rig.hand.release();
        QCOMPARE(rig.world.constraintCount(), 0);
    }

    void refusesWhatItCannotHold()
    {
        Rig rig(boxOnFloor(1));
        QVERIFY_THROWS_EXCEPTION(physics::GrabError, rig.hand.grab(rig.object(0), Vec3(0), 1));
        QVERIFY_THROWS_EXCEPTION(physics::GrabError, rig.hand.grab(noObject, Vec3(0), 1));
        QVERIFY_THROWS_EXCEPTION(physics::GrabError, rig.hand.grab(rig.object(prop), Vec3(qQNaN()), 1));
        QVERIFY_THROWS_EXCEPTION(physics::GrabError, rig.hand.setTarget(up));
        QCOMPARE(rig.world.constraintCount() + rig.world.awakeCount(), 0);
    }

    void removesItsConstraintWhenDestroyed()
    {
        Rig rig(boxOnFloor(1));
        physics::GrabManager(rig.world).grab(rig.object(prop), nearCorner, 1);
        QCOMPARE(rig.world.constraintCount(), 0);
    }

    void followsAlikeAtAnyMassAndReportRate()
    {
        for (const double mass : {0.01, 1.0, 1000.0}) {
            for (const int rate : {30, 60, 240}) {
                Rig rig(boxOnFloor(mass));
                rig.hand.grab(rig.object(prop), nearCorner, 1);
                rig.leadTo(onCircle(0), 0.5);
                std::vector<double> lags = rig.lead(4, onCircle, rate);
                std::ranges::sort(lags);
                COMPARE_NEAR(lags[lags.size() * 95 / 100], 0, 0.005);
                rig.run(0.5);
                COMPARE_NEAR(rig.hand.heldPoint(), onCircle(4), 0.001);
            }
        }
    }

    void swingsBelowTheHeldPointAndCalms()
    {
        Rig rig(boxOnFloor(5));
        rig.hand.grab(rig.object(prop), nearCorner, 1);
        rig.leadTo({0, 2, 0}, 0.3);
        rig.run(2.5);
        const Pose before = rig.pose(prop);
        rig.run(0.5);
        COMPARE_NEAR(rig.centre(prop) * Vec3(1, 0, 1), Vec3(0), 0.002);
        COMPARE_NEAR(travel(before, rig.pose(prop), 0.5), 0, 0.002);
    }

    void keepsAnOrientationOnceGiven()
    {
        Rig rig(boxOnFloor(200));
        rig.hand.grab(rig.object(prop), nearCorner, 1);
        rig.leadTo(onCircle(0), 0.5);
        const Quat wanted = glm::angleAxis(pi / 4, Vec3(0, 0, 1));
        rig.hand.setOrientation(wanted);
        rig.lead(1, onCircle);
        rig.run(0.5);
        COMPARE_NEAR(rotationVector(rig.pose(prop).rotation), rotationVector(wanted), 1e-3);
        COMPARE_NEAR(rig.hand.heldPoint(), onCircle(1), 1e-3);
    }

    void setsDownGentlyAndThrowsWithAFlick()
    {
        for (const double speed : {0.8, 6.0}) {
            Rig rig(boxOnFloor(1));
            rig.hand.grab(rig.object(prop), {0, 0.5, 0}, 1);
            rig.hand.setOrientation(unturned);
            rig.leadTo({0, 1.5, 0}, 0.5);
            rig.leadTo({speed * 0.5, 1.5, 0}, 0.5);
            rig.hand.release();
            rig.run(0.4);
            COMPARE_NEAR(rig.pose(prop).position.x - speed * 0.5, speed > 1 ? speed * 0.4 : 0, 0.05);
        }
    }

    void aWallBeatsTheHand()
    {
        Random random(3);
        for (int yank = 0; yank < 20; ++yank) {
            Rig rig(boxOnFloor(yank % 2 ? 1 : 1000, 0.2, 0.05));
            rig.hand.grab(rig.object(prop), {0.08, 0.18, 0.1}, 1);
            rig.leadTo({0, 1.5, 0}, 0.3);
            rig.hand.setTarget(Vec3(random.between(4, 30), 1.5, 0) + random.within(1));
            rig.run(1);
            QVERIFY2(rig.centre(prop).x < 2.5 - 0.025 - 0.098, qPrintable(show(rig.centre(prop))));
        }
    }

    void aFrozenPropBeatsTheHand()
    {
        Builder b;
        b.floor();
        b.box("prop", Vec3(0.5), Vec3(0), 500);
        const NodeId frozen = b.box("frozen", {0.1, 3, 3}, {1, 0, 0}, 0.1);
        b.node(frozen)["extras"]["sandboxEditor"]["frozen"] = true;
        Rig rig(b.file());
        rig.hand.grab(rig.object(prop), {0, 0.25, 0}, 1);
        rig.leadTo({3, 0.6, 0}, 1);
        QVERIFY(rig.pose(frozen) == Pose{Vec3(1, 0, 0)});
        QVERIFY(rig.centre(prop).x < 0.702);
    }

    void slidesOverTheSeamsOfATiledFloor()
    {
        Builder b;
        const int tile = b.addMesh(props::block({1, 0.2, 1}, 0));
        b.withRole(b.place("tile", tile, {{-1, -0.2, 0}}), "locked");
        b.box("prop", Vec3(0.3), {-1, 0, 0}, 2);
        for (int i = 0; i < 12; ++i)
            if (const NodeId id = b.withRole(b.place("tile", tile, {{i, -0.2, 0}}), "locked"); i % 4 < 2)
                b.makeSolid(id); // some as boxes, some as triangles
        Rig rig(b.file());
        rig.world.wake(rig.object(prop), 1);
        rig.world.setVelocity(rig.object(prop), {10, 0, 0}, Vec3(0));
        rig.run(3);
        COMPARE_NEAR(rig.pose(prop).position, Vec3(-1 + 100 / (2 * 0.6 * 9.81), 0, 0), 0.1);
        COMPARE_NEAR(rotationVector(rig.pose(prop).rotation), Vec3(0), 0.02);
    }

    void pullsADoorWithoutTearingIt()
    {
        Builder b;
        b.floor();
        b.box("door", {1, 2, 0.05}, {0.5, 0.05, 0}, 20);
        const NodeId hinge = b.place("hinge", {}, {{-0.5, 1, 0}}, prop);
        b.addJoint(
            b.place("post", {}, {{0, 1.05, 0}}), hinge,
            Json::parse(
                R"([{"linearAxes": [0, 1, 2], "min": 0, "max": 0}, {"angularAxes": [0, 2], "min": 0, "max": 0}])"));
        Rig rig(b.file());
        rig.hand.grab(rig.object(prop), {0.9, 1.4, 0.025}, 1);
        rig.hand.setTarget({0, 4, 9});
        for (int frame = 0; frame < 120; ++frame) {
            rig.run(1.0 / 60);
            COMPARE_NEAR(rig.pose(prop) * Vec3(-0.5, 1, 0), Vec3(0, 1.05, 0), 0.005);
            COMPARE_NEAR(rig.pose(prop).rotation * up, up, 0.01);
        }
        COMPARE_NEAR(rig.centre(prop), Vec3(0, 1.05, 0.5), 0.05);
    }

    void nothingPassesAThinWallOrASingleTriangle()
    {
        const auto solids = std::make_shared<physics::SolidCache>();
        const std::array models{props::block(Vec3(0.1), 0), props::ball(0.05, 0), props::mug(0), props::stool(),
                                props::block({0.1, 0.01, 0.05}, 0)};
        std::vector<gltf::SceneFile> scenes;
        for (std::size_t i = 0; i < models.size() * 2; ++i) {
            Builder b;
            b.withRole(
                b.add("sheet",
                      {{content::Piece({}).flatTriangle({Vec3(-300, 0, -300), Vec3(0, 0, 600), Vec3(300, 0, -300)})}},
                      {}),
                "locked");
            b.withRole(b.add("prop", models[i / 2], {}), "prop");
            if (const NodeId wall = b.withRole(b.box("wall", {0.01, 200, 200}, {1, -1, 0}), "fixed"); i % 2)
                b.makeSolid(wall);
            scenes.push_back(b.file());
        }
        Random random(4);
        for (int attempt = 0; attempt < 1000; ++attempt) {
            gltf::SceneFile file = scenes[attempt % scenes.size()];
            const double size = attempt % 3 == 0 ? 0.02 : random.between(0.02, 0.3);
            const double scale = size / PlacedObjects(file.scene).object(prop).size();
            file.scene.nodes.edit(prop).state.local = {{0, 0.6, 0}, random.rotation(), Vec3(scale)};
            Rig rig(file, solids);
            const Vec3 aim =
                glm::normalize(Vec3(random.between(0, 1), random.between(-1, 0.1), random.between(-0.3, 0.3)));
            if (attempt / 10 % 2 == 0) {
                rig.hand.grab(rig.object(prop), rig.centre(prop) + random.within(size * 0.25), 1);
                rig.hand.setTarget(aim * random.between(3, 20));
            } else { // thrown, or at the end of a long drop
                rig.world.wake(rig.object(prop), 1);
                rig.world.setVelocity(rig.object(prop), aim * random.between(3, 50), random.within(15));
            }
            rig.run(0.6);
            const Vec3 centre = rig.pose(prop) * rig.world.shape(rig.object(prop)).centreOfMass;
            QVERIFY2(centre.x < 0.995 && centre.y > 0,
                     qPrintable(QString("attempt %1 ended at %2").arg(attempt).arg(show(centre))));
        }
    }
};

QTEST_GUILESS_MAIN(TestGrab)
#include "TestGrab.moc"
