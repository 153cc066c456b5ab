#pragma once

#include "gltf/format/Accessors.h"
#include "scene/Mesh.h"

namespace sandbox::gltf {

/// What turns a mesh into its default pose.
struct Deformation {
    std::vector<double> morphWeights;
    std::vector<Mat4> jointMatrices; ///< Empty without a skin.
};

using Materials = std::vector<std::shared_ptr<const Material>>;

/// All primitives of a mesh as indexed lists with normals. The last of `materials` is the default one.
Geometry decodeGeometry(Accessors& accessors, const Value& mesh, const Materials& materials,
                        const Deformation& deformation);

void appendGeometry(Geometry& into, const Geometry& part, const Mat4& matrix);

} // namespace sandbox::gltf
