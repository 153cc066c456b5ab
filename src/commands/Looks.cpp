#include "commands/Looks.h"

#include "commands/Transforms.h"

namespace sandbox::commands {
namespace {

double usualIntensity(const std::vector<PlacedLight>& lights, Light::Type type)
{
    constexpr double firstSun = 3;  // lux
    constexpr double firstLamp = 8; // cd
    const bool isSun = type == Light::Type::Directional;
    std::vector<double> intensities;
    for (const PlacedLight& other : lights)
        if ((other.light.type == Light::Type::Directional) == isSun && other.light.intensity > 0)
            intensities.push_back(other.light.intensity);
    if (intensities.empty())
        return isSun ? firstSun : firstLamp;
    const auto middle = intensities.begin() + std::ssize(intensities) / 2;
    std::ranges::nth_element(intensities, middle);
    return *middle;
}

Vec3 placeForLight(const PlacedObjects& placed, const Ray& ray)
{
    constexpr double overAFloor = 2; // m, as are the next
    constexpr double offAWall = 0.3;
    constexpr double inTheAir = 4;
    const auto hit = placed.pickWithGround(ray);
    if (!hit)
        return ray.at(inTheAir);
    if (hit->normal.y < 0.5)
        return hit->point + hit->normal * offAWall;
    const auto ceiling = placed.pick({hit->point + up * offAWall, up});
    return hit->point + up * (ceiling ? std::clamp(ceiling->distance, offAWall, overAFloor) : overAFloor);
}

const Mesh* paintableMeshOf(const Node& node)
{
    return node.deformed ? nullptr : node.shownMesh().get();
}

} // namespace

void addLight(Transaction& edit, Light::Type type, const Ray& ray)
{
    constexpr double spotCore = 0.6;  // of its cone, that is fully lit
    constexpr double sunHeight = 0.9; // rad
    constexpr double sunBearing = -0.7;
    const PlacedObjects& placed = edit.placed();
    Light light{.type = type, .intensity = usualIntensity(placed.attachments()->lights, type)};
    light.innerCone = light.outerCone * spotCore;
    const bool isSun = type == Light::Type::Directional;
    const Pose pose{placeForLight(placed, ray), glm::angleAxis(isSun ? sunBearing : 0, up) *
                                                    glm::angleAxis(isSun ? -sunHeight : -pi / 2, Vec3(1, 0, 0))};
    Node node;
    node.state.name = std::array{"Sun", "Lamp", "Spot"}.at(static_cast<std::size_t>(type));
    node.state.light = std::make_shared<const Light>(light);
    const std::vector added{edit.append(std::move(node), noNode)};
    edit.numberNames(added);
    edit.change(added, [&](NodeState& state) {
        state.local = transformGiving(edit.scene(), added.front(), pose.matrix());
        state.local.scale = Vec3(1);
    });
    edit.select(added);
}

std::vector<NodeId> lightsIn(const Scene& scene, std::span<const NodeId> nodes)
{
    std::vector<NodeId> lit = scene.subtrees(scene.outermost(nodes));
    std::erase_if(lit, [&](NodeId node) { return !scene.state(node).light; });
    return lit;
}

void changeLights(Transaction& edit, std::span<const NodeId> nodes, const std::function<void(Light&)>& change)
{
    edit.change(lightsIn(edit.scene(), nodes), [&](NodeState& state) {
        Light light = *state.light;
        change(light);
        constexpr double widestCore = 0.999; // of the cone, since the extension wants it narrower
        if (light.type == Light::Type::Spot)
            light.innerCone = std::min(light.innerCone, light.outerCone * widestCore);
        if (light != *state.light)
            state.light = std::make_shared<const Light>(light);
    });
}

std::vector<SharedMaterial> materialsOf(const Scene& scene, std::span<const NodeId> nodes, std::size_t most)
{
    std::vector<SharedMaterial> materials;
    for (const NodeId node : scene.subtrees(scene.outermost(nodes))) {
        const Mesh* mesh = paintableMeshOf(scene.nodes[node]);
        for (const Primitive& primitive : mesh ? std::span(mesh->geometry().primitives) : std::span<const Primitive>())
            if (materials.size() < most && std::ranges::count(materials, primitive.material) == 0)
                materials.push_back(primitive.material);
    }
    return materials;
}

void recolour(Transaction& edit, std::span<const NodeId> nodes, const SharedMaterial& material, const Vec3& colour)
{
    const Scene& scene = edit.scene();
    std::map<const Mesh*, std::shared_ptr<const Repaint>> made; // so that copies go on sharing one mesh
    NodeEdits edits;
    for (const NodeId id : scene.subtrees(scene.outermost(nodes))) {
        const Node& node = scene.nodes[id];
        const Mesh* shown = paintableMeshOf(node);
        if (!shown || std::ranges::count(shown->geometry().primitives, material, &Primitive::material) == 0)
            continue;
        if (!made.contains(shown)) {
            Repaint::Colours colours = node.state.repaint ? node.state.repaint->colours : Repaint::Colours();
            for (const Primitive& primitive : shown->geometry().primitives)
                if (primitive.material == material)
                    colours[primitive.source] = colour;
            made[shown] = Repaint::of(*node.mesh, colours);
        }
        edits.emplace_back(NodeEdit{id, node.state}).state.repaint = made[shown];
    }
    edit.apply(std::move(edits));
}

} // namespace sandbox::commands
