#include "session/Session.h"

#include "base/Background.h"
#include "commands/Arrange.h"
#include "commands/FitFolder.h"
#include "scene/PoseEdits.h"
#include "session/Prefit.h"

namespace sandbox {

using physics::Cause;
using physics::Purpose;

Session::Session(QString cacheFolder)
    : m_shown(m_document.scene()), m_cacheFolder(std::move(cacheFolder)),
      m_solids(commands::makeSolidCache(m_cacheFolder))
{
    connect(&m_document, &Document::aboutToTravel, this, &Session::prepareToTravel);
    connect(&m_document, &Document::travelled, this, &Session::followTravel);
    connect(&m_document, &Document::selectionChanged, this, &Session::cancelGesture);
    connect(&m_document, &Document::selectionChanged, this, [this] { isSelectionFresh() ? void() : m_fresh.clear(); });
    connect(this, &Session::objectsChanged, &m_proposal, &Proposal::withdraw);
    connect(this, &Session::gestureChanged, &m_proposal, &Proposal::withdraw);
    connect(&m_proposal, &Proposal::changed, this, &Session::needsFrame);
    connect(&m_jobs, &Jobs::failed, this, &Session::failed);
    startPhysics();
}

Session::~Session()
{
    m_fitting->cancel();
}

void Session::open(Transaction opened, const QString& path, const QString& stamp, bool isModified)
{
    cancelGesture();
    ++m_scenesOpened;
    m_fresh.clear();
    Transaction::State state = std::move(opened).finish().state;
    freeInBackground(std::exchange(m_shown, state.placed));
    freeInBackground(std::exchange(m_preview, std::nullopt));
    m_solids = commands::makeSolidCache(m_cacheFolder);
    m_document.replace(std::move(state), path, stamp, isModified);
    startPhysics();
    m_document.announceReplaced();
}

/// With the document's poses, or in a preview from its start.
void Session::startPhysics()
{
    if (m_preview)
        m_shown = std::exchange(m_preview, std::nullopt)->arranged;
    if (m_wantsPreview) {
        Transaction authored = commands::asAuthored(begin());
        m_preview = {std::exchange(m_shown, authored.placed()), authored.scene()};
    }
    m_physics.reset(m_solids, m_preview ? Purpose::Simulate : Purpose::Arrange);
    std::exchange(m_fitting, std::make_shared<Task>())->cancel();
    fitAhead(std::nullopt);
    Q_EMIT objectsChanged();
    Q_EMIT needsFrame();
}

void Session::fitAhead(std::optional<std::vector<ObjectId>> objects)
{
    const auto work = [placed = m_shown, objects = std::move(objects), solids = m_solids, task = m_fitting,
                       purpose = m_preview ? Purpose::Simulate : Purpose::Arrange] {
        prefit(placed, objects ? *objects : placed.all(), purpose, *solids, *task);
    };
    inBackground(this, work, [this](const std::shared_future<void>& outcome) {
        try {
            outcome.get();
        } catch (const Cancelled&) {
            return;
        } catch (...) {
            Q_EMIT failed(tr("A collider could not be fitted. %1").arg(describeFailure()));
        }
    });
}

// ---- Poses from physics

void Session::post(physics::Runner::Command command)
{
    m_physics.post(std::move(command));
    Q_EMIT needsFrame();
}

void Session::absorb()
{
    m_physics.absorb(m_placedByHand);
    if (!status().lost.empty())
        Q_EMIT fellOutOfWorld(status().lost);
    if (const std::exception_ptr failure = status().failure) {
        cancelGesture();
        commitPoses(m_latestCause);
        startPhysics();
        Q_EMIT failed(tr("Physics stopped, and everything stays where it is. %1").arg(describeFailure(failure)));
    }
}

void Session::commitPoses(Cause upTo)
{
    if (m_preview)
        return;
    const auto motions = m_physics.uncommitted();
    std::vector<Document::Landing> landings;
    for (NodeEdit& edit : editsForPoses(scene(), m_physics.take(upTo))) {
        // An object that only makes up for its parent's motion goes with that.
        NodeId mover = edit.node;
        while (!motions.contains(mover))
            mover = scene().parentOf(mover);
        landings.push_back({std::move(edit), motions.at(mover).cause});
    }
    m_document.land(std::move(landings));
}

void Session::advance(std::chrono::duration<double> elapsed)
{
    if (!isMoving() || m_jobs.isPreparing())
        return;
    m_physics.advance(elapsed);
    absorb();
    // What earlier steps set moving may come to rest while a gesture is under way.
    const Cause finished = m_gesture ? m_latestCause - 1 : m_latestCause;
    const auto isUnderWay = [&](const auto& entry) { return entry.second.cause <= finished && entry.second.isAwake; };
    if (std::ranges::none_of(m_physics.uncommitted(), isUnderWay))
        commitPoses(finished);
}

/// Returns whether all is at rest, and in the document.
bool Session::hurryToRest()
{
    if (m_preview)
        return true;
    if (isMoving()) {
        absorb();
        Q_EMIT needsFrame();
    }
    if (!isMoving())
        commitPoses(m_latestCause);
    else if (status().isUpToDate)
        m_physics.runner().hurry();
    return !isMoving();
}

gltf::SceneFile Session::snapshot()
{
    commitPoses(m_gesture ? m_latestCause - 1 : m_latestCause);
    return m_document.file();
}

// ---- Edits

void Session::whenIdle(Jobs::Action action)
{
    m_jobs.whenIdle([this, meantFor = m_scenesOpened, action = std::move(action)] {
        if (meantFor == m_scenesOpened)
            action();
    });
}

void Session::finishEverything()
{
    m_jobs.cancel();
    runOnScene({}, [](Transaction&, Task&) { return Jobs::Action(); });
    m_jobs.waitUntilIdle();
}

void Session::edit(const QString& text, Command command)
{
    if (m_jobs.isSlow())
        Q_EMIT postponed(text);
    whenIdle([this, text, command = std::move(command)] {
        cancelGesture();
        commitPoses(m_latestCause);
        try {
            Transaction transaction = begin();
            command(transaction);
            ++m_latestCause;
            commit(text, std::move(transaction).finish(), true);
        } catch (const Error& error) {
            Q_EMIT refused(error.message());
        }
    });
}

void Session::runOnScene(const QString& title, SceneWork work, bool canCancel)
{
    if (m_jobs.isSlow())
        Q_EMIT postponed(title);
    const auto prepare = [this, title, work = std::move(work)]() -> Jobs::Work {
        cancelGesture();
        if (!hurryToRest())
            return {};
        return [this, title, work, transaction = std::make_shared<Transaction>(begin())](Task& task) -> Jobs::Action {
            const Jobs::Action then = work(*transaction, task);
            const auto result = std::make_shared<Transaction::Result>(std::move(*transaction).finish());
            return [this, title, result, then] {
                ++m_latestCause;
                commit(title, std::move(*result), false);
                if (then)
                    then();
            };
        };
    };
    whenIdle([this, job = Jobs::Job{.title = title, .canCancel = canCancel, .prepare = prepare}] { m_jobs.run(job); });
}

void Session::commit(const QString& text, Transaction::Result result, bool ridersFall)
{
    const std::vector<NodeId> selected = m_document.selection();
    const ChangeSet changes = ChangeSet::since(result.before, result.state.file.scene);
    const bool changesScene = !result.before.empty() || result.state.file.scene.units != scene().units;
    const bool selectsAdded = result.selection && std::ranges::any_of(*result.selection, [this](NodeId node) {
                                  return node >= scene().size();
                              });
    if (changesScene) {
        (m_preview ? m_preview->arranged : m_shown) = result.state.placed;
        m_document.commit(text, std::move(result.state), result.before, std::move(result.selection),
                          {m_latestCause, ridersFall});
    }
    if (selectsAdded)
        m_fresh = m_document.selection();
    if (changesScene || !result.objects.displaced.empty())
        handOver(result.objects, ridersFall && changesScene);
    if (changesScene)
        m_document.announce(changes, selected);
    else if (result.selection)
        m_document.select(std::move(*result.selection));
}

/// Tells physics, and whatever draws, that the document's objects have changed.
void Session::handOver(const ObjectChanges& changes, bool ridersFall)
{
    if (m_preview)
        return startPhysics();
    m_physics.follow(scene(), changes, m_latestCause, ridersFall);
    for (const std::vector<ObjectId>* objects : {&changes.displaced, &changes.remade})
        if (!objects->empty())
            fitAhead(*objects);
    Q_EMIT objectsChanged();
    Q_EMIT needsFrame();
}

QString Session::propose(const Command& command)
{
    if (m_preview)
        return {};
    try {
        Transaction transaction = begin();
        command(transaction);
        m_proposal.show(std::move(transaction), m_solids);
        return {};
    } catch (const Error& error) {
        m_proposal.withdraw();
        return error.message();
    }
}

// ---- History

void Session::undo()
{
    whenIdle([this] { m_gesture ? cancelGesture() : m_document.history().undo(); });
}

void Session::redo()
{
    whenIdle([this] { m_document.history().redo(); });
}

void Session::prepareToTravel(bool isUndo)
{
    cancelGesture();
    commitPoses(m_latestCause);
    if (isUndo && isMoving() && !m_preview)
        m_stoppedByUndo = m_physics.revert(scene(), m_document.cutLatestShort(), {});
    ++m_latestCause;
}

void Session::followTravel(const ChangeSet& changes, bool isUndo, bool resumes)
{
    if (!isUndo)
        m_document.setLatestCause(m_latestCause);
    ObjectChanges objects = (m_preview ? m_preview->arranged : m_shown).follow(scene(), changes);
    std::ranges::copy(std::exchange(m_stoppedByUndo, {}), std::back_inserter(objects.displaced));
    std::ranges::copy(changes.moved, std::back_inserter(objects.displaced)); // some only start or stop falling
    handOver(objects, resumes);
}

// ---- Gestures

void Session::beginGesture(std::unique_ptr<Gesture> gesture)
{
    if (m_jobs.isBusy() || m_wantsPreview)
        return;
    cancelGesture();
    commitPoses(m_latestCause);
    m_gesture = std::move(gesture);
    m_gesture->begin(++m_latestCause);
    Q_EMIT gestureChanged();
}

void Session::show(std::vector<ObjectPose> poses)
{
    if (m_placedByHand.empty())
        m_physics.letGoOf(poses);
    m_placedByHand = poses;
    std::erase_if(poses, [this](const ObjectPose& entry) { return !m_shown.contains(entry.object); });
    m_shown.setPoses(poses);
    m_physics.askOverlaps(std::move(poses));
    Q_EMIT needsFrame();
}

void Session::finishGesture()
{
    absorb();
    if (!m_gesture)
        return;
    commitPoses(m_latestCause - 1);
    try {
        Transaction transaction = begin();
        transaction.place(m_physics.take(m_latestCause));
        transaction.place(m_placedByHand);
        m_gesture->conclude(transaction);
        Transaction::Result result = std::move(transaction).finish();
        for (const ObjectPose& entry : std::exchange(m_placedByHand, {}))
            result.objects.displaced.push_back(entry.object);
        const std::unique_ptr<Gesture> ended = std::move(m_gesture);
        commit(ended->text(), std::move(result), true);
        Q_EMIT gestureChanged();
    } catch (const Error& error) {
        cancelGesture();
        Q_EMIT refused(error.message());
    }
}

void Session::cancelGesture()
{
    if (!std::exchange(m_gesture, nullptr))
        return;
    const ObjectChanges putBack{m_physics.revert(scene(), m_latestCause, std::exchange(m_placedByHand, {}))};
    m_physics.follow(scene(), putBack, ++m_latestCause, false);
    Q_EMIT gestureChanged();
    Q_EMIT needsFrame();
}

// ---- Preview

void Session::setPreviewing(bool previewing)
{
    cancelGesture();
    m_wantsPreview = previewing;
    if (previewing == isPreviewing())
        return;
    if (!previewing) {
        startPhysics();
        whenIdle([this] { resumeFalls(); });
    } else if (hurryToRest()) {
        startPhysics();
    } else {
        const auto beginIfWanted = [this] { m_wantsPreview != isPreviewing() ? startPhysics() : void(); };
        runOnScene(
            tr("Coming to rest"), [beginIfWanted](Transaction&, Task&) { return beginIfWanted; }, false);
    }
}

/// Edits in a preview may leave props in mid-air.
void Session::resumeFalls()
{
    ObjectChanges falling{m_shown.props()};
    std::erase_if(falling.displaced, [this](ObjectId id) { return !scene().state(id).isFalling; });
    if (!m_preview && !falling.displaced.empty())
        handOver(falling, false);
}

void Session::restartPreview()
{
    if (m_preview)
        startPhysics();
}

void Session::keepPreviewedPoses(const QString& text)
{
    if (!m_preview)
        return;
    absorb();
    std::vector<ObjectPose> poses;
    for (const auto& [id, motion] : m_physics.uncommitted())
        poses.push_back({id, m_shown.pose(id)});
    edit(text,
         [poses, authored = m_preview->authored](Transaction& edit) { commands::placeAs(edit, authored, poses); });
}

} // namespace sandbox
