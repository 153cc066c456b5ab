#include "scene/guessing/Assembly.h"

#include "scene/DisjointSets.h"
#include "scene/guessing/Fit.h"
#include "scene/guessing/Neighbours.h"
#include "scene/guessing/Roles.h"
#include "scene/guessing/Rules.h"

#include <algorithm>

namespace sandbox {
namespace {

class Assembler {
public:
    Assembler(const std::deque<Mesh>& meshes, const Mat4& toWorld) : m_things(meshes.size())
    {
        for (const Mesh& mesh : meshes)
            m_all.add(m_pieces.emplace_back(mesh, toWorld).box);
        findScenery();
        const Neighbours neighbours(m_pieces, &WorldMesh::box);
        for (int piece = 0; piece < std::ssize(m_pieces); ++piece)
            for (const int other : m_isScenery[piece] ? std::vector<int>() : neighbours.of(boxOf(piece)))
                if (other != piece && touch(boxOf(piece), boxOf(other)))
                    m_contacts.push_back({piece, other});
    }

    Assembly run()
    {
        joinWhere([this](int piece, int other) {
            return (piece < other && runIntoEachOther(m_pieces[piece], m_pieces[other])) ||
                   isBuiltOnto(m_pieces[piece], m_pieces[other]);
        });
        std::ranges::copy_if(m_contacts, std::back_inserter(m_supports), [this](const Contact& contact) {
            return !areOne(contact.piece, contact.other) && restsOn(m_pieces[contact.piece], m_pieces[contact.other]);
        });
        while (joinWhatHangs()) {
        }
        joinWhere([this](int piece, int other) { return isPanelOf(m_pieces[piece], m_pieces[other]); });
        joinFittings();
        joinFramesToWalls();
        return {m_things.numbered(), standingShare()};
    }

private:
    struct Contact {
        int piece; ///< Never scenery.
        int other;
        auto operator<=>(const Contact&) const = default; // NOLINT(modernize-use-nullptr): in the generated code
    };

    /// Of the pieces that are one so far.
    struct Thing {
        Bounds box;
        int lastPiece = 0;
        bool stands = false;
        bool isScenery = false;
    };

    const Bounds& boxOf(int piece) const { return m_pieces[piece].box; }
    bool areOne(int a, int b) { return m_things.leader(a) == m_things.leader(b); }

    void findScenery()
    {
        const Node nameless;
        std::vector<Outline> outlines;
        outlines.reserve(m_pieces.size());
        for (const WorldMesh& piece : m_pieces)
            outlines.push_back({&nameless, piece.box.size(), piece.box, false, true});
        for (const Guess& guess : guessRoles(outlines, {m_all, static_cast<int>(outlines.size())}))
            m_isScenery.push_back(guess.role != Role::Prop && guess.reason != Guess::Reason::NotSolid);
    }

    /// Each at the place of its first piece.
    std::vector<Thing> thingsSoFar()
    {
        std::vector<Thing> things(m_pieces.size());
        for (int piece = 0; piece < std::ssize(m_pieces); ++piece) {
            Thing& thing = things[m_things.leader(piece)];
            thing.box.add(boxOf(piece));
            thing.lastPiece = piece;
            thing.isScenery |= m_isScenery[piece];
            thing.stands |= boxOf(piece).min.y - m_all.min.y <= longest(boxOf(piece).size()) * rules::touchingGap;
        }
        for (const auto& [piece, other] : m_supports)
            things[m_things.leader(piece)].stands |= !areOne(piece, other);
        for (Thing& thing : things) // a pane cannot stand on its edge
            thing.stands &= !rules::isFlat(thing.box.size()) || rules::lies(thing.box);
        return things;
    }

    double standingShare()
    {
        std::vector<Thing> props = thingsSoFar();
        std::erase_if(props, [](const Thing& thing) { return thing.isScenery || thing.box.isEmpty(); });
        const auto standing = static_cast<double>(std::ranges::count_if(props, &Thing::stands));
        return props.empty() ? 0 : standing / static_cast<double>(props.size());
    }

    /// Among props that touch. Every pair is judged before any is joined. Returns whether any was.
    template <typename Test>
    bool joinWhere(Test belongTogether)
    {
        std::vector<Contact> ties;
        for (const auto& [piece, other] : m_contacts)
            if (!m_isScenery[other] && !areOne(piece, other) && belongTogether(piece, other))
                ties.push_back({piece, other});
        for (const auto& [piece, other] : ties)
            m_things.join(piece, other);
        return !ties.empty();
    }

    /// What stands on nothing is part of what it touches, as a shelf is of a bookcase. That leaves out its load, and a
    /// cupboard that hangs on the wall beside another.
    bool joinWhatHangs()
    {
        const std::vector<Thing> things = thingsSoFar();
        std::vector<Contact> loads;
        loads.reserve(m_supports.size());
        std::vector<bool> isOnAFloor(m_pieces.size());
        for (const auto& [piece, other] : m_supports) {
            loads.push_back({m_things.leader(piece), m_things.leader(other)});
            if (m_isScenery[other])
                isOnAFloor[m_things.leader(piece)] = true;
        }
        std::ranges::sort(loads);
        std::vector<bool> isOnAWall(m_pieces.size());
        for (const auto& [piece, other] : m_contacts) {
            const Bounds reach = boxOf(piece).grown(longest(boxOf(piece).size()) * rules::touchingGap);
            if (m_isScenery[other] && !rules::isThin(boxOf(piece).size()) && !boxOf(other).contains(reach))
                isOnAWall[m_things.leader(piece)] = true;
        }
        return joinWhere([&](int piece, int other) {
            const int thing = m_things.leader(piece);
            const int neighbour = m_things.leader(other);
            const bool isItsLoad =
                !isOnAFloor[neighbour] && std::ranges::binary_search(loads, Contact{neighbour, thing});
            return !things[thing].stands && !isOnAWall[thing] && !isItsLoad;
        });
    }

    /// What lies inside a thing, and among its pieces in the file, came with it, as the racks of an oven.
    void joinFittings()
    {
        const std::vector<Thing> things = thingsSoFar();
        joinWhere([&](int piece, int other) {
            const int inner = m_things.leader(piece);
            const int outer = m_things.leader(other);
            return outer < inner && inner < things[outer].lastPiece && things[outer].box.contains(things[inner].box);
        });
    }

    /// What is built into a wall is part of it. A door is not: it stands free in its opening.
    void joinFramesToWalls()
    {
        const std::vector<Thing> things = thingsSoFar();
        std::vector<int> wallOf(m_pieces.size(), -1);
        for (const auto& [piece, wall] : m_contacts) {
            const Thing& thing = things[m_things.leader(piece)];
            const Bounds& opening = boxOf(wall);
            if (m_isScenery[wall] && rules::isUprightSlab(opening) && opening.distanceTo(thing.box.centre()) == 0 &&
                (!thing.stands || isFrameIn(m_pieces[piece], opening) ||
                 runIntoEachOther(m_pieces[piece], m_pieces[wall])))
                wallOf[m_things.leader(piece)] = wall;
        }
        for (int thing = 0; thing < std::ssize(wallOf); ++thing)
            if (wallOf[thing] >= 0)
                m_things.join(thing, wallOf[thing]);
    }

    std::vector<WorldMesh> m_pieces;
    Bounds m_all;
    std::vector<bool> m_isScenery;
    std::vector<Contact> m_contacts; ///< Between props, both ways round.
    std::vector<Contact> m_supports; ///< Where the piece rests on the other.
    DisjointSets m_things;
};

} // namespace

Assembly assemble(const std::deque<Mesh>& pieces, const Mat4& toWorld)
{
    return Assembler(pieces, toWorld).run();
}

} // namespace sandbox
