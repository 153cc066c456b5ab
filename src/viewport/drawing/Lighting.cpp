#include "viewport/drawing/Lighting.h"

#include <algorithm>

namespace sandbox {

std::optional<Grid> Grid::of(const PlacedObjects& placed)
{
    const std::optional<double>& ground = placed.ground();
    if (!ground)
        return std::nullopt;
    return Grid{*ground, std::pow(10, std::floor(std::log10(std::clamp(placed.bounds().radius() * 0.7, 0.01, 1e4))))};
}

Lighting Lighting::of(const PlacedObjects& placed, const Vec3& eye)
{
    Lighting result{glm::normalize(Vec3(-0.42, 0.78, 0.46)), {0.86, 0.79, 0.68}, {}};
    // glTF leaves exposure open. Some exporters write true photometric values, and others watts in their place.
    constexpr double lumensPerWatt = 683;
    constexpr double brightestSun = 1.3;
    const std::vector<PlacedLight>& lights = placed.attachments()->lights;
    const bool photometric =
        std::ranges::any_of(lights, [](const PlacedLight& source) { return source.light.intensity > 150; });
    const double exposure = 1 / pi / (photometric ? lumensPerWatt : 1);

    std::vector<std::pair<double, const PlacedLight*>> lamps;
    bool hasSun = false;
    for (const PlacedLight& source : lights) {
        const Pose pose = placed.pose(source.at);
        const bool isDirectional = source.light.type == Light::Type::Directional;
        if (isDirectional && !std::exchange(hasSun, true)) {
            result.towardSun = pose.rotation * Vec3(0, 0, 1);
            result.sunColour = source.light.colour * std::min(source.light.intensity * exposure, brightestSun);
        } else {
            lamps.emplace_back(-source.light.intensity / (isDirectional ? 1 : 1 + squaredLength(pose.position - eye)),
                               &source);
        }
    }
    std::ranges::stable_sort(lamps, {}, &std::pair<double, const PlacedLight*>::first);
    lamps.resize(std::min(lamps.size(), mostLamps));
    for (const auto& lamp : lamps) {
        const Light& light = lamp.second->light;
        const Pose pose = placed.pose(lamp.second->at);
        const bool isPlaced = light.type != Light::Type::Directional;
        const bool isSpot = light.type == Light::Type::Spot;
        const double coneScale = isSpot ? 1 / std::max(std::cos(light.innerCone) - std::cos(light.outerCone), 1e-3) : 0;
        const double strength =
            isPlaced ? light.intensity * exposure : std::min(light.intensity * exposure, brightestSun);
        result.lamps.emplace_back(pose.position - eye, isPlaced && light.range > 0 ? 1 / light.range : 0);
        result.lamps.emplace_back(light.colour * strength, isPlaced ? 1 : 0);
        result.lamps.emplace_back(pose.rotation * Vec3(0, 0, -1), 0);
        result.lamps.emplace_back(coneScale, isSpot ? -std::cos(light.outerCone) * coneScale : 1, 0, 0);
    }
    return result;
}

} // namespace sandbox
