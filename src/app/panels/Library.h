#pragma once

#include "app/panels/LibraryModel.h"

#include <QWidget>

class QListView;

namespace sandbox {

/// Models to drag into the scene.
class Library : public QWidget {
    Q_OBJECT

public:
    Library(Settings& settings, LibraryModel& model);

Q_SIGNALS:
    /// By a double click or Enter.
    void chosen(const QStringList& sources);

private:
    void showFolderMenu(Settings& settings, const QPoint& position);
    void showEvent(QShowEvent* event) override;

    LibraryModel& m_model;
    QListView* m_list;
};

} // namespace sandbox
