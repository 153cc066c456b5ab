#include "commands/Arrange.h"
#include "support/Scenes.h"

#include <QTemporaryDir>

using namespace sandbox;
using namespace sandbox::test;

class TestResting : public QObject {
    Q_OBJECT

    std::shared_ptr<physics::SolidCache> m_solids = std::make_shared<physics::SolidCache>();
    Task m_task;

    /// Returns whether all came to rest.
    bool settle(gltf::SceneFile& file, const std::optional<std::vector<NodeId>>& only = {})
    {
        const physics::Arrangement result = applyTo(file, [&](Transaction& edit) {
            return only ? commands::drop(edit, *only, m_solids, m_task) : commands::settleAll(edit, m_solids, m_task);
        });
        return result.lost.empty() && result.restless.empty();
    }

    void dropInAndCarry(const gltf::SharedAsset& container, double propSize)
    {
        Builder b;
        b.floor();
        const NodeId first = b.box("cube", Vec3(propSize), {0, 1.5, 0});
        gltf::SceneFile file = b.file();
        const NodeId top = applyTo(file, [&](Transaction& edit) { return edit.appendModel(container); });
        const PlacedObjects placed(file.scene);
        const ObjectId id = placed.objectOf(top);
        const Vec3 rim = placed.boundsOf(id).max;
        file.scene.nodes.edit(top).state.local.translation.y -= placed.boundsOf(id).min.y;
        const double bottom =
            placed.pickObject({{0, 9, 0}, -up}, id).value_or(PlacedObjects::Hit{}).point.y - placed.boundsOf(id).min.y;
        file.scene.nodes.edit(first).state.local.translation.y = placed.boundsOf(id).size().y + 0.02;
        QVERIFY(settle(file, std::vector{first}));
        COMPARE_NEAR(bottomOf(file.scene, first), bottom, 0.001);

        Rig rig(file, m_solids);
        const Vec3 grip(0, placed.boundsOf(id).size().y * 0.9, rim.z * 0.9);
        rig.hand.grab(rig.object(top), grip, 1);
        rig.leadTo(grip + Vec3(0, 0.6, 0), 1);
        rig.leadTo(grip + Vec3(2, 0.6, 1), 2);
        rig.run(1);
        const Vec3 inside = rig.pose(top).inverse() * rig.centre(first);
        QVERIFY2(placed.object(id).bounds.distanceTo(inside) == 0 && rig.centre(first).y > 0.6,
                 qPrintable(show(inside)));
    }

private Q_SLOTS:
    void restsWithinAMillimetreAndStaysThere_data()
    {
        QTest::addColumn<double>("size");
        QTest::addColumn<double>("distance");
        for (const double size : {0.01, 0.1, 1.0, 10.0})
            for (const double distance : {0.0, 1000.0})
                QTest::addRow("%g m at %g m", size, distance) << size << distance;
    }

    void restsWithinAMillimetreAndStaysThere()
    {
        QFETCH(double, size);
        QFETCH(double, distance);
        const double tolerance = std::max(0.001, size * 0.001);
        const Vec3 origin(distance, distance / 10, -distance);
        Builder b;
        b.floor(origin, size * 200);
        Random random(5);
        std::vector<NodeId> nodes;
        for (const content::Model& model : {props::block(Vec3(1), 0), props::ball(0.5, 0), props::cylinder(),
                                            props::mug(0), props::stool(), props::bottle()})
            nodes.push_back(b.withRole(
                b.add("prop", model,
                      {origin + Vec3(4.0 * static_cast<double>(nodes.size()), 1.5, 0) * size, random.rotation()}),
                "prop"));
        gltf::SceneFile file = b.file();
        const PlacedObjects unscaled(file.scene);
        for (const NodeId node : nodes)
            file.scene.nodes.edit(node).state.local.scale = Vec3(size / unscaled.object(node).size());
        QVERIFY(settle(file));

        const QTemporaryDir folder;
        gltf::save(file, folder.filePath("a.glb"));
        Rig rig{gltf::SceneFile(read(folder.filePath("a.glb"))), m_solids};
        for (int round = 0; round < 5; ++round) {
            for (const NodeId node : nodes)
                rig.world.wake(rig.object(node), 1);
            rig.run(1);
        }
        QCOMPARE(rig.world.awakeCount(), 0);
        for (const NodeId node : nodes) {
            COMPARE_NEAR(bottomOf(file.scene, node), origin.y, tolerance);
            COMPARE_NEAR(travel(file.scene.worldPose(node), rig.pose(node), size / 2), 0, tolerance);
        }
    }

    void aStackOfTwentyStands()
    {
        for (const double side : {0.05, 0.5}) {
            Builder b;
            b.floor();
            Random random(6);
            for (int i = 0; i < 20; ++i)
                b.add("box", props::block(Vec3(side), 0),
                      {{random.between(-0.02, 0.02) * side, i * side * 1.01, 0},
                       glm::angleAxis(random.between(0, 1), up)},
                      1);
            gltf::SceneFile file = b.file();
            const Vec3 before = file.scene.worldPose(20).position;
            QVERIFY(settle(file));
            COMPARE_NEAR(file.scene.worldPose(20).position.y, 19 * side, 0.002);
            COMPARE_NEAR(file.scene.worldPose(20).position * Vec3(1, 0, 1), before * Vec3(1, 0, 1), side * 0.05);
        }
    }

    void aTonneRestsOnTenGrams()
    {
        Builder b;
        b.floor();
        const NodeId light = b.box("light", Vec3(0.5), Vec3(0), 0.01);
        const NodeId heavy = b.box("heavy", Vec3(0.5), {0.05, 0.8, 0}, 1000);
        gltf::SceneFile file = b.file();
        QVERIFY(settle(file));
        COMPARE_NEAR(bottomOf(file.scene, heavy), 0.5, 0.001);

        Rig rig(file);
        QCOMPARE(rig.world.shape(rig.object(heavy)).mass / rig.world.shape(rig.object(light)).mass, 1e5);
        for (const NodeId node : {light, heavy})
            rig.world.wake(rig.object(node), 1);
        rig.run(2);
        COMPARE_NEAR(rig.bottom(heavy), 0.5, 0.001);
        COMPARE_NEAR(rig.pose(light).position, Vec3(0), 0.001);
    }

    /// With the masses evened out at all, one of these would go the other way.
    void aPlankTipsByTrueMasses()
    {
        for (const auto& [mass, tips] : {std::pair(7.0, false), {9.0, true}}) {
            Builder b;
            b.floor();
            b.withRole(b.box("table", {2, 0.75, 1}, {-1, 0, 0}), "fixed");
            b.box("plank", {1, 0.02, 0.2}, {-0.4, 0.75, 0}, 1);
            const NodeId weight = b.box("weight", Vec3(0.08), {0.05, 0.77, 0}, mass);
            gltf::SceneFile file = b.file();
            QVERIFY(settle(file));
            QCOMPARE(bottomOf(file.scene, weight) < 0.76, tips);
        }
    }

    void costFollowsWhatIsAwake()
    {
        Builder b;
        b.floor();
        const NodeId table = b.add("table", props::table(), {});
        const NodeId bowl = b.add("bowl", props::bowl(), {{0.5, props::tableHeight, 0}});
        const NodeId apple = b.add("apple", props::apple(0), {{0, props::tableHeight + 0.01, 0}});
        const int crate = b.addMesh(props::closedCrate());
        for (int i = 0; i < 1000; ++i)
            b.place("crate", crate, {{i % 25 * 0.7 + 2, 0, std::floor(i / 25.0) * 0.7 - 14}});
        Rig rig(b.file());
        QCOMPARE(rig.world.bodyCount(), 0);
        rig.world.wake(rig.object(apple), 1);
        for (int step = 0; step < 240; ++step) {
            rig.world.step();
            QVERIFY(rig.world.awakeCount() <= 1);
        }
        QCOMPARE(rig.world.bodyCount(), 2); // the apple and the table: a step can visit no others
        QCOMPARE(rig.world.takeMoved().size(), 1U);
        QVERIFY(rig.pose(table) == Pose{} && rig.pose(bowl).position == Vec3(0.5, props::tableHeight, 0));
        QCOMPARE(rig.world.awakeCount(), 0);
    }

    void takingAwayASupportWakesWhatLayOnIt()
    {
        Builder b;
        b.floor();
        for (int i = 0; i < 4; ++i)
            b.box("box", {0.5, 0.1, 0.5}, {0, i * 0.1, 0});
        Rig rig(b.file());
        rig.hand.grab(rig.object(1), {0.25, 0.05, 0}, 1);
        rig.hand.setOrientation(unturned);
        rig.hand.setTarget({9, 0.05, 0});
        rig.run(3);
        QVERIFY2(rig.bottom(4) < 0.21, qPrintable(show(rig.bottom(4))));
    }

    void aBumpDoesNotBringDownAWallShelf()
    {
        Builder b;
        b.floor();
        const NodeId shelf = b.box("shelf", {1, 0.03, 0.3}, {0, 1.5, 0});
        const NodeId weight = b.box("weight", Vec3(0.25), {0, 1.8, 0});
        Rig rig(b.file());
        rig.world.wake(rig.object(weight), 1);
        rig.run(2);
        QCOMPARE(rig.pose(shelf).position.y, 1.5);
        COMPARE_NEAR(rig.bottom(weight), 1.53, 0.001);
    }

    void overlapsPartGently()
    {
        Builder b;
        b.floor();
        for (int i = 0; i < 3; ++i)
            b.box("box", Vec3(0.5), {0.1 * i, 0, 0});
        Rig rig(b.file());
        for (const NodeId node : {1, 2, 3})
            rig.world.wake(rig.object(node), 1);
        for (int frame = 0; frame < 240; ++frame) {
            const Vec3 before = rig.centre(3);
            rig.run(1.0 / 60);
            QVERIFY(glm::distance(before, rig.centre(3)) * 60 < 1.5);
        }
        QVERIFY(glm::distance(rig.centre(1), rig.centre(2)) > 0.499);
    }

    void restsOnItsRealGeometryUnderAnyParent()
    {
        for (const Vec3& parentScale : {Vec3(1), Vec3(3), Vec3(-1, 1, 1), Vec3(1, 3, 0.5)}) {
            Builder b;
            b.floor();
            const NodeId parent = b.place("set", {}, {{0, 2, 0}, glm::angleAxis(0.5, up)});
            b.node(parent)["scale"] = gltf::toJson(parentScale);
            const NodeId odd = b.add("odd", {{content::Piece({}).box({2, 1, 0}, {2.2, 1.3, 0.1})}},
                                     {{1, 0, 0}, glm::angleAxis(0.2, Vec3(0, 0, 1))}, {}, parent);
            b.node(odd)["scale"] = {1, 0.5, -2};
            b.place("light", {}, {{0, -5, 0}}, odd);
            gltf::SceneFile file = b.file();
            const Vec3 size = PlacedObjects(file.scene).object(odd).bounds.size();
            QVERIFY(settle(file));
            COMPARE_NEAR(bottomOf(file.scene, odd), 0, 0.001);
            COMPARE_NEAR(PlacedObjects(file.scene).object(odd).bounds.size(), size, 1e-6);
        }
    }

    void sceneryHasNoInvisibleLid()
    {
        Builder b;
        b.floor();
        b.withRole(b.add("bin", props::openCrate(), {}), "fixed");
        const NodeId apple = b.add("apple", props::apple(0), {up});
        gltf::SceneFile file = b.file();
        QVERIFY(settle(file));
        COMPARE_NEAR(bottomOf(file.scene, apple), 0.02, 0.001);
    }

    void containersHoldThingsWhileCarried()
    {
        for (const content::Model& model : {props::bowl(), props::mug(0), props::openCrate()}) {
            Builder b;
            b.add("container", model, {});
            dropInAndCarry(b.finish("container"), 0.02);
        }
    }

    void publicContainersHoldThingsWhileCarried()
    {
        REQUIRE_SHARED_FILES();
        for (const char* folder : {"models/bowl", "models/mug", "models/crate", "models/made-quantized-pot"})
            dropInAndCarry(read(sharedScenes(folder)[0]), 0.05);
    }

    void onlyPropsThatAreAlikeShareAShape()
    {
        Builder b;
        b.box("box", Vec3(0.5), Vec3(0));
        gltf::SceneFile file = b.file();
        for (int i = 0; i < 3; ++i)
            file.scene.appendCopies(file.scene, std::vector{0}, std::nullopt);
        file.scene.nodes.edit(2).state.settings.mass = 7;
        file.scene.nodes.edit(3).state.local.scale = Vec3(2);
        Rig rig(file);
        const double mass = rig.world.shape(0).mass;
        QCOMPARE(&rig.world.shape(1), &rig.world.shape(0));
        QCOMPARE(rig.world.shape(2).mass, 7);
        QCOMPARE(rig.world.shape(3).mass, mass * 8);
    }

    void massFollowsTheShape()
    {
        Builder b;
        b.floor();
        b.add("crate", {{content::Piece({}).box({0, 0, 0}, {1, 1, 1}).box({2, 0, 0}, {2.5, 1, 1})}}, {});
        Rig rig(b.file());
        COMPARE_NEAR(rig.world.shape(1).mass, 750, 1e-3);
        COMPARE_NEAR(rig.world.shape(1).centreOfMass, Vec3(1.625 / 1.5, 0.5, 0.5), 1e-6);
        COMPARE_NEAR(shortest(rig.world.shape(1).inertia), 750.0 / 6, 1e-3);
    }
};

QTEST_GUILESS_MAIN(TestResting)
#include "TestResting.moc"
