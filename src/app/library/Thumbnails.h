#pragma once

#include "scene/Units.h"

#include <QProcess>
#include <QSet>

namespace sandbox {

/// Pictures of models, cached on disk by file, time and units. Missing ones are drawn by this program's own `render`,
/// so that no model in a folder can stall or crash the editor. There is no queue: a list asks again for what it shows
/// after each ready(), so only what is in sight is ever drawn.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(QString folder);
    ~Thumbnails() override;

    /// The picture's file, or nothing if there is none yet.
    QString find(const QString& source, const Units& units);

Q_SIGNALS:
    void ready();

private:
    /// `arguments` tell `render` the model and its units.
    QString pathFor(const QStringList& arguments) const;

    QString m_folder;
    QSet<QString> m_tried;
    std::vector<QProcess> m_processes;
};

} // namespace sandbox
