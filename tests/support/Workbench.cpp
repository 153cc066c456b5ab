#include "support/Workbench.h"

#include "app/Theme.h"

#include <QApplication>
#include <QDialog>
#include <QWindow>

namespace sandbox::test {

Builder yardScene()
{
    Builder scene;
    scene.floor();
    scene.box("box", Vec3(0.5), Vec3(0));
    scene.withRole(scene.box("pillar", {0.5, 2, 0.5}, {-2, 0, 0}), "fixed");
    scene.box("base", Vec3(0.6), {2, 0, 0});
    scene.box("top", Vec3(0.4), {2, 0.6, 0});
    scene.addCamera({{0, 1.5, 6}});
    return scene;
}

Workbench::Workbench(Builder scene, const QByteArray& settingsText)
{
    writeBytes(path("settings.ini"), settingsText);
    start(scene.save(path("scene.gltf")));
}

Workbench::Workbench(const QString& scene, const QSize& viewSize) : m_viewSize(viewSize)
{
    start(scene);
}

Workbench::~Workbench()
{
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton})
        if (m_buttons.testFlag(button))
            release(button);
    stop();
}

void Workbench::start(const QString& scene)
{
    m_settings = std::make_unique<Settings>(path("settings.ini"));
    m_editor = std::make_unique<Editor>(*m_settings);
    m_files = std::make_unique<FileFlow>(*m_editor);
    m_files->openAtStart(scene);
    applyTheme(m_settings->preferences().theme);
    m_window = std::make_unique<MainWindow>(
        *m_editor, *m_files, WindowOptions{{}, scene.isEmpty() ? std::nullopt : std::optional(m_viewSize)});
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get(), 20'000) || !settle())
        qFatal("the window did not come up");
}

void Workbench::stop()
{
    m_window.reset();
    m_files.reset();
    m_editor.reset();
    m_settings.reset();
}

void Workbench::restart()
{
    m_window->close();
    stop();
    start({});
}

QPoint Workbench::pixelOf(const Vec3& point)
{
    const Vec2 pixel = m_editor->view().project(point).value_or(Vec2(0));
    return m_window->viewport().mapTo(m_window.get(), QPointF(pixel.x, pixel.y).toPoint());
}

void Workbench::press(const QPoint& pixel, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    m_buttons.setFlag(button);
    QTest::mousePress(m_window->windowHandle(), button, modifiers, m_pointer = pixel);
}

void Workbench::moveTo(const QPoint& pixel, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseEvent(QTest::MouseMove, m_window->windowHandle(), Qt::NoButton, modifiers, m_pointer = pixel);
}

void Workbench::release(Qt::MouseButton button)
{
    m_buttons.setFlag(button, false);
    QTest::mouseRelease(m_window->windowHandle(), button, {}, m_pointer);
}

void Workbench::click(const Vec3& point, Qt::KeyboardModifiers modifiers)
{
    press(pixelOf(point), modifiers);
    release();
}

void Workbench::dragTo(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers)
{
    constexpr int strides = 10;
    if (!m_buttons.testFlag(Qt::LeftButton))
        press(pixelOf(from), modifiers);
    const QPoint first = pixelOf(from);
    const QPoint last = pixelOf(to);
    for (int i = 1; i <= strides; ++i) {
        moveTo(first + (last - first) * i / strides, modifiers);
        QTest::qWait(16);
    }
    // Until the hand has caught up and has been still for a moment, as a careful user's is.
    const auto hasArrived = [this] {
        const auto hold = m_editor->drags.drag() ? m_editor->drags.drag()->feedback().hold : std::nullopt;
        return !hold || glm::distance(hold->point, hold->target) < 1e-3;
    };
    std::ignore = QTest::qWaitFor(hasArrived, 1500);
    if (m_editor->drags.drag() && m_editor->drags.dragMode() == InteractionMode::Grab) {
        m_editor->session.post([](physics::World&, physics::GrabManager& hand) { hand.advance(60); });
        QTest::qWait(40);
    }
}

void Workbench::wheel(int eighthsOfDegrees)
{
    const QPointF local = m_window->viewport().mapFrom(m_window.get(), m_pointer);
    QWheelEvent event(local, m_window->mapToGlobal(m_pointer), {}, {0, eighthsOfDegrees}, m_buttons, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&m_window->viewport(), &event);
}

void Workbench::tap(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
}

void Workbench::keyDown(Qt::Key key)
{
    QTest::keyPress(m_window->windowHandle(), key);
}

void Workbench::keyUp(Qt::Key key)
{
    QTest::keyRelease(m_window->windowHandle(), key);
}

void Workbench::hold(Qt::Key key, int milliseconds)
{
    keyDown(key);
    QTest::qWait(milliseconds);
    keyUp(key);
}

void Workbench::trigger(const char* action)
{
    child<QAction>(action).trigger();
}

void Workbench::onDialog(const std::function<void(QDialog&)>& answer)
{
    auto* watcher = new QTimer(m_window.get());
    watcher->callOnTimeout(watcher, [watcher, answer] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            watcher->stop();
            answer(*dialog);
        }
    });
    watcher->start(20);
}

bool Workbench::settle()
{
    QCoreApplication::processEvents();
    return QTest::qWaitFor([this] { return !m_editor->jobs.isBusy() && m_window->frames().isIdle(); }, 60'000);
}

Vec3 Workbench::shown(NodeId node)
{
    return m_editor->placed().pose(m_editor->placed().objectOf(node)).position;
}

int Workbench::constraintCount()
{
    std::promise<int> count;
    m_editor->session.post(
        [&count](physics::World& world, physics::GrabManager&) { count.set_value(world.constraintCount()); });
    std::future<int> result = count.get_future();
    m_editor->session.waitForPhysics(std::chrono::minutes(1));
    return result.get();
}

} // namespace sandbox::test
