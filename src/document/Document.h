#pragma once

#include "document/Transaction.h"

#include <QUndoStack>

namespace sandbox {

/// Tells whether a file is still the one that was read or written. Empty if there is none.
QString stampOf(const QString& path);

/// The open scene as it would be saved, with its history and its selection. Only the Session changes the scene.
class Document : public QObject {
    Q_OBJECT

public:
    /// Which motion belongs to a step.
    struct Attribution {
        int cause;       ///< From this cause on, until the next step's.
        bool ridersFall; ///< The step let go of what rested on the things that it moved.
    };
    /// A pose from physics, with the cause of its motion.
    struct Landing {
        NodeEdit edit;
        int cause;
    };

    Document();
    ~Document() override;

    const gltf::SceneFile& file() const { return m_file; }
    const Scene& scene() const { return m_file.scene; }
    QUndoStack& history() { return m_history; }
    /// Empty for a scene that was never saved.
    const QString& path() const { return m_path; }
    const QString& stamp() const { return m_stamp; }
    bool isModified() const { return !m_history.isClean(); }
    void noteSaved(const QString& path);

    /// In ascending order; all are present.
    const std::vector<NodeId>& selection() const { return m_selection; }
    void select(std::vector<NodeId> nodes);

Q_SIGNALS:
    void replaced();
    /// By an edit, an undo or a redo, or as props land. The Session's objects have already followed.
    void changed(const sandbox::ChangeSet& changes);
    /// For the Session: around each undo and redo, however it was asked for. A redo `resumes` a step that was undone
    /// before all that it disturbed had come to rest.
    void aboutToTravel(bool isUndo);
    void travelled(const sandbox::ChangeSet& changes, bool isUndo, bool resumes);
    void selectionChanged();
    /// Its path, or whether it is modified.
    void statusChanged();

private:
    friend class Session;
    class Command;

    Transaction begin(const PlacedObjects& placed) const { return Transaction({m_file, m_names, placed}); }
    void replace(Transaction::State state, const QString& path, const QString& stamp, bool isModified);
    void announceReplaced();
    /// As one undo step.
    void commit(const QString& text, Transaction::State state, const NodeEdits& before,
                std::optional<std::vector<NodeId>> selection, Attribution attribution);
    void announce(const ChangeSet& changes, const std::vector<NodeId>& selectedBefore);
    /// Each pose joins the step that caused it, or a later one that has placed the node since.
    void land(std::vector<Landing> landings);
    /// Notes that the latest step is about to be undone while things move, and returns its cause.
    int cutLatestShort();
    void setLatestCause(int cause);

    void travel(Command& command, bool isUndo);
    std::size_t stepFor(const Landing& landing) const;

    gltf::SceneFile m_file;
    NameIndex m_names;
    QString m_path;
    QString m_stamp;
    std::vector<NodeId> m_selection;
    std::vector<Command*> m_done; ///< The history's, oldest first.
    QUndoStack m_history;
};

} // namespace sandbox
