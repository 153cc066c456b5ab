#pragma once

#include "physics/shapes/Adjacency.h"

#include <span>

namespace sandbox::physics {

/// The convex edges of a surface, in a tree of balls. They and their ends are all that can touch something first.
class EdgeTree {
public:
    static constexpr std::size_t mostLeafEdges = 20;

    struct Corner {
        Vec3 position;
        Vec3 outward; ///< Away from the material around it.
    };
    /// Its ends, among the corners of its leaf.
    using Edge = std::array<std::uint8_t, 2>;
    /// Stored depth first. The first child follows its parent.
    struct Node {
        Vec3 centre;
        double radius;
        double longestEdge; ///< In a leaf.
        std::uint32_t next; ///< The node after this one's subtree.
        std::uint32_t firstCorner;
        std::uint32_t firstEdge;
        std::uint16_t cornerCount; ///< Zero unless a leaf.
        std::uint16_t edgeCount;
    };

    EdgeTree(const Surface& surface, const Adjacency& adjacency);

    std::span<const Corner> cornersOf(const Node& leaf) const
    {
        return {&m_corners[leaf.firstCorner], leaf.cornerCount};
    }
    std::span<const Edge> edgesOf(const Node& leaf) const { return {&m_edges[leaf.firstEdge], leaf.edgeCount}; }

    /// Calls `visit(leaf)` for each leaf for which, as for the nodes above it, `enter(node)` holds.
    template <typename Enter, typename Visit>
    void walk(Enter&& enter, Visit&& visit) const
    {
        for (std::size_t at = 0; at < m_nodes.size();) {
            const Node& node = m_nodes[at];
            const bool isEntered = enter(node);
            if (isEntered && node.cornerCount > 0)
                visit(node);
            at = isEntered ? at + 1 : node.next;
        }
    }

    /// How far the surface reaches along a unit direction.
    double extentAlong(const Vec3& direction) const;
    /// A corner under the node that lies far along the direction, though perhaps not the farthest.
    const Corner& cornerToward(const Node& node, const Vec3& direction) const;

private:
    using Ends = std::array<std::uint32_t, 2>;

    void build(std::span<Ends> edges, std::span<const Corner> corners);

    std::vector<Node> m_nodes;
    std::vector<Corner> m_corners;
    std::vector<Edge> m_edges;
};

} // namespace sandbox::physics
