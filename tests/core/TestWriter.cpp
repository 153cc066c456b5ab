#include "FileSamples.h"
#include "commands/StoredPhysics.h"

using namespace sandbox;
using namespace sandbox::test;

namespace {

Json geometryOf(const Json& node)
{
    return node.at("/extensions/KHR_physics_rigid_bodies/collider/geometry"_json_pointer);
}

} // namespace

class TestWriter : public QObject {
    Q_OBJECT

    Scratch path;

private Q_SLOTS:
    void init() { path = Scratch(); }

    void changesOnlyTheTextOfWhatWasEdited()
    {
        const QByteArray text =
            "{\r\n\t\"nodes\" : [\r\n\t\t{\r\n\t\t\t\"translation\" : [ 1.50, 2e0, 3 ],\r\n\t\t\t\"name\" : "
            "\"\\u00fc\"\r\n\t\t}\r\n\t],\r\n"
            "\t\"extras\" : {\"big\": 123456789012345678901234567890, \"none\": null, \"empty\": {}, \"z\": -0.0},\r\n"
            "\t\"asset\" : {\"version\": \"2.0\"}\r\n}\r\n";
        gltf::SceneFile file(read(writeBytes(path("a.gltf"), text)));
        file.scene.nodes.edit(0).state.local.translation.z = 4.5;
        gltf::save(file, path("a.gltf"));
        QCOMPARE(readBytes(path("a.gltf")), QByteArray(text).replace("3 ]", "4.5 ]"));
        file.scene.nodes.edit(0).state.local.scale.x = 2;
        gltf::save(file, path("a.gltf"));
        QVERIFY(readBytes(path("a.gltf")).contains("\"\\u00fc\",\r\n\t\t\t\"scale\" : [\r\n\t\t\t\t2.0,\r\n"));
    }

    void keepsAMatrixAMatrix()
    {
        Json json = triangleJson();
        json["nodes"][0]["matrix"] = {0, 0, -2, 0, 0, -3, 0, 0, 1, 0, 0, 0, 1, 2, 3, 1};
        gltf::SceneFile file(parse(json.dump().c_str()));
        file.scene.nodes.edit(0).state.local.translation.x = 9;
        json["nodes"][0]["matrix"][12] = 9;
        QCOMPARE(*gltf::compose(file).package.json, json);
    }

    void storesSettingsWhateverTheExtrasAre()
    {
        for (const Json& extras : {Json{{"mine", 1}}, Json("a note")}) {
            Json json = triangleJson();
            json["nodes"][0]["extras"] = extras;
            gltf::SceneFile file(parse(json.dump().c_str()));
            const NodeSettings settings{Role::Fixed, false, true, true, false, false, ColliderKind::Hull, 3, 0.2, 0.9};
            file.scene.nodes.edit(0).state.settings = settings;
            gltf::save(file, path("a.gltf"));
            gltf::SceneFile reopened(read(path("a.gltf")));
            QCOMPARE(reopened.scene.nodes[0].state.settings, settings);
            reopened.scene.nodes.edit(0).state.settings = {};
            QCOMPARE((*gltf::compose(reopened).package.json)["nodes"], json["nodes"]);
        }
    }

    void goesBetweenContainers()
    {
        gltf::save(gltf::SceneFile(read(writeWithSideFiles(path("in"), Qt::red))), path("one/a.GLB"));
        QCOMPARE(QDir(path("one")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"a.GLB"});
        gltf::save(gltf::SceneFile(read(path("one/a.GLB"))), path("two/b.gltf"));
        QCOMPARE(firstTexel(read(path("two/b.gltf"))), qRgb(255, 0, 0));
        QCOMPARE(jsonOf(path("two/b.gltf"))["accessors"], triangleJson()["accessors"]);
    }

    void neverReplacesAnotherScenesSideFile()
    {
        const QString other = writeWithSideFiles(path("out"), Qt::blue);
        gltf::save(gltf::SceneFile(read(writeWithSideFiles(path("in"), Qt::red))), path("out/mine.gltf"));
        QCOMPARE(firstTexel(read(other)), qRgb(0, 0, 255));
        QCOMPARE(firstTexel(read(path("out/mine.gltf"))), qRgb(255, 0, 0));
        QCOMPARE(jsonOf(path("out/mine.gltf"))["buffers"][0]["uri"], "mesh.bin"); // the same content, so it is shared
    }

    void neverWritesOutsideTheDestination()
    {
        gltf::save(gltf::SceneFile(read(writeWithSideFiles(path("in/scene"), Qt::red, "../paint.png"))),
                   path("out/scene/a.gltf"));
        QCOMPARE(QDir(path("out")).entryList(QDir::Files), QStringList());
        QCOMPARE(firstTexel(read(path("out/scene/a.gltf"))), qRgb(255, 0, 0));

        QFile::link(QFileInfo(path("elsewhere/x")).path(), path("linked/maps"));
        gltf::save(gltf::SceneFile(read(writeWithSideFiles(path("in2"), Qt::red))), path("linked/a.gltf"));
        QVERIFY(QDir(path("elsewhere")).isEmpty());
        QCOMPARE(firstTexel(read(path("linked/a.gltf"))), qRgb(255, 0, 0));
    }

    void savesWholeAfterTheSideFilesAreGone()
    {
        const gltf::SceneFile file(read(writeWithSideFiles(path("in"), Qt::red)));
        QDir(path("in/maps")).removeRecursively();
        gltf::save(file, path("in/scene.gltf"));
        QCOMPARE(firstTexel(read(path("in/scene.gltf"))), qRgb(255, 0, 0));
    }

    void aFailedSaveLeavesNothingBehind()
    {
        const gltf::SceneFile file(read(writeWithSideFiles(path("in"), Qt::red, "paint.png")));
        QDir().mkpath(path("out/taken.gltf"));
        VERIFY_CONTAINS(errorOf([&] { gltf::save(file, path("out/taken.gltf")); }), "taken.gltf: cannot be written");
        QCOMPARE(QDir(path("out")).entryList(QDir::Files), QStringList());
    }

    void renumbersOnlyWhenEveryExtensionIsKnown()
    {
        Json json = triangleJson();
        json["nodes"] =
            Json::parse(R"([{"name": "a", "mesh": 0}, {"name": "b", "children": [2]}, {"name": "c", "mesh": 0}])");
        json["scenes"][0]["nodes"] = {0, 1};
        json["animations"] = Json::parse(
            R"([{"channels": [{"sampler": 0, "target": {"node": 0}}, {"sampler": 0, "target": {"node": 2}}]}])");
        const auto withoutFirst = [&] {
            gltf::SceneFile file(parse(json.dump().c_str()));
            file.scene.nodes.edit(0).state.present = false;
            return *gltf::compose(file).package.json;
        };
        QCOMPARE(withoutFirst()["nodes"], Json::parse(R"([{"name": "b", "children": [1]}, {"name": "c", "mesh": 0}])"));
        QCOMPARE(withoutFirst()["animations"][0]["channels"],
                 Json::parse(R"([{"sampler": 0, "target": {"node": 1}}])"));

        json["nodes"][1]["extensions"]["ACME_link"]["node"] = 2;
        QCOMPARE(withoutFirst()["nodes"][0], Json({{"name", "a"}}));
        QCOMPARE(withoutFirst()["nodes"][1], json["nodes"][1]);
        QCOMPARE(withoutFirst()["scenes"][0]["nodes"], Json({1}));

        json["nodes"][1]["extensions"] =
            Json::parse(R"({"KHR_node_visibility": {"visible": true}, "KHR_xmp_json_ld": {"packet": 0}})");
        QCOMPARE(withoutFirst()["nodes"].size(), 2U);
    }

    void aDetachedNodeDrawsNothingUnlessAnotherSceneShowsIt()
    {
        Json json = triangleJson();
        json.update(Json::parse(R"({"extensionsUsed": ["ACME_link"], "cameras": [{}],
            "extensions": {"KHR_lights_punctual": {"lights": [{"type": "point"}]}},
            "scenes": [{"nodes": [0, 2]}, {"nodes": [2]}],
            "nodes": [{"children": [1], "camera": 0},
                      {"mesh": 0, "extensions": {"KHR_lights_punctual": {"light": 0}, "ACME_link": {}}}, {"mesh": 0}],
            "animations": [{"channels": [{"sampler": 0, "target": {"node": 1, "path": "weights"}}]}]})"));
        gltf::SceneFile file(assetOf(json));
        file.scene.nodes.edit(0).state.present = file.scene.nodes.edit(2).state.present = false;
        const Json saved = *gltf::compose(file).package.json;
        QCOMPARE(saved["nodes"], Json::parse(R"([{"children": [1]}, {"extensions": {"ACME_link": {}}}, {"mesh": 0}])"));
        QCOMPARE(saved["animations"][0]["channels"][0]["target"], Json({{"path", "weights"}}));
    }

    void aDeletedNodeDoesNotStayForACollidersSake()
    {
        Json json = triangleJson();
        const Json collider = Json::parse(R"({"KHR_physics_rigid_bodies": {"collider": {"geometry": {"node": 0}}}})");
        json["nodes"] = {{{"mesh", 0}}, {{"mesh", 0}, {"extensions", collider}}, {{"extensions", collider}}};
        json["scenes"][0]["nodes"] = {0, 1, 2};
        gltf::SceneFile file(assetOf(json));
        file.scene.nodes.edit(0).state.present = false;
        const Json nodes = (*gltf::compose(file).package.json)["nodes"];
        QCOMPARE(nodes.size(), 2U);
        QCOMPARE(geometryOf(nodes[0]), Json({{"node", 0}}));
        QCOMPARE(geometryOf(nodes[1]), Json({{"mesh", 0}}));
    }

    void copiesOfAModelShareItsMeshesAndTextures()
    {
        gltf::SceneFile file(read(writeWithSideFiles(path("scene"), Qt::red)));
        for (int i = 0; i < 3; ++i)
            file.appendModel(read(writeWithSideFiles(path("model"), Qt::blue)));
        for (const char* name : {"scene/scene.gltf", "packed/scene.glb"}) {
            gltf::save(file, path(name));
            QCOMPARE(jsonOf(path(name))["nodes"].size(), 4U);
            QCOMPARE(jsonOf(path(name))["meshes"].size(), 2U);
            QCOMPARE(jsonOf(path(name))["images"].size(), 2U);
            QCOMPARE(firstTexel(read(path(name)), 0), qRgb(255, 0, 0));
            QCOMPARE(firstTexel(read(path(name)), 3), qRgb(0, 0, 255));
        }
    }

    void collidersNameAMeshUnlessTheFileNamesNodes_data()
    {
        QTest::addColumn<QByteArray>("own");
        QTest::addColumn<QByteArray>("written");
        QTest::newRow("none") << QByteArray() << QByteArray(R"({"convexHull": false, "mesh": 2})");
        QTest::newRow("mesh") << QByteArray(R"({"mesh": 0})") << QByteArray(R"({"convexHull": false, "mesh": 2})");
        QTest::newRow("node") << QByteArray(R"({"node": 0})") << QByteArray(R"({"convexHull": false, "node": 2})");
    }

    void collidersNameAMeshUnlessTheFileNamesNodes()
    {
        QFETCH(const QByteArray, own);
        QFETCH(const QByteArray, written);
        Builder b;
        const NodeId old = b.withRole(b.add("old", props::mug(0), {}), "fixed");
        if (!own.isEmpty())
            b.node(old)["extensions"]["KHR_physics_rigid_bodies"]["collider"]["geometry"] = Json::parse(own);
        b.withRole(b.add("other", props::bowl(), {{2, 0, 0}}), "locked");
        const NodeId added = b.withRole(b.add("new", props::bowl(), {{1, 0, 0}}), "fixed");
        gltf::SceneFile file = b.file();
        applyTo(file, [](Transaction& edit) { commands::writePhysics(edit, std::make_shared<physics::SolidCache>()); });
        gltf::save(file, path("a.glb"));
        const Json nodes = jsonOf(path("a.glb"))["nodes"];
        QCOMPARE(nodes.size(), 3U);
        QVERIFY(nlohmann::json(geometryOf(nodes[added])) == nlohmann::json::parse(written));
        QCOMPARE(appearance(read(path("a.glb"))->scene), appearance(file.scene));
    }

    void opensCollidersThatNameANodeOutsideTheScene()
    {
        Json json = triangleJson();
        json["nodes"][0]["extensions"]["KHR_physics_rigid_bodies"]["collider"]["geometry"]["node"] = 1;
        json["nodes"].push_back({{"mesh", 0}});
        const PlacedObjects placed(assetOf(json)->scene);
        QCOMPARE(placed.count(), 1);
        QCOMPARE(std::get<MeshShape>(placed.object(0).colliders.at(0).collider->shape).mesh->triangleCount(), 1U);

        gltf::SceneFile file(assetOf(triangleJson()));
        file.appendModel(assetOf(json));
        const Json nodes = (*gltf::compose(file).package.json)["nodes"];
        QCOMPARE(nodes.size(), 2U);
        QCOMPARE(geometryOf(nodes[1]), Json({{"mesh", 1}}));
    }

    void publicFilesSurviveConversion()
    {
        REQUIRE_SHARED_FILES();
        int count = 0;
        for (const QString& original : sharedScenes("")) {
            const gltf::SharedAsset asset = read(original);
            const QString converted =
                path(QString("converted-%1/a.").arg(++count) + (asset->package.binary ? "gltf" : "glb"));
            gltf::writePackage(asset->package, converted);
            const Json after = jsonOf(converted);
            for (const auto& [key, value] : asset->package.json->get_ref<const Json::object_t&>())
                QVERIFY2(key == "buffers" || key == "bufferViews" || key == "images" || after[key] == value,
                         qPrintable(original));
            QCOMPARE(appearance(read(converted)->scene), appearance(asset->scene));
        }
    }
};

QTEST_GUILESS_MAIN(TestWriter)
#include "TestWriter.moc"
