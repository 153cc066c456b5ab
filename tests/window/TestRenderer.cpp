#include "content/BuiltIn.h"
#include "scene/Framing.h"
#include "support/BackendTest.h"
#include "support/Scenes.h"
#include "viewport/Viewport.h"

#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
#include <QRhiWidget>
#endif

using namespace sandbox;
using namespace sandbox::test;

namespace {

constexpr QSize size(320, 240);

} // namespace

class TestRenderer : public BackendTest {
    Q_OBJECT

    /// The middle of a triangle with this material, seen from the front or from behind.
    Vec3 colourOf(const char* material, double side = 1, const Json& node = Json::object())
    {
        Json json = triangleJson();
        json["materials"] = Json::array({Json::parse(material)});
        json["images"] = {{{"uri", "data:image/png;base64," + pngBytes({200, 100, 50, 100}).toBase64().toStdString()}}};
        json["textures"] = {{{"source", 0}}};
        json["meshes"][0]["primitives"][0]["material"] = 0;
        json["nodes"][0].update(node);
        json["extensions"]["KHR_lights_punctual"]["lights"] =
            Json::parse(R"([{"type": "point", "color": [0, 1, 0], "intensity": 3}])");
        json["nodes"].push_back(
            {{"translation", {0.3, 0.3, 1}}, {"extensions", {{"KHR_lights_punctual", {{"light", 0}}}}}});
        const PlacedObjects placed(parse(json.dump().c_str())->scene);
        const Vec3 middle =
            transformPoint(placed.pose(0).matrix() * placed.object(0).meshes[0].toObject, {0.3, 0.3, 0});
        const Camera camera{middle + Vec3(0, 0, 2 * side), side > 0 ? 0 : pi};
        return colourAt(m_snapshot->take(placed, camera, size), camera, middle + up * 0.1);
    }

private Q_SLOTS:
    void vulkansValidationLayerIsHeard()
    {
        if (!VulkanValidation::provokeError())
            QSKIP("Vulkan's validation layer is not installed");
        VERIFY_CONTAINS(VulkanValidation::takeErrors(), "usage");
    }

    void drawsMaterialsAsAuthored()
    {
        const char* unlit =
            R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "extensions": {"KHR_materials_unlit": {}}})";
        const Vec3 texel(200, 100, 50);
        const auto with = [&](const QByteArray& member) { return colourOf(QByteArray(unlit).insert(1, member + ',')); };
        COMPARE_NEAR(colourOf(unlit), texel, 2);
        COMPARE_NEAR(colourOf(unlit, 1, {{"scale", {-1, 1, 1}}}), texel, 2);
        const Vec3 sky = with(R"("alphaMode": "MASK")");
        QVERIFY(sky.b > 200);
        COMPARE_NEAR(with(R"("alphaMode": "MASK", "alphaCutoff": 0.3)"), texel, 2);
        COMPARE_NEAR(with(R"("alphaMode": "BLEND")"), glm::mix(sky, texel, 100 / 255.0), 4);
        QVERIFY(colourOf(unlit, -1).b > 200);
        COMPARE_NEAR(colourOf(QByteArray(unlit).insert(1, R"("doubleSided": true,)"), -1), texel, 2);
        QVERIFY(
            colourOf(R"({"emissiveFactor": [1, 0, 0], "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}})").r >
            230);
        const char* grey = R"({"pbrMetallicRoughness": {"baseColorFactor": [0.3, 0.3, 0.3, 1], "metallicFactor": 0}})";
        QVERIFY(colourOf(grey, 1, {{"children", {1}}}).g > colourOf(grey).g + 20);
    }

    void castsShadowsFromATableTopToATown()
    {
        for (const double scale : {0.05, 1.0, 60.0}) {
            Builder b;
            b.floor({1000, 0, 0}, 600);
            b.box("roof", Vec3(2, 0.05, 2) * scale, Vec3(1000, 0, 0) + up * (scale * 0.5));
            const Camera camera{Vec3(1000, 0, 0) + Vec3(0, 0.4, 3) * scale, 0, -0.1};
            const QImage picture = m_snapshot->take(PlacedObjects(b.file().scene), camera, size);
            const Vec3 shaded = colourAt(picture, camera, {1000, 0, 0});
            QVERIFY(shaded.g < colourAt(picture, camera, Vec3(1000, 0, 0) + Vec3(-1, 0, 1) * scale).g - 25);
            QVERIFY(shaded.g > 70);
        }
    }

    void aRoughPictureKeepsTheShadowsOnTinyProps()
    {
        Builder b;
        b.floor({}, 60);
        b.box("roof", {20, 0.1, 20}, {-14, 5, 2});
        for (int i = 0; i < 20; ++i)
            b.box("box", Vec3(1), {i * 2 - 19, 0, 0});
        const PlacedObjects placed(b.file().scene);
        const Camera camera{{0, 8, 55}, 0, -0.14};
        const QSize pixels(960, 540);
        const GraphicsDevice device(m_backend);
        Renderer renderer(device.rhi());
        renderer.update(placed, {camera, {pixels.width(), pixels.height()}});
        const QImage unsimplified = renderer.draw({placed, camera, pixels, QRect({}, pixels), {}, Quality::Rough});
        QTRY_VERIFY_WITH_TIMEOUT(!renderer.isSimplifying(), 60'000);
        const QImage rough = renderer.draw({placed, camera, pixels, QRect({}, pixels), {}, Quality::Rough});
        QVERIFY(rough != unsimplified);
        const QImage fine = renderer.draw({placed, camera, pixels, QRect({}, pixels), {}, Quality::Fine});
        const Vec3 shaded(-11, 0.6, 0.5);
        const Vec3 sunlit(11, 0.6, 0.5);
        QVERIFY(colourAt(fine, camera, shaded).r < colourAt(fine, camera, sunlit).r - 25);
        for (const Vec3& point : {shaded, sunlit, shaded + Vec3(1, -0.6, 1), sunlit + Vec3(1, -0.6, 4)})
            for (const QImage& hasty : {unsimplified, rough})
                COMPARE_NEAR(colourAt(hasty, camera, point), colourAt(fine, camera, point), 20);
    }

    void standInsLookLikeWhatTheyStandFor()
    {
        const gltf::SharedAsset demo = content::demoScene();
        const PlacedObjects placed(demo->scene);
        const Camera camera = overviewCamera(placed, 1);
        const QSize pixels = size * 2;
        const GraphicsDevice device(m_backend);
        const auto pictureOf = [&](Renderer::Meshes meshes) {
            Renderer renderer(device.rhi(), meshes);
            renderer.update(placed, {camera, {pixels.width(), pixels.height()}});
            const auto draw = [&] {
                return renderer.draw({placed, camera, pixels, QRect({}, pixels), {}, Quality::Rough});
            };
            draw();
            std::ignore = QTest::qWaitFor([&] { return !renderer.isSimplifying(); }, 60'000);
            return draw();
        };
        const QImage whole = pictureOf(Renderer::Meshes::Whole);
        const QImage simplified = pictureOf(Renderer::Meshes::Simplified);
        QVERIFY(visibleDifference(simplified, whole) > 0);
        COMPARE_NEAR(differenceBeyondEdges(simplified, whole), 0, 0.0005);
    }

    void parallelRaysShowThingsAtTheirSizeAtAnyDistance()
    {
        Builder b;
        b.floor({}, 30);
        b.add("red", props::block(Vec3(1), 0xD01010), {Vec3(1, 0, 0)});
        const PlacedObjects placed(b.file().scene);
        for (const double height : {3.0, 400.0}) {
            const Camera camera{.position = {0, height, 0}, .pitch = -pi / 2, .orthoHeight = 4};
            const View view{camera, {size.width(), size.height()}};
            const Vec2 corner(250, 150);
            COMPARE_NEAR(Vec3(view.project({1.5, 1, 0.5}).value_or(Vec2(0)), 0), Vec3(corner, 0), 1e-6);
            COMPARE_NEAR(view.rayThrough(corner).at(height - 1), Vec3(1.5, 1, 0.5), 1e-6);
            const QImage picture = m_snapshot->take(placed, camera, size);
            QVERIFY(colourAt(picture, camera, {1.47, 1, 0.47}).g < 90);
            QVERIFY(colourAt(picture, camera, {1.53, 1, 0.53}).g > 90);
            QVERIFY(camera.framing(placed.boundsOf(1), 1).orthoHeight < 1.5);
        }
    }

    void theGridLiesOnFloorsAndNotOnProps()
    {
        for (const unsigned floorColour : {0x101010U, 0x808080U, 0xF0F0F0U}) {
            Builder b;
            b.add("Floor", props::block({30, 0.1, 30}, floorColour), {Vec3(0, -0.1, 0)});
            b.box("box", Vec3(1), {0, 0, 0});
            const PlacedObjects placed(b.file().scene);
            const Camera camera{.position = {0, 9, 0}, .pitch = -pi / 2, .orthoHeight = 6};
            const GraphicsDevice device(m_backend);
            Renderer renderer(device.rhi());
            renderer.update(placed, {camera, {size.width(), size.height()}});
            const QRect whole({}, size);
            const QImage plain = renderer.draw({placed, camera, size, whole, {}});
            const QImage gridded = renderer.draw({placed, camera, size, whole, {}, Quality::Fine, 1, whole, 1});
            const auto changeAround = [&](const Vec3& point) {
                double most = 0;
                for (const double x : {-0.04, -0.01, 0.01, 0.04}) {
                    const Vec3 at = point + Vec3(x, 0, 0);
                    most = std::max(most, std::abs(colourAt(gridded, camera, at).g - colourAt(plain, camera, at).g));
                }
                return most;
            };
            QVERIFY(changeAround({-2, 0, 1.5}) > 10);
            QVERIFY(changeAround({0, 0, 1.5}) > changeAround({-2, 0, 1.5}));
            QCOMPARE(changeAround({-2.5, 0, 1.5}), 0);
            QCOMPARE(changeAround({0, 1, 0.2}), 0);
        }
    }

    void backendsAgree()
    {
        const gltf::SharedAsset demo = content::demoScene();
        const PlacedObjects placed(demo->scene);
        const Camera camera = openingCamera(demo->scene, placed, 1);
        const QImage byDefault = Snapshot({}).take(placed, camera, size);
        COMPARE_NEAR(visibleDifference(m_snapshot->take(placed, camera, size), byDefault), 0, 0.01);
    }

    void aSnapshotDoesNotDependOnWhenItIsTaken()
    {
        Builder b;
        for (int i = 0; i < 10; ++i)
            b.add("ball", props::ball(0.3, 0xD03020), {Vec3(i - 5, 0, 0)});
        const PlacedObjects placed(b.file().scene);
        const Camera camera{{0, 2, 30}};
        const GraphicsDevice device(m_backend);
        Renderer whole(device.rhi(), Renderer::Meshes::Whole);
        Renderer simplified(device.rhi());
        const auto draw = [&](Renderer& renderer) {
            renderer.update(placed, {camera, {size.width(), size.height()}});
            return renderer.draw({placed, camera, size, QRect({}, size), {}}).convertToFormat(QImage::Format_RGB32);
        };
        m_snapshot->take(placed, camera, size);
        const QImage wanted = draw(whole);
        // Until levels of detail have had the time to come.
        QVERIFY(QTest::qWaitFor([&] { return draw(simplified) != wanted; }, 60'000));
        QCOMPARE(m_snapshot->take(placed, camera, size), wanted);
    }

    void aMarkInFrontOfAnotherKeepsItsOutline()
    {
        Builder b;
        b.floor();
        b.box("shelf", {3, 2, 0.2}, {0, 0, -1});
        b.box("mug", Vec3(0.5), {0, 0.75, 0});
        constexpr ObjectId shelf = 1;
        constexpr ObjectId mug = 2;
        const PlacedObjects placed(b.file().scene);
        const View view{{{0, 1, 4}}, {size.width(), size.height()}};
        const GraphicsDevice device(m_backend);
        Renderer renderer(device.rhi());
        renderer.update(placed, view);
        const auto draw = [&](const Marks& marks) {
            return renderer.draw({placed, view.camera, size, QRect({}, size), marks});
        };
        const QRect aroundMug = screenRectOf(view, placed.boundsOf(mug).corners()) + (QMargins() + 4);
        for (std::size_t ofMug = 0; ofMug < markCount; ++ofMug) {
            for (std::size_t ofShelf = 0; ofShelf < markCount; ++ofShelf) {
                if (ofMug == ofShelf)
                    continue;
                Marks marks;
                marks.at(ofShelf) = {shelf};
                const QImage withoutMug = draw(marks).copy(aroundMug);
                marks.at(ofMug) = {mug};
                const QImage withBoth = draw(marks).copy(aroundMug);
                // The four columns left of the mug hold its outline, and none of its tint.
                const QRect edge(0, 0, 4, aroundMug.height());
                QVERIFY2(visibleDifference(withBoth.copy(edge), withoutMug.copy(edge)) > 0.15,
                         qPrintable(QString("mark %1 on mark %2").arg(ofMug).arg(ofShelf)));
            }
        }

        Marks selected;
        selected.at(static_cast<std::size_t>(Mark::Selected)) = {mug};
        Marks alsoHovered = selected;
        alsoHovered.at(static_cast<std::size_t>(Mark::Hovered)) = {mug};
        QCOMPARE(draw(alsoHovered), draw(selected));
    }

    void aViewThatQtCannotComposeIsReadBack()
    {
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
        const gltf::SharedAsset demo = content::demoScene();
        const PlacedObjects placed(demo->scene);
        const Camera camera = openingCamera(demo->scene, placed, 1);
        Viewport viewport(m_backend);
        auto* composed = viewport.findChild<QRhiWidget*>();
        if (!composed)
            QSKIP("a software driver is read back anyway, unless SANDBOX_EDITOR_COMPOSE is 1");
        Q_EMIT composed->renderFailed();
        QTRY_VERIFY(!viewport.findChild<QRhiWidget*>());
        viewport.resize(size);
        viewport.show();
        QVERIFY(QTest::qWaitForWindowExposed(&viewport));
        viewport.present({placed, camera, {}}, {});
        QTRY_VERIFY_WITH_TIMEOUT(viewport.isFinished(), 60'000);
        QCOMPARE(viewport.failure(), QString());
        COMPARE_NEAR(visibleDifference(viewport.grab().toImage(), m_snapshot->take(placed, camera, size)), 0, 0.002);
#else
        QSKIP("this Qt has no QRhiWidget");
#endif
    }

    void redrawingPartsGivesTheWholePicture()
    {
        Builder b;
        b.floor({}, 30);
        for (int i = 0; i < 6; ++i)
            b.box("box", Vec3(0.6), {i - 2.5, 0, -i * 0.4});
        const gltf::SceneFile file = b.file();
        const Camera camera{{0, 2.5, 5}, 0, -0.3};
        const auto finished = [](Viewport& viewport) {
            std::ignore = QTest::qWaitFor([&] { return viewport.isFinished(); }, 60'000);
            return viewport.grab().toImage();
        };
        PlacedObjects placed(file.scene);
        Viewport viewport(m_backend);
        viewport.resize(640, 480);
        viewport.show();
        QVERIFY(QTest::qWaitForWindowExposed(&viewport));
        Marks marks;
        const auto present = [&] {
            QTRY_VERIFY_WITH_TIMEOUT(!viewport.isDrawing(), 60'000);
            viewport.present({placed, camera, marks}, {});
        };
        present();
        const QImage before = finished(viewport);
        Random random(7);
        for (int move = 0; move < 12; ++move) {
            const ObjectId id = 1 + random.below(6);
            placed.setPose(id, {random.within(0.7) + Vec3(id - 3, 1, 0), random.rotation()});
            marks[static_cast<int>(Mark::Selected)] = {id};
            present();
        }
        Scene edited = file.scene;
        edited.nodes.edit(2).state.present = false;
        placed.follow(edited, {.removed = {2}});
        marks[static_cast<int>(Mark::Selected)] = {1};
        placed.setPose(1, {{-2, 1, 1}});
        present();
        const QImage inParts = finished(viewport);
        viewport.resetGraphics();
        present();
        QVERIFY(visibleDifference(inParts, before) > 0.02);
        COMPARE_NEAR(visibleDifference(inParts, finished(viewport)), 0, 0.002);
    }

    void saysWhatToInstallWithNoDriver()
    {
        VERIFY_CONTAINS(errorOf([] { Snapshot("none"); }), "libgl1-mesa-dri");
    }

    void everyPublicModelShowsSomething()
    {
        REQUIRE_SHARED_FILES();
        for (const QString& path : sharedScenes("")) {
            Scene scene = read(path)->scene;
            const PlacedObjects placed(scene);
            const Camera camera = overviewCamera(placed, 1);
            scene.roots.clear();
            const double shown = visibleDifference(m_snapshot->take(placed, camera, size),
                                                   m_snapshot->take(PlacedObjects(scene), camera, size));
            QVERIFY2(shown > 0 || placed.shownCount() == 0, qPrintable(path));
        }
    }
};

QTEST_MAIN(TestRenderer)
#include "TestRenderer.moc"
