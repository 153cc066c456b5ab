#pragma once

#include "interaction/Input.h"
#include "physics/Runner.h"
#include "scene/Stage.h"
#include "state/Document.h"

namespace sandbox {

/// Carries poses between their two owners: the Document, which holds committed ones, and physics, which holds live
/// ones. The stage shows the latest of either. A gesture, all that it disturbs, and their later settling become one
/// undo step. For the GUI thread.
class LiveScene : public QObject {
    Q_OBJECT

public:
    /// What becomes of the props that rested on something that an edit moves or removes.
    enum class Riders { Fall, Stay };
    using Change = std::function<NodeEdits(gltf::SceneFile&)>;

    LiveScene(Document& document, std::shared_ptr<physics::SolidCache> solids);

    Document& document() { return m_document; }
    Stage& stage() { return m_stage; }
    const Layout& layout() const { return m_stage.layout(); }
    physics::Runner& runner() { return m_runner; }
    /// The latest report, without its poses.
    const physics::Runner::Report& status() const { return m_status; }

    /// Advances physics, and shows what has come back. Waits only briefly for it.
    void advance(Seconds elapsed);
    bool isMoving() const { return !m_isQuiet; }
    /// Call after giving the runner work.
    void expectMotion();

    /// The layout of the scene that is about to replace the document's, made on another thread.
    void expectLayout(std::shared_ptr<const Layout> layout) { m_expectedLayout = std::move(layout); }

    /// Any change other than a gesture's, as one undo step. Returns the tops of the nodes that it appended.
    std::vector<NodeId> edit(const QString& text, const Change& change, Riders riders = Riders::Fall);
    /// Lets objects fall as part of the latest step.
    void release(std::vector<ObjectId> objects);
    /// Hurries what is moving to rest, for at most `limit`, stops it, and commits it. For before a save or an undo.
    void bringToRest(std::chrono::milliseconds limit);

    physics::Cause beginGesture(const QString& text);
    /// For a gesture that places objects itself, without physics.
    void show(std::span<const ObjectPose> poses);
    /// `amend` may change the state of `node` within the same step.
    void commitGesture(NodeId node = noNode, const std::function<void(NodeState&)>& amend = {});
    /// Puts back everything that the gesture disturbed.
    void cancelGesture();

    /// A preview runs the file's own physics, and commits nothing.
    void setPreviewing(bool previewing);
    bool isPreviewing() const { return m_isPreviewing; }
    /// Back to the document's poses, with all at rest or, in a preview, at its start.
    void restart();
    void keepPreviewedPoses(const QString& text);

Q_SIGNALS:
    /// Object ids from before no longer hold.
    void layoutChanged();
    void needsFrame();
    void fellOutOfWorld(const std::vector<sandbox::NodeId>& nodes);

private:
    struct Pending {
        Pose pose;
        physics::Cause cause;
        bool isAwake;
        bool isFromPhysics;
    };

    void absorbReport();
    /// Returns whether it caught up.
    bool waitForPhysics(std::chrono::milliseconds limit);
    void putBack(std::vector<ObjectId> disturbed);
    NodeEdits takePending(physics::Cause upTo);
    void commitPending(physics::Cause upTo);
    void beginStep(const QString& text);
    void follow(const Document::Change& change);
    void followPoses(const std::vector<ObjectId>& objects, bool wakeRiders);
    void rebuildStage(bool afresh);

    Document& m_document;
    Stage m_stage;
    std::shared_ptr<const Layout> m_expectedLayout;
    physics::Runner m_runner;
    physics::Runner::Report m_status;
    std::map<NodeId, Pending> m_pending; ///< Shown, but not yet in the document.
    bool m_isQuiet = true;
    bool m_isPreviewing = false;

    physics::Cause m_latestCause = 0;
    physics::Cause m_stepCause = 0; ///< Of the undo step that settling goes into.
    QString m_stepText;
    std::optional<QString> m_gestureText; ///< Set while a gesture is open; its cause is the latest.
    std::vector<NodeId> m_fallingAtStart;
    std::vector<physics::Cause> m_cancelled; ///< Gestures that physics may still report on.
    bool m_isCommittingPhysics = false;
    Riders m_riders = Riders::Fall;
};

} // namespace sandbox
