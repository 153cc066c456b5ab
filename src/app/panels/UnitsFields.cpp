#include "app/panels/UnitsFields.h"

#include "app/panels/Form.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>

namespace sandbox {
namespace {

QStringList lengthTitles()
{
    return {UnitsFields::tr("Metres"), UnitsFields::tr("Centimetres"), UnitsFields::tr("Millimetres"),
            UnitsFields::tr("Inches")};
}

QStringList axisTitles()
{
    return {UnitsFields::tr("Y up"), UnitsFields::tr("Z up")};
}

template <typename Enum>
QComboBox* choiceOf(const char* name, const QStringList& titles, std::optional<Enum> shown)
{
    auto* field = new QComboBox;
    field->setObjectName(name);
    field->addItem(UnitsFields::tr("As in the file"));
    field->addItems(titles);
    field->setCurrentIndex(shown ? static_cast<int>(*shown) + 1 : 0);
    return field;
}

template <typename Enum>
std::optional<Enum> chosenIn(const QComboBox& field)
{
    return field.currentIndex() > 0 ? std::optional(static_cast<Enum>(field.currentIndex() - 1)) : std::nullopt;
}

} // namespace

UnitsFields::UnitsFields(const Units& shown)
    : m_length(choiceOf("units-length", lengthTitles(), shown.length)),
      m_up(choiceOf("units-up", axisTitles(), shown.up))
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    addField(*form, tr("Unit"), m_length);
    addField(*form, tr("Up axis"), m_up);
}

Units UnitsFields::units() const
{
    return {chosenIn<Units::Length>(*m_length), chosenIn<Units::Axis>(*m_up)};
}

std::optional<Units> UnitsFields::ask(QWidget* parent, const QString& title, const QString& note, const Units& shown)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* fields = new UnitsFields(shown);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(faintNote(note));
    column->addWidget(fields);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(fields->units()) : std::nullopt;
}

QString UnitsFields::describe(const Units& units)
{
    QStringList parts;
    if (units.length)
        parts << lengthTitles().at(static_cast<int>(*units.length));
    if (units.up)
        parts << axisTitles().at(static_cast<int>(*units.up));
    return parts.join(", ");
}

} // namespace sandbox
