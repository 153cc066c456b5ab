#include "importer/output/Nodes.h"

#include "importer/output/Separation.h"
#include "importer/source/Words.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace sandbox::importer {
namespace {

constexpr double floatNoise = 1e-6; ///< What a float's rounding leaves in a scale or a rotation.
const glm::dmat4 identity(1);

glm::dmat4 scaling(double factor)
{
    return glm::scale(identity, glm::dvec3(factor));
}

std::span<aiNode* const> childrenOf(const aiNode& node)
{
    return {node.mChildren, node.mNumChildren};
}

template <typename T>
T setting(const aiScene& scene, const std::string& key, T value)
{
    if (scene.mMetaData)
        scene.mMetaData->Get(key, value);
    return value;
}

double metresPerFbxUnit(const aiScene& scene)
{
    // Its type depends on Assimp's version.
    const auto centimetres = setting<double>(scene, "UnitScaleFactor", setting(scene, "UnitScaleFactor", 1.0F));
    return std::isfinite(centimetres) && centimetres > 0 ? centimetres / 100 : 0.01;
}

/// Turns the axes that an FBX states into glTF's.
glm::dmat4 fbxAxes(const aiScene& scene)
{
    const auto axis = [&](const std::string& key, std::int32_t usual) {
        glm::dvec3 direction(0);
        direction[std::clamp(setting(scene, key, usual), 0, 2)] =
            setting<std::int32_t>(scene, key + "Sign", 1) < 0 ? -1 : 1;
        return direction;
    };
    glm::dvec3 right = axis("CoordAxis", 0);
    const glm::dvec3 up = axis("UpAxis", 1);
    glm::dvec3 front = axis("FrontAxis", 2);
    if (glm::determinant(glm::dmat3(right, up, front)) == 0) { // a file that states only which way is up
        right = up.x == 0 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 0, 1);
        front = glm::cross(right, up);
    }
    return glm::transpose(glm::dmat3(right, up, front));
}

void writeTransform(const glm::dmat4& matrix, Json& node)
{
    if (const glm::dvec3 place(matrix[3]); place != glm::dvec3(0))
        node["translation"] = {place.x, place.y, place.z};
    glm::dmat3 axes(matrix);
    glm::dvec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(axes) < 0)
        scale.x = -scale.x;
    for (int i = 0; i < 3; ++i)
        axes[i] = scale[i] == 0 ? glm::cross(axes[(i + 1) % 3], axes[(i + 2) % 3]) : axes[i];
    for (int i = 0; i < 3; ++i)
        axes[i] = glm::length(axes[i]) == 0 ? glm::dvec3(identity[i]) : glm::normalize(axes[i]);
    if (scale.x < 0)
        axes[0] = -axes[0];
    const glm::dquat turn = glm::normalize(glm::quat_cast(axes));
    if (glm::length(glm::dvec3(turn.x, turn.y, turn.z)) > floatNoise)
        node["rotation"] = {turn.x, turn.y, turn.z, turn.w};
    if (glm::distance(scale, glm::dvec3(1)) > floatNoise)
        node["scale"] = {scale.x, scale.y, scale.z};
}

/// One of the source's objects.
struct Object {
    const aiNode* node = nullptr;
    glm::dmat4 local{1};
    glm::dmat4 geometric{1}; ///< Moves its mesh, but not its origin or its children.
};

/// Assimp gives an FBX object a chain of nodes, one for each pivot and step of its transform. This folds them.
void collectObjects(const aiNode& parent, const Object& chain, std::vector<Object>& objects)
{
    for (const aiNode* node : childrenOf(parent)) {
        const std::string_view name = node->mName.C_Str();
        const bool isGeometric = name.find("_$AssimpFbx$_Geometric") != std::string_view::npos;
        Object object{node, chain.local, chain.geometric};
        if (!isGeometric)
            object.local *= toGlm(node->mTransformation);
        else if (!name.ends_with("Inverse"))
            object.geometric *= toGlm(node->mTransformation);
        if (name.find("_$AssimpFbx$_") == std::string_view::npos)
            objects.push_back(object);
        else
            collectObjects(*node, object, objects);
    }
}

std::vector<Object> objectsUnder(const aiNode& parent)
{
    std::vector<Object> objects;
    collectObjects(parent, {}, objects);
    return objects;
}

std::vector<unsigned> partsOf(const aiNode& node)
{
    return {node.mMeshes, node.mMeshes + node.mNumMeshes};
}

class NodeWriter {
public:
    NodeWriter(const aiScene& scene, const Source& source, Meshes& meshes, Glb& glb)
        : m_scene(scene), m_source(source), m_meshes(meshes), m_glb(glb)
    {
    }

    /// The root is Assimp's own. Since 5.4 it holds the axes and units, so its transform is never used.
    std::vector<int> writeFbx()
    {
        const double unit = metresPerFbxUnit(m_scene);
        const glm::dmat4 toGltf = fbxAxes(m_scene) * scaling(unit);
        std::vector<int> tops;
        for (const Object& object : objectsUnder(*m_scene.mRootNode)) {
            // Blender scales its top objects by 100 to reach centimetres, and there the unit cancels that. Otherwise
            // the unit goes into the meshes. Either way, an object that was not scaled has a scale of one.
            const double scale = std::cbrt(std::abs(glm::determinant(object.local)));
            const bool cancels = std::abs(std::log(scale * unit)) < std::abs(std::log(scale));
            tops.push_back(writeTree(object, toGltf, cancels ? 1 : unit));
        }
        m_skins.write(m_glb);
        return tops;
    }

    /// The other formats have no hierarchy. A group that comes again continues its object.
    std::vector<int> writeFlat()
    {
        std::vector<std::pair<std::string, std::vector<unsigned>>> objects{{nameOf({}), partsOf(*m_scene.mRootNode)}};
        std::map<std::string, std::size_t> places;
        for (const aiNode* node : childrenOf(*m_scene.mRootNode)) {
            const std::string name = nameOf(node->mName);
            const auto [place, isNew] = places.try_emplace(node->mName.C_Str(), objects.size());
            if (isNew || m_source.format != Format::Obj)
                objects.emplace_back(name, partsOf(*node));
            else
                std::ranges::copy(partsOf(*node), std::back_inserter(objects[place->second].second));
        }
        std::erase_if(objects, [](const auto& object) { return object.second.empty(); });
        const bool mayBeAScene = objects.size() == 1 && !m_source.namesObjects;
        std::vector<int> tops;
        for (const auto& [name, parts] : objects) {
            const Shape shape = m_meshes.gather(parts, identity);
            const std::vector<Thing> things = mayBeAScene ? separate(shape, m_source.units) : std::vector<Thing>();
            if (things.empty() && !shape.empty())
                tops.push_back(writeTop(name, shape, glm::dvec3(0)));
            // Not after the file, whose name may be that of a shell, as "room" is.
            for (const Thing& thing : things)
                tops.push_back(writeTop("Object " + std::to_string(tops.size() + 1), thing.shape, thing.origin));
        }
        return tops;
    }

private:
    int writeTop(const std::string& name, const Shape& shape, const glm::dvec3& origin)
    {
        Json node{{"name", name}, {"mesh", m_meshes.write(shape, name)}};
        writeTransform(glm::translate(identity, m_source.origin + origin), node);
        return m_glb.append("nodes", std::move(node));
    }

    std::string nameOf(const aiString& written) const
    {
        const QString name = decodeName(written.C_Str());
        const bool isMadeUp = name.isEmpty() || name == "defaultobject" || name.startsWith("<STL_");
        return (isMadeUp ? m_source.name : name).toStdString();
    }

    /// `outer` leads from the source's units into the parent's, and `unit` into those of this node's mesh.
    int writeTree(const Object& object, const glm::dmat4& outer, double unit)
    {
        const std::string name = nameOf(object.node->mName);
        Json node{{"name", name}};
        writeTransform(outer * object.local * scaling(1 / unit), node);
        const int index = m_glb.append("nodes", std::move(node));
        m_skins.addNode(*object.node, index, unit);
        const std::vector<unsigned> parts = partsOf(*object.node);
        const glm::dmat4 intoMesh = scaling(unit) * object.geometric;
        if (const auto mesh = m_meshes.add(parts, intoMesh, name)) {
            m_glb.entry("nodes", index)["mesh"] = *mesh;
            m_skins.addMesh(*object.node, index, Bones(m_scene, parts), intoMesh);
        }
        for (const Object& child : objectsUnder(*object.node)) {
            const int childIndex = writeTree(child, scaling(unit), unit);
            m_glb.entry("nodes", index)["children"].push_back(childIndex);
        }
        return index;
    }

    const aiScene& m_scene;
    const Source& m_source;
    Meshes& m_meshes;
    Glb& m_glb;
    Skins m_skins;
};

} // namespace

void writeNodes(const aiScene& scene, const Source& source, Meshes& meshes, Glb& glb)
{
    NodeWriter writer(scene, source, meshes, glb);
    glb.append("scenes", {{"nodes", source.format == Format::Fbx ? writer.writeFbx() : writer.writeFlat()}});
}

} // namespace sandbox::importer
