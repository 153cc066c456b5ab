#include "FileSamples.h"
#include "commands/Objects.h"
#include "support/Desk.h"
#include "support/Workbench.h"

#include <QSemaphore>
#include <QSignalSpy>

using namespace sandbox;
using namespace sandbox::test;

namespace {

constexpr double touching = 0.002; // m

/// Node 1 is a shelf at a height of 2 m, and the rest are boxes in one layer on it.
Builder loadedShelf(int boxes)
{
    constexpr int inRow = 30;
    Builder b;
    b.floor();
    b.withRole(b.box("shelf", {7, 0.1, 7}, {3, 1.9, 3}), "fixed");
    for (int i = 0; i < boxes; ++i)
        b.box("box", Vec3(0.15), Vec3(i % inRow, 10, static_cast<int>(i / inRow)) * 0.2);
    return b;
}

/// Of any prop's underside.
double highest(const PlacedObjects& placed)
{
    double height = -infinity;
    for (const ObjectId id : placed.props())
        height = std::max(height, placed.boundsOf(id).min.y);
    return height;
}

/// Keeps the physics thread busy for as long as it lives.
auto stallPhysics(Session& session)
{
    const auto gate = std::make_shared<QSemaphore>();
    session.post([gate](physics::World&, physics::GrabManager&) { gate->acquire(); });
    return qScopeGuard([gate] { gate->release(); });
}

} // namespace

class TestSession : public QObject {
    Q_OBJECT

    Scratch path;

private Q_SLOTS:
    void aFallBelongsToTheGrabThoughAnEditComesBetween()
    {
        Desk desk(yardScene());
        desk.carry(yard::box, {0.5, 2});
        desk.session.finishGesture();
        desk.run(0.1);
        QVERIFY(desk.shown(yard::box).y > 1.5);
        desk.duplicate({yard::box});
        const NodeId copy = desk.document().selection().at(0);
        QVERIFY(desk.settle());
        COMPARE_NEAR(bottomOf(desk.scene(), copy), 0, touching);
        const Vec3 landed = desk.committed(yard::box);
        COMPARE_NEAR(landed.y, 0, touching);
        desk.session.undo();
        QVERIFY(desk.settle());
        COMPARE_NEAR(desk.shown(yard::box), landed, 1e-9);
        desk.session.undo();
        QCOMPARE(desk.shown(yard::box), Vec3(0));
        QVERIFY(!desk.document().isModified());
    }

    void undoingAnotherEditDoesNotFreezeAFall()
    {
        Desk desk(loadedShelf(3));
        desk.remove({1});
        desk.run(0.15);
        desk.session.edit("hide", [](Transaction& edit) { commands::setHidden(edit, std::array{2}, true); });
        desk.run(0.05);
        desk.session.undo();
        QVERIFY(highest(desk.placed()) > 1);
        QVERIFY(desk.settle());
        COMPARE_NEAR(highest(PlacedObjects(desk.scene())), 0, touching);
        QCOMPARE(desk.document().history().index(), 1);
    }

    void undoingAFallPutsAllBackAndRedoingEndsIt()
    {
        Desk desk(loadedShelf(3));
        desk.remove({1});
        desk.run(0.15);
        desk.session.undo();
        QVERIFY(desk.settle());
        QCOMPARE(desk.shown(2), Vec3(0, 2, 0));
        desk.session.redo();
        QVERIFY(desk.settle());
        COMPARE_NEAR(highest(PlacedObjects(desk.scene())), 0, touching);
    }

    void aSaveWaitsForSixHundredBoxesToLand()
    {
        Desk desk(loadedShelf(600));
        desk.remove({1});
        desk.run(0.15);
        desk.save(path("a.glb"));
        QVERIFY(desk.settle());
        const Scene saved = read(path("a.glb"))->scene;
        COMPARE_NEAR(highest(PlacedObjects(saved)), 0, touching);
        QCOMPARE(appearance(saved), appearance(desk.scene(), desk.placed()));
        QVERIFY(!desk.document().isModified());
        QCOMPARE(desk.document().history().count(), 1);
    }

    void nothingWaitsForBusyPhysicsAndTheSaveHasWhatItBrings()
    {
        Desk desk(loadedShelf(3));
        {
            const auto stalled = stallPhysics(desk.session);
            desk.remove({1});
            desk.duplicate({2});
            desk.session.undo();
            desk.session.advance(std::chrono::milliseconds(16));
            desk.save(path("late.glb"));
            QTest::qWait(100);
            QVERIFY(desk.session.jobs().isBusy() && desk.document().isModified());
        }
        QVERIFY(desk.settle());
        COMPARE_NEAR(highest(PlacedObjects(read(path("late.glb"))->scene)), 0, touching);
        QVERIFY(!desk.document().isModified());
    }

    void anEditDuringAJobWaitsItsTurnAndSaysSo()
    {
        Desk desk(yardScene());
        QSignalSpy postponed(&desk.session, &Session::postponed);
        QSemaphore gate;
        auto finish = std::optional(QSemaphoreReleaser(gate));
        desk.session.runOnScene("slow", [&](Transaction& edit, Task&) {
            gate.acquire();
            commands::remove(edit, std::array{yard::pillar});
            return Jobs::Action();
        });
        QTRY_VERIFY(desk.session.jobs().isSlow());
        desk.shift({yard::box}, {0, 0, 1});
        QCOMPARE(postponed.count(), 1);
        finish.reset();
        QVERIFY(desk.settle());
        QCOMPARE(desk.committed(yard::box), Vec3(0, 0, 1));
        QVERIFY(!desk.scene().isPresent(yard::pillar));
    }

    void aFloorStaysAFloorWhateverLeavesIt()
    {
        Builder b;
        const NodeId slab = b.box("", {2, 0.1, 2}, {0, -0.1, 0});
        const NodeId box = b.box("", Vec3(0.3), {0.8, 0, 0});
        Desk desk(std::move(b));
        QCOMPARE(desk.placed().object(slab).role, Role::Locked);
        desk.shift({box}, {1.4, 0, 0});
        desk.duplicate({box});
        QCOMPARE(desk.placed().object(slab).role, Role::Locked);
        desk.save(path("slab.glb"));
        QVERIFY(desk.settle());
        QCOMPARE(PlacedObjects(read(path("slab.glb"))->scene).object(slab).role, Role::Locked);
    }

    void theWorldFollowsASceneThatIsMovedDown()
    {
        for (const bool hasFloor : {true, false}) {
            Builder b;
            const NodeId box = b.box("box", Vec3(0.5), Vec3(0));
            hasFloor ? b.floor() : b.box("other", Vec3(0.5), {3, 0, 0});
            Desk desk(std::move(b));
            desk.shift(desk.scene().roots, up * -30.0);
            desk.carry(box, {0.5, 1});
            desk.session.finishGesture();
            QVERIFY(desk.settle());
            QCOMPARE(desk.complaints, QStringList());
            COMPARE_NEAR(desk.committed(box), Vec3(0.5, -30, 0), 0.03);
        }
    }

    void undoAndRedoBringBackTheSelection()
    {
        Desk desk(yardScene());
        desk.document().select({yard::box});
        desk.duplicate({yard::box});
        const std::vector<NodeId> copies = desk.document().selection();
        desk.session.undo();
        QCOMPARE(desk.document().selection(), std::vector{yard::box});
        desk.session.redo();
        QCOMPARE(desk.document().selection(), copies);
        desk.remove(copies);
        QVERIFY(desk.document().selection().empty());
        desk.session.undo();
        QCOMPARE(desk.document().selection(), copies);
    }

    void collidersGoWithTheirDocument()
    {
        Desk desk(yardScene());
        const std::weak_ptr fitted =
            desk.session.solids()->solidOf(desk.placed().object(yard::box).meshes, false).solid;
        QVERIFY(!fitted.expired());
        desk.session.open(Transaction(Builder().finish("empty")), {}, {});
        QTRY_VERIFY(fitted.expired());
    }

    void theColliderCacheKeepsToItsBudget()
    {
        const Desk desk(yardScene());
        for (const std::size_t budget : {std::size_t{1}, physics::SolidCache::defaultBudget}) {
            physics::SolidCache cache(nullptr, budget);
            const std::weak_ptr first = cache.solidOf(desk.placed().object(yard::box).meshes, false).solid;
            cache.solidOf(desk.placed().object(yard::pillar).meshes, false);
            QCOMPARE(first.expired(), budget == 1);
        }
    }

    void anEditTouchesOnlyTheBodiesAroundIt()
    {
        Builder b;
        b.floor({}, 400);
        for (int i = 0; i < 100; ++i)
            b.box("box", Vec3(0.5), {i * 2, 0, 0});
        Desk desk(std::move(b));
        const auto worldOf = [](physics::World& world) { return &world; };
        const physics::World* before = desk.ask(worldOf);
        const PlacedObjects earlier = desk.placed();
        desk.duplicate({50});
        desk.remove({50});
        desk.session.undo();
        QVERIFY(desk.settle());
        QCOMPARE(desk.ask(worldOf), before);
        QVERIFY(desk.ask([](physics::World& world) { return world.bodyCount(); }) < 6);
        QCOMPARE(desk.placed().placesChangedSince(earlier).size(), 1U);
        QCOMPARE(desk.placed().sharedObject(49), earlier.sharedObject(49));
    }

    void aFailureInPhysicsIsReportedAndTheWorkKept()
    {
        Desk desk(yardScene());
        desk.shift({yard::box}, {0, 0, 1});
        desk.session.post([](physics::World&, physics::GrabManager&) { throw std::bad_alloc(); });
        QVERIFY(desk.settle());
        VERIFY_CONTAINS(desk.complaints.join(' '), "not enough memory");
        QCOMPARE(desk.committed(yard::box), Vec3(0, 0, 1));
        desk.remove({yard::base});
        QVERIFY(desk.settle());
        COMPARE_NEAR(desk.committed(yard::top).y, 0, touching);
    }

    void anEditThatCouldNotBeOpenedAgainIsRefused()
    {
        Desk desk(yardScene());
        desk.session.edit("scale", [](Transaction& edit) {
            edit.change(std::array{yard::box}, [](NodeState& state) { state.local.scale = Vec3(1e15); });
        });
        VERIFY_CONTAINS(desk.complaints.join(' '), "\"box\" would reach farther");
        QVERIFY(!desk.document().isModified());
        QCOMPARE(desk.scene().state(yard::box).local.scale, Vec3(1));
    }

    void aPreviewFollowsTheFileAndNotTheRoles()
    {
        Builder b;
        const NodeId cart = b.box("cart", Vec3(1), Vec3(0), 1);
        const NodeId handle = b.withRole(b.add("handle", props::mug(0), {up}, {}, cart), "fixed");
        Desk desk(std::move(b));
        desk.session.setPreviewing(true);
        desk.session.post([](physics::World&, physics::GrabManager&) {});
        desk.run(0.5);
        QCOMPARE(desk.placed().objectOf(handle), cart);
        QVERIFY(desk.shown(cart).y < -1);
        desk.session.setPreviewing(false);
        QCOMPARE(desk.shown(handle), up);
        QVERIFY(!desk.document().isModified());
    }
};

QTEST_GUILESS_MAIN(TestSession)
#include "TestSession.moc"
