#pragma once

#include "scene/Units.h"

#include <QProcess>
#include <QSet>

namespace sandbox {

/// Pictures of models, cached on disk by file, time and units. Missing ones are drawn one at a time by this program's
/// own `render`, so that no model in a folder can stall or crash the editor.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(QString folder);
    ~Thumbnails() override;

    /// The picture's file; or, if there is none yet, nothing now and ready() later.
    QString find(const QString& source, const Units& units);

Q_SIGNALS:
    void ready();

private:
    /// `arguments` tell `render` the model and its units.
    QString pathFor(const QStringList& arguments) const;
    void drawNext();

    QString m_folder;
    QList<QStringList> m_wanted;
    QSet<QStringList> m_tried;
    QProcess m_process;
};

} // namespace sandbox
