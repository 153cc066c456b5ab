#pragma once

#include "importer/output/Geometry.h"
#include "importer/output/Materials.h"

namespace sandbox::importer {

/// Writes a mesh for each object, with one primitive for each material. Objects that are instances share theirs.
class Meshes {
public:
    Meshes(const aiScene& scene, const Source& source, const SideFiles& sideFiles, Glb& glb)
        : m_scene(scene), m_format(source.format), m_glb(glb), m_materials(scene, source, sideFiles, glb)
    {
    }

    /// `parts` are Assimp's meshes, and `transform` goes into their vertices. Nothing if they are all empty.
    std::optional<int> add(const std::vector<unsigned>& parts, const glm::dmat4& transform, const std::string& name);
    /// The two halves of that, with nothing shared.
    Shape gather(const std::vector<unsigned>& parts, const glm::dmat4& transform);
    int write(const Shape& shape, const std::string& name);

private:
    const aiScene& m_scene;
    Format m_format;
    Glb& m_glb;
    Materials m_materials;
    std::map<std::pair<std::vector<unsigned>, std::array<double, 16>>, std::optional<int>> m_written;
};

} // namespace sandbox::importer
