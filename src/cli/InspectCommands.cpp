#include "cli/Commands.h"
#include "commands/FitFolder.h"
#include "document/Names.h"
#include "physics/arranging/Check.h"
#include "scene/Framing.h"
#include "viewport/Environment.h"
#include "viewport/GraphicsError.h"
#include "viewport/Snapshot.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>

namespace sandbox::cli {
namespace {

Ambience ambienceOf(const Arguments& arguments)
{
    Ambience ambience{nullptr, arguments.number("exposure", -Ambience::mostStops, Ambience::mostStops)};
    if (!arguments.has("environment"))
        return ambience;
    const QString path = arguments.text("environment");
    try {
        ambience.environment = Environment::read(path);
    } catch (const Error& error) {
        throw gltf::FileError(path, error.message());
    }
    return ambience;
}

} // namespace

using gltf::Json;

ExitStatus runInfo(const Arguments& arguments)
{
    const gltf::SharedAsset file = arguments.open();
    const gltf::Value root(*file->package.json);
    const PlacedObjects placed(file->scene);
    const std::vector<ObjectId> objects = placed.all();
    const Bounds bounds = placed.boundsOf(objects);
    std::size_t triangles = 0;
    for (const ObjectId id : objects)
        for (const PlacedMesh& part : placed.object(id).meshes)
            triangles += part.mesh->triangleCount();
    Json info;
    for (const char* list : {"nodes", "meshes", "materials", "images"})
        info[list] = root[list].size();
    info["triangles"] = triangles;
    info["objects"] = placed.shownCount();
    for (std::size_t role = 0; role < roleNames.size(); ++role)
        info[role == 0 ? "props" : roleNames[role]] =
            std::ranges::count(objects, static_cast<Role>(role), [&](ObjectId id) { return placed.object(id).role; });

    if (!arguments.has("json")) {
        for (const auto& [key, count] : info.get_ref<const Json::object_t&>())
            print(QString::fromStdString(key).leftJustified(12) + QString::number(count.get<qint64>()));
        const Vec3 size = bounds.size();
        print(QString("size").leftJustified(12) +
              QString("%1 x %2 x %3 m").arg(size.x, 0, 'g', 4).arg(size.y, 0, 'g', 4).arg(size.z, 0, 'g', 4));
        for (const gltf::Value& name : root["extensionsUsed"].items())
            print(QString("extension").leftJustified(12) + QString::fromStdString(name.text()));
        return Done;
    }
    if (!bounds.isEmpty())
        info["bounds"] = {{"min", gltf::toJson(bounds.min)}, {"max", gltf::toJson(bounds.max)}};
    info["extensions"] = root["extensionsUsed"] ? root["extensionsUsed"].json() : Json::array();
    info["notices"] = Json::array();
    for (const QString& notice : file->notices)
        info["notices"].push_back(notice.toStdString());
    info["objectList"] = Json::array();
    for (const ObjectId id : objects)
        info["objectList"].push_back({{"node", id},
                                      {"name", file->scene.nodes[id].state.name},
                                      {"role", roleNames.at(static_cast<int>(placed.object(id).role))},
                                      {"size", gltf::toJson(placed.object(id).bounds.size())}});
    printJson(info);
    return Done;
}

ExitStatus runRender(const Arguments& arguments)
{
    const QString output = arguments.text("output");
    const QSize size = arguments.size("size");
    const QByteArray format = QFileInfo(output).suffix().toLower().toLatin1();
    if (!QImageWriter::supportedImageFormats().contains(format))
        throw gltf::FileError(output, Cli::tr("the name must end in an image format's suffix, such as .png"));
    const QString backend =
        arguments.has("backend") ? arguments.choice("backend", GraphicsDevice::backends()) : QString();
    const Ambience ambience = ambienceOf(arguments);
    const gltf::SharedAsset file = arguments.open(gltf::Images::Decode);
    const PlacedObjects placed(file->scene);
    try {
        const Camera camera = openingCamera(file->scene, placed, static_cast<double>(size.width()) / size.height());
        QBuffer encoded;
        Snapshot(backend)
            .take(placed, camera, size, ambience)
            .save(&encoded, format, 85); // for PNG, a quick compression
        gltf::writeFile(output, std::span(&encoded.data(), 1));
    } catch (const GraphicsError& error) {
        throw gltf::FileError(arguments.file(), error.what());
    } catch (const Error& error) {
        throw gltf::FileError(output, error.message());
    }
    return Done;
}

ExitStatus runCheck(const Arguments& arguments)
{
    constexpr std::array kindNames{"floating", "sunk", "overlapping", "unstable", "out-of-world"};
    const gltf::SharedAsset file = arguments.open();
    const PlacedObjects placed(file->scene);
    const qsizetype checked = std::ssize(placed.props());
    Task task;
    const std::vector<physics::Problem> problems = [&] {
        const ProgressLine progress(Cli::tr("Checking"), task);
        return physics::check(placed, commands::makeSolidCache(), task);
    }();
    Json list = Json::array();
    for (const auto& [node, kind, metres] : problems) {
        const char* kindName = kindNames.at(static_cast<int>(kind));
        list.push_back({{"node", node},
                        {"name", file->scene.nodes[node].state.name},
                        {"kind", kindName},
                        {"metres", std::round(metres * 1e5) / 1e5}});
        if (!arguments.has("json"))
            print(QString("%1 %2 m  %3")
                      .arg(QString(kindName).leftJustified(12), QString::number(metres, 'f', 4).rightJustified(9),
                           Cli::tr("%1 (node %2)").arg(displayName(file->scene, node), QString::number(node))));
    }
    if (arguments.has("json"))
        printJson({{"problems", list}, {"checked", checked}});
    else
        print((problems.empty() ? Cli::tr("No problems found.") + ' ' : QString()) +
              Cli::tr("Props checked: %1").arg(checked));
    return problems.empty() ? Done : FoundProblems;
}

} // namespace sandbox::cli
