#include "interaction/LiveScene.h"

#include "scene/Roles.h"

#include <QScopedValueRollback>

namespace sandbox {

using namespace std::chrono_literals;
using physics::GrabManager;
using physics::World;

// Physics answers in a few milliseconds, unless it has to fit a new shape.
constexpr auto briefly = 30ms;     // where a late answer can be dealt with
constexpr auto patiently = 5000ms; // where the document would be wrong without it

LiveScene::LiveScene(Document& document, std::shared_ptr<physics::SolidCache> solids)
    : m_document(document), m_stage(std::make_shared<const Layout>()), m_runner(std::move(solids))
{
    connect(&document, &Document::replaced, this, &LiveScene::restart);
    connect(&document, &Document::edited, this, &LiveScene::follow);
}

void LiveScene::rebuildStage(bool afresh)
{
    const auto fresh = m_expectedLayout ? std::exchange(m_expectedLayout, {})
                                        : std::make_shared<const Layout>(Layout::of(m_document.scene()));
    if (afresh)
        m_stage = Stage(fresh);
    else
        m_stage.replaceLayout(fresh);
    if (!fresh->objects.empty())
        m_document.holdGroundAt(fresh->ground);
    for (const auto& [node, pending] : m_pending)
        if (const ObjectId id = fresh->objectOf(node); id != noObject)
            m_stage.setPose(id, pending.pose);
}

void LiveScene::restart()
{
    m_pending.clear();
    m_gestureText.reset();
    m_cancelled.clear();
    m_status = {};
    rebuildStage(true);
    m_runner.reset(m_stage.sharedLayout(), m_isPreviewing ? physics::Purpose::Simulate : physics::Purpose::Arrange);
    if (m_isPreviewing)
        m_runner.post([](World& world, GrabManager&) { world.start(); });
    m_isQuiet = true;
    Q_EMIT layoutChanged();
    Q_EMIT needsFrame();
}

void LiveScene::expectMotion()
{
    m_isQuiet = false;
    Q_EMIT needsFrame();
}

void LiveScene::absorbReport()
{
    const bool isUpToDate = m_runner.wait(0us);
    m_status = m_runner.takeReport();
    std::vector<ObjectId> late;
    for (const auto& [node, pose, cause, isAwake] : std::exchange(m_status.moved, {})) {
        const ObjectId id = layout().objectOf(node);
        if (id == noObject || m_stage.object(id).node != node)
            continue;
        if (std::ranges::count(m_cancelled, cause) > 0) {
            late.push_back(id);
            continue;
        }
        m_pending[node] = {pose, cause, isAwake, true};
        // A prop held still trembles by nanometres, which is not worth a frame.
        if (!isAwake || travel(m_stage.pose(id), pose, m_stage.object(id).size()) > 1e-6)
            m_stage.setPose(id, pose);
    }
    m_isQuiet = isUpToDate && m_status.awake == 0;
    if (isUpToDate)
        m_cancelled.clear();
    std::erase_if(late, [this](ObjectId id) { return m_pending.contains(m_stage.object(id).node); });
    putBack(std::move(late));
    if (!m_status.lost.empty())
        Q_EMIT fellOutOfWorld(m_status.lost);
}

bool LiveScene::waitForPhysics(std::chrono::milliseconds limit)
{
    const bool hasCaughtUp = m_runner.wait(limit);
    absorbReport();
    return hasCaughtUp;
}

void LiveScene::advance(Seconds elapsed)
{
    if (m_isQuiet)
        return;
    m_runner.advance(elapsed);
    waitForPhysics(5ms); // so that the frame shows the hand where the pointer is now, unless physics is overloaded
    if (m_isPreviewing)
        return;
    // What the last step set moving may come to rest while the next gesture is already under way.
    const physics::Cause settled = m_gestureText ? m_latestCause - 1 : m_latestCause;
    if (std::ranges::none_of(m_pending,
                             [&](const auto& entry) { return entry.second.cause <= settled && entry.second.isAwake; }))
        commitPending(settled);
}

NodeEdits LiveScene::takePending(physics::Cause upTo)
{
    std::vector<ObjectPose> poses;
    poses.reserve(m_pending.size());
    std::erase_if(m_pending, [&](const auto& entry) {
        if (entry.second.cause <= upTo && layout().objectOf(entry.first) != noObject)
            poses.push_back({layout().objectOf(entry.first), entry.second.pose});
        return entry.second.cause <= upTo;
    });
    return poses.empty() ? NodeEdits() : editsForPoses(m_document.scene(), layout(), poses);
}

void LiveScene::commitPending(physics::Cause upTo)
{
    const QScopedValueRollback committing(m_isCommittingPhysics, true);
    m_document.apply(m_stepText, takePending(upTo), m_stepCause);
}

void LiveScene::beginStep(const QString& text)
{
    m_stepCause = m_latestCause;
    m_stepText = text;
}

std::vector<NodeId> LiveScene::edit(const QString& text, const Change& change, Riders riders)
{
    if (!m_isPreviewing)
        commitPending(m_latestCause);
    ++m_latestCause;
    beginStep(text);
    const QScopedValueRollback aftermath(m_riders, riders);
    return m_document.extend(text, change, m_stepCause);
}

void LiveScene::release(std::vector<ObjectId> objects)
{
    if (m_isPreviewing)
        return;
    m_runner.post([objects = std::move(objects), cause = m_latestCause](World& world, GrabManager&) {
        for (const ObjectId id : objects)
            world.wake(id, cause);
    });
    expectMotion();
}

void LiveScene::bringToRest(std::chrono::milliseconds limit)
{
    if (m_isPreviewing || (m_isQuiet && m_pending.empty()))
        return;
    m_runner.hurryToRest(limit);
    m_runner.post([](World& world, GrabManager&) { world.stop(0); });
    waitForPhysics(patiently);
    commitPending(m_latestCause);
    Q_EMIT needsFrame();
}

physics::Cause LiveScene::beginGesture(const QString& text)
{
    m_fallingAtStart.clear();
    for (const auto& [node, pending] : m_pending)
        if (pending.isAwake)
            m_fallingAtStart.push_back(node);
    commitPending(m_latestCause);
    m_gestureText = text;
    return ++m_latestCause;
}

void LiveScene::show(std::span<const ObjectPose> poses)
{
    std::vector<std::pair<NodeId, Pose>> stopped;
    for (const auto& [id, pose] : poses) {
        const NodeId node = m_stage.object(id).node;
        const auto [entry, isNew] = m_pending.insert_or_assign(node, Pending{pose, m_latestCause, false, false});
        if (isNew && !m_isQuiet) // it may be falling, and physics must let go of it
            stopped.emplace_back(node, m_stage.pose(id));
        m_stage.setPose(id, pose);
    }
    if (!stopped.empty())
        m_runner.place(std::move(stopped));
    Q_EMIT needsFrame();
}

void LiveScene::commitGesture(NodeId node, const std::function<void(NodeState&)>& amend)
{
    if (!m_gestureText)
        return;
    const auto amendment = [&] {
        NodeEdits edits;
        if (amend)
            amend(edits.emplace_back(NodeEdit{node, m_document.scene().nodes[node].state}).state);
        return edits;
    };
    const bool isAmended = amend && amendment()[0].state != m_document.scene().nodes[node].state;
    waitForPhysics(isAmended ? patiently : amend ? briefly : 0ms);
    beginStep(*std::exchange(m_gestureText, {}));
    std::vector<ObjectId> placed;
    for (const auto& [moved, pending] : m_pending)
        if (!pending.isFromPhysics)
            placed.push_back(layout().objectOf(moved));
    commitPending(m_latestCause);
    followPoses(placed, true);
    m_document.apply(m_stepText, amendment(), m_stepCause);
    expectMotion();
}

void LiveScene::cancelGesture()
{
    if (!std::exchange(m_gestureText, {}))
        return;
    m_runner.post([cause = m_latestCause](World& world, GrabManager&) { world.stop(cause); });
    if (!waitForPhysics(briefly))
        m_cancelled.push_back(m_latestCause);
    std::vector<ObjectId> disturbed;
    std::erase_if(m_pending, [&](const auto& entry) {
        if (entry.second.cause == m_latestCause)
            disturbed.push_back(layout().objectOf(entry.first));
        return entry.second.cause == m_latestCause;
    });
    ++m_latestCause; // for what falls on
    putBack(std::move(disturbed));
    expectMotion();
}

void LiveScene::putBack(std::vector<ObjectId> disturbed)
{
    if (disturbed.empty())
        return;
    followPoses(disturbed, false);
    std::erase_if(disturbed,
                  [&](ObjectId id) { return !std::ranges::binary_search(m_fallingAtStart, m_stage.object(id).node); });
    release(std::move(disturbed));
}

void LiveScene::followPoses(const std::vector<ObjectId>& objects, bool wakeRiders)
{
    if (objects.empty())
        return;
    std::vector<std::pair<NodeId, Pose>> poses;
    WorldMatrices committed(m_document.scene());
    for (const ObjectId id : objects) {
        const NodeId node = m_stage.object(id).node;
        poses.emplace_back(node, committed.poseOf(node));
        m_stage.setPose(id, poses.back().second);
    }
    if (wakeRiders)
        m_runner.post([objects, cause = m_latestCause](World& world, GrabManager&) {
            for (const ObjectId rider : world.ridersOfAll(objects))
                world.wake(rider, cause);
        });
    m_runner.place(std::move(poses));
    expectMotion();
}

void LiveScene::follow(const Document::Change& change)
{
    if (m_isCommittingPhysics)
        return;
    const Scene& scene = m_document.scene();
    if (m_isPreviewing || (change.isFromHistory && (m_status.awake > 0 || !m_pending.empty())))
        return restart();

    bool onlyPoses = true;
    std::vector<NodeId> displaced;
    for (const auto& [node, before] : change.before) {
        const NodeState& now = scene.nodes[node].state;
        NodeState moved = before;

        if (before.name != now.name && guessesAlike(before.name, now.name))
            moved.name = now.name;
        moved.local.translation = now.local.translation;
        const ObjectId id = layout().objectOf(node);
        const bool isTop = id != noObject && m_stage.object(id).node == node;
        if (isTop && m_stage.object(id).turnable)
            moved.local.rotation = now.local.rotation;
        onlyPoses = onlyPoses && moved == now && (isTop || before.local == now.local);
        if (before.present && (!now.present || now.local != before.local))
            displaced.push_back(node);
    }
    // In the old layout, which still has what was deleted.
    std::vector<ObjectId> objects = layout().objectsUnder(scene, displaced, true);
    const bool wakeRiders = !change.isFromHistory && m_riders == Riders::Fall;
    if (onlyPoses)
        return followPoses(objects, wakeRiders);

    std::vector<NodeId> vacated(objects.size());
    std::ranges::transform(objects, vacated.begin(), [this](ObjectId id) { return m_stage.object(id).node; });
    for (const NodeId node : vacated)
        m_pending.erase(node);
    rebuildStage(false);
    m_runner.replaceLayout(m_stage.sharedLayout(), std::move(vacated),
                           wakeRiders ? std::optional(m_latestCause) : std::nullopt);
    Q_EMIT layoutChanged();
    expectMotion();
}

void LiveScene::setPreviewing(bool previewing)
{
    if (previewing == m_isPreviewing)
        return;
    bringToRest(60ms);
    m_isPreviewing = previewing;
    restart();
}

void LiveScene::keepPreviewedPoses(const QString& text)
{
    waitForPhysics(patiently);
    edit(text, [this](gltf::SceneFile&) { return takePending(m_latestCause); });
}

} // namespace sandbox
