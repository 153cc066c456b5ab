#include "app/dialogs/RepeatDialog.h"

#include "app/commands/BuildCommands.h"
#include "app/panels/Form.h"
#include "app/panels/NumberField.h"
#include "base/Text.h"
#include "document/Names.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSpinBox>

namespace sandbox {
namespace {

constexpr double longestStep = 1e6; // m

double valueOf(const NumberField* field)
{
    return field->number().value_or(0);
}

} // namespace

RepeatDialog::RepeatDialog(Editor& editor, Shape shape, QWidget& viewport)
    : QDialog(viewport.window()), m_editor(editor), m_nodes(editor.scene().outermost(editor.document.selection())),
      m_form(new QFormLayout(this)), m_objection(faintNote({}))
{
    setWindowTitle(std::array{tr("Repeat in a Line"), tr("Repeat in a Grid"), tr("Repeat in a Circle")}.at(
        static_cast<std::size_t>(shape)));
    const Footprint footprint = Footprint::of(editor.scene(), editor.placed(), m_nodes);
    if (shape == Shape::Line)
        addLineFields(footprint);
    else if (shape == Shape::Grid)
        addGridFields(footprint);
    else
        addCircleFields(footprint);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("Repeat"), QDialogButtonBox::AcceptRole);
    m_accept->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->addRow(m_objection);
    m_form->addRow(buttons);
    preview();
    resize(std::max(sizeHint().width(), 300), sizeHint().height());
    move(viewport.mapToGlobal(QPoint(12, 36)));
}

QSpinBox* RepeatDialog::addCount(const char* name, const QString& label, int value)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(1, commands::mostRepeated);
    field->setValue(value);
    addField(*m_form, label, field);
    connect(field, &QSpinBox::valueChanged, this, &RepeatDialog::preview);
    if (m_form->rowCount() == 1)
        field->selectAll();
    return field;
}

NumberField* RepeatDialog::numberField(const QString& name, const QString& label, double value, double most)
{
    auto* field = m_numbers.emplace_back(new NumberField(label, -most, most));
    field->setObjectName("repeat-" + name);
    field->setValue(value);
    connect(field, &QLineEdit::textEdited, this, &RepeatDialog::preview);
    connect(field, &TextField::refused, this, &RepeatDialog::preview);
    return field;
}

void RepeatDialog::addLineFields(const Footprint& footprint)
{
    const QSpinBox* count = addCount("repeat-count", tr("Count"), 4);
    const Vec3 step = commands::stepBeside(footprint, sideways(m_editor.camera));
    std::array<NumberField*, 3> steps{};
    for (int axis = 0; axis < 3; ++axis) {
        steps.at(axis) =
            numberField(QString("step-") + "xyz"[axis], tr("Step (m)") + ' ' + "XYZ"[axis], step[axis], longestStep);
        steps.at(axis)->setAxis(axis);
    }
    addField(*m_form, tr("Step (m)"), sideBySide({steps[0], steps[1], steps[2]}));
    m_read = [=] {
        return commands::GridPattern{count->value(), 1, {valueOf(steps[0]), valueOf(steps[1]), valueOf(steps[2])}};
    };
}

void RepeatDialog::addGridFields(const Footprint& footprint)
{
    const Vec3 side = sideways(m_editor.camera);
    const Vec3 across = commands::stepBeside(footprint, side);
    const Vec3 along = unitOr(across, side);
    // Walls go up in rows, and all else goes back.
    const Vec3 back =
        commands::stepBeside(footprint, footprint.kind == Footprint::Kind::Wall ? up : glm::cross(up, along));
    const QSpinBox* columns = addCount("repeat-count", tr("Columns"), 3);
    const QSpinBox* rows = addCount("repeat-rows", tr("Rows"), 3);
    NumberField* columnStep = numberField("column-step", tr("Column step (m)"), glm::length(across), longestStep);
    NumberField* rowStep = numberField("row-step", tr("Row step (m)"), glm::length(back), longestStep);
    for (NumberField* field : {columnStep, rowStep})
        addField(*m_form, field->accessibleName(), field);
    m_read = [=] {
        return commands::GridPattern{columns->value(), rows->value(), along * valueOf(columnStep),
                                     unitOr(back, glm::cross(up, along)) * valueOf(rowStep)};
    };
}

void RepeatDialog::addCircleFields(const Footprint& footprint)
{
    constexpr double ownSizesAway = 1.5; // where it stands beside nothing
    const ObjectId hub = commands::hubBeside(m_editor.scene(), m_editor.placed(), m_nodes);
    double distance = std::max(footprint.box.size().x, footprint.box.size().z) * ownSizesAway;
    if (hub != noObject) {
        const Vec3 way = m_editor.placed().boundsOf(hub).centre() - footprint.frame * footprint.box.centre();
        distance = std::hypot(way.x, way.z);
    }
    const QSpinBox* count = addCount("repeat-count", tr("Count"), 4);
    NumberField* radius = numberField("radius", tr("Radius (m)"), distance, longestStep);
    NumberField* sweep = numberField("sweep", tr("Angle (°)"), 360, 360);
    for (NumberField* field : {radius, sweep})
        addField(*m_form, field->accessibleName(), field);
    const auto addChoice = [this](const QString& text, bool isOffered) {
        auto* box = new QCheckBox(text);
        box->setChecked(isOffered);
        m_form->addRow(box);
        box->setVisible(isOffered);
        connect(box, &QCheckBox::toggled, this, &RepeatDialog::preview);
        return box;
    };
    const QCheckBox* around =
        addChoice(hub == noObject ? QString() : tr("Around \"%1\"").arg(menuText(displayName(m_editor.scene(), hub))),
                  hub != noObject);
    const QCheckBox* facing = addChoice(tr("Facing the centre"), true);
    m_read = [=] {
        return commands::CirclePattern{count->value(), valueOf(radius), glm::radians(valueOf(sweep)),
                                       around->isChecked() ? hub : noObject, facing->isChecked()};
    };
}

commands::Pattern RepeatDialog::pattern() const
{
    return m_read();
}

void RepeatDialog::preview()
{
    const auto unread = std::ranges::find_if(m_numbers, [](const NumberField* field) { return !field->number(); });
    const QString objection =
        unread != m_numbers.end()
            ? tr("%1 needs a number.").arg((*unread)->accessibleName())
            : m_editor.session.propose([this](Transaction& edit) { commands::repeat(edit, m_nodes, pattern()); });
    m_objection->setText(objection);
    m_objection->setVisible(!objection.isEmpty());
    m_accept->setEnabled(objection.isEmpty());
}

void RepeatDialog::done(int result)
{
    m_editor.session.withdrawProposal();
    QDialog::done(result);
}

} // namespace sandbox
