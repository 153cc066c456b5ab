#pragma once

#include "document/Document.h"
#include "session/Gesture.h"
#include "session/Jobs.h"
#include "session/LivePhysics.h"
#include "session/Proposal.h"

namespace sandbox {

/// One open scene at work: the only way to change it. It owns the gesture in progress, the running job, and the
/// hand-over of poses between the document and physics, so no caller has to think of any of them. A gesture or an
/// edit, all that it disturbs, and their later landing are one undo step. For the GUI thread; it needs no window.
class Session : public QObject {
    Q_OBJECT

public:
    using Command = std::function<void(Transaction&)>;
    /// Runs on another thread, and returns what to do on this one once its transaction is committed.
    using SceneWork = std::function<Jobs::Action(Transaction&, Task&)>;

    /// Fitted shapes are kept under the folder, if one is named.
    explicit Session(QString cacheFolder = {});
    ~Session() override;

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    const Scene& scene() const { return m_document.scene(); }
    /// What is shown: the document's objects, with whatever physics or a gesture has moved since.
    const PlacedObjects& placed() const { return m_shown; }
    /// Of an object as it is shown, or of any other node as the document has it.
    Pose poseOf(NodeId node) const { return m_shown.contains(node) ? m_shown.pose(node) : scene().worldPose(node); }
    Jobs& jobs() { return m_jobs; }
    /// The open document's own.
    const std::shared_ptr<physics::SolidCache>& solids() const { return m_solids; }

    /// `opened` was made from a file, on any thread.
    void open(Transaction opened, const QString& path, const QString& stamp, bool isModified = false);

    /// Now, or after the running job and all that waits for it, unless another scene is open by then.
    void whenIdle(Jobs::Action action);

    // Each of these cancels any gesture, and waits its turn if a job is running.

    /// One undo step. What rested on anything that it moves or removes falls. If it throws, nothing changes.
    void edit(const QString& text, Command command);
    /// In a gesture, that is what there is to undo.
    void undo();
    void redo();
    /// A job that starts once all has come to rest. Whatever it changes is one undo step, which disturbs nothing.
    void runOnScene(const QString& title, SceneWork work, bool canCancel = true);
    /// Cancels what can be, and blocks until the rest, and any fall, is in the document. For a program that is ending.
    void finishEverything();
    /// The file as it is shown now, with what is falling marked so.
    gltf::SceneFile snapshot();

    /// Does nothing while a job runs, or in a preview.
    void beginGesture(std::unique_ptr<Gesture> gesture);
    Gesture* gesture() const { return m_gesture.get(); }
    /// For a gesture that places objects, and the groups around them, without physics. It must name the same nodes each
    /// time, in ascending order. status() then tells which of them overlap something.
    void show(std::vector<ObjectPose> poses);
    void finishGesture();
    /// Puts back everything that it disturbed.
    void cancelGesture();

    /// Shows what the command would do, until the scene changes or a gesture ends. Returns why it would be refused.
    QString propose(const Command& command);
    void withdrawProposal() { m_proposal.withdraw(); }
    const Proposal& proposal() const { return m_proposal; }
    /// Whether the selection is what the latest edit added, and has not been changed since.
    bool isSelectionFresh() const { return !m_fresh.empty() && m_fresh == m_document.selection(); }

    /// Advances physics, and shows what has come back.
    void advance(std::chrono::duration<double> elapsed);
    bool isMoving() const { return !m_physics.isAtRest(); }
    const physics::Runner::Report& status() const { return m_physics.status(); }
    /// To the physics thread.
    void post(physics::Runner::Command command);
    /// Returns whether physics has done all that it was asked, within the time.
    bool waitForPhysics(std::chrono::milliseconds limit) { return m_physics.runner().wait(limit); }

    /// A preview runs the file's own physics, and commits nothing. It begins once all has come to rest.
    void setPreviewing(bool previewing);
    bool isPreviewing() const { return m_preview.has_value(); }
    /// Back to the start of the preview.
    void restartPreview();
    void keepPreviewedPoses(const QString& text);

Q_SIGNALS:
    /// An object is new or gone, or has changed otherwise than by physics.
    void objectsChanged();
    void needsFrame();
    /// One has begun or ended.
    void gestureChanged();
    void fellOutOfWorld(const std::vector<sandbox::NodeId>& nodes);
    /// An edit has to wait for a slow job.
    void postponed(const QString& text);
    /// A command was refused, and has changed nothing.
    void refused(const QString& reason);
    void failed(const QString& message);

private:
    struct Preview {
        PlacedObjects arranged; ///< The document's objects, while others are shown.
        Scene authored;
    };

    Transaction begin() const { return m_document.begin(m_preview ? m_preview->arranged : m_shown); }
    void absorb();
    void commitPoses(physics::Cause upTo);
    bool hurryToRest();
    void commit(const QString& text, Transaction::Result result, bool ridersFall);
    void handOver(const ObjectChanges& changes, bool ridersFall);
    void prepareToTravel(bool isUndo);
    void followTravel(const ChangeSet& changes, bool isUndo, bool resumes);
    void resumeFalls();
    void startPhysics();
    void fitAhead(std::optional<std::vector<ObjectId>> objects);

    Document m_document;
    PlacedObjects m_shown;
    QString m_cacheFolder;
    std::shared_ptr<physics::SolidCache> m_solids;
    std::shared_ptr<Task> m_fitting = std::make_shared<Task>();
    LivePhysics m_physics{m_shown};
    std::optional<Preview> m_preview;
    bool m_wantsPreview = false;
    int m_scenesOpened = 0;

    physics::Cause m_latestCause = 0; ///< The gesture's, while there is one.
    std::unique_ptr<Gesture> m_gesture;
    std::vector<ObjectPose> m_placedByHand;
    std::vector<ObjectId> m_stoppedByUndo;
    Proposal m_proposal;
    std::vector<NodeId> m_fresh;
    Jobs m_jobs;
};

} // namespace sandbox
