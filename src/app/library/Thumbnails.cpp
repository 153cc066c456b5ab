#include "app/library/Thumbnails.h"

#include "gltf/reading/ForeignModel.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QThread>

namespace sandbox {

Thumbnails::Thumbnails(QString folder)
    : m_folder(std::move(folder)), m_processes(std::clamp(QThread::idealThreadCount() / 2, 1, 4))
{
    for (QProcess& process : m_processes) {
        process.setStandardOutputFile(QProcess::nullDevice());
        process.setStandardErrorFile(QProcess::nullDevice());
        connect(&process, &QProcess::finished, this, &Thumbnails::ready);
    }
}

Thumbnails::~Thumbnails()
{
    for (QProcess& process : m_processes) {
        process.disconnect();
        process.kill();
        process.waitForFinished();
    }
}

QString Thumbnails::pathFor(const QStringList& arguments) const
{
    const QFileInfo info(arguments.last());
    const QString identity = QString("%1 %2 %3 %4")
                                 .arg(SANDBOX_VERSION)
                                 .arg(info.size())
                                 .arg(info.lastModified().toMSecsSinceEpoch())
                                 .arg(arguments.join(' '));
    return m_folder + '/' + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex() + ".png";
}

QString Thumbnails::find(const QString& source, const Units& units)
{
    const QStringList arguments = gltf::optionsFor(units) << "--" << source;
    QString path = pathFor(arguments);
    if (QFileInfo::exists(path))
        return path;
    const auto idle = std::ranges::find(m_processes, QProcess::NotRunning, &QProcess::state);
    if (idle != m_processes.end() && !m_tried.contains(path)) {
        m_tried << path;
        QDir().mkpath(m_folder);
        idle->start(QCoreApplication::applicationDirPath() + "/sandbox-editor",
                    QStringList{"render", "--size", "160x160", "-o", path} + arguments);
    }
    return {};
}

} // namespace sandbox
