#include "app/panels/Inspector.h"

#include "app/panels/Form.h"
#include "app/panels/LookFields.h"
#include "app/panels/NumberField.h"
#include "app/panels/OutlinerModel.h"
#include "base/Background.h"
#include "commands/StoredPhysics.h"
#include "commands/Transforms.h"
#include "document/Names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QScopeGuard>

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

} // namespace

Inspector::Inspector(Editor& editor, ArrangeCommands& arrange)
    : m_editor(editor), m_arrange(arrange),
      m_nothing(faintNote(tr("Click an object, in the view or in the outliner, to see and change it here."))),
      m_fields(new QWidget), m_looks(new LookFields(editor)), m_physics(new QWidget), m_name(new TextField),
      m_size(faintNote({})), m_role(choiceField("inspector-role", {tr("Automatic"), OutlinerModel::roleName(Role::Prop),
                                                                   OutlinerModel::roleName(Role::Fixed),
                                                                   OutlinerModel::roleName(Role::Locked)})),
      m_reason(faintNote({})), m_frozen(new QCheckBox(tr("Frozen until grabbed"))),
      m_mounted(new QCheckBox(tr("Mounted")))
{
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setWidget(new QWidget);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins(10, 2, 10, 10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_nothing, m_fields, m_looks, m_physics})
        column->addWidget(part);
    column->addStretch();

    QFormLayout* form = newForm(m_fields);
    m_name->setObjectName("inspector-name");
    addField(*form, tr("Name"), m_name);
    addRoleFields(*form);
    addTransformFields(*form);
    addPhysicsFields(*newForm(m_physics));
    int labelWidth = 0; // the forms line up as one
    QList<QWidget*> labels;
    for (const QFormLayout* each : widget()->findChildren<QFormLayout*>())
        for (int row = 0; row < each->rowCount(); ++row)
            if (QLayoutItem* item = each->itemAt(row, QFormLayout::LabelRole))
                labelWidth = std::max(labelWidth, labels.emplace_back(item->widget())->sizeHint().width());
    for (QWidget* label : labels)
        label->setMinimumWidth(labelWidth);

    connect(m_name, &TextField::textEntered, this, [this](const QString& name) {
        m_editor.changeNodes(OutlinerModel::tr("Rename %1").arg(displayNames(m_editor.scene(), m_shown, 1)), m_shown,
                             [name = name.toStdString()](NodeState& state) { state.name = name; });
    });
    // Even if nothing changed, since the field holds the value as it was typed.
    for (const TextField* field : findChildren<TextField*>())
        connect(field, &TextField::textEntered, this,
                [this] { m_editor.session.whenIdle([this] { m_refreshSoon.start(); }); });
    m_refreshSoon.setSingleShot(true);
    m_refreshSoon.callOnTimeout(this, &Inspector::refresh);
    connect(&editor.document, &Document::selectionChanged, &m_refreshSoon, qOverload<>(&QTimer::start));
    connect(&editor.document, &Document::changed, &m_refreshSoon, qOverload<>(&QTimer::start));
    connect(&editor.document, &Document::replaced, this, [this] {
        m_shown.clear();
        m_looks->showNodes({});
        dropTyping();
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

void Inspector::changeTransforms(const std::function<void(Transform&)>& change)
{
    const bool carries = m_editor.settings.preferences().move.carriesRiders;
    m_editor.session.edit(tr("Change transform"), [nodes = m_shown, change, carries](Transaction& edit) {
        commands::changeWithRiders(edit, nodes, carries, [&](Transaction& moved) {
            moved.change(nodes, [&](NodeState& state) { change(state.local); });
        });
    });
}

void Inspector::enterTransform(int row, int axis, double value)
{
    changeTransforms([row, axis, value](Transform& local) {
        Vec3 values = rowOf(local, row);
        values[axis] = value;
        if (row == 0)
            local.translation = values;
        else if (row == 1)
            local.rotation = rotationOf(values);
        else
            local.scale = values;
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
            field->setAxis(axis);
            m_transform.at(row * 3 + axis) = field;
            connect(field, &NumberField::entered, this, [this, row, axis](std::optional<double> value) {
                if (value)
                    enterTransform(row, axis, *value);
            });
        }
        addField(form, labels.at(row),
                 sideBySide({m_transform.at(row * 3), m_transform.at(row * 3 + 1), m_transform.at(row * 3 + 2)}));
    }
    m_evenScale = numberField("scale", tr("Uniform"), 1e-6, 1e6);
    m_evenScale->setToolTip(tr("The largest of the three scales. The others keep their proportion to it."));
    addField(form, m_evenScale->accessibleName(), m_evenScale);
    connect(m_evenScale, &NumberField::entered, this, [this](std::optional<double> value) {
        if (value)
            changeTransforms([size = *value](Transform& local) {
                const double largest = longest(glm::abs(local.scale));
                local.scale = largest > 0 ? local.scale / largest * size : Vec3(size);
                local.shear = largest > 0 ? local.shear / largest * size : Vec3(0);
            });
    });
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
            m_arrange.changePhysics(m_shown, [member, value](NodeSettings& settings) { settings.*member = value; });
        });
    }
    connect(m_body, &QComboBox::activated, this, [this](int index) {
        m_arrange.changePhysics(
            m_editor.document.selection(), [](NodeSettings&) {}, static_cast<commands::BodyType>(index));
    });
    connect(m_collider, &QComboBox::activated, this, [this](int index) {
        m_arrange.changePhysics(m_editor.document.selection(), [index](NodeSettings& settings) {
            settings.collider = static_cast<ColliderKind>(index);
        });
    });
}

void Inspector::weigh(ObjectId id)
{
    const std::shared_ptr<const Object> object = m_editor.placed().sharedObject(id);
    const auto work = [object, solids = m_editor.session.solids()] {
        return physics::BodyShape::of(*object, physics::Purpose::Arrange, *solids).mass;
    };
    inBackground(this, work, [this, object](const std::shared_future<double>& weighed) {
        const double mass = weighed.get();
        const std::vector<ObjectId>& selected = m_editor.selectedObjects();
        if (selected.size() == 1 && m_editor.placed().sharedObject(selected[0]) == object)
            m_mass->setPlaceholderText(tr("%1, from its shape").arg(locale().toString(mass, 'g', mass < 1000 ? 3 : 6)));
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
    m_nothing->setVisible(nodes.empty());
    m_fields->setVisible(!nodes.empty());
    m_looks->showNodes(nodes);
    m_physics->setVisible(!objects.empty());
    if (nodes.empty())
        return;

    m_name->setEnabled(nodes.size() == 1);
    m_name->display(nodes.size() == 1 ? QString::fromStdString(scene.nodes[nodes[0]].state.name) : QString());
    m_name->setPlaceholderText(nodes.size() == 1 ? displayName(scene, nodes[0])
                                                 : tr("%1 selected").arg(locale().toString(qulonglong{nodes.size()})));
    refreshRole();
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
    const auto largestScale = [this](NodeId node) {
        return longest(glm::abs(m_editor.scene().state(node).local.scale));
    };
    m_evenScale->setValue(commonValue(m_editor.document.selection(), largestScale), mixed);
    const std::vector<ObjectId>& objects = m_editor.selectedObjects();
    const Vec3 size = objects.size() == 1 ? m_editor.placed().object(objects[0]).bounds.size()
                                          : m_editor.placed().boundsOf(objects).size();
    const auto number = [this](double metres) { return locale().toString(metres, 'f', metres < 10 ? 2 : 1); };
    m_size->setText(objects.empty() ? QString("–")
                                    : QString("%1 × %2 × %3 m").arg(number(size.x), number(size.y), number(size.z)));
}

void Inspector::refreshPhysics()
{
    const PlacedObjects& placed = m_editor.placed();
    const std::vector<ObjectId>& objects = m_editor.selectedObjects();
    const auto common = [&](auto project) {
        return commonValue(objects, [&](ObjectId id) { return project(placed.object(id)); });
    };
    const auto material = [&](const Object& object) {
        return object.settings.applyTo(!object.colliders.empty() ? object.colliders[0].collider->material
                                                                 : PhysicsMaterial{});
    };
    m_body->setCurrentIndex(
        common([](const Object& object) { return static_cast<int>(commands::bodyTypeOf(object)); }).value_or(-1));
    m_collider->setItemText(0, common([](const Object& object) { return !object.colliders.empty(); }) == true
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
    if (mass && !*mass && objects.size() == 1 && placed.object(objects[0]).role == Role::Prop)
        weigh(objects[0]);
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
