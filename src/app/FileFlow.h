#pragma once

#include "app/LiveReload.h"

#include <QPointer>
#include <QWidget>

namespace sandbox {

/// Opening, saving and replacing the document, with the questions that keep work safe.
/// A failure leaves the open scene and the file as they were.
class FileFlow : public QObject {
    Q_OBJECT

public:
    using Next = std::function<void()>;

    explicit FileFlow(Editor& editor) : m_editor(editor), m_reload(editor) {}

    LiveReload& reload() { return m_reload; }

    /// The parent of its dialogs.
    void setWindow(QWidget* window) { m_window = window; }

    /// With no path: unsaved work from a crash, else the last scene, else the demo. Returns at once.
    void openAtStart(const QString& path, const Units& units = {});
    void open(const QString& path);
    void chooseAndOpen();
    void openDemo();
    void openNew(const std::function<gltf::SharedAsset()>& make);
    /// `next` is called only once the scene is safely on disk.
    void save(const Next& next = {});
    void saveAs(const Next& next = {});
    void saveTo(const QString& path, const Next& next = {});
    /// Calls `next` unless there is unsaved work and the user, asked, wants neither to save it nor to drop it.
    void confirmLeaving(const Next& next);
    void rememberView();
    QString folderToBrowse() const;

private:
    struct Source {
        QString path; ///< Empty for a scene that has no file.
        std::function<gltf::SharedAsset(Task&)> read;
        std::shared_ptr<Orphan> orphan = {};
        bool isDemo = false;
        QString importedPath = {};
        Units units = {};
    };

    /// Also tells the user of work that cannot be recovered.
    std::shared_ptr<Orphan> claimOrphan(const std::optional<QString>& path) const;
    Source fileSource(const QString& path, const Units& units = {}) const;
    static Source orphanSource(const std::shared_ptr<Orphan>& orphan);
    static Source demoSource();
    void load(const Source& source, bool atStart);
    void show(const Source& source, Transaction opened, const QString& stamp);
    void saveNow(const Next& next);
    void askAndLeave(const Next& next);
    void offerUnits(const Source& source, const Units& likely);
    void offerToDiscard(const Orphan& orphan);

    Editor& m_editor;
    LiveReload m_reload;
    QPointer<QWidget> m_window;
    bool m_isDemo = false;
    bool m_isStandingIn = false; ///< The demo is shown only because another scene failed to open.
};

} // namespace sandbox
