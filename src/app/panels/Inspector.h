#pragma once

#include "app/commands/ArrangeCommands.h"

#include <QFutureWatcher>
#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace sandbox {

class NumberField;

/// The transform, role and physics of the selection. A field that differs between selected nodes is blank, and a
/// value typed into it goes to them all.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    Inspector(Editor& editor, ArrangeCommands& arrange);

Q_SIGNALS:
    /// The user pressed Enter or Escape in a field, and is done with it.
    void doneTyping();

private:
    NumberField* numberField(const QString& name, const QString& label, double least, double most);
    QComboBox* choiceField(const char* name, const QStringList& choices);
    void addTransformFields(QFormLayout& form);
    void addPhysicsFields(QFormLayout& form);
    void refresh();
    void refreshTransform();
    void refreshPhysics();
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

    Editor& m_editor;
    ArrangeCommands& m_arrange;
    QTimer m_refreshSoon;
    QLabel* m_nothing;
    QWidget* m_fields;
    QWidget* m_physics;
    QLineEdit* m_name;
    std::array<NumberField*, 9> m_transform{}; ///< Position, rotation, scale.
    QLabel* m_size;
    QComboBox* m_role;
    QCheckBox* m_frozen;
    QComboBox* m_body = nullptr;
    QComboBox* m_collider = nullptr;
    NumberField* m_mass = nullptr;
    NumberField* m_friction = nullptr;
    NumberField* m_bounce = nullptr;
    QFutureWatcher<double> m_weighing;
};

} // namespace sandbox
