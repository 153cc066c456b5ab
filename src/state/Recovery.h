#pragma once

#include "state/Document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace sandbox {

/// The unsaved work that a crashed editor left. Holding one keeps other editors from taking it too.
class Orphan {
public:
    /// The newest under `root` whose editor is gone; with a `path`, only one of that file.
    static std::shared_ptr<Orphan> claim(const QString& root, const std::optional<QString>& path);

    const QString& path() const { return m_path; }
    const QString& stamp() const { return m_stamp; }
    /// The scene with its edits. Throws FileError or Cancelled; for any thread.
    gltf::SharedAsset load(Task& task) const;
    /// Keeps the files, under a name that no editor will try again, and returns it.
    QString setAside();
    bool isSetAside() const;

private:
    friend class Recovery;

    QString m_folder;
    QString m_path;
    QString m_stamp;
    std::unique_ptr<QLockFile> m_lock;
};

/// Keeps a whole copy of a modified document on disk, a few seconds old at most, and none of an unmodified one.
/// Buffers and images are written once, so later copies cost only the JSON. docs/files.md gives the format.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, QString root);
    ~Recovery() override;

    /// Takes over an orphan's files as the copy of the document, which has just been loaded from them.
    void adopt(Orphan& orphan);
    /// For when the user has chosen to give the edits up.
    void discard();

Q_SIGNALS:
    void failed(const QString& message);

private:
    struct Store;

    void schedule();
    void write();

    Document& m_document;
    QString m_root;
    QTimer m_timer;
    std::shared_ptr<Store> m_store; ///< Touched only by the writer's thread.
    QThreadPool m_writer;
};

} // namespace sandbox
