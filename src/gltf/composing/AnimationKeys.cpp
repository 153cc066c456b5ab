#include "gltf/composing/AnimationKeys.h"

#include "gltf/composing/NewBuffer.h"
#include "gltf/format/Accessors.h"
#include "gltf/format/Extensions.h"

#include <QRegularExpression>
namespace sandbox::gltf {
namespace {

struct ChannelTarget {
    int node = -1;
    std::string path;
};

ChannelTarget targetOf(const Value& channel)
{
    static const QRegularExpression nodeProperty("^/nodes/(\\d+)/([a-z]+)$");
    const Value target = channel["target"];
    if (target["node"])
        return {static_cast<int>(target["node"].count()), target["path"].text()};
    const std::string pointer = target.extension(ext::animationPointer)["pointer"].text();
    const QRegularExpressionMatch match = nodeProperty.match(QString::fromStdString(pointer));
    if (!match.hasMatch())
        return {};
    return {match.captured(1).toInt(), match.captured(2).toStdString()};
}

/// Takes a key's value to `linear * value + offset`, and a tangent to `linear * tangent`.
struct KeyMap {
    Mat4 linear{1};
    Vec4 offset{0};
    bool isRotation = false;
};

Vec3 growthOf(const Displacement& move)
{
    Vec3 growth(1);
    for (int axis = 0; axis < 3; ++axis)
        if (move.before.scale[axis] != 0) // a node that pops up from nothing keeps its keys
            growth[axis] = move.after.scale[axis] / move.before.scale[axis];
    return growth;
}

Mat3 stretchBy(const Vec3& factors)
{
    return {{factors.x, 0, 0}, {0, factors.y, 0}, {0, 0, factors.z}};
}

KeyMap translationMap(const Displacement& move)
{
    const Mat3 linear = glm::mat3_cast(move.after.rotation) * stretchBy(growthOf(move)) *
                        glm::mat3_cast(glm::conjugate(move.before.rotation));
    return {Mat4(linear), Vec4(move.after.translation - linear * move.before.translation, 0)};
}

/// A key is a turn away from the node's own rotation. That turn is kept, or reflected if the node was mirrored.
KeyMap rotationMap(const Displacement& move, const Vec3& mirror)
{
    const Vec3 axisSigns = mirror * (mirror.x * mirror.y * mirror.z);
    KeyMap map{.isRotation = true};
    for (int column = 0; column < 4; ++column) {
        const Vec4 unit = Mat4(1)[column];
        const Quat turn = glm::conjugate(move.before.rotation) * Quat(unit.w, unit.x, unit.y, unit.z);
        const Quat key = move.after.rotation * Quat(turn.w, Vec3(turn.x, turn.y, turn.z) * axisSigns);
        map.linear[column] = {key.x, key.y, key.z, key.w};
    }
    return map;
}

/// Nothing if the keys can stay as they are.
std::optional<KeyMap> keyMapOf(const std::string& path, const Displacement& move)
{
    const Vec3 growth = growthOf(move);
    const Vec3 mirror = glm::mix(Vec3(1), Vec3(-1), glm::lessThan(growth, Vec3(0)));
    if (path == "translation")
        return translationMap(move);
    if (path == "rotation" && (move.after.rotation != move.before.rotation || mirror != Vec3(1)))
        return rotationMap(move, mirror);
    if (path == "scale" && growth != Vec3(1))
        return KeyMap{Mat4(stretchBy(growth))};
    return std::nullopt;
}

/// A cubic spline has three elements for each key: a tangent, the value, and a tangent.
Column mapKeys(Column keys, const KeyMap& map, bool isCubic)
{
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const bool isValue = !isCubic || i % 3 == 1;
        Vec4 element = map.linear * Vec4(keys[i]);
        if (isValue)
            element += map.offset;
        if (isValue && map.isRotation && element != Vec4(0)) // quantised keys are only nearly of unit length
            element = glm::normalize(element);
        for (int component = 0; component < std::min(keys.width, 4); ++component)
            keys.values[i * keys.width + component] = static_cast<float>(element[component]);
    }
    return keys;
}

struct CarriedChannel {
    std::size_t animation;
    std::size_t channel;
    int sampler;
    Column keys;
};

std::vector<CarriedChannel> readCarriedChannels(const Package& package, const std::map<int, Displacement>& nodes)
{
    std::vector<CarriedChannel> carried;
    std::optional<Accessors> accessors;
    const Value animations = Value(*package.json)["animations"];
    for (std::size_t a = 0; a < animations.size(); ++a) {
        const Value channels = animations.at(a)["channels"];
        for (std::size_t c = 0; c < channels.size(); ++c) {
            try {
                const ChannelTarget target = targetOf(channels.at(c));
                const auto move = nodes.find(target.node);
                const auto map = move == nodes.end() ? std::nullopt : keyMapOf(target.path, move->second);
                if (!map)
                    continue;
                if (!accessors)
                    accessors.emplace(package);
                const Value samplers = animations.at(a)["samplers"];
                const int index = channels.at(c)["sampler"].index(samplers.size());
                const int width = map->isRotation ? 4 : 3;
                Column keys = accessors->floats(samplers.at(index)["output"], width);
                const bool isCubic = samplers.at(index)["interpolation"].text() == "CUBICSPLINE";
                if (keys.width == width && keys.size() > 0)
                    carried.push_back({a, c, index, mapKeys(std::move(keys), *map, isCubic)});
            } catch (const Error&) {
                continue; // a channel that cannot be read is kept as it is, and must not cost the user the save
            }
        }
    }
    return carried;
}

/// Returns the new accessor. Its data goes at the end of `bytes`, which will be the next buffer.
void pointChannelAt(Json& animation, const CarriedChannel& carried, int accessor)
{
    const auto users = std::ranges::count_if(elements(animation, {"channels"}), [&](const Json& channel) {
        const Json* sampler = find(channel, {"sampler"});
        return sampler && *sampler == carried.sampler;
    });
    int sampler = carried.sampler;
    if (users > 1) {
        sampler = append(animation["samplers"], animation["samplers"][sampler]);
        animation["channels"][carried.channel]["sampler"] = sampler;
    }
    animation["samplers"][sampler]["output"] = accessor;
}

} // namespace

void carryKeys(Json& document, Package& package, const std::map<int, Displacement>& nodes)
{
    NewBuffer buffer(document, package);
    for (const CarriedChannel& carried : readCarriedChannels(package, nodes)) {
        const int accessor = buffer.addFloats(carried.keys.values, carried.keys.width);
        pointChannelAt(document["animations"][carried.animation], carried, accessor);
    }
    buffer.finish("keys.bin");
}

} // namespace sandbox::gltf
