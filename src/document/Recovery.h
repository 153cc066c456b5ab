#pragma once

#include "document/Document.h"

#include <QLockFile>
#include <QTimer>

#include <future>

namespace sandbox {

/// A model of another format that the document was made from, and its stampOf() at the time.
struct ImportedFrom {
    QString path;
    QString stamp;
};

/// The unsaved work that a crashed editor left. Holding one keeps other editors from taking it too.
class Orphan {
    Q_DECLARE_TR_FUNCTIONS(Orphan)

public:
    struct Search {
        std::shared_ptr<Orphan> orphan;
        QStringList problems; ///< Work that is there but cannot be had, in sentences for the user.
    };

    /// The newest under `root` whose editor is gone; with a `path`, only one that was read or imported from that file.
    static Search claim(const QString& root, const std::optional<QString>& path);

    const QString& path() const { return m_path; }
    const QString& stamp() const { return m_stamp; }
    const ImportedFrom& importedFrom() const { return m_importedFrom; }
    /// The file that it was read or imported from, if any.
    const QString& origin() const { return m_path.isEmpty() ? m_importedFrom.path : m_path; }
    /// Whether that file is no longer the one that the edits were made to.
    bool hasOriginChanged() const;
    /// The scene with its edits. Throws FileError or Cancelled; for any thread.
    gltf::SharedAsset load(Task& task) const;
    /// Keeps the files, under a name that no editor will try again, and returns a sentence that says so.
    QString setAside(const QString& cause);
    bool isSetAside() const;

private:
    friend class Recovery;

    QString m_folder;
    QString m_path;
    QString m_stamp;
    ImportedFrom m_importedFrom;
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
    /// For each new document, so that opening the same model after a crash finds the copy.
    void setImportedFrom(const ImportedFrom& source) { m_importedFrom = source; }
    /// Brings the copy up to date now, on the calling thread, which must be the document's.
    void flush();
    /// Unlocks the copy, and leaves it to the next editor.
    void abandon();

Q_SIGNALS:
    void failed(const QString& message);

private:
    struct Snapshot;
    struct Store;

    void schedule();
    void write();
    void beat();
    void enqueue(std::function<void()> work);
    void reportFailure(const std::exception_ptr& failure);
    Snapshot snapshot() const;
    /// Returns whether all work on the store is done within the time.
    bool waitForWriter(std::chrono::seconds patience) const;

    Document& m_document;
    QString m_root;
    ImportedFrom m_importedFrom;
    QTimer m_timer;
    QTimer m_heartbeat;                 ///< Runs while there should be a copy.
    std::shared_ptr<Store> m_store;     ///< Touched only by such work, or while there is none.
    std::shared_future<void> m_writing; ///< The latest work on the store. Each waits for the one before.
};

} // namespace sandbox
