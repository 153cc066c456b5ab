#include "importer/output/Geometry.h"

#include "importer/Report.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <meshoptimizer.h>

#include <algorithm>
#include <unordered_map>

namespace sandbox::importer {
namespace {

using Parts = std::span<const aiMesh* const>;

glm::vec3 toVector(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

bool isFinite(const glm::vec3& vector)
{
    return std::isfinite(vector.x + vector.y + vector.z);
}

/// Zero if it has no direction.
glm::vec3 unit(const glm::vec3& vector)
{
    const glm::vec3 result = glm::normalize(vector);
    return isFinite(result) ? result : glm::vec3(0);
}

std::vector<unsigned> gatherIndices(Parts meshes, unsigned corners)
{
    std::vector<unsigned> indices;
    bool hasBadPoints = false;
    unsigned first = 0;
    for (const aiMesh* mesh : meshes) {
        const auto add = [&](std::span<const unsigned> face) {
            if (!std::ranges::all_of(face,
                                     [&](unsigned index) { return isFinite(toVector(mesh->mVertices[index])); })) {
                hasBadPoints = true;
                return;
            }
            for (const unsigned index : face)
                indices.push_back(first + index);
        };
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces))
            if (face.mNumIndices == corners)
                add({face.mIndices, corners});
        if (mesh->mNumFaces == 0 && corners == 1)
            for (unsigned index = 0; index < mesh->mNumVertices; ++index)
                add({&index, 1});
        first += mesh->mNumVertices;
    }
    if (hasBadPoints)
        report(Notice::BadPoints);
    return indices;
}

/// One value for each vertex of the meshes. `absent` stands in where only some of them have the attribute.
template <typename Value, typename ArrayOf, typename Convert>
std::vector<Value> gather(Parts meshes, ArrayOf arrayOf, const Value& absent, Convert convert)
{
    std::vector<Value> values;
    if (std::ranges::none_of(meshes, arrayOf))
        return values;
    for (const aiMesh* mesh : meshes) {
        const std::size_t first = values.size();
        values.resize(first + mesh->mNumVertices, absent);
        if (const auto* array = arrayOf(mesh))
            std::transform(array, array + mesh->mNumVertices, values.data() + first, convert);
    }
    return values;
}

/// Files hold zeros for normals that they do not know, which glTF forbids.
void mendNormals(Geometry& geometry, unsigned corners)
{
    const glm::vec3 none(0);
    std::vector<glm::vec3>& normals = geometry.normals;
    if (std::ranges::count(normals, none) == std::ssize(normals)) {
        normals.clear();
        return;
    }
    for (std::size_t corner = 0; corner < geometry.indices.size(); ++corner) {
        glm::vec3& normal = normals[geometry.indices[corner]];
        if (normal == none && corners == 3) {
            const auto point = [&](int i) { return geometry.positions[geometry.indices[corner / 3 * 3 + i]]; };
            normal = unit(glm::cross(point(1) - point(0), point(2) - point(0)));
        }
        if (normal == none)
            normal = {0, 1, 0};
    }
}

/// Files hold colours as a screen shows them, and some count to 255.
void makeLinear(std::vector<glm::vec3>& colours)
{
    constexpr float highestFraction = 2; // leaves room for an overshoot
    const bool countsTo255 = std::ranges::any_of(colours, [](const glm::vec3& colour) {
        return std::max({colour.r, colour.g, colour.b}) > highestFraction;
    });
    for (glm::vec3& colour : colours)
        colour = glm::convertSRGBToLinear(glm::clamp(countsTo255 ? colour / 255.0F : colour, 0.0F, 1.0F));
}

/// Visits the same attribute of all the geometries at once.
template <typename Visit, typename... Geometries>
void forEachAttribute(Visit visit, Geometries&... geometries)
{
    visit(geometries.positions...);
    visit(geometries.normals...);
    visit(geometries.colours...);
    visit(geometries.uvs[0]...);
    visit(geometries.uvs[1]...);
    visit(geometries.joints...);
    visit(geometries.weights...);
}

void weld(Geometry& geometry)
{
    std::vector<meshopt_Stream> streams;
    forEachAttribute(
        [&](const auto& values) {
            if (!values.empty())
                streams.push_back({values.data(), sizeof values[0], sizeof values[0]});
        },
        geometry);
    std::vector<unsigned>& indices = geometry.indices;
    const std::size_t indexCount = indices.size();
    indices.resize((indexCount + 2) / 3 * 3, indices.back()); // meshoptimizer takes only whole triangles
    std::vector<unsigned> remap(geometry.positions.size());
    const std::size_t count = meshopt_generateVertexRemapMulti(remap.data(), indices.data(), indices.size(),
                                                               remap.size(), streams.data(), streams.size());
    meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), remap.data());
    indices.resize(indexCount);
    forEachAttribute(
        [&](auto& values) {
            if (values.empty())
                return;
            meshopt_remapVertexBuffer(values.data(), values.data(), values.size(), sizeof values[0], remap.data());
            values.resize(count);
        },
        geometry);
}

} // namespace

Geometry gatherGeometry(Parts meshes, const Bones& bones, const GeometryOptions& options)
{
    Geometry geometry;
    geometry.indices = gatherIndices(meshes, options.corners);
    if (geometry.indices.empty())
        return geometry;
    if (options.corners == 3 && glm::determinant(options.transform) < 0)
        for (std::size_t corner = 0; corner < geometry.indices.size(); corner += 3)
            std::swap(geometry.indices[corner], geometry.indices[corner + 1]);

    geometry.positions = gather(
        meshes, [](const aiMesh* mesh) { return mesh->mVertices; }, glm::vec3(0),
        [&](const aiVector3D& point) { return glm::vec3(options.transform * glm::dvec4(toVector(point), 1)); });
    if (options.withNormals) {
        const glm::mat3 turn = glm::inverseTranspose(glm::dmat3(options.transform));
        geometry.normals = gather(
            meshes, [](const aiMesh* mesh) { return mesh->mNormals; }, glm::vec3(0),
            [&](const aiVector3D& normal) { return unit(turn * toVector(normal)); });
        mendNormals(geometry, options.corners);
    }
    geometry.colours = gather(
        meshes, [](const aiMesh* mesh) { return mesh->mColors[0]; }, glm::vec3(1),
        [](const aiColor4D& colour) {
            const glm::vec3 value(colour.r, colour.g, colour.b);
            return isFinite(value) ? value : glm::vec3(1);
        });
    for (unsigned set = 0; set < geometry.uvs.size(); ++set) {
        geometry.uvs[set] = gather(
            meshes, [set](const aiMesh* mesh) { return mesh->mTextureCoords[set]; }, glm::vec2(0),
            [](const aiVector3D& uv) { return std::isfinite(uv.x + uv.y) ? glm::vec2(uv.x, 1 - uv.y) : glm::vec2(0); });
        if (set < options.leastUvSets)
            geometry.uvs[set].resize(geometry.positions.size(), glm::vec2(0));
    }
    if (!bones.all().empty())
        for (const aiMesh* mesh : meshes)
            bones.appendWeights(*mesh, geometry.joints, geometry.weights);
    if (options.corners > 1 || geometry.indices.size() != geometry.positions.size())
        weld(geometry);
    makeLinear(geometry.colours);
    return geometry;
}

Geometry excerpt(const Geometry& whole, std::vector<unsigned> indices)
{
    std::vector<unsigned> used;
    std::unordered_map<unsigned, unsigned> places;
    for (unsigned& index : indices) {
        const auto [place, isNew] = places.try_emplace(index, used.size());
        if (isNew)
            used.push_back(index);
        index = place->second;
    }
    Geometry part{.indices = std::move(indices)};
    const auto copyUsed = [&](const auto& from, auto& into) {
        if (!from.empty())
            std::ranges::transform(used, std::back_inserter(into), [&](unsigned index) { return from[index]; });
    };
    forEachAttribute(copyUsed, whole, part);
    return part;
}

} // namespace sandbox::importer
