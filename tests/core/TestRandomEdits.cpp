#include "FileSamples.h"
#include "commands/Hierarchy.h"
#include "commands/Looks.h"
#include "commands/Objects.h"
#include "commands/Parts.h"
#include "commands/Placing.h"
#include "commands/Repeat.h"
#include "commands/Replace.h"
#include "commands/StoredPhysics.h"
#include "commands/Transforms.h"
#include "content/BuiltIn.h"
#include "support/Desk.h"

using namespace sandbox;
using namespace sandbox::test;

namespace {

/// Props in a stack, props in parts, a jointed pair, and parents that are mirrored and unevenly scaled.
Builder playground()
{
    Builder b;
    b.floor();
    for (int i = 0; i < 3; ++i)
        b.box("box", Vec3(0.4), {0, i * 0.4, 0});
    b.add("lid", props::block({1, 0.1, 1}, 0), {up}, {}, b.box("chest", Vec3(1), {3, 0, 0}));
    const NodeId door = b.box("door", {1, 1.5, 0.05}, {-3, 0.1, 1}, 10);
    b.addJoint(b.place("post", {}, {{-3.5, 1, 1}}), b.place("hinge", {}, {{-0.5, 0.9, 0}}, door),
               Json::parse(R"([{"linearAxes": [0, 1, 2], "max": 0}])"));
    b.box("jar_glass", {0.2, 0.3, 0.2}, {1.5, 0, 2});
    b.box("jar_label", {0.21, 0.1, 0.21}, {1.5, 0, 2});
    b.box("UCX_jar_glass_00", {0.22, 0.3, 0.22}, {1.5, 0.01, 2});
    for (const Vec3& scale : {Vec3(-1, 1, 1), Vec3(1, 2, 0.5)}) {
        const NodeId set = b.place("set", {}, {{scale.x * 2, 0, -3}, glm::angleAxis(0.4, up)});
        b.node(set)["scale"] = gltf::toJson(scale);
        for (const double x : {-0.5, 0.5})
            b.add("block", props::block(Vec3(0.3), 0), {{x, 0, 0}, glm::angleAxis(x, up)}, {}, set);
    }
    return b;
}

/// Does one thing that a user might, to nodes picked by chance.
void actAtRandom(Desk& desk, Random& random, const gltf::SharedAsset& model, bool mayGrab)
{
    const std::vector<NodeId> present = desk.scene().subtrees(desk.scene().roots);
    const auto edit = [&](const Session::Command& command) { desk.session.edit("edit", command); };
    const Aim fromAbove{{random.within(3) + up * 20.0, -up}};
    if (present.empty())
        return edit([&](Transaction& t) { commands::addModel(t, model, fromAbove); });
    const auto anyNode = [&] { return present[random.below(present.size())]; };
    std::vector nodes{anyNode()};
    while (random.below(3) == 0)
        nodes.push_back(anyNode());
    sortUnique(nodes);
    const auto change = [&](const std::function<void(NodeState&)>& modify) {
        edit([&](Transaction& t) { t.change(nodes, modify); });
    };
    const std::vector<ObjectId> props = desk.placed().props();
    const std::vector<std::function<void()>> actions{
        [&] { edit([&](Transaction& t) { commands::addModel(t, model, fromAbove); }); },
        [&] { desk.duplicate(nodes); },
        [&] { edit([&](Transaction& t) { commands::replace(t, nodes, model); }); },
        [&] { edit([&](Transaction& t) { commands::repeat(t, nodes, commands::CirclePattern{.count = 2}); }); },
        [&] {
            const int axis = random.below(3);
            const bool mirrors = random.below(2) == 0;
            edit([&](Transaction& t) {
                commands::changeWithRiders(t, nodes, true, [&](Transaction& moved) {
                    mirrors ? commands::mirror(moved, nodes, axis)
                            : commands::scale(moved, nodes, {}, 1.0 + Mat3(0.25)[axis]);
                });
            });
        },
        [&] { desk.remove({nodes.back()}); },
        [&] {
            edit([&](Transaction& t) {
                commands::paste(t, gltf::SceneFile(t.file()), commands::separable(t.scene(), nodes), fromAbove);
            });
        },
        [&] { edit([&](Transaction& t) { commands::group(t, nodes); }); },
        [&] {
            edit([&](Transaction& t) { commands::ungroup(t, std::array{std::max(t.scene().parentOf(nodes[0]), 0)}); });
        },
        [&] { edit([&](Transaction& t) { commands::reparent(t, nodes, anyNode(), anyNode()); }); },
        [&] { edit([&](Transaction& t) { commands::reparent(t, nodes, noNode, anyNode()); }); },
        [&] { desk.shift(nodes, random.within(2) + up); },
        [&] { change([&](NodeState& state) { state.local.rotation = random.rotation(); }); },
        [&] { change([&](NodeState& state) { state.local.scale[random.below(3)] *= random.between(0.5, 2); }); },
        [&] { change([](NodeState& state) { state.settings.hidden = !state.settings.hidden; }); },
        [&] { change([&](NodeState& state) { state.name += random.below(2) == 0 ? " wall" : " \"ü\""; }); },
        [&] {
            const int role = random.below(4);
            change(
                [&](NodeState& state) { state.settings.role = role < 3 ? std::optional(Role(role)) : std::nullopt; });
        },
        [&] {
            if (present.size() < 40 && random.below(3) == 0)
                edit([&](Transaction& t) { commands::writePhysics(t, desk.session.solids()); });
        },
        [&] {
            if (props.empty() || !mayGrab)
                return;
            desk.carry(props[random.below(props.size())], {random.between(-1, 1), 1});
            random.below(4) == 0 ? desk.session.cancelGesture() : desk.session.finishGesture();
        },
        [&] { desk.session.undo(); },
        [&] { desk.session.undo(); },
        [&] { desk.session.redo(); },
        [&] {
            edit([&](Transaction& t) {
                const auto type = static_cast<Light::Type>(random.below(3));
                if (random.below(3) == 0)
                    commands::addLight(t, type, fromAbove.ray);
                commands::changeLights(
                    t, nodes, [type](Light& light) { light = {.type = type, .intensity = light.intensity + 1}; });
                for (const commands::SharedMaterial& material : commands::materialsOf(t.scene(), nodes, 1))
                    commands::recolour(t, nodes, material, glm::round(glm::abs(random.within(8))) / 8.0);
            });
        },
        [&] {
            edit([&](Transaction& t) { random.below(2) == 0 ? commands::join(t, nodes) : commands::split(t, nodes); });
        },
        [&] {
            if (random.below(4) == 0)
                edit([&](Transaction& t) { t.setUnits({.up = static_cast<Units::Axis>(random.below(2))}); });
        },
    };
    actions[random.below(actions.size())]();
}

/// Everything about the objects that follows from the scene.
QStringList describe(const PlacedObjects& placed, const Scene& scene)
{
    const auto at = [](const Pose& pose) { return show(glm::round(pose * Vec3(1, 2, 3) * 1e3 + 0.013) + 0.0); };
    QStringList lines = appearance(scene, placed);
    lines << QString("%1 objects, %2 shown, ground %3")
                 .arg(placed.count())
                 .arg(placed.shownCount())
                 .arg(placed.ground().value_or(infinity));
    for (NodeId node = 0; node < scene.size(); ++node)
        lines << QString("node %1: object %2, in scene %3")
                     .arg(node)
                     .arg(placed.objectOf(node))
                     .arg(placed.isInScene(node));
    for (const ObjectId id : placed.all()) {
        const Object& object = placed.object(id);
        lines << QString("object %1: floor %2, turnable %3, %4 colliders, at %5")
                     .arg(id)
                     .arg(object.isFloor)
                     .arg(object.turnable)
                     .arg(object.colliders.size())
                     .arg(at(placed.pose(id)));
    }
    for (const PlacedJoint& joint : placed.attachments()->joints)
        for (const Attachment& end : joint.ends)
            lines << QString("joint on %1 at %2").arg(end.object).arg(at(placed.pose(end)));
    for (const PlacedLight& light : placed.attachments()->lights)
        lines << QString("light on %1 at %2").arg(light.at.object).arg(at(placed.pose(light.at)));
    return lines;
}

void verifyTree(const Scene& scene)
{
    std::size_t listed = 0;
    for (NodeId parent = noNode; parent < scene.size(); ++parent) {
        const std::vector<NodeId>& children = scene.childrenOf(parent);
        listed += children.size();
        QVERIFY(std::ranges::is_sorted(children, [&](NodeId a, NodeId b) { return scene.comesBefore(a, b); }));
        QVERIFY(std::ranges::all_of(children, [&](NodeId child) { return scene.parentOf(child) == parent; }));
    }
    QVERIFY(listed <= scene.nodes.size());
}

void verifyIndex(const PlacedObjects& placed, Random& random)
{
    Bounds box;
    box.add(random.within(5));
    box.add(random.within(5));
    std::vector<ObjectId> found;
    placed.forEachObject([&](const Bounds& reach) { return reach.overlaps(box); },
                         [&](ObjectId id) { found.push_back(id); });
    std::ranges::sort(found);
    std::vector<ObjectId> expected = placed.all();
    std::erase_if(expected, [&](ObjectId id) {
        return !placed.object(id).reach.transformed(placed.pose(id).matrix()).overlaps(box);
    });
    QCOMPARE(found, expected);
}

void verifyAgainstARebuild(Desk& desk, Random& random)
{
    desk.run(0);
    const Scene scene = desk.session.snapshot().scene;
    QCOMPARE(describe(desk.placed(), scene), describe(PlacedObjects(scene), scene));
    verifyTree(scene);
    verifyIndex(desk.placed(), random);
    const ObjectId astray = desk.ask([placed = desk.placed()](physics::World& world) {
        for (const ObjectId id : placed.all())
            if (!world.placed().contains(id) ||
                travel(world.pose(id), placed.pose(id), placed.object(id).size()) > 1e-4)
                return id;
        return noObject;
    });
    QCOMPARE(astray, noObject);
    QVERIFY(std::ranges::all_of(desk.document().selection(), [&](NodeId node) { return scene.isPresent(node); }));
}

} // namespace

class TestRandomEdits : public QObject {
    Q_OBJECT

    Scratch path;

    void editAndUndo(const QString& original, unsigned seed, int steps, bool mayGrab)
    {
        const gltf::SharedAsset model = read(writeWithSideFiles(path("model"), Qt::green));
        Desk desk(read(original));
        Random random(seed);
        for (int step = 0; step < steps; ++step) {
            actAtRandom(desk, random, model, mayGrab);
            desk.run(random.below(3) * 0.1); // so that many an edit comes while props fall
            verifyAgainstARebuild(desk, random);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("step %1").arg(step)));
        }
        const QString edited = path(QString("edited-%1/scene.").arg(seed) + (seed % 2 ? "glb" : "gltf"));
        desk.save(edited);
        QVERIFY(desk.settle());
        QVERIFY2(QFileInfo::exists(edited), qPrintable(desk.complaints.join('\n')));
        const QStringList shown = appearance(desk.scene(), desk.placed());
        QCOMPARE(appearance(read(edited)->scene), shown);

        QUndoStack& history = desk.document().history();
        const int done = history.index();
        history.setIndex(0);
        const QString undone = path(QString("undone-%1/scene.").arg(seed) + QFileInfo(original).suffix());
        desk.save(undone);
        QVERIFY(desk.settle());
        QVERIFY2(readBytes(undone) == readBytes(original),
                 Json::diff(*read(original)->package.json, *read(undone)->package.json).dump().c_str());
        verifyAgainstARebuild(desk, random);
        history.setIndex(done);
        QCOMPARE(appearance(desk.scene(), desk.placed()), shown);
    }

private Q_SLOTS:
    void init() { path = Scratch(); }

    void ownScenes_data()
    {
        QTest::addColumn<unsigned>("seed");
        const int count = qEnvironmentVariableIsSet("EDIT_SEEDS") ? qEnvironmentVariableIntValue("EDIT_SEEDS") : 120;
        for (int seed = 0; seed < count; ++seed)
            QTest::addRow("%d", seed) << static_cast<unsigned>(seed);
    }

    void ownScenes()
    {
        QFETCH(const unsigned, seed);
        QString original = path("original.glb");
        if (seed % 10 == 0)
            gltf::save(gltf::SceneFile(content::demoScene()), original);
        else if (seed % 5 == 0)
            original = writeWithSideFiles(path("small"), Qt::red);
        else
            playground().save(original);
        editAndUndo(original, seed, 40, true);
    }

    void publicFiles_data()
    {
        REQUIRE_SHARED_FILES();
        QTest::addColumn<QString>("original");
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; const QString& original : sharedScenes(""))
            QTest::newRow(qPrintable(original.mid(sharedPath("").size()))) << original << ++seed;
    }

    void publicFiles()
    {
        QFETCH(const QString, original);
        QFETCH(const unsigned, seed);
        editAndUndo(original, seed, 8, false);
    }
};

QTEST_GUILESS_MAIN(TestRandomEdits)
#include "TestRandomEdits.moc"
