#include "base/Background.h"
#include "cli/Commands.h"
#include "cli/ThreadLimit.h"
#include "commands/FitFolder.h"
#include "commands/StoredPhysics.h"
#include "content/BuiltIn.h"
#include "document/Names.h"
#include "document/Saving.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QThread>

#include <deque>
#include <future>

namespace sandbox::cli {
namespace {

using commands::Solids;
using gltf::Json;
using physics::Arrangement;

/// Writes an arrangement, and says what went wrong in it.
ExitStatus finish(Transaction edit, const Arrangement& result, const QString& output, const Arguments& arguments,
                  const std::function<gltf::Composition(const gltf::SceneFile&)>& compose = composeWithGuesses)
{
    const Transaction::State done = std::move(edit).finish().state;
    const gltf::SceneFile& file = done.file;
    gltf::Composition composed = compose(file);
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
    tell("stuck", result.stuck, Cli::tr("is too deep in the scenery to be freed, and stayed in place: %1"));
    tell("spilled", result.spilled, Cli::tr("did not fit, and came to rest elsewhere: %1"));
    if (arguments.has("json")) {
        Json poses = Json::array();
        const Mat4 toFile = glm::inverse(file.scene.worldMatrix(noNode));
        const Quat turnToFile = Transform::fromMatrix(toFile).rotation;
        for (const ObjectId id : done.placed.all())
            poses.push_back({{"node", composed.indexOfNode[id]},
                             {"name", file.scene.nodes[id].state.name},
                             {"position", gltf::toJson(transformPoint(toFile, done.placed.pose(id).position))},
                             {"rotation", gltf::toJson(turnToFile * done.placed.pose(id).rotation)}});
        report["poses"] = std::move(poses);
        printJson(report);
    }
    return result.lost.empty() && result.restless.empty() && result.stuck.empty() ? Done : FoundProblems;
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

commands::PropSource propSource(const QString& prop, const Scene& scene, const QString& path)
{
    if (const std::optional<NodeId> node = QFileInfo(prop).isFile() ? std::nullopt : nodeNamed(scene, prop, path))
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
    const gltf::SharedAsset opened = arguments.open();
    if (!arguments.has("write-physics")) {
        gltf::writePackage(opened->package, output);
        return Done;
    }
    Transaction edit(opened);
    commands::writePhysics(edit, commands::makeSolidCache());
    gltf::writePackage(composeWithGuesses(std::move(edit).finish().state.file).package, output);
    return Done;
}

ExitStatus runSimulate(const Arguments& arguments)
{
    const QString output = arguments.output();
    const double seconds = arguments.number("seconds", 0, 3600);
    Transaction edit(arguments.open());
    Task task;
    std::optional<ProgressLine> progress(std::in_place, Cli::tr("Simulating"), task);
    const Arrangement result = commands::simulate(edit, seconds, commands::makeSolidCache(), task);
    progress.reset();
    return finish(std::move(edit), result, output, arguments, gltf::compose); // it knows no roles, and so stores none
}

ExitStatus runSettle(const Arguments& arguments)
{
    const QString output = arguments.output();
    Transaction edit(arguments.open());
    std::vector<NodeId> only;
    for (const QString& glob : arguments.has("only") ? arguments.texts("only") : QStringList()) {
        const std::vector<NodeId> matches = nodesMatching(edit.scene(), glob);
        if (matches.empty())
            throw gltf::FileError(arguments.file(), Cli::tr("no node's name matches \"%1\"").arg(glob));
        only.insert(only.end(), matches.begin(), matches.end());
    }
    sortUnique(only);
    const Solids solids = commands::makeSolidCache();
    Task task;
    std::optional<ProgressLine> progress(std::in_place, Cli::tr("Settling"), task);
    const Arrangement result =
        only.empty() ? commands::settleAll(edit, solids, task) : commands::dropNodes(edit, only, solids, task);
    if (arguments.has("write-physics"))
        commands::writePhysics(edit, solids);
    progress.reset();
    return finish(std::move(edit), result, output, arguments);
}

ExitStatus runScatter(const Arguments& arguments)
{
    const QString output = arguments.output();
    namespace limits = commands::scatterLimits;
    const int count = arguments.within("count", limits::count);
    const qint64 firstSeed = arguments.within("seed", limits::seed);
    const qint64 variants = arguments.has("variants") ? arguments.whole("variants", 1, 1'000'000) : 1;
    const qint64 threads = arguments.has("threads") ? arguments.whole("threads", 1, 1024) : QThread::idealThreadCount();
    std::optional<ThreadLimit> limit;
    if (arguments.has("threads"))
        limit.emplace(threads, variants);
    const physics::ScatterOptions options{
        0, arguments.has("size") ? std::optional(arguments.within("size", limits::metres)) : std::nullopt,
        arguments.range("scale", limits::scale.least, limits::scale.most),
        glm::radians(arguments.within("yaw", limits::degrees)),
        glm::radians(arguments.within("tilt", limits::degrees))};
    const QString over = arguments.text("over");
    const QStringList props = arguments.texts("prop");
    const Transaction opened(arguments.open());
    const std::optional<NodeId> target = nodeNamed(opened.scene(), over, arguments.file());
    if (!target)
        throw gltf::FileError(arguments.file(), Cli::tr("no node is named \"%1\"").arg(over));
    std::vector<commands::PropSource> sources;
    for (const QString& prop : props)
        sources.push_back(propSource(prop, opened.scene(), arguments.file()));

    // Each variant is worked out by one thread and written in order, so no byte depends on how many there are.
    using Variant = std::pair<Transaction, Arrangement>;
    const Solids solids = commands::makeSolidCache();
    const auto makeVariant = [&, writesPhysics = arguments.has("write-physics")](qint64 seed, Task& task) -> Variant {
        physics::ScatterOptions seeded = options;
        seeded.seed = seed;
        Transaction edit = opened;
        Arrangement result = commands::scatter(edit, sources, count, *target, seeded, solids, task);
        if (writesPhysics)
            commands::writePhysics(edit, solids);
        return {std::move(edit), std::move(result)};
    };
    Task overall;
    Task ofVariants;
    std::deque<std::future<Variant>> running;
    const auto stopTheRest = qScopeGuard([&] {
        ofVariants.cancel();
        for (const std::future<Variant>& variant : running)
            variant.wait();
    });
    ExitStatus status = Done;
    for (qint64 started = 0, written = 0; written < variants; ++written) {
        for (; started < std::min(written + threads, variants); ++started)
            running.push_back(inBackground([&, seed = firstSeed + started] { return makeVariant(seed, ofVariants); }));
        overall.report(static_cast<double>(written) / static_cast<double>(variants));
        std::future<Variant> next = std::move(running.front());
        running.pop_front();
        auto [edit, result] = [&] {
            const ProgressLine progress(Cli::tr("Scattering"), variants == 1 ? ofVariants : overall);
            try {
                return next.get();
            } catch (const Error& error) {
                throw gltf::FileError(arguments.file(), error.message());
            }
        }();
        const QString path = arguments.has("variants") ? variantPath(output, firstSeed + written) : output;
        status = std::max(status, finish(std::move(edit), result, path, arguments));
    }
    return status;
}

} // namespace sandbox::cli
