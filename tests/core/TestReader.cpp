#include "gltf/reading/ForeignModel.h"
#include "scene/PlacedObjects.h"
#include "support/Scenes.h"

#include <QTemporaryDir>
#include <QtEndian>

using namespace sandbox;
using namespace sandbox::test;

namespace {

QByteArray patched(const char* pointer, const Json& value)
{
    Json json = triangleJson();
    json[Json::json_pointer(pointer)] = value;
    return json.dump().c_str();
}

std::string dataUri(const QByteArray& bytes)
{
    return "data:application/octet-stream;base64," + bytes.toBase64().toStdString();
}

QByteArray triangleBytes()
{
    return parse(triangleJson().dump().c_str())->package.buffers[0].bytes;
}

QByteArray textured(const std::string& uri)
{
    Json json = triangleJson();
    json["images"] = {{{"uri", uri}}};
    json["textures"] = {{{"source", 0}}};
    json["materials"] = Json::parse(R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])");
    json["meshes"][0]["primitives"][0]["material"] = 0;
    return json.dump().c_str();
}

const Geometry& firstGeometry(const gltf::SharedAsset& asset)
{
    return meshesOf(asset->scene).at(0).mesh->geometry();
}

bool hasTexture(const gltf::SharedAsset& asset)
{
    return firstGeometry(asset).primitives[0].material->maps[Material::BaseColour].image != nullptr;
}

} // namespace

class TestReader : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& expected) {
            QTest::newRow(name) << bytes << expected;
        };
        row("empty", "", "the file is empty");
        row("not glTF", "solid cube", "this is not glTF");
        row("LFS", "version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS pointer");
        row("cut JSON", patched("/scene", 0).left(80), "not valid JSON");
        row("version", patched("/asset/version", "1.0"), "/asset/version: this is glTF version 1.0");
        row("mesh index", patched("/nodes/0/mesh", 7), "/nodes/0/mesh: index 7 is out of range");
        row("negative index", patched("/scenes/0/nodes/0", -1), "/scenes/0/nodes/0: must be a whole number");
        row("wrong type", patched("/nodes/0/translation", "up"), "/nodes/0/translation: must be an array");
        row("cycle", patched("/nodes/0/children", {0}), "/nodes/0: is part of a cycle");
        row("far away", patched("/nodes/0/translation", {1e300, 0, 0}), "/nodes/0: lies farther");
        row("overflow", patched("/nodes/0/scale", {1, 77777, 1}).replace("77777", "1e999"),
            "/nodes/0/scale/1: the number is not finite");
        row("nesting", R"({"extras": )" + QByteArray(100'000, '['), "nested more than");
        row("count", patched("/accessors/0/count", 2'000'000'000),
            "/accessors/0: its count of 2000000000 reaches past");
        row("view", patched("/bufferViews/0/byteLength", 4000), "/bufferViews/0: reaches past");
        row("vertex index", patched("/accessors/0/count", 2),
            "/meshes/0/primitives/0/indices: index 2 is out of range");
        row("count from nothing",
            patched("/accessors/0", {{"componentType", 5126}, {"type", "VEC3"}, {"count", 900'000'000}}),
            "/accessors/0/count: the count is far larger");
        row("short buffer", patched("/buffers/0/byteLength", 4000), "/buffers/0/byteLength: the data is truncated");
        row("NaN", patched("/buffers/0/uri", dataUri(triangleBytes().replace(0, 4, "\xFF\xFF\xFF\x7F"))),
            "/accessors/0: holds a number that is not finite");
        row("network", patched("/buffers/0/uri", "http://localhost/a.bin"), "never a network address");
        row("missing buffer", patched("/buffers/0/uri", "gone.bin"), "/buffers/0/uri: \"gone.bin\": no such file");
        for (const quint32 side : {60'000U, 16'000U}) {
            QByteArray png = pngBytes(Qt::red);
            qToBigEndian(side, png.data() + 16);
            qToBigEndian(side, png.data() + 20);
            row(side > 16384 ? "huge image" : "unbacked image", textured(dataUri(png)), "/images/0: its size of");
        }
        Builder builder;
        builder.floor();
        row("cut GLB", readBytes(builder.save(m_folder.filePath("whole.glb"))).chopped(9),
            "truncated: it ends 9 bytes early");
    }

    void refuses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        const QString path = writeBytes(m_folder.filePath("bad.gltf"), bytes);
        const QString error = errorOf([&] { read(path); });
        VERIFY_CONTAINS(error, expected);
        QVERIFY(error.startsWith(path + ": "));
    }

    void readsFilesAsPeopleSaveThem()
    {
        writeBytes(m_folder.filePath("Data Files/Küche 100%.bin"), triangleBytes());
        for (const char* uri :
             {"Data%20Files/K%C3%BCche%20100%25.bin", "Data Files/Küche 100%.bin", "Data Files\\Küche 100%.bin",
              "./data files/KÜCHE 100%.BIN", "Data Files/Ku\u0308che 100%.bin"}) {
            const QByteArray text = "\xEF\xBB\xBF\r\n" + patched("/buffers/0/uri", uri) + "\r\n";
            QCOMPARE(firstGeometry(read(writeBytes(m_folder.filePath("SCENE.GLTF"), text))).indices.size(), 3U);
        }
    }

    void turnsEveryModeIntoLists()
    {
        for (const auto& [mode, topology, count] : {std::tuple(0, Topology::Points, 3U),
                                                    {1, Topology::Lines, 2U},
                                                    {2, Topology::Lines, 6U},
                                                    {3, Topology::Lines, 4U},
                                                    {5, Topology::Triangles, 3U},
                                                    {6, Topology::Triangles, 3U}}) {
            const gltf::SharedAsset asset = parse(patched("/meshes/0/primitives/0/mode", mode));
            QCOMPARE(firstGeometry(asset).primitives[0].topology, topology);
            QCOMPARE(firstGeometry(asset).indices.size(), count);
            if (topology == Topology::Triangles)
                QCOMPARE(firstGeometry(asset).vertices[0].normal, glm::vec3(0, 0, 1));
        }
    }

    void appliesSparseValuesMorphsAndSkins()
    {
        Json sparse = triangleJson(); // corner 0 takes corner 1's value
        sparse["accessors"][0]["sparse"] =
            Json::parse(R"({"count": 1, "indices": {"bufferView": 1, "componentType": 5123},
                                                          "values": {"bufferView": 0, "byteOffset": 12}})");
        QCOMPARE(firstGeometry(parse(sparse.dump().c_str())).vertices[0].position, glm::vec3(1, 0, 0));

        Json morphed = triangleJson();
        morphed["meshes"][0]["primitives"][0]["targets"] = {{{"POSITION", 0}}};
        morphed["meshes"][0]["weights"] = {0.5};
        QCOMPARE(PlacedObjects(parse(morphed.dump().c_str())->scene).bounds().max, Vec3(1.5, 1.5, 0));

        Json skinned = triangleJson();
        skinned["buffers"].push_back(
            {{"byteLength", 24}, {"uri", dataUri(QByteArray(12, 0) + QByteArray::fromHex("ff000000").repeated(3))}});
        skinned["bufferViews"].push_back({{"buffer", 1}, {"byteLength", 24}});
        skinned["accessors"].push_back({{"bufferView", 2}, {"componentType", 5121}, {"type", "VEC4"}, {"count", 3}});
        skinned["accessors"].push_back({{"bufferView", 2},
                                        {"byteOffset", 12},
                                        {"componentType", 5121},
                                        {"normalized", true},
                                        {"type", "VEC4"},
                                        {"count", 3}});
        skinned["meshes"][0]["primitives"][0]["attributes"].update({{"JOINTS_0", 2}, {"WEIGHTS_0", 3}});
        skinned["nodes"] =
            Json::parse(R"([{"mesh": 0, "skin": 0, "translation": [50, 0, 0]}, {"translation": [0, 7, 0]}])");
        skinned["scenes"][0]["nodes"] = {0, 1};
        skinned["skins"] = Json::parse(R"([{"joints": [1]}])");
        QCOMPARE(PlacedObjects(parse(skinned.dump().c_str())->scene).bounds().max,
                 Vec3(1, 8, 0)); // by its joint, not its node

        skinned["nodes"].push_back(Json::parse(R"({"extensions": {"KHR_physics_rigid_bodies": {"collider": {}}}})"));
        skinned["nodes"].push_back({{"children", {0, 1, 2}}});
        skinned["scenes"][0]["nodes"] = {3};
        QVERIFY(parse(skinned.dump().c_str())->scene.nodes[3].mesh); // a collider beside the skeleton does not split it
    }

    void noticesWhatItCannotShow()
    {
        QVERIFY(hasTexture(parse(textured(dataUri(pngBytes(Qt::red))))));
        for (const auto& [text, expected] :
             {std::pair(textured("gone.png"), "\"gone.png\": no such file"),
              {textured(dataUri(pngBytes(Qt::red).left(40))), "its data is damaged"},
              {textured(dataUri("\xABKTX 20\xBB")), "KTX2 textures are not shown"},
              {patched("/extensionsRequired", {"ACME_gizmo"}), "unknown extension ACME_gizmo"}}) {
            const gltf::SharedAsset asset = read(writeBytes(m_folder.filePath("odd.gltf"), text));
            QCOMPARE(asset->notices.size(), 1);
            VERIFY_CONTAINS(asset->notices[0], expected);
            QVERIFY(!hasTexture(asset));
        }
    }

    void neverTakesInAFileThatIsNotWhatItClaims()
    {
        const QByteArray secret = QByteArray("private words ").repeated(10);
        writeBytes(m_folder.filePath("private.txt"), secret);
        writeBytes(m_folder.filePath("scene/.keys/key.bin"), secret);
        QFile::link(m_folder.filePath("private.txt"), m_folder.filePath("scene/link.bin"));
        const QString path = m_folder.filePath("scene/sly.gltf");
        for (const std::string& uri : std::vector<std::string>{
                 "../private.txt", m_folder.filePath("private.txt").toStdString(), "link.bin", ".keys/key.bin"}) {
            VERIFY_CONTAINS(errorOf([&] { read(writeBytes(path, patched("/buffers/0/uri", uri))); }),
                            "does not look like this scene's buffer");
            gltf::save(gltf::SceneFile(read(writeBytes(path, textured(uri)))), m_folder.filePath("out.glb"));
            QVERIFY(!readBytes(m_folder.filePath("out.glb")).contains("private words"));
        }
    }

    void canBeCancelled()
    {
        Task task;
        task.cancel();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            gltf::readAsset(writeBytes(m_folder.filePath("a.gltf"), patched("/scene", 0)), gltf::Images::Skip, task));
    }

    void importsOtherFormatsInAChildProcess()
    {
        Task task;
        writeBytes(m_folder.filePath("paint.png"), pngBytes(Qt::blue));
        writeBytes(m_folder.filePath("a.mtl"), "newmtl paint\nKd 1 1 1\nmap_Kd paint.png\n");
        for (const auto& [name, text] :
             {std::pair(
                  "a.OBJ",
                  "mtllib a.mtl\nusemtl paint\nv 0 0 0\nv 2 0 0\nv 0 3 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n"),
              {"a.stl", "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 3 "
                        "0\nendloop\nendfacet\nendsolid a\n"},
              {"a.ply", "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float "
                        "z\nelement face 1\n"
                        "property list uchar int vertex_indices\nend_header\n0 0 0\n2 0 0\n0 3 0\n3 0 1 2\n"}}) {
            const gltf::SharedAsset model =
                gltf::readModel(writeBytes(m_folder.filePath(name), text), gltf::Images::Decode, task);
            QCOMPARE(PlacedObjects(model->scene).bounds().size(), Vec3(2, 3, 0));
            QCOMPARE(hasTexture(model), QString(name) == "a.OBJ");
        }
        const QString damaged =
            writeBytes(m_folder.filePath("bad.fbx"), "Kaydara FBX Binary  " + QByteArray(300, '\x7F'));
        VERIFY_CONTAINS(errorOf([&] { gltf::readModel(damaged, gltf::Images::Skip, task); }), "bad.fbx: ");
    }

    void decodesCompressedPublicModels()
    {
        REQUIRE_SHARED_FILES();
        for (const auto& [folder, triangles] : {std::pair("draco-truck", 3624U),
                                                {"meshopt-cubes", 60U},
                                                {"made-quantized-pot", 324U},
                                                {"gpu-instances", 120U}}) {
            std::size_t count = 0;
            for (const PlacedMesh& part : meshesOf(read(sharedScenes(QString("models/") + folder)[0])->scene))
                count += part.mesh->triangleCount();
            QCOMPARE(count, triangles);
        }
    }
};

QTEST_GUILESS_MAIN(TestReader)
#include "TestReader.moc"
