#include "cli/Commands.h"
#include "cli/ThreadLimit.h"
#include "content/BuiltIn.h"
#include "physics/arranging/Scatter.h"
#include "physics/arranging/StoredPhysics.h"
#include "state/Text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

#include <deque>
#include <future>

namespace sandbox::cli {
namespace {

using gltf::Json;
using gltf::SceneFile;
using physics::Arrangement;
using Solids = std::shared_ptr<physics::SolidCache>;

void writePhysics(Scene& scene, const Solids& solids)
{
    NodeEdits edits = physics::storeAllPhysics(scene, solids);
    scene.swapStates(edits);
}

/// Applies and writes an arrangement, and says what went wrong in it.
ExitStatus finish(SceneFile& file, Arrangement result, const QString& output, const Arguments& arguments,
                  const Solids& storeWith)
{
    file.scene.swapStates(result.edits);
    if (storeWith)
        writePhysics(file.scene, storeWith);
    gltf::Composition composed = gltf::compose(file);
    gltf::writePackage(std::move(composed.package), output);

    Json report{{"output", output.toStdString()}};
    const auto tell = [&](const char* key, const std::vector<NodeId>& nodes, const QString& sentence) {
        report[key] = Json::array();
        for (const NodeId node : nodes)
            report[key].push_back(composed.indexOfNode[node]);
        if (!nodes.empty())
            printError(output + ": " + sentence.arg(displayNames(file.scene, nodes)));
    };
    tell("lost", result.lost, Cli::tr("fell out of the world, and stayed in place: %1"));
    tell("restless", result.restless, Cli::tr("never came to rest: %1"));
    tell("spilled", result.spilled, Cli::tr("did not fit, and came to rest elsewhere: %1"));
    if (arguments.has("json")) {
        Json poses = Json::array();
        for (const Object& object : Layout::of(file.scene).objects)
            poses.push_back({{"node", composed.indexOfNode[object.node]},
                             {"name", file.scene.nodes[object.node].state.name},
                             {"position", gltf::toJson(object.pose.position)},
                             {"rotation", gltf::toJson(object.pose.rotation)}});
        report["poses"] = std::move(poses);
        printJson(report);
    }
    return result.lost.empty() && result.restless.empty() ? Done : FoundProblems;
}

template <typename Predicate>
std::vector<NodeId> nodesWhoseName(const Scene& scene, Predicate&& matches)
{
    std::vector<NodeId> nodes = scene.subtrees(scene.roots);
    std::erase_if(nodes, [&](NodeId id) {
        return !matches(QString::fromStdString(scene.nodes[id].state.name).normalized(QString::NormalizationForm_C));
    });
    return nodes;
}

std::vector<NodeId> nodesMatching(const Scene& scene, const QString& glob)
{
    // Names are not paths, so a slash is hidden from the conversion, which would let no wildcard match it.
    const auto plain = [](QString text) { return text.replace('/', QChar(0xE000)).replace('\\', QChar(0xE001)); };
    const QString wanted = glob.normalized(QString::NormalizationForm_C);
    const QRegularExpression pattern(QRegularExpression::wildcardToRegularExpression(plain(wanted)));
    return nodesWhoseName(scene, [&](const QString& name) {
        return name == wanted || (pattern.isValid() && pattern.match(plain(name)).hasMatch());
    });
}

/// A name that several nodes share is ambiguous, unless they lie within one another; a number then picks one.
std::optional<NodeId> nodeNamed(const Scene& scene, const QString& name, const QString& path)
{
    const QString wanted = name.normalized(QString::NormalizationForm_C);
    const std::vector<NodeId> found =
        scene.outermost(nodesWhoseName(scene, [&](const QString& other) { return other == wanted; }));
    if (found.size() > 1)
        throw gltf::FileError(path,
                              Cli::tr("several nodes are named \"%1\", such as %2 and %3; give one's number instead")
                                  .arg(name, QString::number(found[0]), QString::number(found[1])));
    if (found.size() == 1)
        return found[0];
    bool isNumber = false;
    const NodeId number = name.toInt(&isNumber);
    return isNumber && std::ranges::count(scene.subtrees(scene.roots), number) > 0 ? std::optional(number)
                                                                                   : std::nullopt;
}

/// Makes each named node an object of its own where it was only part of one.
void singleOut(Scene& scene, const std::vector<NodeId>& nodes)
{
    const Layout layout = Layout::of(scene);
    NodeEdits edits;
    for (const NodeId node : scene.outermost(nodes)) {
        const ObjectId owner = layout.objectOf(node);
        if (owner == noObject || layout.objects[owner].node == node || layout.objects[owner].motion())
            continue;
        const std::vector<NodeId> inside = scene.subtrees(std::span(&node, 1));
        const auto isInside = [&](const PlacedMesh& part) { return std::ranges::count(inside, part.node) > 0; };
        if (const auto meshes = layout.meshesOf(layout.objects[owner]);
            std::ranges::any_of(meshes, isInside) && !std::ranges::all_of(meshes, isInside)) {
            edits.push_back({node, scene.nodes[node].state});
            edits.back().state.settings.role = Role::Prop;
        }
    }
    scene.swapStates(edits);
}

gltf::PropSource propSource(const QString& prop, const SceneFile& file, const QString& path)
{
    if (const std::optional<NodeId> node = QFileInfo(prop).isFile() ? std::nullopt : nodeNamed(file.scene, prop, path))
        return *node;
    Task task;
    gltf::SharedAsset model = content::loadProp(prop, gltf::Images::Skip, task);
    if (const QString notice = content::noticeOnAdding(*model); !notice.isEmpty())
        printError(prop + ": " + notice);
    return model;
}

QString variantPath(QString pattern, qint64 seed)
{
    if (!pattern.contains("{}"))
        pattern.insert(pattern.lastIndexOf('.'), "-{}");
    return pattern.replace("{}", QString::number(seed));
}

} // namespace

ExitStatus runConvert(const Arguments& arguments)
{
    const QString output = arguments.output();
    SceneFile file = arguments.open();
    if (!arguments.has("write-physics")) {
        gltf::writePackage(file.assets[0]->package, output);
        return Done;
    }
    writePhysics(file.scene, std::make_shared<physics::SolidCache>());
    gltf::save(file, output);
    return Done;
}

ExitStatus runSimulate(const Arguments& arguments)
{
    const QString output = arguments.output();
    const double seconds = arguments.number("seconds", 0, 3600);
    SceneFile file = arguments.open();
    Task task;
    std::optional<ProgressLine> progress(std::in_place, Cli::tr("Simulating"), task);
    Arrangement result = physics::simulate(file.scene, seconds, std::make_shared<physics::SolidCache>(), task);
    progress.reset();
    return finish(file, std::move(result), output, arguments, nullptr);
}

ExitStatus runSettle(const Arguments& arguments)
{
    const QString output = arguments.output();
    SceneFile file = arguments.open();
    std::optional<std::vector<NodeId>> only;
    for (const QString& glob : arguments.has("only") ? arguments.texts("only") : QStringList()) {
        const std::vector<NodeId> matches = nodesMatching(file.scene, glob);
        if (matches.empty())
            throw gltf::FileError(arguments.file(), Cli::tr("no node's name matches \"%1\"").arg(glob));
        only = only.value_or(std::vector<NodeId>());
        only->insert(only->end(), matches.begin(), matches.end());
    }
    Scene scene = file.scene;
    if (only)
        singleOut(scene, *only);
    const Solids solids = std::make_shared<physics::SolidCache>();
    Task task;
    std::optional<ProgressLine> progress(std::in_place, Cli::tr("Settling"), task);
    Arrangement result = physics::settle(scene, only, solids, task);
    progress.reset();
    for (NodeEdit& edit : result.edits)
        edit.state.settings = file.scene.nodes[edit.node].state.settings;
    return finish(file, std::move(result), output, arguments, arguments.has("write-physics") ? solids : nullptr);
}

ExitStatus runScatter(const Arguments& arguments)
{
    const QString output = arguments.output();
    const qint64 count = arguments.whole("count", 1, 100'000);
    const qint64 firstSeed = arguments.whole("seed", -(qint64{1} << 62), qint64{1} << 62);
    const qint64 variants = arguments.has("variants") ? arguments.whole("variants", 1, 1'000'000) : 1;
    const qint64 threads = arguments.has("threads") ? arguments.whole("threads", 1, 1024) : QThread::idealThreadCount();
    std::optional<ThreadLimit> limit;
    if (arguments.has("threads"))
        limit.emplace(threads, variants);
    const physics::ScatterOptions options{
        0, arguments.has("size") ? std::optional(arguments.number("size", 1e-3, 1e3)) : std::nullopt,
        arguments.range("scale", 1e-3, 1e3), glm::radians(arguments.number("yaw", 0, 180)),
        glm::radians(arguments.number("tilt", 0, 180))};
    const QString over = arguments.text("over");
    const QStringList props = arguments.texts("prop");
    SceneFile filled = arguments.open();
    const std::optional<NodeId> target = nodeNamed(filled.scene, over, arguments.file());
    if (!target)
        throw gltf::FileError(arguments.file(), Cli::tr("no node is named \"%1\"").arg(over));

    std::vector<gltf::PropSource> sources;
    for (const QString& prop : props)
        sources.push_back(propSource(prop, filled, arguments.file()));
    const std::vector<NodeId> copies = filled.appendInTurn(sources, static_cast<int>(count));

    // Each variant is worked out by one thread and written in order, so no byte depends on how many there are.
    const Solids solids = std::make_shared<physics::SolidCache>();
    Task overall;
    std::deque<std::future<Arrangement>> running;
    ExitStatus status = Done;
    for (qint64 started = 0, written = 0; written < variants; ++written) {
        for (; started < std::min(written + threads, variants); ++started) {
            running.push_back(std::async(std::launch::async, [&, seed = firstSeed + started] {
                physics::ScatterOptions seeded = options;
                seeded.seed = seed;
                Task own;
                return physics::scatter(filled.scene, copies, *target, seeded, solids, variants == 1 ? overall : own);
            }));
        }
        try {
            overall.report(static_cast<double>(written) / static_cast<double>(variants));
            std::optional<ProgressLine> progress(std::in_place, Cli::tr("Scattering"), overall);
            Arrangement result = running.front().get();
            running.pop_front();
            progress.reset();
            SceneFile file = filled;
            const QString path = arguments.has("variants") ? variantPath(output, firstSeed + written) : output;
            status = std::max(status, finish(file, std::move(result), path, arguments,
                                             arguments.has("write-physics") ? solids : nullptr));
        } catch (const physics::NowhereToScatter&) {
            throw gltf::FileError(arguments.file(), Cli::tr("\"%1\" has no surface to scatter over").arg(over));
        }
    }
    return status;
}

} // namespace sandbox::cli
