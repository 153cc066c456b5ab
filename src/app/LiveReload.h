#pragma once

#include "app/Editor.h"
#include "commands/Merge.h"

#include <QFileSystemWatcher>

namespace sandbox {

/// Shows the scene's file anew whenever another program changes it or a side file, with the unsaved edits laid over
/// it as one undo step. The view and the selection stay.
class LiveReload : public QObject {
    Q_OBJECT

public:
    /// What the document was last read from or saved to.
    struct OnDisk {
        QMap<QString, QString> stamps; ///< Of the document's file and its side files, by path.
        Scene scene;
        Units units; ///< That it was opened in.
    };

    explicit LiveReload(Editor& editor);

    /// Nothing stops watching.
    void watch(std::optional<OnDisk> onDisk);
    static QMap<QString, QString> stampsOf(const QStringList& paths);

Q_SIGNALS:
    /// The last moment to get typed text into the document.
    void aboutToReload();
    /// `theirs` is the file as it was read.
    void conflictsWanted(const std::vector<sandbox::commands::Conflict>& conflicts, const sandbox::Scene& theirs);

private:
    struct Reading {
        Transaction opened;
        std::vector<NodeId> matches;
        QMap<QString, QString> stamps;
    };

    void addPaths();
    void check();
    void finishReading(const QMap<QString, QString>& stamps,
                       const std::shared_future<std::shared_ptr<Reading>>& result);
    bool isUserBusy() const;
    void show(Reading reading);

    Editor& m_editor;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QTimer m_patience; ///< Until a file that cannot be read counts as broken, and not as half written.
    std::optional<OnDisk> m_onDisk;
    std::shared_ptr<Task> m_task;       ///< While one is being read.
    std::shared_ptr<Reading> m_waiting; ///< For the user to finish a drag or a dialog.
    QMap<QString, QString> m_unreadable;
    QString m_failure;
};

} // namespace sandbox
