#pragma once

#include <QDialog>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace sandbox {

/// Finds any command of the menus by typing part of its name.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(const QMenuBar& menus, QWidget* parent);

    /// Null unless the dialog was accepted.
    QAction* chosen() const;

private:
    void list(const QList<QAction*>& actions, const QString& path);
    void narrow(const QString& text);
    void keyPressEvent(QKeyEvent* event) override;

    QLineEdit* m_search;
    QTreeWidget* m_list;
};

} // namespace sandbox
