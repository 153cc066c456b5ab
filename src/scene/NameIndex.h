#pragma once

#include "scene/Scene.h"

#include <string_view>

namespace sandbox {

/// Finds names that no present node has, without reading the scene's other names. A copy is a cheap snapshot.
class NameIndex {
public:
    explicit NameIndex(const Scene& scene);

    /// Call for each name that a node is given. Earlier names stay listed, so an undo needs no call.
    void add(NodeId node, std::string_view name);
    /// The node's own name if no other has it, else the same with a number at the end. An empty name stays empty.
    std::string freeNameFor(NodeId node, const Scene& scene) const;

private:
    /// In a chain of those that share a bucket.
    struct Link {
        std::uint32_t hash = 0;
        NodeId node = noNode;
        std::uint32_t next = 0;
    };

    bool isTaken(std::string_view name, NodeId butBy, const Scene& scene) const;

    SharedVector<std::uint32_t> m_buckets; ///< The first link of each.
    SharedVector<Link> m_links;            ///< Link 0 ends a chain.
};

} // namespace sandbox
