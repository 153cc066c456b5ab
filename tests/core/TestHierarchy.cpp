#include "FileSamples.h"
#include "commands/Hierarchy.h"
#include "support/Desk.h"
#include "support/Workbench.h"

using namespace sandbox;
using namespace sandbox::test;

namespace {

NodeId group(Desk& desk, const std::vector<NodeId>& nodes)
{
    desk.session.edit("group", [&](Transaction& edit) { commands::group(edit, nodes); });
    return desk.document().selection().at(0);
}

void reparent(Desk& desk, NodeId node, NodeId parent, NodeId before = noNode)
{
    desk.session.edit("reparent",
                      [&](Transaction& edit) { commands::reparent(edit, std::array{node}, parent, before); });
}

QStringList namesUnder(const Scene& scene, NodeId parent)
{
    QStringList names;
    for (const NodeId node : scene.childrenOf(parent))
        if (scene.isPresent(node) && !scene.nodes[node].cameraFieldOfView)
            names << scene.state(node).name.c_str();
    return names;
}

} // namespace

class TestHierarchy : public QObject {
    Q_OBJECT

    Scratch path;

private Q_SLOTS:
    void aGroupIsSavedAndItsMembersStaySeparateProps()
    {
        Desk desk(yardScene());
        const QStringList before = appearance(desk.scene());
        const NodeId stack = group(desk, {yard::base, yard::top});
        QCOMPARE(desk.committed(stack), Vec3(2, 0, 0));
        QCOMPARE(appearance(desk.scene(), desk.placed()), before);
        desk.save(path("a.glb"));
        QVERIFY(desk.settle());
        const Scene saved = read(path("a.glb"))->scene;
        QCOMPARE(namesUnder(saved, noNode), QStringList({"floor", "box", "pillar", "Group"}));
        QVERIFY(saved.state(nodeNamed(saved, "Group")).settings.isGroup);
        QCOMPARE(appearance(saved), before);

        desk.carry(yard::top, {1.5, 0.5});
        desk.session.finishGesture();
        QVERIFY(desk.settle());
        COMPARE_NEAR(desk.committed(yard::top), Vec3(3.5, 0, 0), 0.03);
        COMPARE_NEAR(desk.committed(yard::base), Vec3(2, 0, 0), 0.002);
        QCOMPARE(desk.scene().parentOf(yard::top), stack);
    }

    void aGroupMovesTurnsScalesCopiesAndHidesAsOne()
    {
        Desk desk(yardScene());
        const std::vector pair{group(desk, {yard::box, yard::base, yard::top})};
        const Vec3 origin = desk.committed(pair[0]);
        desk.session.edit("transform", [&](Transaction& edit) {
            edit.change(pair, [](NodeState& state) {
                state.local = {state.local.translation + Vec3(0, 0, 5), glm::angleAxis(pi, up), Vec3(2)};
            });
        });
        QVERIFY(desk.settle());
        COMPARE_NEAR(desk.shown(yard::top), Vec3(origin.x - (2 - origin.x) * 2, 1.2, 5), 1e-6);
        COMPARE_NEAR(desk.placed().object(yard::top).size(), 0.8, 1e-6);
        desk.duplicate(pair);
        QCOMPARE(desk.scene().state(desk.document().selection().at(0)).name, "Group 2");
        QCOMPARE(desk.placed().props().size(), 6U);
        desk.session.edit("hide", [&](Transaction& edit) {
            edit.change(pair, [](NodeState& state) { state.settings.hidden = true; });
        });
        QCOMPARE(desk.placed().shownCount(), 5);
    }

    void ungroupingKeepsPlacesAndOrder()
    {
        Desk desk(yardScene());
        const std::vector pair{group(desk, {yard::box, yard::pillar})};
        desk.shift(pair, {0, 0, 3});
        desk.session.edit("ungroup", [&](Transaction& edit) { commands::ungroup(edit, pair); });
        QCOMPARE(namesUnder(desk.scene(), noNode), QStringList({"floor", "box", "pillar", "base", "top"}));
        QCOMPARE(desk.document().selection(), (std::vector{yard::box, yard::pillar}));
        COMPARE_NEAR(desk.scene().state(yard::pillar).local.translation, Vec3(-2, 0, 3), 1e-9);
    }

    void reparentingKeepsTheWorldMatrixUnderAnyParent()
    {
        for (const Vec3& scale : {Vec3(2), Vec3(-1, 1, 1), Vec3(1, 3, 0.5)}) {
            Builder b = yardScene();
            const NodeId parent = b.place("set", {}, {{1, 2, 3}, Random(1).rotation()});
            b.node(parent)["scale"] = gltf::toJson(scale);
            Desk desk(std::move(b));
            const QStringList before = appearance(desk.scene());
            reparent(desk, yard::base, parent);
            QCOMPARE(desk.scene().parentOf(yard::base), parent);
            desk.save(path("a.glb"));
            QVERIFY(desk.settle());
            QCOMPARE(appearance(desk.scene(), desk.placed()), before);
            QCOMPARE(appearance(read(path("a.glb"))->scene), before);
        }
    }

    void aPropUnderAnotherStaysItsOwnAlsoOnceReopened()
    {
        Desk desk(yardScene());
        reparent(desk, yard::top, yard::base);
        desk.save(path("a.glb"));
        QVERIFY(desk.settle());
        QCOMPARE(desk.placed().objectOf(yard::top), yard::top);
        QCOMPARE(PlacedObjects(read(path("a.glb"))->scene).objectOf(yard::top), yard::top);
    }

    void siblingsCanBeReordered()
    {
        Desk desk(yardScene());
        reparent(desk, yard::top, noNode, yard::box);
        QCOMPARE(namesUnder(desk.scene(), noNode), QStringList({"floor", "top", "box", "pillar", "base"}));
        desk.session.undo();
        QCOMPARE(namesUnder(desk.scene(), noNode), QStringList({"floor", "box", "pillar", "base", "top"}));
    }

    void aNodeCannotGoInsideItself()
    {
        Desk desk(yardScene());
        reparent(desk, group(desk, {yard::box}), yard::box);
        QCOMPARE(desk.complaints, QStringList("\"Group\" cannot be put inside itself."));
        QCOMPARE(desk.document().history().count(), 1);
    }
};

QTEST_GUILESS_MAIN(TestHierarchy)
#include "TestHierarchy.moc"
