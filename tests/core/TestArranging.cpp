#include "commands/Scatter.h"
#include "commands/StoredPhysics.h"
#include "content/BuiltIn.h"
#include "physics/arranging/Check.h"
#include "support/Scenes.h"

#include <QTemporaryDir>

#include <tbb/global_control.h>
#include <tbb/task_arena.h>
#include <tbb/task_scheduler_observer.h>

using namespace sandbox;
using namespace sandbox::test;

using Kind = physics::Problem::Kind;

class TestArranging : public QObject {
    Q_OBJECT

    std::shared_ptr<physics::SolidCache> m_solids = std::make_shared<physics::SolidCache>();
    Task m_task;

    std::vector<physics::Problem> check(const Scene& scene)
    {
        return physics::check(PlacedObjects(scene), m_solids, m_task);
    }

    QString describe(const Scene& scene)
    {
        QString text;
        for (const auto& [node, kind, metres] : check(scene))
            text += QString("%1: kind %2 by %3; ")
                        .arg(scene.nodes[node].state.name.c_str())
                        .arg(static_cast<int>(kind))
                        .arg(metres);
        return text;
    }

    static gltf::SceneFile faultyScene()
    {
        Builder b;
        b.floor({}, 20);
        b.box("sound", Vec3(0.5), {-4, 0, 0});
        b.box("floating", Vec3(0.5), {-2, 0.02, 0});
        b.add("sunk", props::mug(0), {{0, -0.07, 0}});
        b.box("overlapping", Vec3(0.5), {2, 0, 0});
        b.box("overlapped", Vec3(0.5), {2.45, 0, 0});
        b.box("unstable", Vec3(0.5), {-4.4, 0.5, 0});
        b.box("outside", Vec3(0.5), {13, 0, 0});
        b.node(b.box("frozen", Vec3(0.5), {5, 3, 0}))["extras"]["sandboxEditor"]["frozen"] = true;
        b.box("buried", Vec3(0.2), {-6, -0.5, 0});
        return b.file();
    }

    physics::Arrangement scatter(gltf::SceneFile& file, const QStringList& ids, int count, NodeId target,
                                 const physics::ScatterOptions& options)
    {
        std::vector<commands::PropSource> sources;
        for (const QString& id : ids)
            sources.emplace_back(content::loadModel(content::builtInPrefix + id, gltf::Images::Skip, m_task));
        return applyTo(file, [&](Transaction& edit) {
            return commands::scatter(edit, sources, count, target, options, m_solids, m_task);
        });
    }

    physics::Arrangement settle(gltf::SceneFile& file)
    {
        return applyTo(file, [this](Transaction& edit) { return commands::settleAll(edit, m_solids, m_task); });
    }

    void writePhysics(gltf::SceneFile& file)
    {
        applyTo(file, [this](Transaction& edit) { commands::writePhysics(edit, m_solids); });
    }

    void simulate(gltf::SceneFile& file, double seconds)
    {
        applyTo(file, [&](Transaction& edit) { commands::simulate(edit, seconds, m_solids, m_task); });
    }

private Q_SLOTS:
    void checkFindsEachPlantedFault()
    {
        const std::vector<physics::Problem> problems = check(faultyScene().scene);
        const std::vector<physics::Problem> expected{{2, Kind::Floating, 0.02},    {3, Kind::Sunk, 0.07},
                                                     {4, Kind::Overlapping, 0.05}, {5, Kind::Overlapping, 0.05},
                                                     {6, Kind::Unstable, 0},       {7, Kind::OutOfWorld, 3},
                                                     {9, Kind::Sunk, 0.5}};
        QCOMPARE(problems.size(), expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i) {
            QCOMPARE(problems[i].node, expected[i].node);
            QCOMPARE(problems[i].kind, expected[i].kind);
            if (expected[i].metres > 0)
                COMPARE_NEAR(problems[i].metres, expected[i].metres, 1e-4);
        }
    }

    void settlingFixesThemAndNamesWhatIsLost()
    {
        gltf::SceneFile file = faultyScene();
        const physics::Arrangement result = settle(file);
        QCOMPARE(result.lost, std::vector{7});
        QVERIFY(result.restless.empty());
        QCOMPARE(file.scene.worldPose(7).position, Vec3(13, 0, 0));
        QCOMPARE(file.scene.worldPose(8).position, Vec3(5, 3, 0));
        file.scene.nodes.edit(7).state.present = false;
        QCOMPARE(describe(file.scene), "");
        QVERIFY(settle(file).poses.empty());
    }

    void theDemoSceneIsAtRest() { QCOMPARE(describe(content::demoScene()->scene), ""); }

    void droppingLeavesTheRestStill()
    {
        Builder b;
        b.floor();
        b.box("card", {0.3, 1, 0.3}, Vec3(0), 0.01);
        const NodeId anvil = b.withRole(b.box("anvil", Vec3(0.5), {0.1, 3, 0}), "fixed");
        const physics::Arrangement result =
            physics::settle(PlacedObjects(b.file().scene), std::vector{anvil}, m_solids, m_task);
        QCOMPARE(result.poses.size(), 1U);
        COMPARE_NEAR(result.poses[0].pose.position.y, 1, 0.001);
    }

    void canBeCancelled()
    {
        Task cancelled;
        cancelled.cancel();
        const PlacedObjects placed(faultyScene().scene);
        QVERIFY_THROWS_EXCEPTION(Cancelled, physics::settle(placed, placed.props(), m_solids, cancelled));
    }

    void twoHundredPropsScatterIntoAContainer()
    {
        Builder b;
        b.floor();
        const NodeId crate = b.add("crate", props::openCrate(), {});
        gltf::SceneFile file = b.file();
        const physics::Arrangement result = scatter(file, {"apple", "box", "book", "mug"}, 200, crate,
                                                    {.size = 0.085, .scale = {0.8, 1.2}, .tilt = pi});
        QVERIFY(result.lost.empty() && result.restless.empty() && result.spilled.empty());
        const PlacedObjects placed(file.scene);
        QCOMPARE(placed.count(), 202);
        QVERIFY(placed.pose(crate) == Pose{});
        for (const ObjectId id : file.scene.childrenOf(file.scene.roots.back())) {
            const Object& copy = placed.object(id);
            const Vec3 centre = placed.pose(id) * copy.bounds.centre();
            QVERIFY2(std::abs(centre.x) < 0.4 && std::abs(centre.z) < 0.3 && centre.y > 0.02 && centre.y < 0.5,
                     qPrintable(show(centre)));
            QVERIFY(copy.size() >= 0.068 && copy.size() <= 0.102);
        }
        QCOMPARE(describe(file.scene), "");
    }

    void aHeapIsTheSameOnAnyThreads()
    {
        struct WorkerCount : tbb::task_scheduler_observer {
            using task_scheduler_observer::task_scheduler_observer;
            void on_scheduler_entry(bool isWorker) override { entries += static_cast<int>(isWorker); }
            std::atomic<int> entries = 0;
        };
        const tbb::global_control evenOnOneCore(tbb::global_control::max_allowed_parallelism, 4);
        std::vector<ObjectPose> alone;
        for (const int threads : {1, 4}) {
            Builder b;
            b.floor();
            const NodeId crate = b.add("crate", props::openCrate(), {});
            gltf::SceneFile file = b.file();
            m_solids = std::make_shared<physics::SolidCache>(); // so that the threads also race to fill the fields
            tbb::task_arena arena(threads);
            WorkerCount workers(arena);
            workers.observe(true);
            const std::vector<ObjectPose> poses = arena.execute([&] {
                return scatter(file, {"mug", "bowl", "apple"}, 90, crate, {.size = 0.12, .tilt = pi}).poses;
            });
            workers.observe(false);
            QCOMPARE(workers.entries > 0, threads > 1);
            if (threads == 1)
                alone = poses;
            QVERIFY(poses.size() == 90 && std::ranges::equal(poses, alone, {}, &ObjectPose::pose, &ObjectPose::pose));
        }
    }

    void aHeapWithItsPhysicsWrittenStaysInSimulate()
    {
        Builder b;
        b.floor();
        const NodeId bowl = b.add("bowl", props::bowl(), {});
        gltf::SceneFile file = b.file();
        scatter(file, {"apple", "mug", "bottle"}, 12, bowl, {.size = 0.09, .tilt = pi});
        writePhysics(file);
        const PlacedObjects before(file.scene);
        simulate(file, 5);
        QCOMPARE(before.props().size(), 13U);
        for (const ObjectId id : before.props())
            COMPARE_NEAR(file.scene.worldPose(id).position, before.pose(id).position, 0.001);
    }

    void storedPhysicsHasConvexPiecesThatNoNodeDraws()
    {
        Builder b;
        const int mesh = b.addMesh(props::bowl());
        const NodeId bowl = b.place("bowl", mesh, {});
        b.place("bowl", mesh, {{1, 0, 0}});
        gltf::SceneFile file = b.file();
        const double mass = Rig(file).world.shape(bowl).mass;
        writePhysics(file);
        const QTemporaryDir folder;
        gltf::save(file, folder.filePath("a.gltf"));
        const Json json = jsonOf(folder.filePath("a.gltf"));
        file = gltf::SceneFile(read(folder.filePath("a.gltf")));

        const PlacedObjects placed(file.scene);
        const Object& stored = placed.object(bowl);
        QVERIFY(stored.colliders.size() > 4 && stored.motion()->inertia && stored.motion()->centreOfMass);
        COMPARE_NEAR(stored.motion()->mass.value_or(0), mass, 1e-6);
        for (const PlacedCollider& piece : stored.colliders)
            QVERIFY(std::get<MeshShape>(piece.collider->shape).convexHull);
        QCOMPARE(json["meshes"].size(), 1 + stored.colliders.size()); // the copies share them
        QCOMPARE(std::ranges::count_if(json["nodes"], [](const Json& node) { return node.contains("mesh"); }), 2);
        QCOMPARE(placed.props().size(), 2U);
        QCOMPARE(describe(file.scene), "");

        writePhysics(file); // there is a ground now, and it needs no second
        QCOMPARE(*gltf::compose(file).package.json, json);
        simulate(file, 1);
        COMPARE_NEAR(bottomOf(file.scene, bowl), 0, 0.001);
    }

    void copiesScatteredOntoOtherPropsPassTheCheck()
    {
        const gltf::SharedAsset demo = content::demoScene();
        const NodeId bowl = nodeNamed(demo->scene, "Bowl");
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            gltf::SceneFile file(demo);
            scatter(file, {"apple"}, 12, bowl, {seed});
            QCOMPARE(describe(file.scene), "");
        }
    }

    void scatteredPropsStandOnASurface()
    {
        Builder b;
        b.floor();
        const NodeId table = b.add("table", props::table(), {{3, 0, 0}, glm::angleAxis(0.6, up)});
        gltf::SceneFile file = b.file();
        scatter(file, {"bottle", "mug"}, 30, table, {});
        const PlacedObjects placed(file.scene);
        QCOMPARE(file.scene.childrenOf(file.scene.roots.back()).size(), 30U);
        for (const ObjectId copy : file.scene.childrenOf(file.scene.roots.back())) {
            COMPARE_NEAR(placed.pose(copy).position.y, props::tableHeight, 0.001);
            COMPARE_NEAR(placed.pose(copy).rotation * up, up, 0.01);
        }
        QCOMPARE(describe(file.scene), "");
    }

    void storedPhysicsIsWhatTheUserSaw()
    {
        Builder b;
        b.floor();
        const NodeId bowl = b.add("bowl", props::bowl(), {up * 0.1});
        const NodeId apple = b.add("apple", props::apple(0), {up * 0.3});
        const NodeId cone = b.add("cone", props::cone(), {{2, 0.2, 0}});
        b.node(cone)["extras"]["sandboxEditor"] = {{"collider", "box"}, {"mass", 7}, {"friction", 0.25}};
        gltf::SceneFile file = b.file();
        writePhysics(file);
        const QTemporaryDir folder;
        gltf::save(file, folder.filePath("a.gltf"));

        file = gltf::SceneFile(read(folder.filePath("a.gltf")));
        const Object stored = PlacedObjects(file.scene).object(cone);
        QCOMPARE(stored.motion()->mass, 7);
        QCOMPARE(stored.colliders[0].collider->material.dynamicFriction, 0.25);
        QVERIFY(std::holds_alternative<BoxShape>(stored.colliders[0].collider->shape));
        writePhysics(file);
        QCOMPARE(*gltf::compose(file).package.json, jsonOf(folder.filePath("a.gltf")));
        simulate(file, 2);
        COMPARE_NEAR(bottomOf(file.scene, bowl), 0, 0.001);
        COMPARE_NEAR(bottomOf(file.scene, apple), 0.012, 0.001);
        COMPARE_NEAR(bottomOf(file.scene, cone), 0, 0.001);
    }

    void storedPhysicsKeepsFrozenAndHangingPropsInPlace()
    {
        Builder b;
        b.floor();
        b.withRole(b.box("partition", {3, 3, 0.2}, Vec3(0)), "fixed");
        const NodeId picture = b.box("picture", {0.4, 0.3, 0.04}, {0, 1.5, 0.12});
        const NodeId lamp = b.box("lamp", Vec3(0.3), {0, 2, 2});
        b.node(lamp)["extras"]["sandboxEditor"] = {{"frozen", true}};
        gltf::SceneFile file = b.file();
        writePhysics(file);
        QCOMPARE(PlacedObjects(file.scene).props().size(), 2U);
        simulate(file, 1);
        COMPARE_NEAR(bottomOf(file.scene, picture), 1.5, 1e-6);
        COMPARE_NEAR(bottomOf(file.scene, lamp), 2, 1e-6);
    }
};

QTEST_GUILESS_MAIN(TestArranging)
#include "TestArranging.moc"
