#pragma once

#include "app/CommandGate.h"
#include "app/commands/ArrangeCommands.h"

#include <QFutureWatcher>
#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace sandbox {

class NumberField;
class TextField;

/// The transform, role and physics of the selection. A field that differs between selected nodes is blank, and a
/// value typed into it goes to them all.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    Inspector(Editor& editor, ArrangeCommands& arrange, CommandGate& gate);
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
    /// Makes the edit in its turn, to those of the nodes that are still there by then.
    void enter(const Nodes& nodes, const std::function<void(const Nodes&)>& edit);
    void enterPhysics(const Nodes& nodes, const std::function<void(NodeSettings&)>& change,
                      std::optional<physics::BodyType> type = {});
    void enterTransform(int row, int axis, double value);
    void dropTyping();
    void refresh();
    void refreshTransform();
    void refreshPhysics();
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

    Editor& m_editor;
    ArrangeCommands& m_arrange;
    CommandGate& m_gate;
    Nodes m_shown; ///< What typed text is meant for. It lags behind the selection until the next refresh.
    QTimer m_refreshSoon;
    QLabel* m_nothing;
    QWidget* m_fields;
    QWidget* m_physics;
    TextField* m_name;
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
