#include "scene/Repaint.h"

namespace sandbox {

std::shared_ptr<const Repaint> Repaint::of(const Mesh& original, const Colours& colours)
{
    Geometry geometry = original.geometry();
    Colours used;
    std::map<std::tuple<const Material*, float, float, float>, std::shared_ptr<const Material>> made;
    for (Primitive& primitive : geometry.primitives) {
        const auto wanted = colours.find(primitive.source);
        if (wanted == colours.end() || glm::vec3(wanted->second) == glm::vec3(primitive.material->baseColour))
            continue;
        used.insert(*wanted);
        const glm::vec3 colour(wanted->second);
        std::shared_ptr<const Material>& material = made[{primitive.material.get(), colour.r, colour.g, colour.b}];
        if (!material) {
            Material changed = *primitive.material;
            changed.baseColour = {colour, changed.baseColour.a};
            material = std::make_shared<const Material>(std::move(changed));
        }
        primitive.material = material;
    }
    if (used.empty())
        return nullptr;
    return std::make_shared<const Repaint>(Repaint{std::move(used), std::make_shared<const Mesh>(std::move(geometry))});
}

} // namespace sandbox
