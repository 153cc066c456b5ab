#include "content/BuiltIn.h"
#include "physics/arranging/StoredPhysics.h"
#include "state/Document.h"
#include "support/Scenes.h"

#include <QTemporaryDir>

using namespace sandbox;
using namespace sandbox::test;

namespace {

/// A triangle with its buffer and an image as side files.
QString writeWithSideFiles(const QString& folder, const QColor& colour,
                           const std::string& imageUri = "maps/paint%20a.png")
{
    Json json = triangleJson();
    writeBytes(folder + "/mesh.bin", parse(json.dump().c_str())->package.buffers[0].bytes);
    writeBytes(folder + '/' + QUrl::fromPercentEncoding(imageUri.c_str()), pngBytes(colour));
    json["buffers"][0]["uri"] = "mesh.bin";
    json["images"] = {{{"uri", imageUri}}};
    json["textures"] = {{{"source", 0}}};
    json["materials"] = Json::parse(R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])");
    json["meshes"][0]["primitives"][0]["material"] = 0;
    return writeBytes(folder + "/scene.gltf", json.dump(2).c_str());
}

QRgb firstTexel(const gltf::SharedAsset& asset, std::size_t mesh = 0)
{
    const auto image = Layout::of(asset->scene).meshes.at(mesh).mesh->geometry().primitives[0].material->maps[0].image;
    return image ? qRgb(image->pixels.get()[0], image->pixels.get()[1], image->pixels.get()[2]) : 0;
}

/// What a scene shows, whatever its nodes' numbers.
QStringList appearance(const Scene& scene)
{
    QStringList lines;
    const Layout layout = Layout::of(scene);
    for (const PlacedMesh& part : layout.meshes) {
        const Object& object = layout.objects[part.object];
        const Bounds box = part.mesh->bounds().transformed(object.pose.matrix() * part.toObject);
        lines << QString("%1 %2 %3 %4")
                     .arg(scene.nodes[part.node].state.name.c_str())
                     .arg(part.mesh->triangleCount())
                     .arg(part.hidden)
                     .arg(show(glm::round((box.min + box.max * 1.7) * 100.0 + 0.013) + 0.0));
    }
    lines.sort();
    return lines << QString::number(layout.joints.size()) << QString::number(layout.colliders.size());
}

void editAtRandom(Document& document, Random& random, const gltf::SharedAsset& model)
{
    const Scene& scene = document.scene();
    std::vector<NodeId> present = scene.subtrees(scene.roots);
    std::erase_if(present, [&](NodeId id) { return scene.nodes[id].isBone; });
    const int kind = present.empty() ? 0 : random.below(8);
    const NodeId node = present.empty() ? noNode : present[random.below(present.size())];
    document.extend("edit", [&](gltf::SceneFile& file) -> NodeEdits {
        if (kind == 0)
            file.appendModel(model);
        if (kind == 1)
            file.scene.appendCopies(file.scene, std::span(&node, 1), std::nullopt);
        if (kind <= 2)
            return kind == 2 && random.below(4) == 0 && present.size() < 40
                       ? physics::storeAllPhysics(file.scene, std::make_shared<physics::SolidCache>())
                       : NodeEdits();
        NodeState state = scene.nodes[node].state;
        state.present = kind != 3;
        state.name += kind == 4 ? " \"ü\"" : "";
        state.settings.hidden = kind == 5;
        if (kind >= 6)
            state.local = {random.within(5), random.rotation(), state.local.scale};
        return {{node, state}};
    });
}

} // namespace

class TestWriter : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString path(const QString& name)
    {
        QDir().mkpath(QFileInfo(m_folder->filePath(name)).path());
        return m_folder->filePath(name);
    }

    void editUndoAndCompare(const QString& original, unsigned seed, int steps)
    {
        const gltf::SharedAsset model = read(writeWithSideFiles(path("model"), Qt::green));
        const QString suffix = QFileInfo(original).suffix();
        Document document;
        document.replace(gltf::SceneFile(read(original)), original, {});
        Random random(seed);
        for (int step = 0; step < steps; ++step) {
            editAtRandom(document, random, model);
            if (random.below(5) == 0)
                document.history().undo();
        }
        const QString edited = path(QString("edited-%1/scene.").arg(seed) + (seed % 2 ? "glb" : "gltf"));
        gltf::save(document.file(), edited);
        QCOMPARE(appearance(read(edited)->scene), appearance(document.scene()));
        document.history().setIndex(0);
        const QString undone = path(QString("undone-%1/scene.").arg(seed) + suffix);
        gltf::save(document.file(), undone);
        QVERIFY2(readBytes(undone) == readBytes(original), qPrintable(original));
    }

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void changesOnlyTheTextOfWhatWasEdited()
    {
        const QByteArray text =
            "{\r\n\t\"nodes\" : [\r\n\t\t{\r\n\t\t\t\"translation\" : [ 1.50, 2e0, 3 ],\r\n\t\t\t\"name\" : "
            "\"\\u00fc\"\r\n\t\t}\r\n\t],\r\n"
            "\t\"extras\" : {\"big\": 123456789012345678901234567890, \"none\": null, \"empty\": {}, \"z\": -0.0},\r\n"
            "\t\"asset\" : {\"version\": \"2.0\"}\r\n}\r\n";
        gltf::SceneFile file(read(writeBytes(path("a.gltf"), text)));
        file.scene.nodes[0].state.local.translation.z = 4.5;
        gltf::save(file, path("a.gltf"));
        QCOMPARE(readBytes(path("a.gltf")), QByteArray(text).replace("3 ]", "4.5 ]"));
        file.scene.nodes[0].state.local.scale.x = 2;
        gltf::save(file, path("a.gltf"));
        QVERIFY(readBytes(path("a.gltf")).contains("\"\\u00fc\",\r\n\t\t\t\"scale\" : [\r\n\t\t\t\t2.0,\r\n"));
    }

    void keepsAMatrixAMatrix()
    {
        Json json = triangleJson();
        json["nodes"][0]["matrix"] = {0, 0, -2, 0, 0, -3, 0, 0, 1, 0, 0, 0, 1, 2, 3, 1};
        gltf::SceneFile file(parse(json.dump().c_str()));
        file.scene.nodes[0].state.local.translation.x = 9;
        json["nodes"][0]["matrix"][12] = 9;
        QCOMPARE(*gltf::compose(file).package.json, json);
    }

    void storesSettingsWhateverTheExtrasAre()
    {
        for (const Json& extras : {Json{{"mine", 1}}, Json("a note")}) {
            Json json = triangleJson();
            json["nodes"][0]["extras"] = extras;
            gltf::SceneFile file(parse(json.dump().c_str()));
            const NodeSettings settings{Role::Fixed, true, true, ColliderKind::Hull, 3, 0.2, 0.9};
            file.scene.nodes[0].state.settings = settings;
            gltf::save(file, path("a.gltf"));
            gltf::SceneFile reopened(read(path("a.gltf")));
            QCOMPARE(reopened.scene.nodes[0].state.settings, settings);
            reopened.scene.nodes[0].state.settings = {};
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
            file.scene.nodes[0].state.present = false;
            return *gltf::compose(file).package.json;
        };
        QCOMPARE(withoutFirst()["nodes"], Json::parse(R"([{"name": "b", "children": [1]}, {"name": "c", "mesh": 0}])"));
        QCOMPARE(withoutFirst()["animations"][0]["channels"],
                 Json::parse(R"([{"sampler": 0, "target": {"node": 1}}])"));

        json["nodes"][1]["extensions"]["ACME_link"]["node"] = 2;
        QCOMPARE(withoutFirst()["nodes"], json["nodes"]);
        QCOMPARE(withoutFirst()["scenes"][0]["nodes"], Json({1}));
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

    void keepsTheFilesOwnFormOfMeshCollider()
    {
        Builder b;
        b.node(b.add("old", props::mug(0), {}))["extensions"]["KHR_physics_rigid_bodies"] =
            Json::parse(R"({"motion": {}, "collider": {"geometry": {"mesh": 0}}})");
        const NodeId added = b.add("new", props::bowl(), {{1, 0, 0}});
        gltf::SceneFile file = b.file();
        QVERIFY(
            std::holds_alternative<MeshShape>(file.scene.nodes[0].state.physics->collider.value_or(Collider{}).shape));
        NodeEdits edits = physics::storeAllPhysics(file.scene, std::make_shared<physics::SolidCache>());
        file.scene.swapStates(edits);
        QCOMPARE((*gltf::compose(file).package.json)["nodes"][added]["extensions"]["KHR_physics_rigid_bodies"]
                                                    ["collider"]["geometry"]["mesh"],
                 1);
    }

    void anyEditsSaveAsShownAndUndoToTheOriginal()
    {
        gltf::save(gltf::SceneFile(content::demoScene()), path("demo.glb"));
        const QStringList originals{path("demo.glb"), writeWithSideFiles(path("small"), Qt::red)};
        for (unsigned seed = 0; seed < 60 && !QTest::currentTestFailed(); ++seed)
            editUndoAndCompare(originals[seed / 2 % 2], seed, 25);
    }

    void publicFilesSurviveEditsUndoAndConversion()
    {
        REQUIRE_SHARED_FILES();
        unsigned seed = 0;
        for (const QString& original : sharedScenes("")) {
            editUndoAndCompare(original, ++seed, 8);
            const gltf::SharedAsset asset = read(original);
            const QString converted =
                path(QString("converted-%1/a.").arg(seed) + (asset->package.binary ? "gltf" : "glb"));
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
