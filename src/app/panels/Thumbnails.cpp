#include "app/panels/Thumbnails.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace sandbox {

Thumbnails::Thumbnails(QString folder) : m_folder(std::move(folder))
{
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    connect(&m_process, &QProcess::finished, this, [this] {
        Q_EMIT ready();
        drawNext();
    });
}

Thumbnails::~Thumbnails()
{
    m_process.disconnect();
    m_process.kill();
    m_process.waitForFinished();
}

QString Thumbnails::pathFor(const QString& source) const
{
    const QFileInfo info(source);
    const QString identity = QString("%1 %2 %3 %4")
                                 .arg(SANDBOX_VERSION)
                                 .arg(info.size())
                                 .arg(info.lastModified().toMSecsSinceEpoch())
                                 .arg(source);
    return m_folder + '/' + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex() + ".png";
}

QString Thumbnails::find(const QString& source)
{
    if (QString path = pathFor(source); QFileInfo::exists(path))
        return path;
    if (!m_tried.contains(source) && !m_wanted.contains(source)) {
        m_wanted << source;
        drawNext();
    }
    return {};
}

void Thumbnails::drawNext()
{
    if (m_wanted.isEmpty() || m_process.state() != QProcess::NotRunning)
        return;
    const QString source = m_wanted.takeFirst();
    m_tried << source;
    QDir().mkpath(m_folder);
    m_process.start(QCoreApplication::applicationDirPath() + "/sandbox-editor",
                    {"render", "--size", "160x160", "-o", pathFor(source), "--", source});
}

} // namespace sandbox
