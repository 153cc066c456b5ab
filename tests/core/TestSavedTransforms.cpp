#include "FileSamples.h"

using namespace sandbox;
using namespace sandbox::test;

namespace {

constexpr double keyTolerance = 1e-3; // a quantised rotation is good to about a tenth of this

int addFloats(Json& json, const std::vector<float>& values, int width)
{
    const int view = addView(json, bytesOf(values));
    return gltf::append(json["accessors"], {{"bufferView", view},
                                            {"componentType", 5126},
                                            {"type", width == 1 ? "SCALAR" : "VEC" + std::to_string(width)},
                                            {"count", values.size() / width}});
}

/// Two triangles that share three samplers, each with keys at 0 and 1 s.
Json animatedPair(const std::string& interpolation)
{
    Json json = triangleJson();
    json["nodes"] = Json::parse(R"([{"mesh": 0, "translation": [1, 2, 3], "rotation": [0, 0.6, 0, 0.8],
                                     "scale": [1, 2, 0.5]}, {"mesh": 0}])");
    json["scenes"][0]["nodes"] = {0, 1};
    const bool isCubic = interpolation == "CUBICSPLINE";
    const int times = addFloats(json, {0, 1}, 1);
    Random random(3);
    Json animation;
    for (const std::string path : {"translation", "rotation", "scale"}) {
        const int width = path == "rotation" ? 4 : 3;
        std::vector<float> values;
        for (int element = 0; element < (isCubic ? 6 : 2); ++element) {
            const Quat q = random.rotation();
            const Vec4 value = width == 4 ? Vec4(q.x, q.y, q.z, q.w) : Vec4(random.within(1) + 2.0, 0);
            values.insert(values.end(), &value[0], &value[0] + width);
        }
        const int output = addFloats(json, values, width);
        const int sampler = gltf::append(animation["samplers"],
                                         {{"input", times}, {"output", output}, {"interpolation", interpolation}});
        for (const int node : {0, 1})
            animation["channels"].push_back({{"sampler", sampler}, {"target", {{"node", node}, {"path", path}}}});
    }
    json["animations"] = Json::array({animation});
    return json;
}

Vec4 sampleAt(const gltf::Column& keys, const std::string& interpolation, double t)
{
    if (interpolation == "STEP")
        return keys[0];
    if (interpolation != "CUBICSPLINE")
        return glm::mix(Vec4(keys[0]), Vec4(keys[1]), t);
    const double t2 = t * t;
    const double t3 = t2 * t;
    return (2 * t3 - 3 * t2 + 1) * Vec4(keys[1]) + (t3 - 2 * t2 + t) * Vec4(keys[2]) +
           (3 * t2 - 2 * t3) * Vec4(keys[4]) + (t3 - t2) * Vec4(keys[3]);
}

/// A node's world matrix as a player would have it at a time between the two keys.
Mat4 playedAt(const gltf::Asset& asset, NodeId node, double time)
{
    Scene scene = asset.scene;
    gltf::Accessors accessors(asset.package);
    const gltf::Value animation = accessors.root()["animations"].at(0);
    for (const gltf::Value& channel : animation["channels"].items()) {
        const gltf::Value sampler = channel["sampler"].lookUp(animation["samplers"]);
        const Vec4 v = sampleAt(accessors.floats(sampler["output"], 3), sampler["interpolation"].text(), time);
        Transform& local = scene.nodes.edit(channel["target"]["node"].count()).state.local;
        const std::string path = channel["target"]["path"].text();
        if (path == "rotation")
            local.rotation = glm::normalize(Quat(v.w, v.x, v.y, v.z));
        else
            (path == "scale" ? local.scale : local.translation) = v;
    }
    return scene.worldMatrix(node);
}

double matrixGap(const Mat4& a, const Mat4& b)
{
    double most = 0;
    for (int column = 0; column < 4; ++column)
        most = std::max(most, glm::distance(a[column], b[column]));
    return most;
}

} // namespace

class TestSavedTransforms : public QObject {
    Q_OBJECT

    Scratch path;

    /// Applies `change` to the first node, and expects its whole animation, and no other node's, to follow.
    void expectToFollow(const Json& json, const Mat4& change, const QString& name = "a.gltf")
    {
        const gltf::SharedAsset original = assetOf(json);
        gltf::SceneFile file(original);
        Transform& local = file.scene.nodes.edit(0).state.local;
        local = Transform::fromMatrix(change * local.matrix());
        gltf::save(file, path(name));
        const gltf::SharedAsset saved = read(path(name));
        COMPARE_NEAR(matrixGap(saved->scene.worldMatrix(0), local.matrix()), 0.0, 1e-9);
        for (const double time : {0.0, 0.3, 1.0}) {
            COMPARE_NEAR(matrixGap(playedAt(*saved, 0, time), change * playedAt(*original, 0, time)), 0.0,
                         keyTolerance);
            QCOMPARE(playedAt(*saved, 1, time), playedAt(*original, 1, time));
        }
    }

    static Mat4 turned(const Vec3& scale)
    {
        return Transform{{5, -1, 2}, glm::angleAxis(1.1, glm::normalize(Vec3(1, 2, 3))), scale}.matrix();
    }

private Q_SLOTS:
    void keysFollowTheirNode_data()
    {
        QTest::addColumn<QString>("interpolation");
        for (const char* name : {"LINEAR", "STEP", "CUBICSPLINE"})
            QTest::newRow(name) << name;
    }

    void keysFollowTheirNode()
    {
        QFETCH(const QString, interpolation);
        const Json json = animatedPair(interpolation.toStdString());
        expectToFollow(json, Pose{{0, -4, 0}}.matrix());
        expectToFollow(json, turned(Vec3(1)), "a.glb");
        expectToFollow(json, turned(Vec3(2.5)));
        expectToFollow(json, turned({2, -2, 2}));
        expectToFollow(json, turned({3, 1, 0.5})); // which shears it
    }

    void soDoQuantisedAndSparseKeys()
    {
        Json json = animatedPair("LINEAR");
        const auto outputOf = [&](int sampler) -> Json& {
            return json["accessors"][json["animations"][0]["samplers"][sampler]["output"].get<int>()];
        };
        const int shorts = addView(json, bytesOf<qint16>({0, 0, 0, 32767, -23170, 0, 0, 23170}));
        outputOf(1).update({{"bufferView", shorts}, {"componentType", 5122}, {"normalized", true}});
        const int place = addView(json, bytesOf<quint32>({1}));
        const int value = addView(json, bytesOf<float>({7, 8, 9}));
        outputOf(0).erase("bufferView");
        outputOf(0)["sparse"] = {{"count", 1},
                                 {"indices", {{"bufferView", place}, {"componentType", 5125}}},
                                 {"values", {{"bufferView", value}}}};
        expectToFollow(json, turned(Vec3(2)));
    }

    void soDoKeysThatPointAtTheNode()
    {
        Json json = animatedPair("LINEAR");
        json["animations"][0]["channels"] = Json::parse(R"([{"sampler": 0, "target": {"path": "pointer",
            "extensions": {"KHR_animation_pointer": {"pointer": "/nodes/1/translation"}}}}])");
        const auto firstKey = [](const gltf::Package& package) {
            gltf::Accessors accessors(package);
            return Vec3(accessors.floats(accessors.root()["animations"].at(0)["samplers"].at(0)["output"], 3)[0]);
        };
        gltf::SceneFile file(assetOf(json));
        file.scene.nodes.edit(1).state.local.translation.y = 5;
        COMPARE_NEAR(firstKey(gltf::compose(file).package), firstKey(file.assets[0]->package) + up * 5.0, 1e-6);
    }

    void aMoveRewritesOnlyTranslationKeysAndLeavesNoSideFile()
    {
        const Json json = animatedPair("LINEAR");
        gltf::SceneFile file(assetOf(json));
        file.scene.nodes.edit(0).state.local.translation.x = 9;
        gltf::save(file, path("moved/a.gltf"));
        QCOMPARE(jsonOf(path("moved/a.gltf"))["accessors"].size(), json["accessors"].size() + 1);
        QCOMPARE(QDir(path("moved")).entryList(QDir::Files), QStringList{"a.gltf"});
    }

    void aPastedChildKeepsItsShearWithoutAMatrix()
    {
        Random random(5);
        for (int round = 0; round < 30; ++round) {
            Json json = triangleJson();
            Vec3 scale = random.within(3);
            if (round % 5 == 0)
                scale.y = 0;
            json["nodes"] = {{{"children", {1}}, {"scale", gltf::toJson(scale)}},
                             {{"mesh", 0}, {"rotation", gltf::toJson(random.rotation())}, {"translation", {1, 2, 3}}}};
            gltf::SceneFile file(assetOf(json));
            const NodeId pasted = file.appendFrom(file, std::array{1}).front();
            gltf::Composition composed = gltf::compose(file);
            gltf::writePackage(composed.package, path("a.gltf"));
            const Scene saved = read(path("a.gltf"))->scene;
            QCOMPARE(meshesOf(saved).size(), 2U);
            COMPARE_NEAR(matrixGap(saved.worldMatrix(composed.indexOfNode[pasted]), file.scene.worldMatrix(pasted)),
                         0.0, 1e-9);
            QVERIFY(!readBytes(path("a.gltf")).contains("matrix"));
        }
    }

    void aShearedPropReopensUpright()
    {
        gltf::SceneFile file(assetOf(triangleJson()));
        file.scene.nodes.edit(0).state.local = Transform::fromMatrix(
            Transform{.scale = {3, 1, 1}}.matrix() * Pose{Vec3(0), glm::angleAxis(pi / 4, up)}.matrix());
        gltf::save(file, path("a.gltf"));
        const PlacedObjects reopened(read(path("a.gltf"))->scene);
        COMPARE_NEAR(reopened.pose(reopened.all().at(0)).rotation * up, up, 1e-9);
    }

    void aFilesOwnShearedMatrixStaysOne()
    {
        Json json = triangleJson();
        json["nodes"][0]["matrix"] = {1, 0, 0, 0, 0.5, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        gltf::SceneFile file(assetOf(json));
        file.scene.nodes.edit(0).state.local.translation.x = 9;
        json["nodes"][0]["matrix"][12] = 9;
        QCOMPARE(*gltf::compose(file).package.json, json);
    }
};

QTEST_GUILESS_MAIN(TestSavedTransforms)
#include "TestSavedTransforms.moc"
