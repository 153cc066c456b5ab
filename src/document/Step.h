#pragma once

#include "scene/ChangeSet.h"

namespace sandbox {

/// What one undo step changed. It holds the states that the scene does not have at present, so undo and redo are the
/// same exchange. Placements are held apart from traits, since props that it set falling land after later steps.
class Step {
public:
    /// `scene` is as the step left it, and `earlier` as it found it.
    Step(const NodeEdits& before, const Scene& scene, const Scene& earlier);

    ChangeSet exchange(Scene& scene);
    /// Whether it moved or added the node or an ancestor.
    bool places(NodeId node, const Scene& scene) const;
    /// Makes a node's new placement part of this step, which is done. Returns it, with the digits that the node had
    /// before the step if it is back there.
    Placement absorb(NodeId node, const Placement& from, Placement to);

private:
    std::unordered_map<NodeId, Placement> m_placements;
    std::vector<std::pair<NodeId, Traits>> m_traits; ///< In ascending order.
    std::optional<double> m_ground;
    Units m_units;
};

} // namespace sandbox
