#pragma once

#include "app/commands/ArrangeCommands.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace sandbox {

class LookFields;
class NumberField;
class TextField;

/// The transform, role, look and physics of the selection. A field that differs between selected nodes is blank, and a
/// value typed into it goes to them all.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    Inspector(Editor& editor, ArrangeCommands& arrange);
    ~Inspector() override;

Q_SIGNALS:
    /// The user pressed Enter or Escape in a field, and is done with it.
    void doneTyping();

private:
    using Nodes = std::vector<NodeId>;

    NumberField* numberField(const QString& name, const QString& label, double least, double most);
    QComboBox* choiceField(const char* name, const QStringList& choices);
    void addTransformFields(QFormLayout& form);
    void addPhysicsFields(QFormLayout& form);
    void changeTransforms(const std::function<void(Transform&)>& change);
    void enterTransform(int row, int axis, double value);
    void addRoleFields(QFormLayout& form);
    Nodes selectedProps() const;
    void dropTyping();
    void refresh();
    void refreshRole();
    void refreshMounted(const Nodes& props);
    void refreshTransform();
    void refreshPhysics();
    void weigh(ObjectId id);
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

    Editor& m_editor;
    ArrangeCommands& m_arrange;
    Nodes m_shown; ///< What typed text is meant for. It lags behind the selection until the next refresh.
    QTimer m_refreshSoon;
    QLabel* m_nothing;
    QWidget* m_fields;
    LookFields* m_looks;
    QWidget* m_physics;
    TextField* m_name;
    std::array<NumberField*, 9> m_transform{}; ///< Position, rotation, scale.
    NumberField* m_evenScale = nullptr;
    QLabel* m_size;
    QComboBox* m_role;
    QLabel* m_reason;
    QCheckBox* m_frozen;
    QCheckBox* m_mounted;
    int m_latestMountingQuestion = 0;
    QComboBox* m_body = nullptr;
    QComboBox* m_collider = nullptr;
    NumberField* m_mass = nullptr;
    NumberField* m_friction = nullptr;
    NumberField* m_bounce = nullptr;
};

} // namespace sandbox
