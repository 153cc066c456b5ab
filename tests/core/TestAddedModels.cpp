#include "FileSamples.h"
#include "content/BuiltIn.h"

#include <meshoptimizer.h>

using namespace sandbox;
using namespace sandbox::test;

namespace {

/// A triangle whose corners are compressed, with no fallback.
Json meshoptTriangle(const char* extension)
{
    const std::array<float, 9> corners{0, 0, 0, 4, 0, 0, 0, 5, 0};
    QByteArray packed(meshopt_encodeVertexBufferBound(3, 12), '\0');
    meshopt_encodeVertexVersion(0);
    packed.resize(
        meshopt_encodeVertexBuffer(reinterpret_cast<uchar*>(packed.data()), packed.size(), corners.data(), 3, 12));
    Json json = triangleJson();
    Json compression = json["bufferViews"][addView(json, packed)];
    compression.update({{"byteStride", 12}, {"count", 3}, {"mode", "ATTRIBUTES"}});
    const int fallback =
        gltf::append(json["buffers"], {{"byteLength", 36}, {"extensions", {{extension, {{"fallback", true}}}}}});
    json["bufferViews"][0] = {{"buffer", fallback}, {"byteLength", 36}, {"extensions", {{extension, compression}}}};
    json["extensionsUsed"] = json["extensionsRequired"] = {extension};
    return json;
}

} // namespace

class TestAddedModels : public QObject {
    Q_OBJECT

    Scratch path;

    gltf::SharedAsset saveWith(const gltf::SharedAsset& scene, const std::vector<gltf::SharedAsset>& models,
                               const QString& name)
    {
        gltf::SceneFile file(scene);
        for (const gltf::SharedAsset& model : models)
            file.appendModel(model);
        gltf::save(file, path(name));
        return read(path(name));
    }

    /// Another file each time, but with the same material and image for the same colour.
    gltf::SharedAsset kitModel(const QString& name, const QColor& colour, bool asGlb = false)
    {
        const QString gltfPath = writeWithSideFiles(path(name), colour, "atlas.png");
        Json json = jsonOf(gltfPath);
        json["nodes"][0]["name"] = json["images"][0]["name"] = name.toStdString();
        json["samplers"] = {{{"magFilter", 9728}}};
        json["textures"][0]["sampler"] = 0;
        const gltf::SharedAsset model = read(writeBytes(gltfPath, json.dump().c_str()));
        return asGlb ? saveWith(model, {}, name + ".glb") : model;
    }

private Q_SLOTS:
    void init() { path = Scratch(); }

    void sharesEqualImagesAndMaterialsAlsoWithTheScene()
    {
        for (const bool asGlb : {false, true}) {
            const std::vector models{kitModel("a", Qt::red), kitModel("b", Qt::blue, true),
                                     kitModel("c", Qt::red, true), kitModel("d", Qt::blue)};
            const gltf::SharedAsset saved = saveWith(kitModel("scene", Qt::red, asGlb), models, "all.glb");
            for (const char* list : {"images", "textures", "materials"})
                QCOMPARE(saved->package.json->at(list).size(), 2U);
            QCOMPARE(saved->package.json->at("samplers").size(), 1U);
            QCOMPARE(readBytes(path("all.glb")).count("\x89PNG"), 2);
            for (const int mesh : {0, 1, 2, 3, 4})
                QCOMPARE(firstTexel(saved, mesh), mesh == 2 || mesh == 4 ? qRgb(0, 0, 255) : qRgb(255, 0, 0));
        }
    }

    void theDataAfterASharedImageStillFits()
    {
        const QByteArray png = pngBytes(Qt::red);
        const QByteArray lead = png + QByteArray(-png.size() & 3, '\0');
        Json json = jsonOf(writeWithSideFiles(path("model"), Qt::red));
        const QByteArray data = lead + readBytes(path("model/mesh.bin"));
        json.erase("buffers");
        json.erase("bufferViews");
        json["images"][0] = {{"bufferView", addView(json, data)}, {"mimeType", "image/png"}};
        json["bufferViews"] = {{{"buffer", 0}, {"byteLength", png.size()}},
                               {{"buffer", 0}, {"byteOffset", lead.size()}, {"byteLength", 36}},
                               {{"buffer", 0}, {"byteOffset", lead.size() + 36}, {"byteLength", 6}}};
        json["accessors"][0]["bufferView"] = 1;
        json["accessors"][1]["bufferView"] = 2;
        const std::vector<PlacedMesh> meshes =
            meshesOf(saveWith(kitModel("scene", Qt::red), {assetOf(json)}, "a.glb")->scene);
        QCOMPARE(readBytes(path("a.glb")).count("\x89PNG"), 1);
        QCOMPARE(meshes.at(1).mesh->bounds().max, Vec3(1, 1, 0));
    }

    void keepsMaterialsApartThatDifferInName()
    {
        Json json = triangleJson();
        json["materials"] = {{{"name", "Oak"}}};
        const gltf::SharedAsset scene = assetOf(json);
        json["materials"][0]["name"] = "Pine";
        QCOMPARE(saveWith(scene, {assetOf(json)}, "a.glb")->package.json->at("materials").size(), 2U);
    }

    void aMissingImageIsNeverReplacedByAStranger()
    {
        const gltf::SharedAsset whole = kitModel("whole", Qt::red);
        kitModel("lacking", Qt::blue);
        QVERIFY(QFile::remove(path("lacking/atlas.png")));
        const gltf::SharedAsset lacking = read(path("lacking/scene.gltf"));

        const gltf::SharedAsset modelLacks = saveWith(whole, {lacking}, "whole/scene.gltf");
        QCOMPARE(firstTexel(modelLacks, 1), 0U);
        QCOMPARE(modelLacks->notices, QStringList());
        const gltf::SharedAsset sceneLacks = saveWith(lacking, {whole}, "lacking/scene.gltf");
        QCOMPARE(firstTexel(sceneLacks, 0), 0U);
        QCOMPARE(firstTexel(sceneLacks, 1), qRgb(255, 0, 0));
    }

    void keepsTheCreditOnceAndPassesItOn()
    {
        Json json = triangleJson();
        json["asset"]["copyright"] = "Mine";
        const gltf::SharedAsset scene = assetOf(json);
        json["asset"].update(Json::parse(R"({"copyright": "CC-BY, a potter", "extras": {"source": "a shop"},
                                             "extensions": {"KHR_xmp_json_ld": {"packet": 0}}})"));
        json["extensions"]["KHR_xmp_json_ld"]["packets"] = {{{"dc:rights", "some"}}};
        const gltf::SharedAsset mug = read(writeBytes(path("mug.gltf"), json.dump().c_str()));
        const Json credits = Json::parse(R"([{"model": "mug", "copyright": "CC-BY, a potter",
            "extras": {"source": "a shop"}, "xmp": {"dc:rights": "some"}}])");

        const gltf::SharedAsset room = saveWith(saveWith(scene, {mug}, "room.gltf"), {mug}, "room.gltf");
        const Json& asset = room->package.json->at("asset");
        QCOMPARE(asset["copyright"], "Mine; mug: CC-BY, a potter");
        QCOMPARE(asset["extras"]["sandboxEditor"]["credits"], credits);

        json = triangleJson();
        json["asset"]["extras"] = "a note";
        const Json house = saveWith(assetOf(json), {room}, "house.glb")->package.json->at("asset");
        QCOMPARE(house["extras"], "a note");
        QCOMPARE(house["extensions"]["SANDBOX_editor"]["credits"].back(), credits[0]);
    }

    void metadataStaysWithItsNode()
    {
        Json json = triangleJson();
        json["nodes"][0]["extensions"]["KHR_xmp_json_ld"]["packet"] = 0;
        json["extensions"]["KHR_xmp_json_ld"]["packets"] = {{{"dc:title", "scene"}}};
        const gltf::SharedAsset scene = assetOf(json);
        json["extensions"]["KHR_xmp_json_ld"]["packets"][0]["dc:title"] = "model";
        QCOMPARE(content::noticeOnAdding(*assetOf(json)), "");
        const Json saved = *saveWith(scene, {assetOf(json)}, "a.gltf")->package.json;
        const int packet = saved["nodes"][1]["extensions"]["KHR_xmp_json_ld"]["packet"];
        QCOMPARE(saved["extensions"]["KHR_xmp_json_ld"]["packets"][packet]["dc:title"], "model");
    }

    void requiresOnlyWhatDecodingNeedsAndSaysSo()
    {
        Json json = triangleJson();
        json["extensionsUsed"] = json["extensionsRequired"] = {"KHR_materials_unlit"};
        const gltf::SharedAsset unlit = assetOf(json);
        const gltf::SharedAsset packed = assetOf(meshoptTriangle("EXT_meshopt_compression"));
        QCOMPARE(content::noticeOnAdding(*unlit), "");
        VERIFY_CONTAINS(content::noticeOnAdding(*packed), "only in programs that read EXT_meshopt_compression");
        const Json saved = *saveWith(assetOf(triangleJson()), {unlit, packed}, "a.glb")->package.json;
        QCOMPARE(saved["extensionsUsed"], Json::array({"KHR_materials_unlit", "EXT_meshopt_compression"}));
        QCOMPARE(saved["extensionsRequired"], Json::array({"EXT_meshopt_compression"}));
    }

    void aCompressedModelOpensAgain()
    {
        for (const char* extension : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
            const gltf::SharedAsset model = assetOf(meshoptTriangle(extension));
            for (const char* name : {"a.gltf", "a.glb"})
                QCOMPARE(PlacedObjects(saveWith(assetOf(triangleJson()), {model}, name)->scene).bounds().max,
                         Vec3(4, 5, 0));
            QCOMPARE(PlacedObjects(saveWith(model, {}, "alone.glb")->scene).bounds().max, Vec3(4, 5, 0));
        }
    }
};

QTEST_GUILESS_MAIN(TestAddedModels)
#include "TestAddedModels.moc"
