#include "gltf/writing/Verification.h"

#include "gltf/Limits.h"
#include "gltf/format/Extensions.h"
#include "gltf/reading/SceneDecoder.h"

#include <QRegularExpression>

namespace sandbox::gltf {
namespace {

[[noreturn]] void refuseToSave(const QString& cause)
{
    throw FileError({}, File::tr("not saved, since it could not be opened again: %1").arg(cause));
}

/// JSON cannot spell a number that is not finite, and the parser has a limit on depth.
bool survivesAsText(const Json& value, int depth)
{
    if (value.is_number_float())
        return std::isfinite(value.get<double>());
    if (!value.is_structured())
        return true;
    return depth < limits::jsonDepth &&
           std::ranges::all_of(value, [depth](const Json& member) { return survivesAsText(member, depth + 1); });
}

/// Each of these is decoded by itself, so enough copies pass the limit on decoded geometry.
std::ptrdiff_t countPosedNodes(const Json& document)
{
    const Json* nodes = find(document, {"nodes"});
    if (!nodes)
        return 0;
    return std::ranges::count_if(*nodes, [](const Json& node) {
        return find(node, {"skin"}) || find(node, {"weights"}) || find(node, {"extensions", ext::instancing});
    });
}

/// An index in a file that was never written is no help in finding the node.
QString withNodeName(const QString& message, const Json& document)
{
    static const QRegularExpression nodePointer("^/nodes/(\\d+)");
    const QRegularExpressionMatch match = nodePointer.match(message);
    const Json* name = match.hasMatch() ? find(document["nodes"][match.captured(1).toInt()], {"name"}) : nullptr;
    if (!name || !name->is_string())
        return message;
    return '"' + QString::fromStdString(name->get<std::string>()) + "\", " + message;
}

} // namespace

void requireReadable(const Package& package)
{
    if (package.json == package.jsonAsRead)
        return;
    const bool hasMorePoses = countPosedNodes(*package.json) > countPosedNodes(*package.jsonAsRead);
    try {
        Asset asset{package};
        Task task;
        decodeScene(asset, Images::Skip, task, hasMorePoses ? Meshes::Decode : Meshes::Skip);
    } catch (const Error& error) {
        refuseToSave(withNodeName(error.message(), *package.json));
    }
    if (!survivesAsText(*package.json, 0))
        refuseToSave(File::tr("a number is not finite, or the JSON is nested too deeply"));
}

void requireReadable(QByteArrayView text)
{
    if (text.size() > limits::jsonBytes)
        refuseToSave(File::tr("the JSON is larger than the limit of 2 GiB"));
}

} // namespace sandbox::gltf
