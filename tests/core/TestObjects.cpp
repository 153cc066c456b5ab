#include "scene/PoseEdits.h"
#include "support/Scenes.h"

using namespace sandbox;
using namespace sandbox::test;

class TestObjects : public QObject {
    Q_OBJECT

    static Role roleOf(const PlacedObjects& placed, NodeId node) { return placed.object(placed.objectOf(node)).role; }

private Q_SLOTS:
    void guessesRolesThroughWrappers()
    {
        Builder b;
        const NodeId wrapper = b.place("root", {}, {});
        const auto add = [&](const char* name, const Vec3& size, const Vec3& at) {
            return b.add(name, props::block(size, 0), {at}, {}, wrapper);
        };
        const NodeId slab = add("a", {30, 0.2, 30}, {0, -0.2, 0});
        const NodeId wall = add("b", {8, 4, 0.2}, {0, 0, -5});
        const NodeId house = add("c", {7, 5, 6}, {9, 0, 9});
        const NodeId lamp = add("floor_lamp", {0.3, 1.8, 0.3}, {1, 0, 0});
        const NodeId plank = add("d", {4, 0.05, 0.2}, {0, 0, 3});
        const PlacedObjects placed(b.file().scene);
        QCOMPARE(placed.count(), 5);
        QCOMPARE(roleOf(placed, slab), Role::Locked);
        QCOMPARE(roleOf(placed, wall), Role::Locked);
        QCOMPARE(roleOf(placed, house), Role::Fixed);
        QCOMPARE(roleOf(placed, lamp), Role::Prop);
        QCOMPARE(roleOf(placed, plank), Role::Prop);
        QVERIFY(!placed.ground());
    }

    void theFilesOwnPhysicsWins()
    {
        Builder b;
        b.floor({}, 100);
        const NodeId tiny = b.box("small", Vec3(0.2), {1, 0, 0});
        b.makeSolid(tiny);
        const NodeId huge = b.box("huge", Vec3(10), {20, 0, 0}, 5000);
        const PlacedObjects placed(b.file().scene);
        QCOMPARE(roleOf(placed, tiny), Role::Fixed);
        QCOMPARE(roleOf(placed, huge), Role::Prop);
    }

    void keepsThePartsOfAPropTogether()
    {
        Builder b;
        b.floor();
        const NodeId chest = b.box("chest", Vec3(1), {3, 0, 0});
        const NodeId lid = b.add("lid", props::block({1, 0.1, 1}, 0), {up}, {}, chest);
        const NodeId group = b.place("lamp", {}, {{-3, 0, 0}});
        b.add("stand", props::block({0.1, 1, 0.1}, 0), {}, {}, group);
        const NodeId foot = b.add("foot", props::block({0.4, 0.1, 0.4}, 0), {}, {}, group);
        const PlacedObjects placed(b.file().scene);
        QCOMPARE(placed.objectOf(lid), chest);
        QCOMPARE(placed.objectOf(foot), group);
    }

    void aSceneWithNoFloorGetsAGround()
    {
        Builder b;
        b.add("tilted", props::ball(1, 0), {{0, 5, 0}, glm::angleAxis(pi / 2, Vec3(1, 0, 0))});
        COMPARE_NEAR(b.file().scene.ground.value_or(0), 4, 1e-6);
    }

    void writesPosesInTheParentsFrameAndNeverScale()
    {
        for (const Vec3& parentScale : {Vec3(2), Vec3(-3, 3, 3)}) {
            Builder b;
            const NodeId parent = b.place("set", {}, {{1, 2, 3}, glm::angleAxis(0.7, up)});
            b.node(parent)["scale"] = gltf::toJson(parentScale);
            const NodeId child = b.add("child", props::mug(0), {{1, 0, 0}}, 1, parent);
            b.node(child)["scale"] = {1, -2, 3};
            Scene scene = b.file().scene;
            const PlacedObjects before(scene);
            const ObjectPose target{before.objectOf(child), {{5, 6, 7}, Random(1).rotation()}};
            NodeEdits edits = editsForPoses(scene, std::span(&target, 1));
            scene.swapStates(edits);
            QCOMPARE(scene.nodes[child].state.local.scale, Vec3(1, -2, 3));
            COMPARE_NEAR(travel(scene.worldPose(child), target.pose, 1), 0, 1e-9);
            COMPARE_NEAR(PlacedObjects(scene).object(child).bounds.size(), before.object(child).bounds.size(), 1e-9);
        }
    }

    void aNestedBodyStaysWhenItsParentMoves()
    {
        Builder b;
        const NodeId cart = b.box("cart", Vec3(1), Vec3(0), 1);
        const NodeId load = b.add("load", props::mug(0), {up}, 1, cart);
        Scene scene = b.file().scene;
        const ObjectPose target{0, {{4, 0, 0}, glm::angleAxis(1.0, up)}};
        NodeEdits edits = editsForPoses(scene, std::span(&target, 1));
        scene.swapStates(edits);
        COMPARE_NEAR(travel(scene.worldPose(load), {up}, 1), 0, 1e-9);
    }

    void picksTheVisibleSurface()
    {
        Builder b;
        b.add("bowl", props::bowl(), {{1000, 0, 0}});
        const PlacedObjects placed(b.file().scene);
        const auto hit = placed.pick({{1000, 5, 0}, -up});
        QVERIFY(hit);
        COMPARE_NEAR(hit->point, Vec3(1000, 0.012, 0), 1e-6);
        QVERIFY(!placed.pick({{1000.2, 5, 0.2}, -up})); // inside its bounds, but beside it
    }

    void picksALargeMeshAlikeWithAndWithoutItsTree()
    {
        Builder b;
        b.add("ball", {{content::Piece({}).ball(1, 120)}}, {});
        const PlacedObjects placed(b.file().scene);
        const Mesh& mesh = *placed.object(0).meshes[0].mesh;
        QVERIFY(mesh.isLarge());
        const auto distances = [&] {
            Random random(3);
            std::vector<double> result(200);
            for (double& distance : result)
                distance = placed.pick({up + random.within(1.2) + Vec3(0, 0, 5), {0, 0, -1}})
                               .value_or(PlacedObjects::Hit{})
                               .distance;
            return result;
        };
        const std::vector<double> without = distances();
        QVERIFY(std::ranges::count(without, 0.0) > 20 && std::ranges::count(without, 0.0) < 180);
        mesh.surface();
        QCOMPARE(distances(), without);
    }

    void aCopyStaysAsItWasAndTellsWhatChanged()
    {
        Builder b;
        for (int i = 0; i < 200; ++i)
            b.box("box", Vec3(0.5), {i, 0, 0});
        Scene scene = b.file().scene;
        PlacedObjects placed(scene);
        const PlacedObjects before = placed;
        QVERIFY(placed.placesChangedSince(before).empty());
        placed.setPose(130, {{130, 3, 0}});
        QCOMPARE(before.pose(130).position, Vec3(130, 0, 0));
        const auto changedPlaces = [&] {
            std::vector<Vec3> places;
            for (const Bounds& box : placed.placesChangedSince(before))
                places.push_back(box.centre() - up * 0.25);
            return places;
        };
        QCOMPARE(changedPlaces(), (std::vector<Vec3>{{130, 0, 0}, {130, 3, 0}}));
        scene.nodes.edit(7).state.present = false;
        placed.follow(scene, {.removed = {7}, .moved = {130}});
        QCOMPARE(changedPlaces(), (std::vector<Vec3>{{7, 0, 0}}));
    }

    void copiesThatAreOnlyMovedAndTurnedShareOneObject()
    {
        Builder b;
        b.floor();
        const int mesh = b.addMesh(props::mug(0));
        Random random(2);
        for (int i = 0; i < 3; ++i)
            b.place("mug", mesh, {random.within(5), random.rotation()});
        b.node(3)["scale"] = {2, 2, 2};
        const PlacedObjects placed(b.file().scene);
        QVERIFY(placed.sharedObject(1) == placed.sharedObject(2));
        COMPARE_NEAR(placed.object(3).size(), placed.object(1).size() * 2, 1e-9);
    }

    void projectingUndoesPicking()
    {
        const View view{{{1, 2, 3}, 0.4, -0.3}, {801, 333}};
        const Vec2 pixel = view.project(view.rayThrough({17.5, 300}).at(9)).value_or(Vec2(0));
        COMPARE_NEAR(Vec3(pixel, 0), Vec3(17.5, 300, 0), 1e-9);
    }

    void copesWithAVeryDeepHierarchy()
    {
        Json json = triangleJson();
        constexpr int depth = 100'000;
        for (int i = 0; i < depth; ++i) {
            json["nodes"][i]["children"] = {i + 1};
            json["nodes"].push_back({{"translation", {0, 1, 0}}});
        }
        json["nodes"][depth]["mesh"] = 0;
        QCOMPARE(PlacedObjects(parse(json.dump().c_str())->scene).bounds().max.y, depth + 1);
    }
};

QTEST_GUILESS_MAIN(TestObjects)
#include "TestObjects.moc"
