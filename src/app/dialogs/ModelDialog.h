#pragma once

#include "app/library/LibraryView.h"

#include <QDialog>

namespace sandbox {

/// Asks for one model of the Library.
class ModelDialog : public QDialog {
    Q_OBJECT

public:
    ModelDialog(const QString& title, const QString& verb, Settings& settings, LibraryModel& model, QWidget* parent);

    QString source() const { return m_view->list().currentIndex().data(LibraryModel::sourceRole).toString(); }

private:
    LibraryView* m_view;
};

} // namespace sandbox
