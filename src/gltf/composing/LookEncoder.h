#pragma once

#include "gltf/format/Json.h"
#include "scene/Scene.h"

namespace sandbox::gltf {

/// Writes changed lights and colours as plain glTF. An entry that only the one node uses is changed in place, and one
/// that is shared is copied first. All nodes must be in the document before the first call.
class LookEncoder {
public:
    explicit LookEncoder(Json& document) : m_document(document) {}

    void patch(int node, const Traits& before, const Traits& after);

private:
    struct Users {
        std::map<int, int> ofLight;
        std::map<int, int> ofMesh;
        std::map<int, int> ofMaterial;
    };

    const Users& users();
    void patchLight(int node, const Light& before, const Light& after);
    int repaintedMesh(int mesh, const Repaint::Colours& colours);
    int repaintedMaterial(std::optional<int> material, const Vec3& colour, bool mayChangeIt);

    Json& m_document;
    std::optional<Users> m_users;
    std::map<std::pair<int, const Repaint::Colours*>, int> m_meshes;
    std::map<std::string, int> m_materials; ///< New ones, by their text.
};

} // namespace sandbox::gltf
