#pragma once

#include "app/library/LibraryView.h"

namespace sandbox {

/// The panel of models to put into the scene.
class Library : public QWidget {
    Q_OBJECT

public:
    Library(Settings& settings, LibraryModel& model);

    ModelList& list() { return m_view->list(); }

Q_SIGNALS:
    void replacementChosen(const QString& source, bool allOfTheKind);

private:
    void showFolderMenu(Settings& settings, const QPoint& position);
    void showModelMenu(const QPoint& position);
    void showEvent(QShowEvent* event) override;

    LibraryModel& m_model;
    LibraryView* m_view = nullptr;
};

} // namespace sandbox
