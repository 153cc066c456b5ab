#pragma once

#include "app/library/LibraryModel.h"

#include <QListView>

class QComboBox;
class QLineEdit;

namespace sandbox {

/// Tiles of models. It drags them itself, because Qt's drag and drop swallows the wheel.
class ModelList : public QListView {
    Q_OBJECT

public:
    ModelList();

    QStringList selectedSources() const;

Q_SIGNALS:
    /// A plain click.
    void picked(const QString& source);
    /// By a double click or Enter.
    void chosen(const QString& source);
    void carryBegan(const QStringList& sources);
    void carriedTo(const QPointF& onScreen, Qt::KeyboardModifiers modifiers);
    void carryEnded();

private:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    std::optional<QPoint> m_press; ///< On a tile.
    bool m_isCarrying = false;
};

/// A search field, a choice of folder, favourites or recent models, and the models that pass both.
class LibraryView : public QWidget {
    Q_OBJECT

public:
    /// `beside`, if any, goes next to the search field.
    LibraryView(Settings& settings, LibraryModel& model, QWidget* beside = nullptr);

    ModelList& list() { return *m_list; }

private:
    class Matches;

    void listShelves();
    void narrow();

    Settings& m_settings;
    LibraryModel& m_model;
    Matches* m_matches;
    QLineEdit* m_search;
    QComboBox* m_shelf;
    ModelList* m_list;
};

} // namespace sandbox
