#pragma once

#include "importer/output/Glb.h"

#include <assimp/scene.h>
#include <glm/gtc/type_precision.hpp>

#include <map>

namespace sandbox::importer {

glm::dmat4 toGlm(const aiMatrix4x4& matrix);

/// The bones of an object's meshes, each once. Their order gives the numbers of its joints.
class Bones {
public:
    Bones(const aiScene& scene, const std::vector<unsigned>& parts);

    const std::vector<const aiBone*>& all() const { return m_bones; }
    /// Appends the four strongest joints of each vertex, with weights that add up to one.
    void appendWeights(const aiMesh& mesh, std::vector<glm::u16vec4>& joints, std::vector<glm::vec4>& weights) const;

private:
    std::vector<const aiBone*> m_bones;
    std::map<std::string, std::uint16_t> m_numbers;
};

/// Ties meshes to their skeletons, once all the nodes are there.
class Skins {
public:
    /// `unit` leads from the source's units into the node's.
    void addNode(const aiNode& source, int node, double unit);
    /// `transform` has gone into the mesh's vertices.
    void addMesh(const aiNode& source, int node, Bones bones, const glm::dmat4& transform);
    void write(Glb& glb) const;

private:
    struct Joint {
        const aiNode* source = nullptr;
        int node = 0;
        double unit = 1;
    };

    struct SkinnedMesh {
        const aiNode* source = nullptr;
        int node = 0;
        Bones bones;
        glm::dmat4 transform;
    };

    const Joint& jointOf(const aiBone& bone) const;
    glm::dmat4 intoBindSpace(const SkinnedMesh& mesh) const;

    std::map<std::string, Joint> m_joints;
    std::vector<SkinnedMesh> m_meshes;
};

} // namespace sandbox::importer
