#include "scene/Framing.h"
#include "support/Pictures.h"
#include "support/Workbench.h"
#include "viewport/GraphicsError.h"
#include "viewport/Snapshot.h"

#include <QPainter>

using namespace sandbox;
using namespace sandbox::test;

namespace {

constexpr QSize restingViewSize(320, 240);
/// Of the pixels. Levels of detail and shadow cascades change a few, along thin things and the edges of shadows.
constexpr double mostVisiblyDifferent = 0.001;

/// Boxes that share a material but need a pipeline each: plain and mirrored, as one-sided, two-sided, cut-out and
/// see-through things. The floor is large enough for several shadow cascades.
QString saveMixedScene(const QString& path)
{
    Builder scene;
    scene.floor({}, 60);
    for (int kind = 0; kind < 4; ++kind) {
        const int mesh = scene.addMesh(props::block({0.5, 1.2, 0.5}, 0x3060D0 + kind * 0x300000));
        for (const double side : {1.0, -1.0})
            scene.node(scene.place("box", mesh, {Vec3(side * (0.4 + kind * 0.7), 0, -kind)}))["scale"] = {side, 1, 1};
    }
    scene.addCamera({{0, 1.5, 5}, 0, -0.15});
    Json json = jsonOf(scene.save(path));
    const auto materialOf = [&json](int mesh) -> Json& {
        return json["materials"][json["meshes"][mesh]["primitives"][0]["material"].get<std::size_t>()];
    };
    materialOf(2)["doubleSided"] = true;
    materialOf(3)["alphaMode"] = "MASK";
    materialOf(4)["alphaMode"] = "BLEND";
    materialOf(4)["pbrMetallicRoughness"]["baseColorFactor"][3] = 0.6;
    return writeBytes(path, QByteArray::fromStdString(json.dump()));
}

} // namespace

/// However the window came by its picture, once it is still it shows what `render` would.
class TestRestingPicture : public QObject {
    Q_OBJECT

    std::optional<VulkanValidation> m_validation;
    QTemporaryDir m_folder;
    QString m_mixedScene;
    std::unique_ptr<Workbench> m_bench;
    QString m_backend;
    std::unique_ptr<Snapshot> m_snapshot;
    std::optional<GraphicsDevice> m_device;
    std::optional<Renderer> m_renderer;

    Viewport& viewport() { return m_bench->window().viewport(); }
    const PlacedObjects& placed() { return m_bench->editor().placed(); }

    /// Returns why the backend cannot be used, if so.
    QString switchTo(const QString& backend)
    {
        try {
            if (backend != m_backend) {
                m_snapshot = std::make_unique<Snapshot>(backend);
                m_renderer.reset();
                m_renderer.emplace(m_device.emplace(backend).rhi());
                viewport().setBackend(backend);
                m_backend = backend;
            }
            return {};
        } catch (const GraphicsError& error) {
            return error.what();
        }
    }

    static void compare(const QImage& shown, const QImage& wanted, const char* when)
    {
        const double share = differenceBeyondEdges(shown, wanted);
        QVERIFY2(share <= mostVisiblyDifferent,
                 qPrintable(QString("%1: %2 of the pixels differ").arg(when).arg(share)));
    }

    void compareAtRest(const char* when)
    {
        // `render` has no outlines, no messages and no axes.
        m_bench->document().select({});
        m_bench->window().frames().setPointer({});
        QVERIFY(m_bench->settle());
        QVERIFY(QTest::qWaitFor([this] { return viewport().isFinished(); }, 60'000));
        m_bench->window().messages().clear();
        m_bench->window().frames().axes().hide();
        QImage shown = viewport().grab().toImage();
        // A grab, unlike the screen, gets a QRhiWidget's texture before it is mirrored.
        for (const QWidget* layer : viewport().findChildren<QWidget*>())
            if (layer->property("mirrorVertically").toBool())
                shown = shown.transformed(QTransform::fromScale(1, -1));
        // Objects of its own, so that the renderer keeps nothing of the picture before.
        const PlacedObjects fresh(m_bench->editor().scene());
        compare(shown, m_snapshot->take(fresh, m_bench->editor().camera, shown.size()), when);
    }

    /// How many strips the window refines in depends on the machine's speed, so these are drawn directly.
    void compareStrips()
    {
        constexpr int stripHeight = 56; // pixels
        const Camera& camera = m_bench->editor().camera;
        const QRect whole({}, restingViewSize);
        const Marks none;
        m_renderer->update(placed(), {camera, {whole.width(), whole.height()}});
        const QImage wanted = m_renderer->draw({placed(), camera, whole.size(), whole, none});
        QImage joined(whole.size(), QImage::Format_RGB32);
        QPainter painter(&joined);
        for (QRect strip(0, 0, whole.width(), stripHeight); strip.intersects(whole); strip.translate(0, stripHeight))
            painter.drawImage(strip.topLeft(), m_renderer->draw({placed(), camera, whole.size(), strip, none}));
        painter.end();
        compare(joined, wanted, "in strips");
    }

    /// By the keys, and then by a set path, which is the same on a machine of any speed.
    void fly()
    {
        Editor& editor = m_bench->editor();
        const Camera start = editor.camera;
        const double stride = glm::distance(start.position, subjectOf(placed()).centre()) * 0.04;
        m_bench->tap(Qt::Key_1);
        m_bench->keyDown(Qt::Key_W);
        const bool hasMoved = QTest::qWaitFor([&] { return editor.camera != start; }, 60'000);
        m_bench->keyUp(Qt::Key_W);
        QVERIFY(hasMoved);
        QVERIFY(m_bench->settle());
        for (int step = 1; step <= 3; ++step) {
            editor.camera = start;
            editor.camera.position += start.forward() * (stride * step);
            editor.camera.yaw += 0.02 * step;
            m_bench->window().frames().request();
            QVERIFY(m_bench->settle());
        }
    }

    /// The hit nearest the middle of the view, on a prop if one is in sight.
    std::optional<PlacedObjects::Hit> somethingToDrag()
    {
        constexpr int spacing = 3; // pixels
        const View view = m_bench->editor().view();
        std::optional<PlacedObjects::Hit> best;
        std::pair<bool, double> bestRank(true, infinity);
        for (int y = spacing; y < restingViewSize.height(); y += spacing) {
            for (int x = spacing; x < restingViewSize.width(); x += spacing) {
                const std::optional<PlacedObjects::Hit> hit = placed().pick(view.rayThrough(Vec2(x, y)));
                if (!hit)
                    continue;
                const std::pair rank(placed().object(hit->object).role != Role::Prop,
                                     glm::distance(Vec2(x, y), view.size / 2.0));
                if (rank < bestRank) {
                    best = hit;
                    bestRank = rank;
                }
            }
        }
        return best;
    }

    void drag(const PlacedObjects::Hit& hit)
    {
        const NodeId node = hit.object;
        if (placed().object(hit.object).role == Role::Locked) {
            m_bench->editor().setRole({node}, Role::Fixed);
            QVERIFY(m_bench->settle());
        }
        m_bench->tap(Qt::Key_3);
        const QPoint from = m_bench->pixelOf(hit.point);
        m_bench->press(from);
        for (int step = 1; step <= 3; ++step) {
            m_bench->moveTo(from + QPoint(8, -6) * step);
            QVERIFY(m_bench->settle());
        }
        const bool wasDragging = m_bench->editor().drags.drag() != nullptr;
        m_bench->release();
        QVERIFY(wasDragging);
    }

    void checkScene(const QString& path)
    {
        QFETCH_GLOBAL(const QString, backend);
        if (const QString problem = switchTo(backend); !problem.isEmpty())
            QSKIP(qPrintable(problem));
        m_bench->document().noteSaved(m_bench->document().path()); // or opening would ask about the last drag
        m_bench->files().open(path);
        QVERIFY(m_bench->settle());
        QCOMPARE(QFileInfo(m_bench->document().path()), QFileInfo(path));
        compareAtRest("when opened");
        fly();
        compareAtRest("after flying");
        compareStrips();
        if (const std::optional<PlacedObjects::Hit> hit = somethingToDrag()) {
            drag(*hit);
            compareAtRest("after a drag");
        } else {
            QVERIFY(path != m_mixedScene); // a public model may have no surface in sight
        }
    }

private Q_SLOTS:
    void initTestCase_data() { addBackendRows(); }

    void initTestCase()
    {
        m_validation.emplace();
        m_mixedScene = saveMixedScene(m_folder.filePath("mixed.gltf"));
        m_bench = std::make_unique<Workbench>(m_mixedScene, restingViewSize);
        m_bench->tap(Qt::Key_3);
        m_bench->tap(Qt::Key_G); // `render` has no grid
    }

    void cleanupTestCase()
    {
        m_bench.reset();
        m_snapshot.reset();
        m_renderer.reset();
        m_device.reset();
        m_validation.reset();
    }

    void cleanup() { QCOMPARE(VulkanValidation::takeErrors(), QString()); }

    void mirroredTwoSidedAndSeeThroughThings() { checkScene(m_mixedScene); }

    /// A cascade stays put while the camera is near it, so which ones there are depends on the way that it came.
    void shadowsAfterALongFlight()
    {
        QFETCH_GLOBAL(const QString, backend);
        if (const QString problem = switchTo(backend); !problem.isEmpty())
            QSKIP(qPrintable(problem));
        const Scene scene = read(m_mixedScene)->scene;
        const PlacedObjects mixed(scene);
        const QSize size = restingViewSize * 3;
        const Vec3 start(20, 1.5, 25);
        const Vec3 end(0.5, 0.8, 1.5);
        constexpr int steps = 100;
        for (int step = 0; step <= steps; ++step) {
            const Camera camera{glm::mix(start, end, static_cast<double>(step) / steps), 0, -0.4};
            m_renderer->update(mixed, {camera, {size.width(), size.height()}});
            if (step % (steps / 4) == 0)
                compare(m_renderer->draw({mixed, camera, size, QRect({}, size), {}}),
                        m_snapshot->take(PlacedObjects(scene), camera, size), "on the way");
        }
    }

    void everyPublicModel_data()
    {
        REQUIRE_SHARED_FILES();
        QTest::addColumn<QString>("path");
        for (const QString& path : sharedScenes("models"))
            QTest::newRow(qPrintable(QFileInfo(path).dir().dirName())) << QFileInfo(path).canonicalFilePath();
    }

    void everyPublicModel()
    {
        QFETCH(const QString, path);
        checkScene(path);
    }
};

QTEST_MAIN(TestRestingPicture)
#include "TestRestingPicture.moc"
