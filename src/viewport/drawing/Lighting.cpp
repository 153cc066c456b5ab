#include "viewport/drawing/Lighting.h"

#include <algorithm>

namespace sandbox {
namespace {

constexpr Vec3 towardOwnSun(-0.42, 0.78, 0.46);
constexpr Vec3 ownSunColour(0.86, 0.79, 0.68);
/// No two sides of a box or a room get the same, so they stay apart in the shade.
constexpr AmbientLight ownAmbient{{{0.38, 0.39, 0.42},
                                   {0.31, 0.31, 0.33},
                                   {0.55, 0.57, 0.61},
                                   {0.30, 0.28, 0.26},
                                   {0.49, 0.48, 0.47},
                                   {0.46, 0.46, 0.47}}};

constexpr double brightestSun = 4;  // lux, once exposed
constexpr double brightestLamp = 8; // cd, once exposed, but for the next
constexpr double lampGrowth = 0.1;  // the power by which a lamp beyond that still brightens

/// glTF leaves the exposure open, and files range from a few lux to true daylight. So a file's sun sets it, or else
/// its middling lamp. All of its lights keep their ratios.
double exposureFor(const std::vector<PlacedLight>& lights)
{
    double sun = 0;
    std::vector<double> lamps;
    for (const PlacedLight& source : lights) {
        if (source.light.type == Light::Type::Directional)
            sun = std::max(sun, source.light.intensity);
        else if (source.light.intensity > 0)
            lamps.push_back(source.light.intensity);
    }
    if (sun > 0 || lamps.empty())
        return brightestSun / std::max(sun, brightestSun);
    const auto middling = lamps.begin() + (std::ssize(lamps) - 1) / 2;
    std::ranges::nth_element(lamps, middling);
    return std::pow(std::max(*middling / brightestLamp, 1.0), lampGrowth - 1);
}

Lamp lampOf(const Light& light, const Pose& pose, double exposure)
{
    const bool isPlaced = light.type != Light::Type::Directional;
    const double coneScale = 1 / std::max(std::cos(light.innerCone) - std::cos(light.outerCone), 1e-3);
    return {isPlaced ? std::optional(pose.position) : std::nullopt, pose.rotation * Vec3(0, 0, -1),
            light.colour * (light.intensity * exposure / pi), isPlaced && light.range > 0 ? light.range : infinity,
            light.type == Light::Type::Spot ? Vec2(coneScale, -std::cos(light.outerCone) * coneScale) : Vec2(0, 1)};
}

} // namespace

std::optional<Grid> Grid::of(const PlacedObjects& placed)
{
    const std::optional<double>& ground = placed.ground();
    if (!ground)
        return std::nullopt;
    return Grid{*ground, std::pow(10, std::floor(std::log10(std::clamp(placed.bounds().radius() * 0.7, 0.01, 1e4))))};
}

Lighting Lighting::of(const PlacedObjects& placed, const Vec3& eye, const Ambience& ambience)
{
    Lighting result{glm::normalize(towardOwnSun), ownSunColour, ownAmbient, {}, ambience};
    if (const auto& sky = ambience.environment)
        result = {sky->towardSun, sky->sunColour, sky->ambient, {}, ambience};
    const std::vector<PlacedLight>& lights = placed.attachments()->lights;
    const double exposure = exposureFor(lights);
    std::vector<Lamp>& lamps = result.lamps;
    for (const PlacedLight& source : lights) {
        const Lamp lamp = lampOf(source.light, placed.pose(source.at), exposure);
        if (!lamp.position || placed.extent().distanceTo(*lamp.position) < lamp.range)
            lamps.push_back(lamp);
    }
    std::ranges::stable_sort(lamps, {}, [&](const Lamp& lamp) {
        return -longest(lamp.colour) / (1 + squaredLength(lamp.position.value_or(eye) - eye));
    });
    if (const auto sun = std::ranges::find_if(lamps, [](const Lamp& lamp) { return !lamp.position; });
        sun != lamps.end()) {
        result.towardSun = -sun->direction;
        result.sunColour = sun->colour;
        lamps.erase(sun);
    }
    lamps.resize(std::min(lamps.size(), mostLamps));
    return result;
}

} // namespace sandbox
