#include "app/panels/Inspector.h"

#include "app/panels/Form.h"
#include "app/panels/NumberField.h"
#include "app/panels/OutlinerModel.h"
#include "gltf/SlowPool.h"
#include "physics/arranging/StoredPhysics.h"
#include "state/Text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QScopeGuard>
#include <QtConcurrentRun>

namespace sandbox {
namespace {

const QString mixed = QString(QChar(0x2014));

/// Degrees about X, Y and Z, applied as Z, then X, then Y, so that Y alone is the heading.
Vec3 anglesOf(const Quat& rotation)
{
    const Mat3 m = glm::mat3_cast(rotation);
    const double level = std::hypot(m[2].x, m[2].z);
    const Vec3 radians = level > 1e-9
                             ? Vec3(std::atan2(-m[2].y, level), std::atan2(m[2].x, m[2].z), std::atan2(m[0].y, m[1].y))
                             : Vec3(std::atan2(-m[2].y, level), std::atan2(-m[0].z, m[0].x), 0);
    return glm::degrees(radians);
}

Quat rotationOf(const Vec3& degrees)
{
    const auto about = [&](int axis) { return glm::angleAxis(glm::radians(degrees[axis]), Mat3(1)[axis]); };
    return about(1) * about(0) * about(2);
}

Vec3 rowOf(const Transform& transform, int row)
{
    return row == 0 ? transform.translation : row == 1 ? anglesOf(transform.rotation) : transform.scale;
}

QFormLayout* newForm(QWidget* holder)
{
    auto* form = new QFormLayout(holder);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

} // namespace

Inspector::Inspector(Editor& editor, ArrangeCommands& arrange, CommandGate& gate)
    : m_editor(editor), m_arrange(arrange), m_gate(gate),
      m_nothing(faintNote(tr("Click an object, in the view or in the outliner, to see and change it here."))),
      m_fields(new QWidget), m_physics(new QWidget), m_name(new TextField), m_size(faintNote({})),
      m_role(
          choiceField("inspector-role", {tr("Automatic"), OutlinerModel::roleName(Role::Prop),
                                         OutlinerModel::roleName(Role::Fixed), OutlinerModel::roleName(Role::Locked)})),
      m_frozen(new QCheckBox(tr("Frozen until grabbed")))
{
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setWidget(new QWidget);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins(10, 2, 10, 10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_nothing, m_fields, m_physics})
        column->addWidget(part);
    column->addStretch();

    QFormLayout* form = newForm(m_fields);
    m_name->setObjectName("inspector-name");
    m_frozen->setObjectName("inspector-frozen");
    m_role->setToolTip(tr("A prop can be moved and grabbed, a fixed object only moved, and a locked one neither."));
    addField(*form, tr("Name"), m_name);
    addField(*form, tr("Role"), m_role);
    form->addRow(QString(), m_frozen);
    addTransformFields(*form);
    addPhysicsFields(*newForm(m_physics));
    int labelWidth = 0; // the two forms line up as one
    QList<QWidget*> labels;
    for (const QFormLayout* each : widget()->findChildren<QFormLayout*>())
        for (int row = 0; row < each->rowCount(); ++row)
            if (QLayoutItem* item = each->itemAt(row, QFormLayout::LabelRole))
                labelWidth = std::max(labelWidth, labels.emplace_back(item->widget())->sizeHint().width());
    for (QWidget* label : labels)
        label->setMinimumWidth(labelWidth);

    connect(m_name, &TextField::textEntered, this, [this](const QString& name) {
        enter(m_shown, [this, name](const Nodes& nodes) {
            m_editor.changeNodes(OutlinerModel::tr("Rename %1").arg(displayNames(m_editor.scene(), nodes, 1)), nodes,
                                 [&](NodeState& state) { state.name = name.toStdString(); });
        });
    });
    connect(m_role, &QComboBox::activated, this, [this](int index) {
        const auto role = index == 0 ? std::nullopt : std::optional(static_cast<Role>(index - 1));
        enter(m_editor.document.selection(), [this, role](const Nodes& nodes) {
            m_editor.changeNodes(Editor::tr("Change role"), nodes,
                                 [role](NodeState& state) { state.settings.role = role; });
        });
    });
    connect(m_frozen, &QCheckBox::clicked, this, [this](bool frozen) {
        Nodes props;
        for (const ObjectId id : m_editor.selectedObjects())
            if (const Object& object = m_editor.live.layout().objects[id]; object.role == Role::Prop)
                props.push_back(object.node);
        enter(props, [this, frozen](const Nodes& nodes) {
            m_editor.changeNodes(frozen ? tr("Freeze") : tr("Unfreeze"), nodes,
                                 [frozen](NodeState& state) { state.settings.frozen = frozen; });
        });
    });
    m_refreshSoon.setSingleShot(true);
    m_refreshSoon.callOnTimeout(this, &Inspector::refresh);
    connect(&editor.document, &Document::selectionChanged, &m_refreshSoon, qOverload<>(&QTimer::start));
    connect(&editor.document, &Document::edited, &m_refreshSoon, qOverload<>(&QTimer::start));
    connect(&editor.document, &Document::replaced, this, [this] {
        m_shown.clear();
        dropTyping();
    });
    connect(&editor.jobs, &Jobs::busyChanged, this, [this](bool busy) {
        // Its own jobs leave it enabled, since the user has by then gone on to the next field.
        widget()->setDisabled(busy && !m_gate.isEntering());
        if (!busy)
            m_refreshSoon.start();
    });
    refresh();
}

Inspector::~Inspector()
{
    dropTyping(); // a field would confirm it as it loses the focus, to an inspector that is no more
}

void Inspector::dropTyping()
{
    for (TextField* field : findChildren<TextField*>())
        field->revert();
}

void Inspector::enter(const Nodes& nodes, const std::function<void(const Nodes&)>& edit)
{
    m_gate.enter([this, present = nodes, edit]() mutable {
        std::erase_if(present, [this](NodeId node) { return !m_editor.scene().isPresent(node); });
        if (!present.empty())
            edit(present);
        if (!m_editor.jobs.isBusy())
            m_refreshSoon.start(); // even if nothing changed, the field holds the value as it was typed
    });
}

void Inspector::enterPhysics(const Nodes& nodes, const std::function<void(NodeSettings&)>& change,
                             std::optional<physics::BodyType> type)
{
    enter(nodes, [this, change, type](const Nodes& present) {
        // The command acts on the selection, which may have moved on.
        const auto restore =
            qScopeGuard([this, selection = m_editor.document.selection()] { m_editor.document.select(selection); });
        m_editor.document.select(present);
        m_arrange.changePhysics(change, type);
    });
}

void Inspector::enterTransform(int row, int axis, double value)
{
    enter(m_shown, [this, row, axis, value](const Nodes& nodes) {
        m_editor.changeNodes(tr("Change transform"), nodes, [&](NodeState& state) {
            Vec3 values = rowOf(state.local, row);
            values[axis] = value;
            if (row == 1)
                state.local.rotation = rotationOf(values);
            else
                (row == 0 ? state.local.translation : state.local.scale) = values;
        });
    });
}

NumberField* Inspector::numberField(const QString& name, const QString& label, double least, double most)
{
    auto* field = new NumberField(label, least, most);
    field->setObjectName("inspector-" + name);
    connect(field, &NumberField::refused, this,
            [this](const QString& reason) { m_editor.tell(Message::Kind::Hint, reason); });
    return field;
}

QComboBox* Inspector::choiceField(const char* name, const QStringList& choices)
{
    auto* field = new QComboBox;
    field->setObjectName(name);
    field->addItems(choices);
    field->setPlaceholderText(mixed);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMinimumContentsLength(8);
    return field;
}

void Inspector::addTransformFields(QFormLayout& form)
{
    form.addRow(heading(tr("Transform")));
    const std::array labels{tr("Position"), tr("Rotation"), tr("Scale")};
    const std::array names{"position", "rotation", "scale"};
    const std::array units{" (m)", " (°)", ""};
    for (int row = 0; row < 3; ++row) {
        for (int axis = 0; axis < 3; ++axis) {
            const double most = row == 0 ? 1e9 : 1e6;
            NumberField* field = numberField(QString(names.at(row)) + '-' + "xyz"[axis],
                                             labels.at(row) + ' ' + "XYZ"[axis] + units.at(row), -most, most);
            m_transform.at(row * 3 + axis) = field;
            connect(field, &NumberField::entered, this, [this, row, axis](std::optional<double> value) {
                if (value)
                    enterTransform(row, axis, *value);
                else
                    m_refreshSoon.start();
            });
        }
        addField(form, labels.at(row),
                 sideBySide({m_transform.at(row * 3), m_transform.at(row * 3 + 1), m_transform.at(row * 3 + 2)}));
    }
    addField(form, tr("Size"), m_size);
}

void Inspector::addPhysicsFields(QFormLayout& form)
{
    form.addRow(heading(tr("Physics")));
    m_body = choiceField("inspector-body", {tr("Not in the file"), tr("Static"), tr("Dynamic"), tr("Kinematic")});
    m_body->setToolTip(tr("The body that the saved file gives an engine."));
    m_collider = choiceField("inspector-collider",
                             {tr("Automatic"), tr("Box"), tr("Sphere"), tr("Convex hull"), tr("Exact mesh")});
    m_mass = numberField("mass", tr("Mass (kg)"), 1e-6, 1e9);
    m_friction = numberField("friction", tr("Friction"), 0, 100);
    m_bounce = numberField("bounce", tr("Bounce"), 0, 1);
    addField(form, tr("Body"), m_body);
    addField(form, tr("Collider"), m_collider);
    for (const auto& [field, member] : {std::pair(m_mass, &NodeSettings::mass),
                                        {m_friction, &NodeSettings::friction},
                                        {m_bounce, &NodeSettings::bounce}}) {
        addField(form, field->accessibleName(), field);
        connect(field, &NumberField::entered, this, [this, member = member](std::optional<double> value) {
            enterPhysics(m_shown, [member, value](NodeSettings& settings) { settings.*member = value; });
        });
    }
    connect(m_body, &QComboBox::activated, this, [this](int index) {
        enterPhysics(
            m_editor.document.selection(), [](NodeSettings&) {}, static_cast<physics::BodyType>(index));
    });
    connect(m_collider, &QComboBox::activated, this, [this](int index) {
        enterPhysics(m_editor.document.selection(),
                     [index](NodeSettings& settings) { settings.collider = static_cast<ColliderKind>(index); });
    });
    connect(&m_weighing, &QFutureWatcherBase::finished, this, [this] {
        if (m_editor.selectedObjects().size() == 1)
            m_mass->setPlaceholderText(
                tr("%1, from its shape")
                    .arg(locale().toString(m_weighing.result(), 'g', m_weighing.result() < 1000 ? 3 : 6)));
    });
}

void Inspector::refresh()
{
    if (!isVisible() && m_fields->isHidden())
        return;
    // Here and not as the selection changes, which may be in the middle of another edit.
    if (m_shown != m_editor.document.selection()) {
        for (TextField* field : findChildren<TextField*>())
            field->finishTyping();
        m_shown = m_editor.document.selection();
    }
    const Nodes& nodes = m_shown;
    const Scene& scene = m_editor.scene();
    const std::vector<ObjectId>& objects = m_editor.selectedObjects();
    const auto objectAt = [this](ObjectId id) -> const Object& { return m_editor.live.layout().objects[id]; };
    m_nothing->setVisible(nodes.empty());
    m_fields->setVisible(!nodes.empty());
    m_physics->setVisible(!objects.empty());
    if (nodes.empty())
        return;

    m_name->setEnabled(nodes.size() == 1);
    m_name->display(nodes.size() == 1 ? QString::fromStdString(scene.nodes[nodes[0]].state.name) : QString());
    m_name->setPlaceholderText(nodes.size() == 1 ? displayName(scene, nodes[0])
                                                 : tr("%1 selected").arg(locale().toString(qulonglong{nodes.size()})));
    const auto chosen = commonValue(nodes, [&](NodeId node) { return scene.nodes[node].state.settings.role; });
    const auto actual = commonValue(objects, [&](ObjectId id) { return objectAt(id).role; });
    m_role->setItemText(0, chosen && !*chosen && actual ? tr("%1 (automatic)").arg(OutlinerModel::roleName(*actual))
                                                        : tr("Automatic"));
    m_role->setCurrentIndex(!chosen ? -1 : *chosen ? static_cast<int>(**chosen) + 1 : 0);
    const auto frozen = commonValue(objects, [&](ObjectId id) { return objectAt(id).settings.frozen; });
    m_frozen->setCheckState(!frozen && !objects.empty() ? Qt::PartiallyChecked
                            : frozen == true            ? Qt::Checked
                                                        : Qt::Unchecked);
    m_frozen->setTristate(!frozen && !objects.empty());
    m_frozen->setEnabled(std::ranges::any_of(objects, [&](ObjectId id) { return objectAt(id).role == Role::Prop; }));
    refreshTransform();
    refreshPhysics();
}

void Inspector::refreshTransform()
{
    for (int i = 0; NumberField * field : m_transform) {
        const auto value = commonValue(m_editor.document.selection(), [&](NodeId node) {
            return std::round(rowOf(m_editor.scene().nodes[node].state.local, i / 3)[i % 3] * 1e4) / 1e4;
        });
        field->setValue(value, mixed);
        ++i;
    }
    const std::vector<ObjectId>& objects = m_editor.selectedObjects();
    const Vec3 size = objects.size() == 1 ? m_editor.live.stage().object(objects[0]).bounds.size()
                                          : m_editor.live.stage().boundsOf(objects).size();
    const auto number = [this](double metres) { return locale().toString(metres, 'f', metres < 10 ? 2 : 1); };
    m_size->setText(QString("%1 × %2 × %3 m").arg(number(size.x), number(size.y), number(size.z)));
}

void Inspector::refreshPhysics()
{
    const Layout& layout = m_editor.live.layout();
    const std::vector<ObjectId>& objects = m_editor.selectedObjects();
    const auto common = [&](auto project) {
        return commonValue(objects, [&](ObjectId id) { return project(layout.objects[id]); });
    };
    const auto material = [&](const Object& object) {
        return object.settings.applyTo(object.colliders.count > 0 ? layout.collidersOf(object)[0].collider->material
                                                                  : PhysicsMaterial{});
    };
    m_body->setCurrentIndex(
        common([](const Object& object) { return static_cast<int>(physics::bodyTypeOf(object)); }).value_or(-1));
    m_collider->setItemText(0, common([](const Object& object) { return object.colliders.count > 0; }) == true
                                   ? tr("As in the file")
                                   : tr("Automatic"));
    m_collider->setCurrentIndex(
        common([](const Object& object) { return static_cast<int>(object.settings.collider); }).value_or(-1));
    m_friction->setValue(common([&](const Object& object) { return material(object).dynamicFriction; }), mixed);
    m_bounce->setValue(common([&](const Object& object) { return material(object).restitution; }), mixed);
    const auto mass = common([](const Object& object) {
        return object.settings.mass || !object.motion() ? object.settings.mass : object.motion()->mass;
    });
    m_mass->setValue(mass.value_or(std::nullopt), mass ? tr("Automatic") : mixed);
    if (mass && !*mass && objects.size() == 1 && layout.objects[objects[0]].role == Role::Prop)
        m_weighing.setFuture(QtConcurrent::run(
            slowPool(), [shared = m_editor.live.stage().sharedLayout(), id = objects[0], solids = m_editor.solids] {
                return physics::BodyShape::of(*shared, shared->objects[id], physics::Purpose::Arrange, *solids).mass;
            }));
}

void Inspector::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        Q_EMIT doneTyping();
    else
        QScrollArea::keyPressEvent(event);
}

void Inspector::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace sandbox
