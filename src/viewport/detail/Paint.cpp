#include "viewport/detail/Paint.h"

#include <algorithm>

namespace sandbox {
namespace {

constexpr std::size_t mostTrianglesPainted = 20'000;
constexpr float mostUnseenPaint = 0.04F; // of the range of a square-rooted colour
constexpr double mostMispainted = 0.002; // as a share of the mesh's area
constexpr float texelsPerProbe = 4;      // along a triangle's edge
constexpr float mostProbesAlong = 24;

int wrapped(float texel, int length, Wrap wrap)
{
    constexpr float farthest = 1e9F; // texels
    const int index = static_cast<int>(std::abs(texel) < farthest ? texel : 0);
    if (wrap == Wrap::Clamp)
        return std::clamp(index, 0, length - 1);
    const int period = wrap == Wrap::Mirror ? 2 * length : length;
    const int within = (index % period + period) % period;
    return within < length ? within : period - 1 - within;
}

glm::vec2 inTexels(const Texture& map, const Vertex& point)
{
    const glm::vec2 uv = map.uvTransform * glm::vec3(map.uvSet == 0 ? point.uv0 : point.uv1, 1);
    return uv * glm::vec2(map.image->width, map.image->height);
}

bool hasOnlyBaseMap(const Primitive& primitive)
{
    const Material& material = *primitive.material;
    return primitive.topology == Topology::Triangles && material.alphaMode == AlphaMode::Opaque &&
           std::none_of(material.maps.begin() + 1, material.maps.end(), [](const Texture& map) { return map.image; });
}

/// The share of a triangle on which the blend of its corners' colours is visibly not what the map gives.
double mispaintedShare(const Geometry& geometry, const Material& material, const glm::uvec3& corners)
{
    const Texture& map = material.maps[Material::BaseColour];
    glm::mat3 linear;
    float span = 0;
    for (int i = 0; i < 3; ++i) {
        const Vertex& corner = geometry.vertices[corners[i]];
        const glm::vec3 paint = paintAt(material, corner);
        linear[i] = paint * paint;
        span = std::max(span,
                        glm::distance(inTexels(map, corner), inTexels(map, geometry.vertices[corners[(i + 1) % 3]])));
    }
    const int along = static_cast<int>(std::min(mostProbesAlong, span / texelsPerProbe + 1));
    int wrong = 0;
    for (int i = 0; i < along; ++i) {
        for (int j = 0; i + j < along; ++j) {
            const glm::vec2 at = (glm::vec2(i, j) + 1 / 3.0F) / static_cast<float>(along);
            const glm::vec3 shares(at, 1 - at.x - at.y);
            const glm::vec3 apart = paintAt(material, between(geometry, corners, shares)) - glm::sqrt(linear * shares);
            wrong += longest(glm::abs(apart)) > mostUnseenPaint ? 1 : 0;
        }
    }
    return 2.0 * wrong / (along * (along + 1));
}

} // namespace

Vertex between(const Geometry& geometry, const glm::uvec3& corners, const glm::vec3& shares)
{
    Vertex point;
    glm::vec4 colour(0.5F);
    for (int i = 0; i < 3; ++i) {
        const Vertex& corner = geometry.vertices[corners[i]];
        point.position += corner.position * shares[i];
        point.normal += corner.normal * shares[i];
        point.uv0 += corner.uv0 * shares[i];
        point.uv1 += corner.uv1 * shares[i];
        colour += glm::vec4(corner.colour) * shares[i];
    }
    point.colour = glm::clamp(colour, 0.0F, 255.0F);
    return point;
}

glm::vec3 texelAt(const Texture& map, const Vertex& point)
{
    if (!map.image)
        return glm::vec3(1);
    const Image& image = *map.image;
    const glm::vec2 at = glm::floor(inTexels(map, point));
    const std::size_t row = wrapped(at.y, image.height, map.wrapV);
    const std::uint8_t* texel = image.pixels.get() + (row * image.width + wrapped(at.x, image.width, map.wrapU)) * 4;
    return glm::vec3(texel[0], texel[1], texel[2]) / 255.0F;
}

glm::vec3 paintAt(const Material& material, const Vertex& point)
{
    const glm::vec3 srgb = texelAt(material.maps[Material::BaseColour], point);
    const glm::vec3 linear = srgb * (srgb * (srgb * 0.305306F + 0.682171F) + 0.012523F); // as in surface.frag
    return glm::sqrt(glm::clamp(linear * glm::vec3(material.baseColour), 0.0F, 1.0F)) * glm::vec3(point.colour) /
           255.0F;
}

glm::u8vec4 packedPaint(const glm::vec3& paint)
{
    return {glm::round(glm::clamp(paint, 0.0F, 1.0F) * 255.0F), 255};
}

std::shared_ptr<const Mesh> withPaintedVertices(const Mesh& mesh)
{
    const Geometry& source = mesh.geometry();
    const auto isMapped = [](const Primitive& primitive) {
        return primitive.material->maps[Material::BaseColour].image != nullptr;
    };
    if (mesh.triangleCount() > mostTrianglesPainted || !std::ranges::all_of(source.primitives, hasOnlyBaseMap) ||
        std::ranges::none_of(source.primitives, isMapped))
        return nullptr;
    const auto cornersAt = [&](std::uint32_t i) {
        return glm::uvec3(source.indices[i], source.indices[i + 1], source.indices[i + 2]);
    };
    const auto areaOf = [&](const glm::uvec3& corners) {
        return glm::length(areaVector({source.vertices[corners.x].position, source.vertices[corners.y].position,
                                       source.vertices[corners.z].position}));
    };
    double allowed = 0;
    for (std::uint32_t i = 0; i + 2 < source.indices.size(); i += 3)
        allowed += areaOf(cornersAt(i)) * mostMispainted;

    Geometry painted = source;
    for (Primitive& primitive : painted.primitives) {
        if (!isMapped(primitive))
            continue;
        Material plain = *primitive.material;
        for (std::uint32_t i = primitive.indices.first; i + 2 < primitive.indices.first + primitive.indices.count;
             i += 3) {
            const glm::uvec3 corners = cornersAt(i);
            allowed -= areaOf(corners) * mispaintedShare(source, plain, corners);
            if (allowed < 0)
                return nullptr;
            for (const std::uint32_t corner : {corners.x, corners.y, corners.z})
                painted.vertices[corner].colour = packedPaint(paintAt(plain, source.vertices[corner]));
        }
        plain.baseColour = glm::vec4(1);
        plain.maps = {};
        primitive.material = std::make_shared<const Material>(std::move(plain));
    }
    return std::make_shared<const Mesh>(std::move(painted));
}

} // namespace sandbox
