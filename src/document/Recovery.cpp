#include "document/Recovery.h"

#include "base/Background.h"
#include "base/Error.h"
#include "document/Saving.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QUuid>

namespace sandbox {
namespace {

using gltf::Blob;
using namespace std::chrono_literals;

constexpr int formatVersion = 1;
constexpr std::chrono::milliseconds heartbeatPeriod = 10s;
constexpr std::chrono::milliseconds lockLifetime = 2min; // without a heartbeat
constexpr std::chrono::seconds stuckAfter(20);           // a write that takes longer is given up on
const QString manifestName = "manifest.json";
const QStringList homeNames{"none", "chunk", "inline", "file", "new"};

QString freshName()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QByteArray readWhole(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw gltf::FileError(path, file.errorString());
    return file.readAll();
}

QJsonObject readManifest(const QString& folder)
{
    return QJsonDocument::fromJson(readWhole(folder + '/' + manifestName)).object();
}

QString lockPathOf(const QString& folder)
{
    return folder + ".lock";
}

std::unique_ptr<QLockFile> lockFolder(const QString& folder)
{
    // Qt sees the death of an owner on this host only. Age frees the other locks, but never one that the file system
    // knows to be held, so an editor that is merely suspended keeps its own.
    auto lock = std::make_unique<QLockFile>(lockPathOf(folder));
    lock->setStaleLockTime(lockLifetime);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

/// Empty unless the folder is locked under another host's name.
QString otherHostHolding(const QString& folder)
{
    QString host;
    QLockFile(lockPathOf(folder)).getLockInfo(nullptr, &host, nullptr);
    return host.compare(QSysInfo::machineHostName(), Qt::CaseInsensitive) == 0 ? QString() : host;
}

bool isSameFile(const QString& a, const QString& b)
{
    return a == b || (QFileInfo::exists(a) && QFileInfo(a) == QFileInfo(b));
}

} // namespace

Orphan::Search Orphan::claim(const QString& root, const std::optional<QString>& path)
{
    Search search;
    for (const QFileInfo& entry : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QString folder = entry.filePath();
        if (!entry.suffix().isEmpty() || !entry.isReadable())
            continue;
        if (const QString manifestPath = folder + '/' + manifestName; !QFileInfo::exists(manifestPath)) {
            if (const auto lock = lockFolder(folder); lock && !QFileInfo::exists(manifestPath))
                QDir(folder).removeRecursively(); // its first copy was never finished
            continue;
        }
        QJsonObject manifest;
        try {
            manifest = readManifest(folder);
        } catch (const Error&) {
            continue; // another user's
        }
        if (manifest.value("version").toInt() > formatVersion)
            continue;
        auto orphan = std::make_shared<Orphan>();
        orphan->m_folder = folder;
        orphan->m_path = manifest.value("path").toString();
        orphan->m_stamp = manifest.value("stamp").toString();
        orphan->m_importedFrom = {manifest.value("importedPath").toString(),
                                  manifest.value("importedStamp").toString()};
        // One that no longer says which file it is of may be of this one.
        const bool isDamaged = !manifest.value("path").isString();
        if (!isDamaged && path && !isSameFile(*path, orphan->origin()))
            continue;
        orphan->m_lock = lockFolder(folder);
        if (!orphan->m_lock) {
            if (const QString host = otherHostHolding(folder); !host.isEmpty())
                search.problems << tr("An editor on \"%1\" holds unsaved work. If it has stopped, the work comes back "
                                      "when you start the editor again in a few minutes.")
                                       .arg(host);
        } else if (isDamaged) {
            search.problems << orphan->setAside(tr("%1 is damaged").arg(manifestName));
        } else {
            search.orphan = std::move(orphan);
            break;
        }
    }
    return search;
}

bool Orphan::hasOriginChanged() const
{
    const QString now = stampOf(origin());
    return !now.isEmpty() && now != (m_path.isEmpty() ? m_importedFrom.stamp : m_stamp);
}

gltf::SharedAsset Orphan::load(Task& task) const
{
    const QJsonObject manifest = readManifest(m_folder);
    const auto stored = [&](const QJsonValue& name) {
        return name.isString() ? readWhole(m_folder + '/' + QFileInfo(name.toString()).fileName()) : QByteArray();
    };
    const auto blobs = [&](const char* key) {
        std::vector<Blob> result;
        for (const auto& item : manifest[key].toArray()) {
            const QJsonObject entry = item.toObject();
            const qsizetype home = std::max<qsizetype>(homeNames.indexOf(entry["home"].toString()), 0);
            result.push_back({static_cast<Blob::Home>(home), stored(entry["bytes"]), entry["path"].toString()});
        }
        return result;
    };
    gltf::Package package;
    package.setText(stored(manifest["json"]));
    package.buffers = blobs("buffers");
    package.images = blobs("images");
    package.otherChunks = stored(manifest["otherChunks"]);
    package.folder = manifest["folder"].toString();
    package.binary = manifest["binary"].toBool();
    return gltf::decodeAsset(std::move(package), QFileInfo(origin()).completeBaseName(), {}, gltf::Images::Decode,
                             task);
}

QString Orphan::setAside(const QString& cause)
{
    const QString aside = m_folder + ".damaged";
    return tr("Unsaved work could not be recovered (%1). Its files are in %2.")
        .arg(cause, QDir().rename(m_folder, aside) ? aside : m_folder);
}

bool Orphan::isSetAside() const
{
    return !QFileInfo::exists(m_folder);
}

struct Recovery::Snapshot {
    gltf::SceneFile file;
    QString path;
    QString stamp;
    ImportedFrom importedFrom;
};

struct Recovery::Store {
    void clear()
    {
        if (!folder.isEmpty()) {
            QFile::remove(folder + '/' + manifestName); // first, so that half a copy is never taken for a whole one
            QDir(folder).removeRecursively();
        }
        *this = {};
    }

    bool has(const QString& name) const { return QFileInfo::exists(folder + '/' + name); }
    bool isLocked() const { return lock && QFileInfo::exists(lockPathOf(folder)); }

    bool isWhole() const
    {
        return !hasFailed && isLocked() && has(manifestName) &&
               std::ranges::all_of(written, [this](const auto& entry) { return has(entry.second.second); });
    }

    /// Shows editors on other hosts that this one is alive.
    void touchLock() const
    {
        if (QFile file(lockPathOf(folder)); lock && file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
            file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    }

    /// Makes whatever is not there, be it for the first time or because it was deleted.
    void prepare(const QString& root)
    {
        if (folder.isEmpty())
            folder = root + '/' + freshName();
        if (!isLocked()) {
            QDir().mkpath(root);
            QFile::setPermissions(root, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            lock.reset(); // first, since it removes the file as it goes
            lock = lockFolder(folder);
        }
        QDir().mkpath(folder);
        std::erase_if(written, [this](const auto& entry) { return !has(entry.second.second); });
    }

    void write(const QString& root, const Snapshot& snapshot)
    {
        prepare(root);
        const gltf::Package package = composeWithGuesses(snapshot.file).package;
        std::map<const char*, std::pair<QByteArray, QString>> used;
        const auto store = [&](const QByteArray& bytes) -> QJsonValue {
            if (bytes.isEmpty())
                return {};
            if (!written.contains(bytes.constData())) {
                const QString name = freshName();
                gltf::writeFile(folder + '/' + name, std::span(&bytes, 1));
                written[bytes.constData()] = {bytes, name};
            }
            return (used[bytes.constData()] = written[bytes.constData()]).second;
        };
        const auto describe = [&](const std::vector<Blob>& blobs) {
            QJsonArray entries;
            for (const Blob& blob : blobs)
                entries.append(QJsonObject{{"home", homeNames[static_cast<int>(blob.home)]},
                                           {"path", blob.path},
                                           {"bytes", store(blob.bytes)}});
            return entries;
        };
        const QByteArray manifest =
            QJsonDocument({{"version", formatVersion},
                           {"path", snapshot.path},
                           {"stamp", snapshot.stamp},
                           {"importedPath", snapshot.importedFrom.path},
                           {"importedStamp", snapshot.importedFrom.stamp},
                           {"folder", package.folder},
                           {"binary", package.binary},
                           {"json", store(gltf::rewriteJson(package.textAsRead, *package.jsonAsRead, *package.json))},
                           {"otherChunks", store(package.otherChunks)},
                           {"buffers", describe(package.buffers)},
                           {"images", describe(package.images)}})
                .toJson();
        gltf::writeFile(folder + '/' + manifestName, std::span(&manifest, 1));
        hasFailed = false;
        written = std::move(used);
        QSet<QString> needed{manifestName};
        for (const auto& entry : written)
            needed << entry.second.second;
        for (const QString& name : QDir(folder).entryList(QDir::Files))
            if (!needed.contains(name))
                QFile::remove(folder + '/' + name);
    }

    QString folder;
    std::unique_ptr<QLockFile> lock;
    bool hasFailed = false; ///< The last write.
    /// By the address of the bytes, which is kept from reuse by holding on to them.
    std::map<const char*, std::pair<QByteArray, QString>> written;
};

Recovery::Recovery(Document& document, QString root)
    : m_document(document), m_root(std::move(root)), m_store(std::make_shared<Store>())
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
    m_heartbeat.setInterval(heartbeatPeriod);
    connect(&m_heartbeat, &QTimer::timeout, this, &Recovery::beat);
    connect(&document, &Document::changed, this, &Recovery::schedule);
    connect(&document, &Document::statusChanged, this, [this] { m_document.isModified() ? schedule() : discard(); });
}

Recovery::~Recovery()
{
    if (m_writing.valid())
        m_writing.wait();
}

void Recovery::schedule()
{
    constexpr int delay = 2000; // ms
    if (!m_timer.isActive())
        m_timer.start(delay);
    if (!m_heartbeat.isActive())
        m_heartbeat.start();
}

Recovery::Snapshot Recovery::snapshot() const
{
    const QString& path = m_document.path();
    return {m_document.file(), path, m_document.stamp(), path.isEmpty() ? m_importedFrom : ImportedFrom()};
}

void Recovery::reportFailure(const std::exception_ptr& failure)
{
    if (std::exchange(m_store->hasFailed, true)) // it is tried again and again, but said once
        return;
    Q_EMIT failed(tr("Unsaved work is not protected from a crash: %1").arg(m_root + ": " + describeFailure(failure)));
}

void Recovery::write()
{
    if (!m_document.isModified())
        return;
    if (!waitForWriter({}))
        return schedule();
    enqueue([this, state = snapshot()] { m_store->write(m_root, state); });
}

void Recovery::beat()
{
    if (!waitForWriter({}))
        return;
    enqueue([this] {
        m_store->touchLock();
        if (!m_store->isWhole())
            QMetaObject::invokeMethod(this, [this] { m_heartbeat.isActive() ? schedule() : void(); });
    });
}

void Recovery::enqueue(std::function<void()> work)
{
    m_writing = inBackground([this, earlier = m_writing, work = std::move(work)] {
        if (earlier.valid())
            earlier.wait();
        try {
            work();
        } catch (...) {
            reportFailure(std::current_exception());
        }
    });
}

bool Recovery::waitForWriter(std::chrono::seconds patience) const
{
    return !m_writing.valid() || m_writing.wait_for(patience) == std::future_status::ready;
}

void Recovery::flush()
{
    if (!waitForWriter(stuckAfter) || !m_heartbeat.isActive() || !m_document.isModified())
        return;
    try {
        m_store->write(m_root, snapshot());
    } catch (...) {
        reportFailure(std::current_exception());
    }
}

void Recovery::abandon()
{
    m_timer.stop();
    m_heartbeat.stop();
    if (waitForWriter(stuckAfter))
        *m_store = {};
}

void Recovery::adopt(Orphan& orphan)
{
    discard();
    if (m_writing.valid())
        m_writing.wait();
    // Under a new name, in case its editor was only cut off: that one then finds its copy gone, and writes another.
    m_store->prepare(m_root);
    QDir().rmdir(m_store->folder);
    if (!m_store->lock || !QDir().rename(orphan.m_folder, m_store->folder)) {
        m_store->folder = orphan.m_folder;
        m_store->lock = std::move(orphan.m_lock);
    }
    orphan.m_lock.reset();
    m_heartbeat.start();
}

void Recovery::discard()
{
    m_timer.stop();
    m_heartbeat.stop();
    enqueue([this] { m_store->clear(); });
}

} // namespace sandbox
