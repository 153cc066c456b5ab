#include "scene/Framing.h"
#include "support/BackendTest.h"
#include "support/Scenes.h"
#include "viewport/Environment.h"
#include "viewport/presenting/Repainter.h"

using namespace sandbox;
using namespace sandbox::test;

namespace {

constexpr QSize shadingViewSize(480, 360);
constexpr unsigned plaster = 0xC0C0C0;

/// Closed, 6 m square and 2.5 m high.
void addRoom(Builder& b)
{
    b.add("Floor", props::block({8, 0.1, 8}, plaster), {Vec3(0, -0.1, 0)});
    b.add("Ceiling", props::block({8, 0.1, 8}, plaster), {Vec3(0, 2.5, 0)});
    for (const double side : {-3.05, 3.05}) {
        b.add("Wall", props::block({0.1, 2.5, 8}, plaster), {Vec3(side, 0, 0)});
        b.add("Wall", props::block({8, 2.5, 0.1}, plaster), {Vec3(0, 0, side)});
    }
}

void addLight(Scene& scene, const Light& light, const Pose& pose)
{
    Node node;
    node.state.local = {pose.position, pose.rotation};
    node.state.light = std::make_shared<const Light>(light);
    scene.append(node, noNode);
}

Camera lookingAt(const Vec3& target, const Vec3& eye)
{
    Camera camera{eye};
    camera.lookAlong(target - eye);
    return camera;
}

/// The largest difference in any colour of any pixel, in levels of 255.
int largestDifference(const QImage& a, const QImage& b)
{
    int most = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            for (const auto level : {&QColor::red, &QColor::green, &QColor::blue})
                most = std::max(most, std::abs((a.pixelColor(x, y).*level)() - (b.pixelColor(x, y).*level)()));
    return most;
}

/// 16 by 8 pixels, dim and blue but for one bright red one, high up toward +X. Its rows are packed in runs.
QByteArray panoramaBytes()
{
    QByteArray bytes = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 8 +X 16\n";
    constexpr std::array<std::uint8_t, 4> dim{20, 20, 200, 128};
    constexpr std::array<std::uint8_t, 4> bright{200, 20, 20, 136};
    for (int row = 0; row < 8; ++row) {
        bytes += QByteArray::fromHex("02020010");
        for (std::size_t i = 0; i < 4; ++i)
            for (const int byte :
                 std::array<int, 6>{128 + 12, dim.at(i), 1, (row == 2 ? bright : dim).at(i), 128 + 3, dim.at(i)})
                bytes += static_cast<char>(byte);
    }
    return bytes;
}

} // namespace

/// Light, shade and shine.
class TestShading : public BackendTest {
    Q_OBJECT

    QTemporaryDir m_folder;

    QImage pictureOf(const Scene& scene, const Camera& camera, const Ambience& ambience = {})
    {
        return m_snapshot->take(PlacedObjects(scene), camera, shadingViewSize, ambience);
    }

    /// A ball of 0.5 m radius with this material, on a white floor, seen from 45° above.
    QImage ballOf(const char* material)
    {
        Builder b;
        b.add("Floor", props::block({8, 0.1, 8}, 0xFFFFFF), {Vec3(0, -0.1, 0)});
        b.add("ball", props::ball(0.5, 0x102030), {});
        Json json = jsonOf(b.save(m_folder.filePath("ball.gltf")));
        json["materials"].back() = Json::parse(material);
        return pictureOf(read(writeBytes(m_folder.filePath("ball.gltf"), json.dump().c_str()))->scene,
                         lookingAt({0, 0.5, 0}, {0, 2, 1.5}));
    }

private Q_SLOTS:
    void aGapOfACentimetreShowsIndoors()
    {
        Camera camera = lookingAt({0, 0, 0.04}, {0, 0.35, 0.7});
        for (const double orthoHeight : {0.0, 0.8}) {
            camera.orthoHeight = orthoHeight;
            const auto floorAt = [&](double lift, double z) {
                Builder b;
                addRoom(b);
                b.box("mug", {0.08, 0.1, 0.08}, {0, lift, 0});
                return colourAt(pictureOf(b.file().scene, camera), camera, {0, 0, z}).g;
            };
            const double open = floorAt(0, 0.3);
            QVERIFY(open > 120);
            QVERIFY(floorAt(0, 0.046) < open * 0.8);
            // Under the lifted mug, it is darker than anywhere beside the resting one.
            QVERIFY(floorAt(0.01, 0.028) < floorAt(0, 0.046) - 8);
        }
    }

    void thePlaneThatStandsInForAFloorGetsShade()
    {
        Builder b;
        b.box("box", Vec3(0.4), {0.01, 0, 0.01});
        Scene scene = b.file().scene;
        scene.ground = 0;
        const Camera camera = lookingAt({}, {0, 1, 1});
        const QImage picture = pictureOf(scene, camera);
        QVERIFY(colourAt(picture, camera, {-0.05, 0, 0.225}).g < colourAt(picture, camera, {-0.05, 0, 0.55}).g - 15);
    }

    void wallsThatMeetDifferInTheShade()
    {
        Builder b;
        addRoom(b);
        const Scene scene = b.file().scene;
        for (const Vec3& corner : {Vec3(3, 0, 3), Vec3(3, 0, -3), Vec3(-3, 0, 3), Vec3(-3, 0, -3)}) {
            const Camera camera = lookingAt(corner + up, up);
            const QImage picture = pictureOf(scene, camera);
            const auto levelAt = [&](double x, double z) {
                return colourAt(picture, camera, corner * Vec3(x, 0, z) + up).g;
            };
            QVERIFY(std::abs(levelAt(1, 0.6) - levelAt(0.6, 1)) > 8);
            QVERIFY(levelAt(1, 0.99) < levelAt(1, 0.6) - 15);
        }
    }

    void aFarLampLeavesTheSunAlone()
    {
        for (const double lux : {3.0, 2000.0}) {
            Builder b;
            b.floor();
            b.box("box", Vec3(1), {});
            Scene scene = b.file().scene;
            const Camera camera = lookingAt({}, {0, 3, 4});
            addLight(scene, {.type = Light::Type::Directional, .intensity = lux},
                     {{}, glm::angleAxis(-0.9, Vec3(1, 0, 0))});
            const QImage sunlit = pictureOf(scene, camera);
            const double floor = colourAt(sunlit, camera, {0, 0, 2}).g;
            QVERIFY(floor > colourAt(sunlit, camera, {0, 0, -1.2}).g + 25 && floor < 245);
            addLight(scene, {.intensity = 200}, {Vec3(0, 10, 200)});
            QVERIFY(largestDifference(pictureOf(scene, camera), sunlit) <= 2);
        }
    }

    void aStopDoublesTheLight()
    {
        Builder b;
        addRoom(b);
        const Scene scene = b.file().scene;
        const Camera camera = lookingAt({}, {0, 1, 1});
        const auto lightAt = [&](double stops) {
            return std::pow(colourAt(pictureOf(scene, camera, {nullptr, stops}), camera, {}).g / 255, 2.2);
        };
        COMPARE_NEAR(lightAt(1) / lightAt(0), 2, 0.1);
    }

    void aLampCastsShadowsEveryWayButNotOfItsBulb()
    {
        const Vec3 lamp(0.2, 1.25, 0.1);
        for (int way = 0; way < 6; ++way) {
            const int axis = way / 2;
            Vec3 along(0);
            along[axis] = way % 2 == 0 ? 1 : -1;
            Vec3 aside(0);
            aside[(axis + 1) % 3] = 0.3;
            aside[(axis + 2) % 3] = 0.2;
            const double distance = axis == 1 ? 1.25 : 3 - glm::dot(lamp, along);
            const Vec3 shaded = lamp + (along + aside) * distance;
            Builder b;
            addRoom(b);
            b.box("bulb", Vec3(0.1), lamp - up * 0.05);
            b.box("screen", Vec3(0.1), lamp + (along + aside) * 0.6 - up * 0.05);
            Scene scene = b.file().scene;
            addLight(scene, {.intensity = 8}, {lamp});
            const Camera camera = lookingAt(lamp + along * distance, lamp - along * 0.9 - aside);
            const QImage picture = pictureOf(scene, camera);
            QVERIFY2(colourAt(picture, camera, shaded).g <
                         colourAt(picture, camera, lamp + (along - aside) * distance).g - 20,
                     qPrintable(QString::number(way)));
        }
    }

    void aMovedPropTakesItsShadeAlongAndLeavesNoSeams()
    {
        Builder b;
        addRoom(b);
        const ObjectId box = b.box("box", Vec3(0.2), {-0.8, 0, 0});
        b.box("crate", Vec3(0.5), {0, 0, -0.5});
        Scene scene = b.file().scene;
        addLight(scene, {.intensity = 5}, {Vec3(-2, 1, -1)});
        PlacedObjects placed(scene);
        const Camera camera = lookingAt({}, {0, 1.5, 2});
        const GraphicsDevice device(m_backend);
        Repainter repainter(device);
        QImage shown;
        const auto refresh = [&] { repainter.refresh({placed, camera}, shadingViewSize, 1).paintOn(shown); };
        const auto refine = [&] {
            int patches = 0;
            while (repainter.isRough()) {
                if (const Repainter::Patch patch = repainter.refine(); !patch.pixels.isEmpty()) {
                    patch.paintOn(shown);
                    ++patches;
                }
            }
            return patches;
        };
        refresh();
        QVERIFY(refine() <= 1);
        for (int step = 1; step <= 4; ++step) {
            placed.setPose(box, {Vec3(-0.8 + step * 0.3, 0.3 - step * 0.075, 0)});
            refresh();
        }
        const QImage held = shown.copy();
        refine();
        const QImage wanted = m_snapshot->take(placed, camera, shadingViewSize);
        const Vec3 foot(0.4, 0, 0.115);
        QVERIFY(colourAt(held, camera, foot).g < colourAt(held, camera, foot + Vec3(0.1, 0, 0.3)).g - 15);
        COMPARE_NEAR(colourAt(held, camera, foot), colourAt(wanted, camera, foot), 4);
        COMPARE_NEAR(differenceBeyondEdges(shown, wanted, 9), 0, 1e-4);
    }

    void aPictureTooLargeForOneDepthMapHasNoSeams()
    {
        Builder b;
        b.floor();
        b.box("kerb", {30, 0.2, 0.2}, {});
        const Camera camera{.position = {0, 5, 5}, .pitch = -pi / 4, .orthoHeight = 0.6};
        const QImage picture = m_snapshot->take(PlacedObjects(b.file().scene), camera, {4400, 300});
        const QImage strip = picture.copy(1002, 0, 30, 300);
        QVERIFY(qGreen(strip.pixel(0, 187)) < qGreen(strip.pixel(0, 290)) - 15);
        for (const int x : {2034, 4083})
            QVERIFY(largestDifference(picture.copy(x, 0, 30, 300), strip) <= 3);
    }

    void glassTintsWhatIsBehindIt()
    {
        const QImage picture = ballOf(
            R"({"pbrMetallicRoughness": {"baseColorFactor": [0.1, 1, 0.1, 1], "metallicFactor": 0, "roughnessFactor": 0},
                       "extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}})");
        const QColor through = picture.pixelColor(200, 200);
        QVERIFY(through.green() > 190 && through.red() < 110);
    }

    void aClearCoatGlintsAndSheenLightsTheRim()
    {
        const auto black = [this](const QByteArray& extensions) {
            return ballOf(
                R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1], "metallicFactor": 0}, "extensions": {)" +
                extensions + "}}");
        };
        const auto brightest = [](const QImage& picture) {
            int most = 0;
            for (int y = 135; y < 225; ++y)
                for (int x = 195; x < 285; ++x)
                    most = std::max(most, qGreen(picture.pixel(x, y)));
            return most;
        };
        QVERIFY(brightest(black("")) < 90);
        QVERIFY(brightest(black(
                    R"("KHR_materials_clearcoat": {"clearcoatFactor": 1, "clearcoatRoughnessFactor": 0.2})")) > 200);
        const QImage velvet =
            black(R"("KHR_materials_sheen": {"sheenColorFactor": [1, 0, 0], "sheenRoughnessFactor": 0.3})");
        const QColor rim = velvet.pixelColor(170, 180);
        QVERIFY(rim.red() > rim.green() + 50 && rim.red() > qRed(velvet.pixel(240, 180)) + 30);
    }

    void aPanoramaGivesTheSkyAndTheSun()
    {
        const Ambience ambience{Environment::read(writeBytes(m_folder.filePath("sky.hdr"), panoramaBytes()))};
        Builder b;
        b.add("Floor", props::block({8, 0.1, 8}, plaster), {Vec3(0, -0.1, 0)});
        b.box("box", Vec3(1), {});
        const Camera camera = lookingAt({}, {0, 2, 6});
        const QImage picture = pictureOf(b.file().scene, camera, ambience);
        const QColor sky = picture.pixelColor(240, 5);
        QVERIFY(sky.blue() > sky.red() + 80);
        QVERIFY(colourAt(picture, camera, {1.3, 0, 0}).r > colourAt(picture, camera, {-1.3, 0, 0}).r + 60);
    }

    void aDamagedPanoramaIsRefused()
    {
        const auto errorFor = [this](const QByteArray& bytes) {
            return errorOf([&] { Environment::read(writeBytes(m_folder.filePath("bad.hdr"), bytes)); });
        };
        VERIFY_CONTAINS(errorFor(pngBytes(Qt::red)), "not a Radiance");
        VERIFY_CONTAINS(errorFor(panoramaBytes().replace("+X 16", "+X 99999")), "not a Radiance");
        VERIFY_CONTAINS(errorFor(panoramaBytes().chopped(3)), "damaged");
        VERIFY_CONTAINS(errorFor(panoramaBytes().replace(static_cast<char>(128 + 3), static_cast<char>(128 + 9))),
                        "damaged");
    }

    void aFileGivesOnlyTheCamerasOfItsSceneAndTheLightsThatAreVisible()
    {
        Json json = triangleJson();
        json["cameras"] = Json::parse(R"([{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}},
            {"type": "orthographic", "orthographic": {"xmag": 3, "ymag": 2, "znear": 0, "zfar": 9}}])");
        json["extensions"]["KHR_lights_punctual"]["lights"] = Json::parse(R"([{"type": "point"}])");
        for (const Json& node : Json::parse(R"([{"camera": 0}, {"camera": 1},
                {"children": [4], "extensions": {"KHR_node_visibility": {"visible": false}}},
                {"extensions": {"KHR_lights_punctual": {"light": 0}}}])"))
            json["nodes"].push_back(node);
        json["scenes"] = Json::parse(R"([{"nodes": [0, 2, 3]}, {"nodes": [1]}])");
        const Scene scene = parse(json.dump().c_str())->scene;
        const PlacedObjects placed(scene);
        QCOMPARE(openingCamera(scene, placed, 1).orthoHeight, 4);
        QVERIFY(placed.attachments()->lights.empty());
    }
};

QTEST_MAIN(TestShading)
#include "TestShading.moc"
