#pragma once

#include "content/Modelling.h"
#include "gltf/Asset.h"
#include "scene/Camera.h"

namespace sandbox::content {

/// Makes a glTF scene from nothing. The result goes through the same reader as any file.
class SceneWriter {
public:
    SceneWriter();

    /// Returns the mesh's index.
    int addMesh(const Model& model);
    /// Returns the node's index.
    int place(const QString& name, std::optional<int> mesh, const Pose& pose, std::optional<int> parent = {});
    /// Gives a node its mesh as a collider and, with a mass in kg, a dynamic body.
    void makeSolid(int index, std::optional<double> mass = {});
    void addJoint(int index, int connectedNode, gltf::Json limits);
    void addCamera(const Camera& camera);
    gltf::Json& node(int index) { return m_json["nodes"][index]; }

    gltf::SharedAsset finish(const QString& name);

private:
    int addView(QByteArrayView bytes, int target);
    int addVectors(const std::vector<glm::vec3>& values);

    gltf::Json m_json;
    QByteArray m_bytes;
    std::vector<bool> m_isConvex; ///< By mesh.
};

} // namespace sandbox::content
