#include "commands/FitFolder.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace sandbox::commands {
namespace {

constexpr qint64 blockSize = 4096; // bytes that even a short file takes up

QByteArray digestOf(std::string_view bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1);
}

} // namespace

QString FitFolder::fileFor(std::string_view key) const
{
    return QDir(m_path).filePath(digestOf(key).toHex() + ".fit");
}

std::optional<std::string> FitFolder::load(std::string_view key)
{
    QFile file(fileFor(key));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray digest = file.read(QCryptographicHash::hashLength(QCryptographicHash::Sha1));
    std::string bytes = file.readAll().toStdString();
    if (digest != digestOf(bytes))
        return std::nullopt;
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    return bytes;
}

void FitFolder::store(std::string_view key, std::string_view bytes)
{
    // The digest shows up a file that is half written, so it need not be swapped in or synced.
    QFile file(fileFor(key));
    if (!QDir().mkpath(m_path) || !file.open(QIODevice::WriteOnly))
        return;
    file.write(digestOf(bytes));
    file.write(bytes.data(), std::ssize(bytes));
    file.close();
    const std::scoped_lock lock(m_mutex);
    m_room -= std::ssize(bytes) + blockSize;
    if (m_room < 0)
        trim();
}

void FitFolder::trim()
{
    const qint64 slack = m_budget / 8;
    m_room = slack;
    qint64 used = 0;
    for (const QFileInfo& file : QDir(m_path).entryInfoList({"*.fit"}, QDir::Files, QDir::Time)) {
        used += file.size() + blockSize;
        if (used > m_budget - slack)
            QFile::remove(file.filePath());
    }
}

std::shared_ptr<physics::SolidCache> makeSolidCache(const QString& cacheFolder)
{
    const auto store = cacheFolder.isEmpty() ? nullptr : std::make_shared<FitFolder>(cacheFolder + "/shapes");
    return std::make_shared<physics::SolidCache>(store);
}

} // namespace sandbox::commands
