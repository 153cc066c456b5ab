#include "app/panels/Thumbnails.h"

#include "gltf/reading/ForeignModel.h"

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
    if (QString path = pathFor(arguments); QFileInfo::exists(path))
        return path;
    if (!m_tried.contains(arguments) && !m_wanted.contains(arguments)) {
        m_wanted << arguments;
        drawNext();
    }
    return {};
}

void Thumbnails::drawNext()
{
    if (m_wanted.isEmpty() || m_process.state() != QProcess::NotRunning)
        return;
    const QStringList arguments = m_wanted.takeFirst();
    m_tried << arguments;
    QDir().mkpath(m_folder);
    m_process.start(QCoreApplication::applicationDirPath() + "/sandbox-editor",
                    QStringList{"render", "--size", "160x160", "-o", pathFor(arguments)} + arguments);
}

} // namespace sandbox
