#pragma once

#include "importer/output/Textures.h"
#include "importer/source/Source.h"

namespace sandbox::importer {

/// Writes the materials that are asked for, each once, as metallic-roughness.
class Materials {
public:
    struct Written {
        int index = 0;
        unsigned uvSets = 0; ///< How many its maps need.
    };

    Materials(const aiScene& scene, const Source& source, const SideFiles& sideFiles, Glb& glb)
        : m_scene(scene), m_source(source), m_glb(glb), m_textures(scene, sideFiles, glb)
    {
    }

    Written of(const aiMesh& mesh);

private:
    const aiScene& m_scene;
    const Source& m_source;
    Glb& m_glb;
    Textures m_textures;
    std::map<std::pair<unsigned, bool>, Written>
        m_written; ///< By Assimp's index, and whether the mesh gives the colour.
};

} // namespace sandbox::importer
