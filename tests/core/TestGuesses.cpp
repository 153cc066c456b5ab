#include "FileSamples.h"
#include "commands/Arrange.h"
#include "commands/Objects.h"
#include "commands/Parts.h"
#include "commands/Placing.h"
#include "content/BuiltIn.h"
#include "support/Desk.h"

#include <QRegularExpression>

using namespace sandbox;
using namespace sandbox::test;

namespace {

/// A box that is modelled away from its node's origin, as it is once transforms are applied.
content::Model boxAt(const Vec3& size, const Vec3& foot)
{
    return {{content::Piece({}).box(foot - size * Vec3(0.5, 0, 0.5), foot + size * Vec3(0.5, 1, 0.5))}};
}

QStringList objectsWith(Role role, const Scene& scene)
{
    const PlacedObjects placed(scene);
    QStringList names;
    for (const ObjectId id : placed.all())
        if (placed.object(id).role == role)
            names << scene.state(id).name.c_str();
    return names;
}

QStringList propsOf(Builder& b)
{
    return objectsWith(Role::Prop, b.file().scene);
}

/// Nodes 1 to 3, side by side at the top level.
Builder splitBottle(const Vec3& origin, const Vec3& offset = Vec3(0))
{
    Builder b;
    b.floor();
    b.add("Bottle_glass", boxAt({0.07, 0.25, 0.07}, offset), {origin});
    b.add("Bottle_label", boxAt({0.071, 0.08, 0.071}, offset + up * 0.08), {origin});
    b.add("Bottle_cap", boxAt({0.03, 0.02, 0.03}, offset + up * 0.25), {origin});
    return b;
}

/// In the file's own numbers: a floor, and a box half a metre above it, which is node 1.
Builder roomIn(const Units& units)
{
    const Mat4 toFile = glm::inverse(units.toWorld());
    Builder b;
    for (const auto& [name, box] : {std::pair("Floor", Bounds{{-3, -0.1, -3}, {3, 0, 3}}),
                                    {"Box", {{0, 0.5, 0}, {0.3, 0.8, 0.3}}},
                                    {"Chest", {{1, 0, 1}, {2, 0.7, 1.6}}}})
        b.add(name, {{content::Piece({}).box(box.transformed(toFile).min, box.transformed(toFile).max)}}, {});
    return b;
}

} // namespace

class TestGuesses : public QObject {
    Q_OBJECT

    Scratch path;
    Task m_task;

    Json saved(Desk& desk)
    {
        desk.save(path("a.glb"));
        return desk.settle() ? jsonOf(path("a.glb")) : Json();
    }

private Q_SLOTS:
    void aRootWithAParentOutsideTheSceneIsShown()
    {
        Json json = triangleJson();
        json["nodes"].push_back({{"name", "outside"}, {"children", {0}}});
        QCOMPARE(PlacedObjects(assetOf(json)->scene).all(), std::vector{0});
        QCOMPARE(*gltf::compose(gltf::SceneFile(assetOf(json))).package.json, json);
        json["scenes"][0]["nodes"] = Json::array();
        VERIFY_CONTAINS(assetOf(json)->notices.join(' '), "none is in its scene");
    }

    void aThingSplitByMaterialIsOneWhereverItsOriginIs()
    {
        for (const auto& [origin, offset] :
             {std::pair(Vec3(1, 0, 2), Vec3(0)), {Vec3(0), Vec3(0)}, {Vec3(0), {3, 0, 1}}}) {
            Builder b = splitBottle(origin, offset);
            QCOMPARE(propsOf(b), QStringList("Bottle_glass"));
        }
    }

    void partsThatRunThroughEachOtherAreOneWhateverTheirNames()
    {
        Builder b;
        b.add("head", props::ball(0.15, 0), {});
        b.add("hose", boxAt({0.05, 0.05, 0.2}, {0, 0.1, 0.15}), {});
        QCOMPARE(propsOf(b), QStringList("head"));
    }

    void itsPartsMoveTogetherAndAreSavedWhereTheFileHadThem()
    {
        Desk desk(splitBottle({1, 0, 2}));
        const Json before = saved(desk);
        desk.shift({1}, {2, 0, 0});
        Json after = saved(desk);
        for (const int node : {1, 2, 3}) {
            QCOMPARE(after["nodes"][node]["translation"], gltf::toJson(Vec3(3, 0, 2)));
            after["nodes"][node]["translation"] = before["nodes"][node]["translation"];
        }
        QCOMPARE(after, before);
        desk.duplicate({1});
        desk.remove({1});
        QCOMPARE(saved(desk)["nodes"].size(), 4U);
        QCOMPARE(objectsWith(Role::Prop, read(path("a.glb"))->scene), QStringList("Bottle_glass 2"));
    }

    void thingsThatMerelyShareAnOriginOrAParentAreApart()
    {
        for (const QString parent : {"", "Set", "Table"}) {
            for (const Vec3& origin : {Vec3(0), Vec3(2, 0, 1)}) {
                Builder b;
                b.floor();
                const auto set = parent == "Set" ? std::optional(b.place("Set", {}, {origin})) : std::nullopt;
                const NodeId table = b.add("Table", props::table(), {set ? Vec3(0) : origin}, {}, set);
                const auto holder = parent == "Table" ? std::optional(table) : set;
                const Pose pose{holder ? Vec3(0) : origin};
                b.add("Mug", boxAt({0.08, 0.1, 0.08}, up * props::tableHeight), pose, {}, holder);
                b.add("Stool", boxAt({0.3, 0.45, 0.3}, {0, 0, 0.4}), pose, {}, holder);
                QCOMPARE(propsOf(b), QStringList({"Table", "Mug", "Stool"}));
            }
        }
    }

    void whatIsStackedOnItsParentIsApartButACapIsNot()
    {
        Builder b;
        b.floor();
        const NodeId carton = b.box("Carton", {0.5, 0.4, 0.8}, Vec3(0));
        b.add("Carton.001", boxAt({0.5, 0.4, 0.8}, Vec3(0)), {up * 0.4}, {}, carton);
        const NodeId crate = b.box("Crate", Vec3(1), {2, 0, 0});
        b.add("Case", boxAt(Vec3(0.6), Vec3(0)), {up}, {}, crate);
        const NodeId counter = b.box("Counter", Vec3(1), {4, 0, 0});
        b.add("Board", boxAt({0.75, 0.05, 0.5}, Vec3(0)), {{0, 1, 0.1}}, {}, counter);
        const NodeId jar = b.box("Jar", {0.1, 0.2, 0.1}, {6, 0, 0});
        b.add("Stopper", boxAt({0.06, 0.03, 0.06}, Vec3(0)), {up * 0.2}, {}, jar);
        QCOMPARE(propsOf(b), QStringList({"Carton", "Carton.001", "Crate", "Case", "Counter", "Board", "Jar"}));
    }

    void furnitureWhosePartsAreNamedAlikeIsOneWithoutAHierarchy()
    {
        Builder b;
        b.floor();
        b.add("Chair_seat", boxAt({0.44, 0.04, 0.44}, up * 0.42), {});
        b.add("Chair_back", boxAt({0.44, 0.3, 0.03}, {0, 0.46, -0.205}), {});
        for (const double x : {-0.18, 0.18})
            for (const double z : {-0.18, 0.18})
                b.add("Chair_leg", boxAt({0.04, 0.42, 0.04}, {x, 0, z}), {});
        b.add("Chair_book", boxAt({0.1, 0.03, 0.15}, {0.1, 0.46, 0.1}), {});
        b.add("fridge", boxAt({0.8, 1.8, 0.6}, {2, 0, 0}), {});
        b.add("fridge_door", boxAt({0.8, 1.8, 0.28}, {2, 0, 0.44}), {});
        QCOMPARE(propsOf(b), QStringList({"Chair_seat", "Chair_book", "fridge"}));
    }

    void aWallWithMuchOnItIsNotTakenForTheFloor()
    {
        Builder b;
        b.box("a", {6, 0.2, 6}, {0, -0.2, 0});
        b.box("b", {6, 5, 0.2}, {0, 0, -3.1});
        for (const double x : {-2, 0, 2}) {
            b.box("c", Vec3(0.4), {x, 2, -2.8});
            b.box("d", Vec3(0.1), {x - 0.1, 2.4, -2.8});
            b.box("e", Vec3(0.1), {x + 0.1, 2.4, -2.8});
        }
        b.box("f", Vec3(1), Vec3(0));
        QVERIFY(!b.finish("hall")->likelyUnits.isSet());
    }

    void aMugOnASheetAtItsOwnOriginIsApart()
    {
        Builder b;
        b.floor();
        b.add("Sheet", boxAt({0.25, 1e-4, 0.3}, Vec3(0)), {{1, 0, 0}});
        b.add("Mug", props::mug(0), {{1, 0, 0}});
        QCOMPARE(propsOf(b), QStringList({"Sheet", "Mug"}));
    }

    void aDoorBelongsToItsCupboardButNoCupboardToAWall()
    {
        Builder b;
        b.floor();
        b.add("cupboard", boxAt({1, 1, 0.5}, Vec3(0)), {});
        b.add("cupboard_door", boxAt({1, 1, 0.03}, {0, 0, 0.265}), {});
        b.add("partition", boxAt({2, 3, 0.2}, Vec3(0)), {{5, 0, 0}});
        b.add("cabinet", boxAt({1, 0.6, 0.4}, {0, 1.5, 0.15}), {{5, 0, 0}});
        const QStringList found = propsOf(b);
        QVERIFY(found.contains("cupboard") && found.contains("cabinet") && !found.contains("cupboard_door"));
    }

    void helpersAreNotDrawnAndGoWithTheirProp()
    {
        for (const char* name : {"UCX_Crate_00", "Crate-colonly", "Crate_collider.001", "Crate_LOD2"}) {
            Builder b;
            b.floor();
            b.box("Other", Vec3(0.5), {1.4, 0, 0});
            const NodeId crate = b.box(QString(name).contains("LOD") ? "Crate_LOD0" : "Crate", Vec3(0.5), {1, 0, 0});
            const NodeId helper = b.box(name, Vec3(0.3), {1.2, 0.1, 0});
            Desk desk(std::move(b));
            QCOMPARE(desk.placed().objectOf(helper), crate);
            QCOMPARE(desk.placed().object(crate).meshes.size(), 1U);
            desk.shift({crate}, {0, 0, 2});
            const Json json = saved(desk);
            QCOMPARE(json["scenes"][0]["nodes"].size(), 4U);
            QVERIFY(json["nodes"][helper].contains("mesh"));
            COMPARE_NEAR(read(path("a.glb"))->written.worldPose(helper).position, Vec3(1.2, 0.1, 2), 1e-9);
        }
    }

    void levelsOfDetailOutsideTheSceneMoveToo()
    {
        Json json = triangleJson();
        json["nodes"][0]["extensions"]["MSFT_lod"]["ids"] = {1};
        json["nodes"].push_back({{"mesh", 0}});
        Desk desk(assetOf(json));
        desk.shift({0}, {2, 0, 0});
        QCOMPARE(saved(desk)["nodes"][1]["translation"], gltf::toJson(Vec3(2, 0, 0)));
    }

    void whatCannotBeSeenIsNoObjectUnlessItHasACollider()
    {
        Json clear = triangleJson();
        clear["meshes"][0]["primitives"][0]["material"] = 0;
        clear["materials"] =
            Json::parse(R"([{"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0]}}])");
        Json switchedOff = triangleJson();
        switchedOff["nodes"].push_back(
            Json::parse(R"({"children": [0], "extensions": {"KHR_node_visibility": {"visible": false}}})"));
        switchedOff["scenes"][0]["nodes"] = {1};
        for (Json json : {clear, switchedOff}) {
            QCOMPARE(PlacedObjects(assetOf(json)->scene).count(), 0);
            json["nodes"][0]["extensions"]["KHR_physics_rigid_bodies"]["collider"]["geometry"]["mesh"] = 0;
            const PlacedObjects placed(assetOf(json)->scene);
            QVERIFY(placed.count() == 1 && placed.shownCount() == 0);
        }
    }

    void splitAndJoinAreStored()
    {
        Desk desk(splitBottle({1, 0, 2}));
        desk.session.edit("split", [](Transaction& edit) { commands::split(edit, std::array{1}); });
        QCOMPARE(saved(desk)["scenes"][0]["nodes"].size(), 4U);
        Desk reopened(read(path("a.glb")));
        QCOMPARE(reopened.placed().props(), (std::vector{1, 2, 3}));
        reopened.shift({3}, {1, 0, 0});
        reopened.session.edit("join", [](Transaction& edit) { commands::join(edit, std::array{1, 3}); });
        saved(reopened);
        QCOMPARE(PlacedObjects(read(path("a.glb"))->scene).props(), (std::vector{1, 2}));
        QCOMPARE(reopened.document().history().count(), 2);
    }

    void modulesMakeAShellButAStackDoesNot()
    {
        Builder b;
        for (int i = 0; i < 9; ++i)
            b.box("Kachel", {2, 0.1, 2}, Vec3(i % 3 * 2, -0.1, static_cast<int>(i / 3) * 2));
        for (int i = 0; i < 3; ++i)
            b.box("Wand", {2, 2.8, 0.2}, {i * 2, 0, -0.9});
        b.box("Pfeiler", {0.3, 2.8, 0.3}, {5.15, 0, -0.9});
        for (int i = 0; i < 6; ++i)
            b.box("Kiste", Vec3(1), Vec3(i % 2, static_cast<int>(i / 2), 2));
        for (int i = 0; i < 2; ++i)
            b.box("Matratze", {1, 0.2, 2}, {3 + i, 0, 3});
        b.add("Papier", {{content::Piece({}).flatTriangle({Vec3(0), Vec3(0, 0, 0.3), Vec3(0.2, 0, 0)})}}, {{4, 0, 0}});
        const Scene scene = b.file().scene;
        QCOMPARE(objectsWith(Role::Locked, scene).size(), 13);
        QCOMPARE(objectsWith(Role::Prop, scene).size(), 9);
        QCOMPARE(scene.state(0).guess.reason, Guess::Reason::Floor);
        QVERIFY(!scene.ground);
    }

    void aLongWallNeedsNoNameOrNeighbour()
    {
        Builder b;
        b.floor();
        b.box("Cube", {5, 2.5, 0.1}, Vec3(0));
        b.box("Screen", {2, 2.3, 0.1}, {0, 0, 3});
        QCOMPARE(propsOf(b), QStringList("Screen"));
        QVERIFY(objectsWith(Role::Locked, b.file().scene).contains("Cube"));
    }

    void otherUnitsAreNoticedAndTheFileKeepsItsNumbers()
    {
        QVERIFY(!roomIn({}).finish("room")->likelyUnits.isSet());
        QVERIFY(!content::demoScene()->likelyUnits.isSet());
        for (const Units& units : {Units{Units::Length::Centimetre}, Units{Units::Length::Millimetre, Units::Axis::Z},
                                   Units{.up = Units::Axis::Z}}) {
            const gltf::SharedAsset room = roomIn(units).finish("room");
            QCOMPARE(room->likelyUnits, units);
            Desk desk(gltf::inUnits(room, units, false, gltf::Images::Skip, m_task));
            desk.session.edit("settle",
                              [&](Transaction& edit) { commands::settleAll(edit, desk.session.solids(), m_task); });
            saved(desk);
            const gltf::SharedAsset reopened = read(path("a.glb"));
            QVERIFY(!reopened->likelyUnits.isSet());
            COMPARE_NEAR(bottomOf(reopened->scene, 1), 0, 0.001);
            COMPARE_NEAR(transformPoint(units.toWorld(), reopened->scene.state(1).local.translation), up * -0.5, 0.001);
            QCOMPARE(reopened->scene.state(0).local, Transform());
        }
    }

    void anImportIsConvertedOnTheWayIn()
    {
        const Units units{Units::Length::Inch, Units::Axis::Z};
        const gltf::SharedAsset room =
            gltf::inUnits(roomIn(units).finish("room"), units, true, gltf::Images::Skip, m_task);
        gltf::save(gltf::SceneFile(room), path("a.glb"));
        const Scene scene = read(path("a.glb"))->scene;
        QVERIFY(!scene.units.isSet());
        COMPARE_NEAR(PlacedObjects(scene).bounds().size(), Vec3(6, 0.9, 6), 1e-5);
    }

    void aModelKeepsItsSizeInASceneWithOtherUnits()
    {
        const Units units{Units::Length::Millimetre, Units::Axis::Z};
        Desk desk(roomIn(units));
        desk.session.edit("units", [&](Transaction& edit) { edit.setUnits(units); });
        Builder model;
        model.box("post", {0.1, 0.4, 0.2}, Vec3(0));
        desk.session.edit("add", [&](Transaction& edit) {
            commands::addModel(edit, model.finish("post"), {{{-2, 5, 1}, -up}});
        });
        const Bounds box = desk.placed().boundsOf(desk.document().selection());
        COMPARE_NEAR(box.min, Vec3(-2.05, 0, 0.9), 1e-5);
        COMPARE_NEAR(box.size(), Vec3(0.1, 0.4, 0.2), 1e-5);
        desk.document().history().setIndex(0);
        QVERIFY(!desk.scene().units.isSet());
        COMPARE_NEAR(desk.placed().object(0).size(), 6000, 1e-3);
    }

    void aLaptopInTheMiddleOfItsDeskIsNoCap()
    {
        Builder b;
        b.floor();
        const NodeId desk = b.add("desk", props::table(), {});
        const NodeId laptop = b.add("laptop", props::block({0.42, 0.02, 0.3}, 0), {up * props::tableHeight}, {}, desk);
        QCOMPARE(PlacedObjects(b.file().scene).props(), (std::vector{desk, laptop}));
    }

    void aModelAddedLowOnAWallStaysAboveTheFloor()
    {
        for (const auto& [aim, foot] : {std::pair(0.1, 0.0), {2.0, 1.5}}) {
            Builder b;
            b.floor();
            b.box("Wall", {4, 3, 0.2}, Vec3(0));
            Builder model;
            model.box("post", {0.2, 1, 0.2}, Vec3(0));
            gltf::SceneFile file = b.file();
            applyTo(file, [&, height = aim](Transaction& edit) {
                commands::addModel(edit, model.finish("post"), {{{0, height, 5}, {0, 0, -1}}});
            });
            COMPARE_NEAR(bottomOf(file.scene, file.scene.roots.back()), foot, 1e-6);
        }
    }

    void eachKitModelIsOneObjectAndNoShellPieceIsAProp()
    {
        REQUIRE_SHARED_FILES();
        for (const QString& model : sharedScenes("kit")) {
            const gltf::SharedAsset asset = read(model);
            const PlacedObjects placed(asset->scene);
            const bool isShell = asset->name.contains(QRegularExpression("^(wall|floor|pillar)"));
            QVERIFY2(placed.count() == 1 && placed.props().empty() == isShell && !asset->likelyUnits.isSet(),
                     qPrintable(model));
        }
    }
};

QTEST_GUILESS_MAIN(TestGuesses)
#include "TestGuesses.moc"
