#pragma once

#include "gltf/composing/AnimationKeys.h"

namespace sandbox::gltf {

/// Patches changed local transforms into a document, with all that other programs need to show the same.
class TransformEncoder {
public:
    explicit TransformEncoder(Json& document) : m_document(document) {}

    /// Writes only the values that differ, and keeps the node's own form: a matrix stays a matrix.
    void patch(int node, const Transform& before, const Transform& after);
    /// Carries animation keys along, and gives each sheared node its extra parent. Call once the hierarchy is
    /// written, and before any node is renumbered.
    void finish(Package& package);

private:
    void insertShearParents();

    Json& m_document;
    std::map<int, Displacement> m_moves;
    std::map<int, Transform> m_shearParents; ///< By the node that goes under it.
};

} // namespace sandbox::gltf
