#include "commands/Extract.h"
#include "commands/Hierarchy.h"
#include "commands/Placing.h"
#include "commands/Repeat.h"
#include "commands/Replace.h"
#include "commands/Transforms.h"
#include "content/BuiltIn.h"
#include "content/Provenance.h"
#include "content/Rooms.h"
#include "document/Saving.h"
#include "physics/arranging/Check.h"
#include "scene/ClearView.h"
#include "scene/building/Riders.h"
#include "support/Desk.h"

#include <QTemporaryDir>

using namespace sandbox;
using namespace sandbox::test;
namespace rooms = content::rooms;

class TestBuilding : public QObject {
    Q_OBJECT

    static gltf::SharedAsset model(const QString& source)
    {
        Task task;
        return content::loadWithSource(source, task, {});
    }

    static Ray onto(const Vec3& point) { return {point + up * 2.0, -up}; }

    static std::vector<NodeId> add(Desk& desk, const gltf::SharedAsset& asset, const Aim& aim)
    {
        desk.document().select({});
        desk.session.edit("add", [&](Transaction& edit) { commands::addModel(edit, asset, aim); });
        return desk.document().selection();
    }

    static Builder ground()
    {
        Builder scene;
        scene.floor();
        return scene;
    }

    static Vec3 frontOf(Desk& desk, NodeId node) { return desk.scene().worldPose(node).rotation * Vec3(0, 0, 1); }

    static std::size_t problemsIn(Desk& desk)
    {
        Task task;
        return physics::check(desk.placed(), desk.session.solids(), task).size();
    }

    /// Three tiles by two with walls on three sides, by sloppy drags.
    static void buildShell(Desk& desk, const gltf::SharedAsset& tile, const gltf::SharedAsset& wall, double side,
                           double top)
    {
        const auto at = [&](double x, double z) { return onto(Vec3(x * side, top, z * side)); };
        const std::vector<NodeId> tiles = add(desk, tile, {at(0.503, 0.497), at(2.3, 1.8)});
        QCOMPARE(tiles.size(), 6);
        const Bounds floor = desk.placed().boundsOf(tiles);
        COMPARE_NEAR(floor.min, Vec3(0), 1e-6);
        COMPARE_NEAR(floor.max, Vec3(3 * side, top, 2 * side), 1e-6);
        const std::array runs{std::tuple(at(0.1, 0.2), at(2.8, 0.3), 3, Vec3(0, 0, 1)),
                              std::tuple(at(0.2, 1.9), at(0.3, 0.2), 2, Vec3(1, 0, 0)),
                              std::tuple(at(2.8, 0.4), at(2.7, 2.1), 2, Vec3(-1, 0, 0))};
        for (const auto& [from, to, count, inward] : runs) {
            const std::vector<NodeId> walls = add(desk, wall, {from, to});
            QCOMPARE(std::ssize(walls), count);
            for (const NodeId piece : walls) {
                const Vec3 place = desk.committed(piece);
                COMPARE_NEAR(frontOf(desk, piece), inward, 1e-12);
                COMPARE_NEAR(place.y, top, 1e-6);
                QCOMPARE(glm::dot(place, glm::abs(inward)), inward.x < 0 ? 3 * side : 0);
                QCOMPARE(std::fmod(place.x + place.z, side), side / 2);
                QCOMPARE(desk.placed().object(piece).role, Role::Locked);
            }
        }
        QVERIFY(add(desk, wall, {at(0.1, 0.2), at(2.8, 0.3)}).empty());
        QCOMPARE(desk.document().history().count(), 4);
    }

    struct LaidTable {
        Builder scene = ground();
        NodeId table = scene.add("table", props::table(), {});
        NodeId book = scene.add("book", props::book(0), {{-0.5, props::tableHeight, 0}});
        NodeId mug = scene.add("mug", props::mug(0), {{-0.5, props::tableHeight + props::bookThickness, 0}});
        NodeId bowl = scene.add("bowl", props::bowl(), {{0.4, props::tableHeight, 0}});
        NodeId apple = scene.add("apple", props::apple(0), {{0.4, props::tableHeight + 0.012, 0}});
        NodeId stool = scene.add("stool", props::stool(), {{0, 0, 0.4}});
    };

private Q_SLOTS:
    void fourDragsBuildARoom()
    {
        Desk desk(ground());
        buildShell(desk, model("builtin:floor"), model("builtin:wall"), 2, 0.1);
        // At the floor, the top of the skirting board, and the wall above that.
        for (const Vec3& point : {Vec3(1, 0.1, 0.1), Vec3(3, 0.2, 0.065), Vec3(5, 0.4, 0.06)}) {
            const Vec3 eye = point + Vec3(0, 2, 2);
            const NodeId shelf = add(desk, model("builtin:shelf"), {{eye, glm::normalize(point - eye)}}).at(0);
            COMPARE_NEAR(desk.committed(shelf), Vec3(point.x, 0.1, 0.25), 1e-6);
        }
    }

    void fourDragsBuildARoomOfTheKit()
    {
        REQUIRE_SHARED_FILES();
        Desk desk(ground());
        buildShell(desk, model(sharedPath("kit/floor_kitchen.gltf")), model(sharedPath("kit/wall_window_open.gltf")), 4,
                   0.5);
        // The tiles have grooves, and the walls have bevels and a rail.
        const gltf::SharedAsset chair = model(sharedPath("kit/chair_A.gltf"));
        for (int i = 0; i < 8; ++i)
            COMPARE_NEAR(
                desk.committed(
                        add(desk, chair, {{{2.0 + i, 3, 5.5}, glm::normalize(Vec3(i * 0.004, -2.5, -1.5))}}).at(0))
                    .y,
                0.5, 1e-5);
        const NodeId cabinet =
            add(desk, model(sharedPath("kit/kitchencabinet_half.gltf")), {{{2, 3.9, 3.97}, {-1, 0, 0}}}).at(0);
        COMPARE_NEAR(frontOf(desk, cabinet), Vec3(1, 0, 0), 1e-6);
        QCOMPARE(problemsIn(desk), 0);
    }

    void aTileJoinsItsNeighbourOverNothing()
    {
        Builder scene;
        const Pose turned{{0.123, 0, 0.456}, glm::angleAxis(0.3, up)};
        scene.add("Floor", rooms::floorTile(), turned);
        Desk desk(std::move(scene));
        const gltf::SharedAsset tile = model("builtin:floor");
        COMPARE_NEAR(desk.committed(add(desk, tile, {onto(turned * Vec3(1.7, 0, 0.4))}).at(0)), turned * Vec3(2, 0, 0),
                     1e-6);
        COMPARE_NEAR(desk.committed(add(desk, tile, {onto(turned * Vec3(0.1, 0, 0.8))}).at(0)), turned * Vec3(0, 0, 2),
                     1e-6);
    }

    void namelessModulesAreKnownByTheirRun()
    {
        Desk desk(ground());
        Builder part;
        part.box("part", {2, 2.5, 0.2}, Vec3(0));
        const gltf::SharedAsset panel = part.finish("part");
        const NodeId first = add(desk, panel, {onto(Vec3(0))}).at(0);
        QCOMPARE(desk.placed().object(first).role, Role::Prop);
        const NodeId second = add(desk, panel, {onto({1.6, 0, 0.3})}).at(0);
        QCOMPARE(desk.committed(second), Vec3(2, 0, 0));
        QCOMPARE(desk.placed().object(first).role, Role::Locked);
        QCOMPARE(desk.placed().object(second).role, Role::Locked);
    }

    void aWallGetsTheBackAndACeilingTheTop()
    {
        Builder scene = ground();
        scene.box("wall", {0.2, 3, 8}, {-2.1, 0, 0});
        scene.box("ceiling", {8, 0.2, 8}, {0, 3, 0});
        Desk desk(std::move(scene));
        Builder sideways; // thin along X
        sideways.box("panel", {0.02, 0.5, 0.8}, Vec3(0));
        for (const auto& [asset, z] : {std::pair(model("builtin:picture"), 0.0), {sideways.finish("panel"), 2.0}}) {
            const NodeId picture = add(desk, asset, {.ray = {{0, 1.5, z}, {-1, 0, 0}}, .turns = 3}).at(0);
            const Bounds box = desk.placed().boundsOf(picture);
            COMPARE_NEAR(box.min.x, -2, 1e-6);
            COMPARE_NEAR(box.centre(), Vec3(-2, 1.5, z), 0.016);
            QCOMPARE(desk.scene().state(picture).settings.mounted, true);
        }
        const NodeId lamp = add(desk, model("builtin:cone"), {{{1, 1, 0}, up}}).at(0);
        COMPARE_NEAR(desk.placed().boundsOf(lamp).max.y, 3, 1e-6);
        QCOMPARE(desk.scene().state(lamp).settings.mounted, true);
        const NodeId shelf = add(desk, model("builtin:shelf"), {{{0, 0.3, -2}, {-1, 0, 0}}}).at(0);
        COMPARE_NEAR(desk.committed(shelf), Vec3(-1.82, 0, -2), 1e-6);
        COMPARE_NEAR(frontOf(desk, shelf), Vec3(1, 0, 0), 1e-9);
        QCOMPARE(desk.scene().state(shelf).settings.mounted, std::nullopt);
        QCOMPARE(problemsIn(desk), 0);
    }

    void anExactPlacementStaysOnAHillAndShovesNothing()
    {
        Builder scene;
        const Quat slope = glm::angleAxis(0.3, Vec3(0, 0, 1));
        scene.add("terrain", props::block({60, 1, 60}, 0), {slope * -up, slope});
        const NodeId chair = scene.add("chair", rooms::chair(), {Vec3(0), slope});
        Desk desk(std::move(scene));
        const NodeId crate = add(desk, model("builtin:box"), {onto(slope * Vec3(0.35, 0, 0))}).at(0);
        const NodeId ball = add(desk, model("builtin:sphere"), {onto(slope * Vec3(3, 0, 0))}).at(0);
        QVERIFY(desk.settle());
        COMPARE_NEAR(desk.shown(ball), slope * Vec3(3, 0, 0), 1e-6);
        COMPARE_NEAR(desk.placed().pose(crate).rotation * up, slope * up, 1e-6);
        QCOMPARE(desk.shown(chair), Vec3(0));
    }

    void piecesSnapByFacesAndEdges()
    {
        Builder scene = ground();
        scene.box("counter", Vec3(1), {0.013, 0, 0.027});
        Desk desk(std::move(scene));
        Builder part;
        part.box("unit", {1, 1, 0.6}, Vec3(0));
        const Aim aim{.ray = onto({1.05, 0, -0.14}), .snapping = {.reach = 0.06}};
        COMPARE_NEAR(desk.committed(add(desk, part.finish("unit"), aim).at(0)), Vec3(1.013, 0, -0.173), 1e-6);
        const Aim gridded{.ray = onto({4.2885, 0, 0.26}), .snapping = {.toGrid = true}};
        QCOMPARE(desk.committed(add(desk, model("builtin:mug"), gridded).at(0)), Vec3(4.3, 0, 0.3));
    }

    void ridersAreWhatRestsOnItAlone()
    {
        LaidTable laid;
        const NodeId other = laid.scene.add("other", props::table(), {{0, 0, -1.2}});
        const NodeId bridge = laid.scene.box("bridge", {0.1, 0.02, 0.8}, {0.8, props::tableHeight, -0.6});
        const NodeId wall = laid.scene.box("wall", {0.2, 3, 8}, {-1.04, 0, 0});
        const NodeId picture = laid.scene.box("picture", {0.02, 0.4, 0.4}, {-0.93, props::tableHeight + 0.02, 0.2});
        Desk desk(std::move(laid.scene));
        const auto ridersOn = [&](std::vector<ObjectId> bearers) {
            std::vector<ObjectId> objects;
            std::ranges::transform(ridersOf(desk.scene(), desk.placed(), bearers), std::back_inserter(objects),
                                   &Rider::object);
            sortUnique(objects);
            return objects;
        };
        QCOMPARE(ridersOn({laid.table}), (std::vector{laid.book, laid.mug, laid.bowl, laid.apple}));
        QCOMPARE(ridersOn({laid.table, other}), (std::vector{laid.book, laid.mug, laid.bowl, laid.apple, bridge}));
        QCOMPARE(ridersOn({wall}), std::vector{picture});
        QCOMPARE(ridersOn({laid.mug}), std::vector<ObjectId>());
    }

    void ridersFollowAStretchAndKeepTheirSize()
    {
        LaidTable laid;
        Desk desk(std::move(laid.scene));
        const std::vector table{laid.table};
        desk.session.edit("scale", [&](Transaction& edit) {
            commands::changeWithRiders(edit, table, true, [&](Transaction& t) {
                commands::scale(t, table, {}, {2, 1.5, 1});
            });
        });
        QVERIFY(desk.settle());
        QCOMPARE(desk.scene().state(laid.table).local.scale, Vec3(2, 1.5, 1));
        COMPARE_NEAR(desk.committed(laid.mug), Vec3(-1, props::tableHeight * 1.5 + props::bookThickness, 0), 0.005);
        QCOMPARE(desk.scene().state(laid.mug).local.scale, Vec3(1));
        QCOMPARE(problemsIn(desk), 0);
    }

    void alignsDistributesAndMirrors()
    {
        Builder scene = ground();
        const std::vector boxes{scene.box("a", Vec3(1), {0, 0, 0}), scene.box("b", Vec3(0.5), {1, 0, 2}),
                                scene.box("c", Vec3(1), {6, 0, 1})};
        Desk desk(std::move(scene));
        desk.session.edit("align", [&](Transaction& edit) { commands::align(edit, boxes, 2, 0); });
        desk.session.edit("distribute", [&](Transaction& edit) { commands::distribute(edit, boxes, 0); });
        QCOMPARE(desk.committed(boxes[1]), Vec3(3, 0, -0.25));
        desk.session.edit("mirror", [&](Transaction& edit) { commands::mirror(edit, boxes, 0); });
        QCOMPARE(desk.committed(boxes[0]), Vec3(6, 0, 0));
        QVERIFY(glm::determinant(desk.scene().worldMatrix(boxes[0])) < 0);
        desk.session.edit("distribute",
                          [&](Transaction& edit) { commands::distribute(edit, std::span(boxes).first(2), 0); });
        VERIFY_CONTAINS(desk.complaints.join(' '), "three or more");
    }

    void chairsFaceATableFromEachSide()
    {
        Builder scene = ground();
        const NodeId table = scene.add("table", props::table(), {});
        const std::vector chair{scene.add("chair", rooms::chair(), {{0.05, 0, 0.8}, glm::angleAxis(1.0, up)})};
        Desk desk(std::move(scene));
        QCOMPARE(commands::hubBeside(desk.scene(), desk.placed(), chair), table);
        desk.session.edit("repeat", [&](Transaction& edit) {
            commands::repeat(edit, chair, commands::CirclePattern{.radius = 0.8, .hub = table});
        });
        const std::array places{Vec3(0, 0, 0.8), Vec3(1.24, 0, 0), Vec3(0, 0, -0.8), Vec3(-1.24, 0, 0)};
        QCOMPARE(desk.document().selection().size(), places.size());
        for (std::size_t i = 0; const NodeId node : desk.document().selection()) {
            COMPARE_NEAR(desk.committed(node), places.at(i), 0.01);
            COMPARE_NEAR(frontOf(desk, node), -glm::normalize(places.at(i++)), 1e-9);
        }
        QCOMPARE(problemsIn(desk), 0);
        desk.session.edit("repeat", [&](Transaction& edit) {
            commands::repeat(edit, chair, commands::GridPattern{9999, 9999});
        });
        VERIFY_CONTAINS(desk.complaints.join(' '), "more than");
    }

    void aWallIsDuplicatedAlongItsLength()
    {
        Builder scene = ground();
        const Quat turn = glm::angleAxis(1.2, up);
        const NodeId wall = scene.add("wall", rooms::wall(), {Vec3(0), turn});
        Desk desk(std::move(scene));
        desk.duplicate({wall});
        COMPARE_NEAR(desk.committed(desk.document().selection().at(0)), turn * Vec3(2, 0, 0), 1e-6);
    }

    void replacingKeepsPoseFootingAndWhatIsOnTop()
    {
        LaidTable laid;
        const Pose pose{{3, 0, 1}, glm::angleAxis(0.7, up)};
        const NodeId second = laid.scene.add("seat", props::stool(), pose);
        Desk desk(std::move(laid.scene));
        const std::vector<NodeId> stools = commands::sameKindAs(desk.scene(), desk.placed(), std::vector{second});
        QCOMPARE(stools, (std::vector{laid.stool, second}));
        Builder offCentre;
        offCentre.place("pouffe", offCentre.addMesh(props::ball(0.2, 0)), {{9, 9, 9}});
        desk.session.edit("replace",
                          [&](Transaction& edit) { commands::replace(edit, stools, offCentre.finish("pouffe")); });
        const NodeId pouffe = desk.document().selection().at(1);
        QVERIFY(!desk.scene().isPresent(second));
        COMPARE_NEAR(desk.committed(pouffe), pose.position, 1e-6);
        COMPARE_NEAR(frontOf(desk, pouffe), pose.rotation * Vec3(0, 0, 1), 1e-6);

        Builder counter;
        counter.box("counter", {2, 1, 0.3}, Vec3(0));
        desk.session.edit("parent",
                          [&](Transaction& edit) { commands::reparent(edit, std::vector{laid.bowl}, laid.table); });
        desk.session.edit("replace", [&](Transaction& edit) {
            commands::replace(edit, std::vector{laid.table}, counter.finish("counter"));
        });
        QVERIFY(desk.settle());
        COMPARE_NEAR(desk.committed(laid.mug), Vec3(-0.5, 1 + props::bookThickness, 0), 0.002);
        COMPARE_NEAR(desk.committed(laid.apple), Vec3(0.4, 1.012, 0), 0.002);
        QVERIFY(desk.scene().isPresent(laid.bowl));
    }

    void aSavedSceneKnowsItsSourcesButNotTheirPaths()
    {
        const QTemporaryDir folder;
        Builder first;
        first.add("lamp", props::cone(), {Vec3(0), glm::angleAxis(pi / 2, Vec3(1, 0, 0))});
        const QString path = first.save(folder.filePath("lamp.glb"));
        Desk desk(ground());
        const NodeId lamp = add(desk, model(path), {.ray = onto({2, 0, 1}), .turns = 2}).at(0);
        desk.session.edit("name", [&](Transaction& edit) {
            edit.change(std::vector{lamp}, [](NodeState& s) {
                s.name = "mine";
                s.settings.frozen = true;
            });
        });
        const Mat4 placement = desk.scene().worldMatrix(lamp) * glm::inverse(read(path)->scene.worldMatrix(0));
        desk.save(folder.filePath("scene.gltf"));
        QVERIFY(desk.settle());
        QVERIFY(!readBytes(folder.filePath("scene.gltf")).contains(QFileInfo(folder.path()).fileName().toUtf8()));

        Builder second;
        second.box("other", {0.3, 0.9, 0.3}, {0, 0.5, 0});
        second.save(path);
        Desk reopened(read(folder.filePath("scene.gltf")));
        const std::vector<NodeId> placed = commands::placedModelsIn(reopened.scene(), reopened.scene().roots);
        reopened.session.edit("update",
                              [&](Transaction& edit) { commands::updateFromSource(edit, placed, model(path)); });
        const NodeId updated = nodeNamed(reopened.scene(), "mine");
        COMPARE_NEAR(reopened.placed().object(updated).bounds.size(), Vec3(0.3, 0.9, 0.3), 1e-6);
        COMPARE_NEAR(reopened.committed(updated), transformPoint(placement, {0, 0.5, 0}), 1e-6);
        QVERIFY(reopened.scene().state(updated).settings.frozen);
    }

    void aSavedModelHasOnlyItsOwnData()
    {
        const QTemporaryDir folder;
        LaidTable laid;
        Desk desk(std::move(laid.scene));
        const QString path = folder.filePath("fruit.gltf");
        gltf::writePackage(composeWithGuesses(commands::extractModel(desk.document().file(),
                                                                     std::vector{laid.bowl, laid.apple}, "fruit"))
                               .package,
                           path);
        QCOMPARE(jsonOf(path)["meshes"].size(), 2);
        const gltf::SharedAsset saved = read(path);
        const Bounds box = PlacedObjects(saved->scene).bounds();
        COMPARE_NEAR(Vec3(box.centre().x, box.min.y, box.centre().z), Vec3(0), 1e-6);
        QVERIFY(saved->package.buffers.at(0).bytes.size() <
                desk.document().file().assets[0]->package.buffers[0].bytes.size());
        QCOMPARE(desk.placed().objectsUnder(desk.scene(), add(desk, saved, {onto({5, 0, 5})})).size(), 2);
    }

    void everyPartOfThePublicScenesCanBeSavedAlone()
    {
        REQUIRE_SHARED_FILES();
        const QTemporaryDir folder;
        for (const QString& path : sharedScenes("models")) {
            const gltf::SceneFile file(read(path));
            const PlacedObjects placed(file.scene);
            std::vector<ObjectId> objects = placed.all();
            std::erase_if(objects,
                          [&](ObjectId id) { return !placed.object(id).isShown || file.scene.nodes[id].isBone; });
            if (objects.empty())
                continue;
            const std::vector last{objects.back()};
            const gltf::SceneFile part = commands::extractModel(file, last, "part");
            gltf::writePackage(composeWithGuesses(part).package, folder.filePath("part.glb"));
            QCOMPARE(appearance(read(folder.filePath("part.glb"))->scene), appearance(part.scene));
        }
    }

    void framingLeavesNoWallInTheWay()
    {
        Builder scene = ground();
        scene.box("wall", {8, 6, 0.2}, {0, 0, 0.6});
        const NodeId box = scene.box("box", Vec3(0.5), Vec3(0));
        const PlacedObjects placed(scene.file().scene);
        const Bounds subject = placed.boundsOf(box).grown(0.2);
        const auto isScenery = [&](ObjectId id) { return id != box; };
        const Camera camera = clearViewOf(subject, {{{0, 1, 9}}}, placed, isScenery);
        QCOMPARE(placed.pick({camera.position, camera.forward()}).value_or(PlacedObjects::Hit{noObject}).object, box);
        QVERIFY(subject.distanceTo(camera.position) > 0.3);
        const Camera behind{{0, 1, -9}, pi, -0.1};
        QCOMPARE(clearViewOf(subject, {behind}, placed, isScenery).forward(), behind.forward());
    }
};

QTEST_GUILESS_MAIN(TestBuilding)
#include "TestBuilding.moc"
