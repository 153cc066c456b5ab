#include "commands/Arrange.h"
#include "commands/Objects.h"
#include "physics/arranging/Check.h"
#include "support/Desk.h"

using namespace sandbox;
using namespace sandbox::test;

namespace {

/// Its face is at z = 0, and it has a doorway between x = 2 and 3.
Builder wall()
{
    Builder b;
    b.floor();
    b.add("wall",
          {{content::Piece({})
                .box({-3, 0, -0.3}, {2, 3, 0})
                .box({3, 0, -0.3}, {4, 3, 0})
                .box({2, 2.1, -0.3}, {3, 3, 0})}},
          {});
    return b;
}

} // namespace

class TestMounting : public QObject {
    Q_OBJECT

    std::shared_ptr<physics::SolidCache> m_solids = std::make_shared<physics::SolidCache>();
    Task m_task;

    std::vector<NodeId> faulty(const Scene& scene)
    {
        std::vector<NodeId> nodes;
        for (const physics::Problem& problem : physics::check(PlacedObjects(scene), m_solids, m_task))
            nodes.push_back(problem.node);
        return nodes;
    }

    physics::Arrangement settle(gltf::SceneFile& file)
    {
        return applyTo(file, [this](Transaction& edit) { return commands::settleAll(edit, m_solids, m_task); });
    }

private Q_SLOTS:
    void whatIsAttachedStaysAndWhatHoversComesDown()
    {
        Builder b = wall();
        b.box("picture", {0.6, 0.4, 0.02}, {-2, 1.4, 0.01});
        b.box("shelf", {1, 0.03, 0.25}, {0, 1.2, 0.1}); // set into the wall
        b.box("vase", {0.1, 0.2, 0.1}, {0.2, 1.23, 0.15});
        b.box("cup on a hook", Vec3(0.08), {-0.3, 1.12, 0.18});
        b.box("door", {1.06, 2.13, 0.05}, {2.5, 0, -0.15});
        b.box("ceiling", {6, 0.1, 6}, {0, 3, 0});
        b.box("cord", {0.01, 0.5, 0.01}, {0, 2.5, 2});
        b.box("shade", {0.4, 0.2, 0.4}, {0, 2.3, 2});
        const NodeId plant = b.box("plant", {0.2, 0.3, 0.2}, {1, 0.05, 0.1});
        gltf::SceneFile file = b.file();
        QCOMPARE(faulty(file.scene), std::vector{plant});
        const physics::Arrangement result = settle(file);
        QCOMPARE(result.poses.size(), 1U);
        COMPARE_NEAR(result.poses[0].pose.position, Vec3(1, 0, 0.1), 0.001);
    }

    void aMountedShelfBearsALoadAndAGrabTakesItDown()
    {
        Builder b = wall();
        const NodeId shelf = b.box("shelf", {1, 0.03, 0.25}, {0, 1.2, 0.125});
        const NodeId weight = b.box("weight", Vec3(0.2), {-2, 0, 0.125}, 50);
        Desk desk(std::move(b));
        desk.carry(weight, {0, 1.5});
        desk.session.finishGesture();
        desk.shift({weight}, {2, 0, 0});
        QVERIFY(desk.settle());
        QCOMPARE(desk.committed(shelf), Vec3(0, 1.2, 0.125));
        COMPARE_NEAR(bottomOf(desk.scene(), weight), 1.23, 0.002);
        desk.remove({weight});
        desk.carry(shelf, {0.2, 0});
        desk.session.finishGesture();
        QVERIFY(desk.settle());
        COMPARE_NEAR(bottomOf(desk.scene(), shelf), 0, 0.002);
    }

    void aSheetThatLiesExactlyOnATableStaysThere()
    {
        for (const char* role : {"prop", "fixed"}) {
            Builder b;
            b.floor();
            b.withRole(b.add("table", props::table(), {}), role);
            const NodeId sheet =
                b.add("sheet", {{content::Piece({}).flatTriangle({Vec3(0), Vec3(0, 0, 0.3), Vec3(0.2, 0, 0)})}},
                      {up * props::tableHeight});
            gltf::SceneFile file = b.file();
            QVERIFY(faulty(file.scene).empty());
            settle(file);
            COMPARE_NEAR(bottomOf(file.scene, sheet), props::tableHeight, 0.001);
        }
    }

    void theSettingOverrulesTheGuess()
    {
        Builder b = wall();
        const NodeId picture = b.box("picture", {0.6, 0.4, 0.02}, {-2, 1.4, 0.01});
        b.node(picture)["extras"]["sandboxEditor"]["mounted"] = false;
        b.node(b.box("lamp", Vec3(0.3), {0, 2, 2}))["extras"]["sandboxEditor"]["mounted"] = true;
        QCOMPARE(faulty(b.file().scene), std::vector{picture});
    }

    void aPropInAWallIsPushedOutAndNotLiftedOntoIt()
    {
        Builder b;
        b.floor();
        b.withRole(b.box("kerb", {4, 0.6, 0.3}, {0, 0, -0.15}), "fixed");
        const NodeId crate = b.box("crate", Vec3(0.5), {0, 0, 0.2});
        gltf::SceneFile file = b.file();
        QCOMPARE(faulty(file.scene), std::vector{crate});
        settle(file);
        COMPARE_NEAR(file.scene.worldPose(crate).position, Vec3(0, 0, 0.25), 0.002);
        QVERIFY(faulty(file.scene).empty());
    }

    void aPropThatNoSmallMoveFreesIsReportedAndLeft()
    {
        Builder b;
        b.floor();
        for (const double z : {-0.7, 0.7})
            b.withRole(b.box("kerb", {6, 0.6, 1}, {0, 0, z}), "fixed");
        const NodeId crate = b.box("crate", Vec3(0.5), Vec3(0));
        gltf::SceneFile file = b.file();
        const physics::Arrangement result = settle(file);
        QCOMPARE(result.stuck, std::vector{crate});
        QVERIFY(result.poses.empty());
    }
};

QTEST_GUILESS_MAIN(TestMounting)
#include "TestMounting.moc"
