#pragma once

#include <QProcess>
#include <QSet>

namespace sandbox {

/// Pictures of models, cached on disk by file and time. Missing ones are drawn one at a time by this program's own
/// `render`, so that no model in a folder can stall or crash the editor.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(QString folder);
    ~Thumbnails() override;

    /// The picture's file; or, if there is none yet, nothing now and ready() later.
    QString find(const QString& source);

Q_SIGNALS:
    void ready();

private:
    QString pathFor(const QString& source) const;
    void drawNext();

    QString m_folder;
    QStringList m_wanted;
    QSet<QString> m_tried;
    QProcess m_process;
};

} // namespace sandbox
