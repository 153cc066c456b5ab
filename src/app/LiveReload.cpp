#include "app/LiveReload.h"

#include "base/Background.h"
#include "base/Text.h"
#include "document/Names.h"
#include "gltf/reading/ForeignModel.h"
#include "scene/NodeMatching.h"

#include <QApplication>
#include <QFileInfo>

namespace sandbox {

using namespace std::chrono_literals;

LiveReload::LiveReload(Editor& editor) : m_editor(editor)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(150ms); // an exporter writes its files one after another
    m_quiet.callOnTimeout(this, &LiveReload::check);
    m_patience.setSingleShot(true);
    m_patience.setInterval(2s);
    m_patience.callOnTimeout(this, [this] {
        m_editor.tell(
            Message::Kind::Notice,
            tr("The file has changed on disk, but cannot be read, so the scene stays as it was. %1").arg(m_failure));
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    // Other files in the folder may change all the time, and must not put it off.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this,
            [this] { m_quiet.isActive() ? void() : m_quiet.start(); });
}

QMap<QString, QString> LiveReload::stampsOf(const QStringList& paths)
{
    QMap<QString, QString> stamps;
    for (const QString& path : paths)
        stamps[path] = stampOf(path);
    return stamps;
}

void LiveReload::watch(std::optional<OnDisk> onDisk)
{
    if (const std::shared_ptr<Task> task = std::exchange(m_task, nullptr))
        task->cancel();
    m_waiting.reset();
    m_patience.stop();
    m_unreadable.clear();
    freeInBackground(std::exchange(m_onDisk, std::move(onDisk)));
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    addPaths();
    if (m_onDisk)
        m_quiet.start(); // it may have changed while it was read
}

/// A file that is replaced leaves the watch, and its folder tells when it is back.
void LiveReload::addPaths()
{
    QSet<QString> paths;
    for (const QString& path : m_onDisk ? m_onDisk->stamps.keys() : QStringList())
        paths << path << QFileInfo(path).absolutePath();
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        paths.remove(path);
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths.values());
}

bool LiveReload::isUserBusy() const
{
    return m_editor.jobs.isBusy() || m_editor.drags.isPressed() || m_editor.placing.isPressed() ||
           QApplication::activeModalWidget() || QApplication::activePopupWidget();
}

void LiveReload::check()
{
    if (!m_onDisk || m_task)
        return;
    if (m_editor.jobs.isBusy() || (m_waiting && isUserBusy())) // a save changes the file too
        return m_quiet.start();
    if (m_waiting) {
        Q_EMIT aboutToReload();
        return m_editor.jobs.isBusy() ? m_quiet.start() : show(std::move(*std::exchange(m_waiting, nullptr)));
    }
    addPaths();
    const QString path = m_editor.document.path();
    const QMap<QString, QString> stamps = stampsOf(m_onDisk->stamps.keys());
    // What is gone is still in memory, and a save brings it back.
    const auto hasChanged = [&](const QString& file) {
        return !stamps[file].isEmpty() && stamps[file] != m_onDisk->stamps[file];
    };
    if (stamps[path].isEmpty() || stamps == m_unreadable || std::ranges::none_of(stamps.keys(), hasChanged))
        return;
    m_patience.stop();
    m_task = std::make_shared<Task>();
    const auto read = [path, stamps, base = m_onDisk->scene, units = m_onDisk->units, task = m_task] {
        const gltf::SharedAsset asset = gltf::readModel(path, gltf::Images::Decode, *task, units);
        QMap<QString, QString> asRead{{path, stamps[path]}};
        for (const QString& file : asset->package.sideFiles())
            asRead[file] = stamps.value(file, stampOf(file));
        return std::make_shared<Reading>(Reading{Transaction(asset), matchNodes(base, asset->scene), asRead});
    };
    inBackground(this, read, [this, stamps, task = m_task](const std::shared_future<std::shared_ptr<Reading>>& result) {
        if (task == m_task)
            finishReading(stamps, result);
    });
}

void LiveReload::finishReading(const QMap<QString, QString>& stamps,
                               const std::shared_future<std::shared_ptr<Reading>>& result)
{
    m_task.reset();
    if (stampsOf(stamps.keys()) != stamps) // it was still being written
        return m_quiet.start();
    try {
        m_waiting = result.get();
    } catch (...) {
        m_unreadable = stamps;
        m_failure = describeFailure();
        return m_patience.start();
    }
    check();
}

void LiveReload::show(Reading reading)
{
    if (!m_onDisk)
        return;
    Session& session = m_editor.session;
    const QString path = m_editor.document.path();
    const QString name = printable(QFileInfo(path).fileName());
    const commands::MergeInput input{m_onDisk->scene, session.snapshot(), std::move(reading.matches)};
    const std::vector<NodeId> selection = m_editor.document.selection();
    const Scene theirs = reading.opened.scene();
    Transaction merged = reading.opened;
    commands::MergeResult result;
    try {
        result = commands::layOver(merged, input);
        std::ignore =
            Transaction(merged).finish(); // so that it cannot be refused once the edits are gone from the document
    } catch (...) {
        m_unreadable = reading.stamps;
        m_failure = describeFailure();
        return m_patience.start();
    }
    session.open(std::move(reading.opened), path, reading.stamps[path], m_editor.document.isModified());
    session.edit(tr("Unsaved edits"), [&merged](Transaction& edit) { edit = std::move(merged); });
    std::vector<NodeId> selected;
    for (const NodeId node : selection)
        if (m_editor.placed().isInScene(result.successors[node]))
            selected.push_back(result.successors[node]);
    m_editor.document.select(selected);
    watch(OnDisk{reading.stamps, theirs, m_onDisk->units});

    if (result.conflicts.empty())
        return m_editor.tell(Message::Kind::Hint,
                             (m_editor.document.history().canUndo() ? tr("Reloaded %1, and kept your unsaved edits.")
                                                                    : tr("Reloaded %1."))
                                 .arg(name));
    std::vector<NodeId> nodes;
    std::ranges::transform(result.conflicts, std::back_inserter(nodes), &commands::Conflict::node);
    sortUnique(nodes);
    m_editor.tell({Message::Kind::Notice,
                   tr("Reloaded %1. Changed both there and here: %2.").arg(name, displayNames(m_editor.scene(), nodes)),
                   tr("Conflicts…"),
                   [this, conflicts = result.conflicts, theirs] { Q_EMIT conflictsWanted(conflicts, theirs); }});
}

} // namespace sandbox
