#include "app/panels/OutlinerModel.h"
#include "commands/Hierarchy.h"
#include "commands/Objects.h"
#include "commands/Repeat.h"
#include "support/Workbench.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QSemaphore>
#include <QTreeView>

using namespace sandbox;
using namespace sandbox::test;

namespace {

/// Each node that is listed, with the one that it is listed under. Pages are looked through.
void list(const OutlinerModel& model, const QModelIndex& holder, NodeId parent,
          std::vector<std::pair<NodeId, NodeId>>& rows)
{
    for (int row = 0; row < model.rowCount(holder); ++row) {
        const QModelIndex index = model.index(row, 0, holder);
        const NodeId node = OutlinerModel::nodeOf(index);
        if (node != noNode)
            rows.emplace_back(node, parent);
        list(model, index, node == noNode ? parent : node, rows);
    }
}

std::vector<std::pair<NodeId, NodeId>> rowsOf(const OutlinerModel& model)
{
    std::vector<std::pair<NodeId, NodeId>> rows;
    list(model, {}, noNode, rows);
    return rows;
}

Builder manyBoxes(int count)
{
    Builder scene;
    const NodeId first = scene.box("box", Vec3(0.5), Vec3(0));
    for (int i = 1; i < count; ++i)
        scene.place(i % 2 ? "chair" : "box", scene.node(first)["mesh"].get<int>(), {{i, 0, 0}});
    return scene;
}

} // namespace

class TestOutliner : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rowsFollowAnyEditsAsIfListedAfresh_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("search");
        QTest::newRow("tree") << 12 << "";
        QTest::newRow("search") << 12 << "chair";
        QTest::newRow("pages") << 2500 << "";
        QTest::newRow("pages of matches") << 4500 << "chair";
    }

    void rowsFollowAnyEditsAsIfListedAfresh()
    {
        QFETCH(const int, count);
        QFETCH(const QString, search);
        Workbench bench(manyBoxes(count));
        Session& session = bench.editor().session;
        OutlinerModel followed(bench.editor());
        followed.setSearch(search);
        std::optional<QAbstractItemModelTester> tester;
        if (count < 100)
            tester.emplace(&followed);
        Random random(1);
        for (int step = 0; step < 300; ++step) {
            const auto anyNode = [&] { return random.below(session.scene().nodes.size()); };
            const std::vector nodes{anyNode()};
            const std::vector<Session::Command> edits{
                [&](Transaction& edit) { commands::duplicate(edit, nodes, up); },
                [&](Transaction& edit) { commands::remove(edit, nodes); },
                [&](Transaction& edit) { commands::group(edit, nodes); },
                [&](Transaction& edit) { commands::ungroup(edit, nodes); },
                [&](Transaction& edit) { commands::reparent(edit, nodes, anyNode()); },
                [&](Transaction& edit) { commands::reparent(edit, nodes, noNode, anyNode()); },
                [&](Transaction& edit) {
                    edit.change(nodes, [&](NodeState& state) { state.name = step % 2 ? "chair" : "box"; });
                }};
            if (random.below(3) > 0)
                session.edit("edit", edits[random.below(edits.size())]);
            else
                random.below(3) > 0 ? session.undo() : session.redo();
            OutlinerModel fresh(bench.editor());
            fresh.setSearch(search);
            QVERIFY2(rowsOf(followed) == rowsOf(fresh), qPrintable(QString("step %1").arg(step)));
        }
    }

    void selectAllInASearchTakesOnlyTheMatches()
    {
        for (const char* focused : {"outliner-tree", "viewport"}) {
            Workbench bench(manyBoxes(6));
            bench.child<QLineEdit>("outliner-search").setText("chair");
            bench.child<QWidget>(focused).setFocus();
            bench.tap(Qt::Key_A, Qt::ControlModifier);
            QCOMPARE(bench.document().selection(), (std::vector{1, 3, 5}));
            bench.tap(Qt::Key_Delete);
            QCOMPARE(bench.editor().placed().all(), (std::vector{0, 2, 4}));
        }
    }

    void aRenameOrHideDuringAJobTakesEffectAfterIt()
    {
        Workbench bench;
        QSemaphore gate;
        auto finish = std::optional(QSemaphoreReleaser(gate));
        bench.editor().jobs.run({"slow", [&](Task&) {
                                     gate.acquire();
                                     return Jobs::Action();
                                 }});
        QTRY_VERIFY(bench.editor().jobs.isSlow());
        auto& tree = bench.child<QTreeView>("outliner-tree");
        tree.model()->setData(tree.model()->index(yard::top, 0), "lid");
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                          tree.visualRect(tree.model()->index(yard::box, 1)).center());
        VERIFY_CONTAINS(bench.messages(), "slow");
        finish.reset();
        QVERIFY(bench.settle());
        QCOMPARE(bench.editor().scene().state(yard::top).name, "lid");
        QVERIFY(bench.editor().scene().state(yard::box).settings.hidden);
    }

    void droppingRowsReparentsThem()
    {
        Workbench bench;
        QAbstractItemModel& model = *bench.child<QTreeView>("outliner-tree").model();
        bench.document().select({yard::top});
        const std::unique_ptr<QMimeData> dragged(model.mimeData({model.index(yard::top, 0)}));
        model.dropMimeData(dragged.get(), Qt::MoveAction, -1, -1, model.index(yard::pillar, 0));
        QCOMPARE(model.index(0, 0, model.index(yard::pillar, 0)).data(), "top");
        COMPARE_NEAR(bench.committed(yard::top), Vec3(2, 0.6, 0), 1e-9);
        model.dropMimeData(dragged.get(), Qt::MoveAction, 1, 0, {});
        QCOMPARE(model.index(1, 0).data(), "top");
        QCOMPARE(bench.document().selection(), std::vector{yard::top});
    }
};

QTEST_MAIN(TestOutliner)
#include "TestOutliner.moc"
