#include "gltf/format/UnitsCodec.h"

#include "gltf/format/Extensions.h"
#include "gltf/format/NodeCodec.h"

namespace sandbox::gltf {

Json& editorEntryOfAsset(Json& document)
{
    if (const Json* extras = find(document, {"asset", "extras"}); !extras || extras->is_object())
        return document["asset"]["extras"][editorExtrasKey];
    declareExtension(document, ext::editor);
    return document["asset"]["extensions"][ext::editor];
}

Units readUnits(const Value& document)
{
    const Value asset = document["asset"];
    const bool inExtras = asset && find(asset.json(), {"extras", editorExtrasKey}) != nullptr;
    const Value entry = inExtras ? asset["extras"][editorExtrasKey] : asset.extension(ext::editor);
    Units units;
    const auto& lengths = Units::lengthNames;
    if (const int length = entry["units"].choice({lengths[0], lengths[1], lengths[2], lengths[3]}, -1); length >= 0)
        units.length = static_cast<Units::Length>(length);
    if (const int axis = entry["up"].choice({Units::axisNames[0], Units::axisNames[1]}, -1); axis >= 0)
        units.up = static_cast<Units::Axis>(axis);
    return units;
}

void writeUnits(Json& document, const Units& units)
{
    Json& entry = editorEntryOfAsset(document);
    if (units.length)
        entry["units"] = units.lengthName();
    if (units.up)
        entry["up"] = units.axisName();
}

void applyUnits(Json& document, const Units& units)
{
    const Mat4 toWorld = units.toWorld();
    for (Json& scene : toWorld == Mat4(1) ? std::span<Json>() : elements(document, {"scenes"})) {
        for (const Json& index : elements(scene, {"nodes"})) {
            Json& node = document["nodes"][index.get<int>()];
            const Transform placed = Transform::fromMatrix(toWorld * readNodeState(Value(node)).local.matrix());
            node.erase("matrix");
            node["translation"] = toJson(placed.translation);
            node["rotation"] = toJson(placed.rotation);
            node["scale"] = toJson(placed.scale);
        }
    }
}

} // namespace sandbox::gltf
