#include "session/Proposal.h"

#include "base/Background.h"
#include "physics/arranging/Check.h"

namespace sandbox {

void Proposal::show(Transaction edit, const std::shared_ptr<physics::SolidCache>& solids)
{
    Transaction::Result result = std::move(edit).finish();
    const Scene& scene = result.state.file.scene;
    const PlacedObjects& placed = result.state.placed;
    m_draft = Draft{scene, placed, ChangeSet::since(result.before, scene),
                    placed.objectsUnder(scene, result.selection.value_or(std::vector<NodeId>())), solids};
    askOverlaps();
    Q_EMIT changed();
}

void Proposal::withdraw()
{
    m_clashing.clear();
    if (std::exchange(m_draft, std::nullopt))
        Q_EMIT changed();
}

std::optional<Proposal::Picture> Proposal::over(PlacedObjects placed) const
{
    if (!m_draft)
        return std::nullopt;
    const std::optional<double> ground = placed.ground(); // it would flicker as a floor tile comes and goes
    placed.follow(m_draft->scene, m_draft->changes);
    placed.setGround(ground);
    Picture picture{std::move(placed), m_draft->objects};
    std::ranges::set_intersection(m_clashing, picture.objects, std::back_inserter(picture.clashing));
    return picture;
}

/// One question at a time, and always about the latest draft.
void Proposal::askOverlaps()
{
    constexpr std::size_t mostAsked = 200;
    m_mustAskAgain = m_isAsking;
    if (m_isAsking || !m_draft)
        return;
    std::vector<ObjectPose> props;
    for (const ObjectId id : m_draft->objects)
        if (m_draft->placed.object(id).role == Role::Prop && props.size() < mostAsked)
            props.push_back({id, m_draft->placed.pose(id)});
    m_isAsking = true;
    const auto work = [props, placed = m_draft->placed, solids = m_draft->solids] {
        physics::World world(placed, solids);
        return physics::overlapping(world, props);
    };
    inBackground(this, work, [this](const std::shared_future<std::vector<ObjectId>>& answer) {
        m_isAsking = false;
        if (m_draft && std::exchange(m_clashing, answer.get()) != answer.get())
            Q_EMIT changed();
        if (m_mustAskAgain)
            askOverlaps();
    });
}

} // namespace sandbox
