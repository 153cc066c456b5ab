#include "gltf/format/NodeCodec.h"

#include "gltf/format/Extensions.h"
#include "gltf/format/SourceCodec.h"

#include <glm/gtc/type_ptr.hpp>

namespace sandbox::gltf {
namespace {

constexpr std::array colliderNames{"automatic", "box", "sphere", "hull", "mesh"};

NodeSettings readSettings(const Value& node)
{
    const bool inExtras = find(node.json(), {"extras", editorExtrasKey}) != nullptr;
    const Value source = inExtras ? node["extras"][editorExtrasKey] : node.extension(ext::editor);
    NodeSettings settings;
    if (!source)
        return settings;
    const auto optional = [&](const char* key) {
        return source[key] ? std::optional(source[key].nonNegative(0)) : std::nullopt;
    };
    const auto flag = [&](const char* key) { // Blender hands a boolean back as a number
        return source[key] && source[key].json().is_number() ? source[key].number() != 0 : source[key].flag();
    };
    if (const int role = source["role"].choice({roleNames[0], roleNames[1], roleNames[2]}, -1); role >= 0)
        settings.role = static_cast<Role>(role);
    settings.isGroup = flag("group");
    settings.hidden = flag("hidden");
    settings.frozen = flag("frozen");
    if (source["mounted"])
        settings.mounted = flag("mounted");
    if (source["helper"])
        settings.isHelper = flag("helper");
    const auto* collider = std::ranges::find(colliderNames, source["collider"].text());
    if (collider != colliderNames.end())
        settings.collider = static_cast<ColliderKind>(collider - colliderNames.begin());
    settings.mass = optional("mass");
    settings.friction = optional("friction");
    settings.bounce = optional("bounce");
    settings.source = readSource(source["source"]);
    return settings;
}

const char* patchSettings(Json& node, const NodeSettings& settings)
{
    const bool inExtras = !node.contains("extras") || node["extras"].is_object();
    const char* holder = inExtras ? "extras" : "extensions";
    const char* key = inExtras ? editorExtrasKey : ext::editor;
    Json& stored = node[holder][key];
    if (!stored.is_object())
        stored = Json::object();
    const auto store = [&](const char* name, bool isSet, Json value) {
        if (isSet)
            stored[name] = std::move(value);
        else
            stored.erase(name);
    };
    store("role", settings.role.has_value(), roleNames.at(static_cast<int>(settings.role.value_or(Role::Prop))));
    store("group", settings.isGroup, true);
    store("hidden", settings.hidden, true);
    store("frozen", settings.frozen, true);
    store("mounted", settings.mounted.has_value(), settings.mounted.value_or(false));
    store("helper", settings.isHelper.has_value(), settings.isHelper.value_or(false));
    store("collider", settings.collider != ColliderKind::Automatic,
          colliderNames.at(static_cast<int>(settings.collider)));
    store("mass", settings.mass.has_value(), settings.mass.value_or(0));
    store("friction", settings.friction.has_value(), settings.friction.value_or(0));
    store("bounce", settings.bounce.has_value(), settings.bounce.value_or(0));
    if (settings.source || readSource(Value(stored)["source"]))
        store("source", settings.source != nullptr, settings.source ? toJson(*settings.source) : Json());
    const bool declares = !inExtras && !stored.empty();
    eraseIfEmpty(node[holder], key);
    eraseIfEmpty(node, holder);
    return declares ? ext::editor : nullptr;
}

} // namespace

NodeState readNodeState(const Value& node)
{
    NodeState state;
    state.name = node["name"].text();
    if (const Value source = node["matrix"]) {
        Mat4 matrix;
        source.readNumbers(std::span(glm::value_ptr(matrix), 16));
        state.local = Transform::fromMatrix(matrix);
    } else {
        state.local = {node["translation"].vec3(Vec3(0)), node["rotation"].rotation(), node["scale"].vec3(Vec3(1))};
    }
    state.settings = readSettings(node);
    return state;
}

const char* patchNodeState(Json& node, const NodeState& before, const NodeState& after)
{
    if (after.name != before.name)
        node["name"] = after.name;
    return after.settings != before.settings ? patchSettings(node, after.settings) : nullptr;
}

} // namespace sandbox::gltf
