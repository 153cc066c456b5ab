#include "state/Recovery.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QUuid>

namespace sandbox {
namespace {

using gltf::Blob;

constexpr int formatVersion = 1;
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

std::unique_ptr<QLockFile> lockFolder(const QString& folder)
{
    auto lock = std::make_unique<QLockFile>(folder + ".lock");
    lock->setStaleLockTime(0); // only the death of its owner frees it
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

std::shared_ptr<Orphan> Orphan::claim(const QString& root, const std::optional<QString>& path)
{
    for (const QFileInfo& entry : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto orphan = std::make_shared<Orphan>();
        orphan->m_folder = entry.filePath();
        orphan->m_lock = entry.suffix().isEmpty() ? lockFolder(orphan->m_folder) : nullptr;
        if (!orphan->m_lock)
            continue;
        if (!QFileInfo::exists(orphan->m_folder + '/' + manifestName)) { // its first copy was never finished
            QDir(orphan->m_folder).removeRecursively();
            continue;
        }
        try {
            const QJsonObject manifest = readManifest(orphan->m_folder);
            orphan->m_path = manifest["path"].toString();
            orphan->m_stamp = manifest["stamp"].toString();
            if (manifest["version"].toInt() <= formatVersion && (!path || *path == orphan->m_path))
                return orphan;
        } catch (const Error&) {
            continue; // another user's
        }
    }
    return nullptr;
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
    return gltf::decodeAsset(std::move(package), QFileInfo(m_path).completeBaseName(), {}, gltf::Images::Decode, task);
}

QString Orphan::setAside()
{
    QDir().rename(m_folder, m_folder + ".damaged");
    return m_folder + ".damaged";
}

bool Orphan::isSetAside() const
{
    return !QFileInfo::exists(m_folder);
}

struct Recovery::Store {
    void clear()
    {
        if (lock) {
            QFile::remove(folder + '/' + manifestName); // first, so that half a copy is never taken for a whole one
            QDir(folder).removeRecursively();
        }
        *this = {};
    }

    void write(const QString& root, const gltf::SceneFile& file, const QString& path, const QString& stamp)
    {
        if (!lock) {
            folder = root + '/' + freshName();
            QDir().mkpath(root);
            QFile::setPermissions(root, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            lock = lockFolder(folder);
            QDir().mkpath(folder);
        }
        const gltf::Package package = gltf::compose(file).package;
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
                           {"path", path},
                           {"stamp", stamp},
                           {"folder", package.folder},
                           {"binary", package.binary},
                           {"json", store(gltf::rewriteJson(package.textAsRead, *package.jsonAsRead, *package.json))},
                           {"otherChunks", store(package.otherChunks)},
                           {"buffers", describe(package.buffers)},
                           {"images", describe(package.images)}})
                .toJson();
        gltf::writeFile(folder + '/' + manifestName, std::span(&manifest, 1));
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
    /// By the address of the bytes, which is kept from reuse by holding on to them.
    std::map<const char*, std::pair<QByteArray, QString>> written;
};

Recovery::Recovery(Document& document, QString root)
    : m_document(document), m_root(std::move(root)), m_store(std::make_shared<Store>())
{
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::edited, this, &Recovery::schedule);
    connect(&document, &Document::statusChanged, this, [this] { m_document.isModified() ? schedule() : discard(); });
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
}

void Recovery::schedule()
{
    constexpr int delay = 2000; // ms
    if (!m_timer.isActive())
        m_timer.start(delay);
}

void Recovery::write()
{
    if (!m_document.isModified())
        return;
    if (m_writer.activeThreadCount() > 0)
        return schedule();
    m_writer.start([this, store = m_store, file = m_document.file(), path = m_document.path(),
                    stamp = m_document.stamp()] {
        try {
            store->write(m_root, file, path, stamp);
        } catch (const Error& error) {
            Q_EMIT failed(tr("Unsaved work is not protected from a crash: %1").arg(m_root + ": " + error.message()));
        }
    });
}

void Recovery::adopt(Orphan& orphan)
{
    discard();
    m_writer.waitForDone();
    m_store->folder = orphan.m_folder;
    m_store->lock = std::move(orphan.m_lock);
}

void Recovery::discard()
{
    m_timer.stop();
    m_writer.start([store = m_store] { store->clear(); });
}

} // namespace sandbox
