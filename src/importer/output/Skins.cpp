#include "importer/output/Skins.h"

#include "importer/Report.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace sandbox::importer {
namespace {

/// In the source's own axes and units, which Assimp's root may convert.
glm::dmat4 worldMatrix(const aiNode& node)
{
    glm::dmat4 matrix(1);
    for (const aiNode* step = &node; step->mParent; step = step->mParent)
        matrix = toGlm(step->mTransformation) * matrix;
    return matrix;
}

double distance(const glm::dmat4& a, const glm::dmat4& b)
{
    double sum = 0;
    for (int column = 0; column < 4; ++column)
        sum += glm::distance(a[column], b[column]);
    return sum;
}

} // namespace

glm::dmat4 toGlm(const aiMatrix4x4& matrix)
{
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

Bones::Bones(const aiScene& scene, const std::vector<unsigned>& parts)
{
    for (const unsigned part : parts)
        for (const aiBone* bone : std::span(scene.mMeshes[part]->mBones, scene.mMeshes[part]->mNumBones))
            if (m_numbers.try_emplace(bone->mName.C_Str(), static_cast<std::uint16_t>(m_bones.size())).second)
                m_bones.push_back(bone);
}

void Bones::appendWeights(const aiMesh& mesh, std::vector<glm::u16vec4>& joints, std::vector<glm::vec4>& weights) const
{
    const std::size_t first = joints.size();
    joints.resize(first + mesh.mNumVertices, glm::u16vec4(0));
    weights.resize(joints.size(), glm::vec4(0));
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const std::uint16_t joint = m_numbers.at(bone->mName.C_Str());
        for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
            if (pull.mVertexId >= mesh.mNumVertices)
                throw Refusal{Fault::Damaged};
            glm::vec4& held = weights[first + pull.mVertexId];
            const int weakest = std::min({0, 1, 2, 3}, [&](int a, int b) { return held[a] < held[b]; });
            if (pull.mWeight > held[weakest]) {
                held[weakest] = pull.mWeight;
                joints[first + pull.mVertexId][weakest] = joint;
            }
        }
    }
    for (glm::vec4& held : std::span(weights).subspan(first)) {
        const float sum = held.x + held.y + held.z + held.w;
        held = sum > 0 ? held / sum : glm::vec4(1, 0, 0, 0);
    }
}

void Skins::addNode(const aiNode& source, int node, double unit)
{
    m_joints.try_emplace(source.mName.C_Str(), Joint{&source, node, unit});
}

void Skins::addMesh(const aiNode& source, int node, Bones bones, const glm::dmat4& transform)
{
    if (!bones.all().empty())
        m_meshes.push_back({&source, node, std::move(bones), transform});
}

const Skins::Joint& Skins::jointOf(const aiBone& bone) const
{
    const auto found = m_joints.find(bone.mName.C_Str());
    if (found == m_joints.end())
        throw Refusal{Fault::Damaged};
    return found->second;
}

/// A bone's offset starts from the mesh's space in Assimp 5.2, and from the world's in 5.4. The right reading is the
/// one in which some bone leaves the mesh closest to where its node is.
glm::dmat4 Skins::intoBindSpace(const SkinnedMesh& mesh) const
{
    const glm::dmat4 world = worldMatrix(*mesh.source);
    const auto misfit = [&](const glm::dmat4& reading) {
        double least = std::numeric_limits<double>::infinity();
        for (const aiBone* bone : mesh.bones.all()) {
            const glm::dmat4 posed = worldMatrix(*jointOf(*bone).source) * toGlm(bone->mOffsetMatrix) * reading;
            least = std::min(least, distance(posed, world));
        }
        return least;
    };
    return misfit(world) < misfit(glm::dmat4(1)) ? world : glm::dmat4(1);
}

void Skins::write(Glb& glb) const
{
    for (const SkinnedMesh& mesh : m_meshes) {
        const glm::dmat4 fromVertices = intoBindSpace(mesh) * glm::inverse(mesh.transform);
        std::vector<int> nodes;
        std::vector<glm::mat4> inverseBinds;
        for (const aiBone* bone : mesh.bones.all()) {
            const Joint& joint = jointOf(*bone);
            nodes.push_back(joint.node);
            glm::mat4& bind = inverseBinds.emplace_back(glm::scale(glm::dmat4(1), glm::dvec3(joint.unit)) *
                                                        toGlm(bone->mOffsetMatrix) * fromVertices);
            bind[3][3] = 1; // glTF wants it exactly
        }
        const int binds = glb.addAccessor(inverseBinds, "MAT4", Glb::Component::Float, Glb::Target::None);
        const int skin = glb.append("skins", {{"joints", nodes}, {"inverseBindMatrices", binds}});
        glb.entry("nodes", mesh.node)["skin"] = skin;
    }
}

} // namespace sandbox::importer
