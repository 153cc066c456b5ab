#pragma once

#include "scene/Math.h"

#include <cstdint>
#include <memory>

namespace sandbox {

/// Rows of 8-bit RGBA from the top, alpha not premultiplied.
struct Image {
    int width = 0;
    int height = 0;
    std::shared_ptr<const std::uint8_t> pixels;
};

enum class Wrap { Repeat, Clamp, Mirror };

struct Texture {
    std::shared_ptr<const Image> image; ///< Null where the material has no such map.
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool smooth = true;
    int uvSet = 0;
    glm::mat3 uvTransform{1};
};

enum class AlphaMode { Opaque, Mask, Blend };

/// Metallic-roughness, with linear colours and glTF's defaults.
struct Material {
    enum Map { BaseColour, MetallicRoughness, Normal, Occlusion, Emissive, MapCount };

    glm::vec4 baseColour{1};
    glm::vec3 emissive{0};
    float metallic = 1;
    float roughness = 1;
    float normalScale = 1;
    float occlusionStrength = 1;
    float alphaCutoff = 0.5F;
    float transmission = 0;
    float clearCoat = 0;
    float clearCoatRoughness = 0;
    glm::vec3 sheenColour{0};
    float sheenRoughness = 0;
    AlphaMode alphaMode = AlphaMode::Opaque;
    bool doubleSided = false;
    bool unlit = false;
    std::array<Texture, MapCount> maps;

    bool isSeeThrough() const { return alphaMode == AlphaMode::Blend || transmission > 0; }
};

/// Shines along its node's -Z.
struct Light {
    enum class Type { Directional, Point, Spot };

    Type type = Type::Point;
    Vec3 colour{1};
    double intensity = 1; ///< Lux for a directional light, else candela.
    double range = infinity;
    double innerCone = 0;
    double outerCone = pi / 4;
    bool operator==(const Light&) const = default;
};

} // namespace sandbox
