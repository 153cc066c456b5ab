#include "interaction/SandboxCameraControls.h"
#include "support/Scenes.h"

using namespace sandbox;
using namespace sandbox::test;

using enum InteractionMode;

namespace {

struct Walker {
    explicit Walker(
        InteractionMode mode = Walk, TerrainSampler terrain = [](const Vec3&) { return 0.0; })
        : state(mode), controls(camera, state, std::move(terrain))
    {
    }

    void run(double seconds, int rate = 60)
    {
        for (int frame = 0; frame < qRound(seconds * rate); ++frame)
            controls.update(Seconds(1.0 / rate));
    }

    void hold(Control control, double seconds, int rate = 60)
    {
        controls.keyDown(control);
        run(seconds, rate);
        controls.keyUp(control);
    }

    void drag(Qt::MouseButton button, const Vec2& pixels)
    {
        controls.buttonDown(button, {100, 100}, 0.01);
        controls.pointerMoved(pixels + 100.0);
        controls.buttonUp(button);
    }

    Camera camera{{0, 2, 0}};
    SandboxToolbarState state;
    SandboxCameraControls controls;
};

} // namespace

class TestCameraControls : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void channelEasesExponentiallyAndSnaps()
    {
        ScalarChannel channel(8, 1);
        channel.setTarget(3);
        channel.update(std::chrono::milliseconds(100));
        COMPARE_NEAR(channel.value(), 3 - 2 * std::exp(-0.8), 1e-12);
        channel.update(Seconds(1.5));
        QVERIFY(channel.value() == 3);
        channel.snap(-1);
        channel.update(Seconds(1));
        QVERIFY(channel.value() == -1);
    }

    void refusesNumbersThatAreNotFinite()
    {
        ScalarChannel channel(8, 1);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, channel.setTarget(qQNaN()));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, channel.snap(infinity));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, channel.update(Seconds(-1)));
        QCOMPARE(channel.value(), 1);
        Walker walker;
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, walker.controls.update(Seconds(qQNaN())));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 walker.controls.walk().setOptions({.pitchMin = 1, .pitchMax = 0}));
    }

    void hasTheSpecifiedDefaults() { QCOMPARE(WalkOptions{}, (WalkOptions{2.0, 18.0, 8.0, -1.2, 1.2, 10.0, 0.001})); }

    void walksLevelRelativeToTheYaw()
    {
        for (const auto& [control, way] : {std::pair(Control::Forward, Vec3(-10, 0, 0)),
                                           {Control::Back, {10, 0, 0}},
                                           {Control::Left, {0, 0, 10}},
                                           {Control::Right, {0, 0, -10}},
                                           {Control::Up, Vec3(0)}}) {
            Walker walker;
            walker.camera.yaw = pi / 2;
            walker.camera.pitch = 1;
            walker.hold(control, 1);
            COMPARE_NEAR(walker.camera.position, way + up * 2.0, 1e-9);
        }
    }

    void isNoFasterDiagonally()
    {
        Walker walker;
        walker.controls.keyDown(Control::Left);
        walker.hold(Control::Forward, 1);
        COMPARE_NEAR(glm::distance(walker.camera.position, up * 2.0), 10, 1e-9);
    }

    void looksWithArrowsAndDragWithinThePitchLimits()
    {
        Walker walker;
        walker.hold(Control::LookLeft, 0.5);
        COMPARE_NEAR(walker.camera.yaw, keyLookSpeed / 2, 1e-9);
        walker.hold(Control::LookUp, 3);
        QCOMPARE(walker.camera.pitch, 1.2);
        walker.drag(Qt::LeftButton, {200, 300});
        COMPARE_NEAR(walker.camera.yaw, keyLookSpeed / 2 - 0.2, 1e-9);
        COMPARE_NEAR(walker.camera.pitch, 0.9, 1e-9);
        walker.drag(Qt::LeftButton, {0, 9000});
        QCOMPARE(walker.camera.pitch, -1.2);
    }

    void jumpsOnlyFromTheGroundAndLands()
    {
        for (const int rate : {20, 60, 500}) {
            Walker walker;
            walker.hold(Control::Jump, 0.2, rate);
            walker.hold(Control::Jump, 0.2, rate);
            COMPARE_NEAR(walker.camera.position.y, 2 + 8 * 0.4 - 9 * 0.4 * 0.4, 1e-9);
            walker.run(0.5, rate);
            QVERIFY(walker.camera.position.y == 2);
            QVERIFY(!walker.controls.isMoving());
        }
    }

    void takesItsOptions()
    {
        Walker walker;
        walker.controls.walk().setOptions({1, 10, 5, -0.3, 0.4, 2, 0.01});
        walker.hold(Control::Forward, 3);
        COMPARE_NEAR(walker.camera.position, Vec3(0, 1, -6), 1e-9);
        walker.hold(Control::Jump, 0.5);
        COMPARE_NEAR(walker.camera.position.y, 2.25, 1e-9);
        walker.drag(Qt::LeftButton, {-10, -100});
        COMPARE_NEAR(walker.camera.yaw, 0.1, 1e-9);
        QCOMPARE(walker.camera.pitch, 0.4);
    }

    void easesOntoAStep()
    {
        double ground = 0;
        Walker walker(Walk, [&](const Vec3&) { return ground; });
        walker.run(0.1);
        ground = 1;
        walker.run(0.1);
        COMPARE_NEAR(walker.camera.position.y, 3 - std::exp(-0.8), 1e-9);
    }

    void doesNotFallThroughASteepHill()
    {
        const auto hill = [](const Vec3& point) { return point.y >= -point.z * 2.5 ? -point.z * 2.5 : 0; };
        Walker walker(Walk, hill);
        walker.hold(Control::Forward, 1);
        walker.run(3);
        COMPARE_NEAR(walker.camera.position.y, 27, 1e-6);
    }

    void entersWalkSmoothly()
    {
        Walker walker(Flight);
        walker.camera = {{0, 12, 0}, 0, -1.55};
        walker.state.setInteractionMode(Walk);
        for (int frame = 0; frame < 180; ++frame) {
            const Camera before = walker.camera;
            walker.run(1.0 / 60);
            QVERIFY(before.position.y - walker.camera.position.y < 0.35);
            QVERIFY(std::abs(before.pitch - walker.camera.pitch) < 0.05);
        }
        QCOMPARE(walker.camera.position.y, 2);
        QCOMPARE(walker.camera.pitch, -1.2);
    }

    void movesTheSameAtAnyFrameRate()
    {
        for (const InteractionMode mode : {Flight, Walk}) {
            std::vector<Vec3> ends;
            for (const int rate : {4, 60, 1000}) {
                Walker walker(mode, [](const Vec3& point) { return std::sin(point.x); });
                walker.controls.keyDown(Control::LookLeft);
                walker.hold(Control::Forward, 1, rate);
                ends.push_back(walker.camera.position);
            }
            COMPARE_NEAR(ends[0], ends[2], 0.02);
            COMPARE_NEAR(ends[1], ends[2], 0.02);
        }
    }

    void failsBeforeAnyChangeWithoutASampler()
    {
        QVERIFY_THROWS_EXCEPTION(MissingTerrainSampler, Walker(Walk, nullptr));
        Walker walker(Flight, nullptr);
        walker.state.setInteractionMode(Walk);
        SandboxCameraControls& c = walker.controls;
        const Camera before = walker.camera;
        for (const std::function<void()>& handler : std::vector<std::function<void()>>{
                 [&] { c.update(Seconds(1)); }, [&] { c.keyDown(Control::Forward); },
                 [&] { c.keyUp(Control::Forward); }, [&] { c.buttonDown(Qt::LeftButton, {}, 1); },
                 [&] {
                     c.pointerMoved({50, 50});
                 },
                 [&] { c.buttonUp(Qt::RightButton); }})
            QVERIFY_THROWS_EXCEPTION(MissingTerrainSampler, handler());
        c.setTerrainSampler([](const Vec3&) { return 0.0; });
        c.pointerMoved({90, 90});
        walker.run(1);
        QCOMPARE(walker.camera, before);
    }

    void fliesAlongTheView()
    {
        Walker flier(Flight);
        flier.camera.pitch = pi / 6;
        flier.hold(Control::Forward, 1);
        COMPARE_NEAR(flier.camera.position, Vec3(0, 4.5, -5 * std::cos(pi / 6)), 1e-9);
        flier.controls.keyDown(Control::Fast);
        flier.hold(Control::Down, 1);
        COMPARE_NEAR(flier.camera.position.y, -15.5, 1e-9);
        flier.camera = {};
        flier.drag(Qt::MiddleButton, {100, 0});
        COMPARE_NEAR(flier.camera.position, Camera().position - Vec3(1, 0, 0), 1e-9);
        const Vec3 toward = flier.camera.position + Vec3(10, 0, 0);
        for (int tick = 0; tick < 8; ++tick) // as a touchpad sends one notch
            flier.controls.wheel(1.0 / 8, toward);
        COMPARE_NEAR(flier.camera.position, toward - Vec3(8.5, 0, 0), 1e-9);
    }

    void nothingMovesTheCameraInMoveOrGrab()
    {
        for (const InteractionMode mode : {Move, Grab}) {
            Walker walker(Flight);
            const Camera before = walker.camera;
            walker.controls.keyDown(Control::Back);
            walker.state.setInteractionMode(mode);
            walker.controls.flight().setGamepad({{1, 1, 1}, {1, 1}});
            for (int control = 0; control < static_cast<int>(Control::Count); ++control)
                walker.hold(static_cast<Control>(control), 0.1);
            for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton})
                walker.drag(button, {40, 40});
            walker.controls.wheel(3, {0, 0, -9});
            QCOMPARE(walker.camera, before);
        }
    }

    void wheelAndGamepadDoNothingInWalk()
    {
        Walker walker;
        const Camera before = walker.camera;
        walker.controls.wheel(3, {0, 0, -9});
        walker.controls.flight().setGamepad({{1, 1, 1}, {1, 1}});
        walker.run(1);
        QCOMPARE(walker.camera, before);
    }
};

QTEST_GUILESS_MAIN(TestCameraControls)
#include "TestCameraControls.moc"
