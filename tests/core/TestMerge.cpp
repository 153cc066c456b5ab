#include "commands/Hierarchy.h"
#include "commands/Merge.h"
#include "commands/Placing.h"
#include "commands/StoredPhysics.h"
#include "content/BuiltIn.h"
#include "document/Saving.h"
#include "scene/NodeMatching.h"
#include "support/Desk.h"

#include <QTemporaryDir>

using namespace sandbox;
using namespace sandbox::test;

class TestMerge : public QObject {
    Q_OBJECT

    struct Thing {
        QString name;
        Vec3 position;
        double size = 0.5;
    };

    static Builder sceneOf(const std::vector<Thing>& things)
    {
        Builder scene;
        for (const Thing& thing : things)
            scene.box(thing.name, Vec3(thing.size), thing.position);
        scene.floor();
        return scene;
    }

    static std::vector<Thing> original()
    {
        return {{"a", {0, 0, 0}}, {"b", {2, 0, 0}}, {"c", {4, 0, 0}}, {"d", {6, 0, 0}}};
    }

    /// The new file with the desk's edits laid over it.
    struct Merged {
        Merged(Desk& ours, const gltf::SharedAsset& newFile) : theirs(newFile->scene), desk(newFile)
        {
            const Scene& base = ours.document().file().assets.front()->scene;
            const commands::MergeInput input{base, ours.session.snapshot(), matchNodes(base, theirs)};
            desk.session.edit("merge",
                              [&](Transaction& edit) { conflicts = commands::layOver(edit, input).conflicts; });
        }
        NodeId node(const char* name) const { return nodeNamed(desk.scene(), name); }
        Vec3 at(const char* name) const { return desk.committed(node(name)); }
        bool has(const char* name) const
        {
            return std::ranges::any_of(desk.placed().all(),
                                       [&](ObjectId id) { return desk.scene().state(id).name == name; });
        }

        Scene theirs;
        Desk desk;
        std::vector<commands::Conflict> conflicts;
    };

    static void verifySaves(Merged& merged)
    {
        const QTemporaryDir folder;
        merged.desk.save(folder.filePath("merged.glb"));
        QVERIFY(merged.desk.settle());
        QCOMPARE(merged.desk.complaints, QStringList());
        QCOMPARE(appearance(read(folder.filePath("merged.glb"))->scene), appearance(merged.desk.scene()));
    }

private Q_SLOTS:
    void nodesAreKnownWhateverAnExporterDoes()
    {
        const Scene before =
            sceneOf({{"mug", {0, 0, 0}}, {"mug", {1, 0, 0}}, {"", {2, 0, 0}}, {"jar", {3, 0, 0}}, {"gone", {4, 0, 0}}})
                .file()
                .scene;
        const Scene after = sceneOf({{"jar", {9, 0, 9}},
                                     {"new", {5, 0, 0}},
                                     {"Mesh_2", {2, 0, 0}},
                                     {"mug", {1, 0, 0}},
                                     {"mug.001", {0, 0, 0}}})
                                .file()
                                .scene;
        QCOMPARE(matchNodes(before, after), (std::vector{4, 3, 2, 0, noNode, 5}));
    }

    void separateChangesAreAllKept()
    {
        Desk ours(sceneOf(original()));
        ours.shift({0}, {0, 0, 1});
        ours.remove({1});
        ours.duplicate({2});
        ours.session.edit("group", [](Transaction& edit) { commands::group(edit, std::vector{2, 3}); });
        ours.session.edit("add", [](Transaction& edit) {
            Task task;
            commands::addModel(edit, content::loadModel("builtin:mug", gltf::Images::Decode, task), {{{9, 2, 9}, -up}});
        });
        Merged merged(
            ours,
            sceneOf(
                {{"e", {8, 0, 0}}, {"d", {6, 0, 3}}, {"c", {4, 0, 0}, 0.2}, {"b", {2, 0, 0}}, {"a", {0, 0, 0}, 0.8}})
                .finish("new"));
        QVERIFY(merged.conflicts.empty());
        QCOMPARE(merged.at("a"), Vec3(0, 0, 1));
        COMPARE_NEAR(merged.desk.placed().object(merged.node("a")).size(), 0.8, 1e-6);
        QVERIFY(!merged.has("b") && merged.has("e") && merged.has("Mug"));
        COMPARE_NEAR(merged.desk.placed().object(merged.node("c 2")).size(), 0.2, 1e-6); // a copy follows its original
        COMPARE_NEAR(merged.at("d"), Vec3(6, 0, 3), 1e-9);
        QCOMPARE(merged.desk.scene().parentOf(merged.node("d")), merged.node("Group"));
        verifySaves(merged);
        merged.desk.session.undo();
        QCOMPARE(appearance(merged.desk.scene()), appearance(merged.theirs));
    }

    void conflictsLoseNothingAndCanGoEitherWay()
    {
        Desk ours(sceneOf(original()));
        ours.shift({0, 2}, {0, 0, 1});
        ours.remove({1});
        Merged merged(ours, sceneOf({{"a", {0, 0, -5}}, {"b", {2, 0, 0}, 0.9}, {"d", {6, 0, 0}}}).finish("new"));
        using Kind = commands::Conflict::Kind;
        std::vector<Kind> kinds;
        std::ranges::transform(merged.conflicts, std::back_inserter(kinds), &commands::Conflict::kind);
        QCOMPARE(kinds, (std::vector{Kind::DeletedThere, Kind::Place, Kind::DeletedHere}));
        QCOMPARE(merged.at("a"), Vec3(0, 0, 1));
        QCOMPARE(merged.at("c"), Vec3(4, 0, 1));
        QVERIFY(merged.has("b"));
        verifySaves(merged);
        QCOMPARE((*gltf::compose(merged.desk.document().file()).package.json)["meshes"].size(), 5);
        merged.desk.session.edit(
            "settle", [&](Transaction& edit) { commands::resolveOtherwise(edit, merged.theirs, merged.conflicts); });
        QCOMPARE(merged.at("a"), Vec3(0, 0, -5));
        QVERIFY(!merged.has("b") && !merged.has("c"));
    }

    void unsavedPhysicsComesAlong()
    {
        const auto withBowl = [](const std::vector<Thing>& things) {
            Builder scene = sceneOf(things);
            scene.add("bowl", props::bowl(), {{9, 0, 0}});
            return scene;
        };
        Desk ours(withBowl(original()));
        ours.session.edit("write", [&](Transaction& edit) { commands::writePhysics(edit, ours.session.solids()); });
        Merged merged(ours, withBowl({{"c", {4, 0, 0}}, {"a", {0, 0, 0}}}).finish("new"));
        QVERIFY(!merged.has("b") && merged.conflicts.empty());
        for (const char* name : {"a", "bowl"}) {
            const Object& object = merged.desk.placed().object(merged.node(name));
            QVERIFY(object.motion());
            QCOMPARE(object.colliders.size(), ours.placed().object(nodeNamed(ours.scene(), name)).colliders.size());
        }
        verifySaves(merged);
    }

    void thePublicScenesMatchThemselves()
    {
        REQUIRE_SHARED_FILES();
        for (const QString& path : sharedScenes("models")) {
            const Scene scene = read(path)->scene;
            const std::vector<NodeId> matches = matchNodes(scene, scene);
            for (const NodeId node : scene.subtrees(scene.roots))
                QVERIFY2(matches[node] == node, qPrintable(path));
        }
    }
};

QTEST_GUILESS_MAIN(TestMerge)
#include "TestMerge.moc"
