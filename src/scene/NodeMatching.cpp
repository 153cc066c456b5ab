#include "scene/NodeMatching.h"

#include <functional>
#include <map>

namespace sandbox {
namespace {

constexpr double exportNoise = 1e-5; // of a scale, and in metres for each metre from the origin
constexpr double samePlace = 1e-3;   // m

/// One of the two scenes.
struct Side {
    explicit Side(const Scene& matched)
        : scene(matched), nodes(scene.subtrees(scene.roots)), partners(scene.size(), noNode)
    {
        Inheritance inherited(scene);
        places.resize(scene.nodes.size());
        for (const NodeId node : nodes) {
            const Vec3 cell = glm::round(Vec3(inherited.worldMatrix(node)[3]) / samePlace) + 0.0;
            places[node] = {cell.x, cell.y, cell.z};
        }
    }

    const Scene& scene;
    std::vector<NodeId> nodes; ///< Those that are not matched yet, each before its children.
    std::vector<NodeId> partners;
    std::vector<std::array<double, 3>> places;
};

class NodeMatcher {
public:
    NodeMatcher(const Scene& before, const Scene& after) : m_sides{Side(before), Side(after)} {}

    std::vector<NodeId> match()
    {
        pairBy({.name = true}, Ambiguity::Skip);
        for (std::size_t left = 0; left != m_sides[0].nodes.size();) { // each round may open up another level
            left = m_sides[0].nodes.size();
            pairBy({.name = true, .shape = true, .place = true}, Ambiguity::InOrder);
            pairBy({.shape = true, .place = true}, Ambiguity::Skip);
            pairBy({.name = true, .parent = true}, Ambiguity::Skip);
            pairBy({.parent = true, .shape = true, .place = true}, Ambiguity::InOrder);
            pairBy({.name = true, .parent = true, .shape = true}, Ambiguity::InOrder);
            pairParents();
        }
        pairBy({.name = true, .parent = true, .place = true}, Ambiguity::InOrder);
        pairBy({.name = true, .parent = true}, Ambiguity::InOrder);
        return std::move(m_sides[0].partners);
    }

private:
    /// What two nodes must share.
    struct Clues {
        bool name = false;
        bool parent = false;
        bool shape = false;
        bool place = false;
    };
    enum class Ambiguity { Skip, InOrder };
    using Key = std::tuple<std::string_view, NodeId, std::size_t, std::array<double, 3>>;

    std::optional<Key> keyOf(int side, NodeId id, const Clues& clues) const
    {
        const Side& own = m_sides.at(side);
        const Node& node = own.scene.nodes[id];
        const NodeId parent = node.state.parent;
        if (clues.parent && parent != noNode && own.partners[parent] == noNode)
            return std::nullopt;
        if (clues.name && node.state.name.empty() && !clues.parent && !clues.place)
            return std::nullopt;
        const NodeId parentBefore = side == 0 || parent == noNode ? parent : own.partners[parent];
        const std::size_t triangles = node.mesh ? node.mesh->triangleCount() + 1 : 0;
        return Key{clues.name ? std::string_view(node.state.name) : "", clues.parent ? parentBefore : noNode,
                   clues.shape ? triangles : 0, clues.place ? own.places[id] : std::array<double, 3>()};
    }

    void pairUp(NodeId before, NodeId after)
    {
        m_sides[0].partners[before] = after;
        m_sides[1].partners[after] = before;
    }

    void dropPaired()
    {
        for (Side& side : m_sides)
            std::erase_if(side.nodes, [&](NodeId node) { return side.partners[node] != noNode; });
    }

    void pairBy(const Clues& clues, Ambiguity ambiguity)
    {
        std::map<Key, std::array<std::vector<NodeId>, 2>> alike;
        for (int side = 0; side < 2; ++side)
            for (const NodeId node : m_sides.at(side).nodes)
                if (const std::optional<Key> key = keyOf(side, node, clues))
                    alike[*key].at(side).push_back(node);
        for (const auto& entry : alike) {
            const auto& [before, after] = entry.second;
            if (ambiguity == Ambiguity::InOrder || (before.size() == 1 && after.size() == 1))
                for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i)
                    pairUp(before[i], after[i]);
        }
        dropPaired();
    }

    /// A holder that was renamed and moved is still known by what it holds.
    void pairParents()
    {
        const auto& [before, after] = m_sides;
        for (const NodeId node : before.nodes) {
            for (const NodeId child : before.scene.childrenOf(node)) {
                const NodeId other =
                    before.partners[child] == noNode ? noNode : after.scene.parentOf(before.partners[child]);
                if (other != noNode && after.partners[other] == noNode && before.partners[node] == noNode)
                    pairUp(node, other);
            }
        }
        dropPaired();
    }

    std::array<Side, 2> m_sides;
};

} // namespace

std::vector<NodeId> matchNodes(const Scene& before, const Scene& after)
{
    return NodeMatcher(before, after).match();
}

bool isAlike(const Mat4& a, const Mat4& b)
{
    return linearDifference(a, b) < exportNoise && glm::distance(a[3], b[3]) < exportNoise * glm::length(a[3]);
}

bool isAlike(const Bounds& a, const Bounds& b)
{
    return glm::distance(a.min, b.min) + glm::distance(a.max, b.max) <= exportNoise * a.radius();
}

} // namespace sandbox
