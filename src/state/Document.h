#pragma once

#include "gltf/SceneFile.h"

#include <QUndoStack>

namespace sandbox {

/// Tells whether a file is still the one that was read or written. Empty if there is none.
QString stampOf(const QString& path);

/// The open scene, with its committed poses, its history and its selection. It changes only by undo commands.
class Document : public QObject {
    Q_OBJECT

public:
    struct Change {
        std::span<const NodeEdit> before; ///< The edited nodes, as they were.
        bool isFromHistory;               ///< An undo or a redo, as opposed to a new edit.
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

    void replace(gltf::SceneFile file, const QString& path, const QString& stamp, bool isModified = false);
    void holdGroundAt(std::optional<double> level) { m_file.scene.groundLevel = level; }
    void noteSaved(const QString& path);

    /// One undo step. Edits of the same nonzero `gesture` join the last step, if that is the gesture's own.
    void apply(const QString& text, NodeEdits edits, int gesture = 0);
    /// As apply(), for a change that may also append nodes. Returns the tops of those.
    std::vector<NodeId> extend(const QString& text, const std::function<NodeEdits(gltf::SceneFile&)>& change,
                               int gesture = 0);

    /// In ascending order; all are present.
    const std::vector<NodeId>& selection() const { return m_selection; }
    void select(std::vector<NodeId> nodes);

Q_SIGNALS:
    void replaced();
    void edited(const sandbox::Document::Change& change);
    void selectionChanged();
    /// Its path, or whether it is modified.
    void statusChanged();

private:
    class Edit;

    void swapStates(NodeEdits& edits, bool isFromHistory);

    gltf::SceneFile m_file;
    QString m_path;
    QString m_stamp;
    std::vector<NodeId> m_selection;
    QUndoStack m_history;
};

} // namespace sandbox
