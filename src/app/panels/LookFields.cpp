#include "app/panels/LookFields.h"

#include "app/Theme.h"
#include "app/panels/Form.h"
#include "app/panels/NumberField.h"
#include "commands/Transforms.h"
#include "document/Names.h"

#include <QColorDialog>
#include <QComboBox>
#include <QPainter>
#include <QToolButton>

namespace sandbox {
namespace {

constexpr int mostSwatches = 6;
constexpr int swatchSide = 18; // logical pixels

QToolButton* newSwatch(const QString& name, const QString& title)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAccessibleName(title);
    button->setIconSize({swatchSide, swatchSide});
    return button;
}

void paintSwatch(QToolButton& button, const Vec3& colour)
{
    QPixmap picture(button.iconSize() * button.devicePixelRatio());
    picture.fill(displayColour(colour));
    QPainter painter(&picture);
    painter.setPen(button.palette().placeholderText().color());
    painter.drawRect(picture.rect().adjusted(0, 0, -1, -1));
    painter.end();
    button.setIcon(picture);
}

} // namespace

LookFields::LookFields(Editor& editor) : m_editor(editor), m_colours(new QWidget), m_light(new QWidget)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_colours);
    column->addWidget(m_light);

    auto* swatches = new QWidget;
    auto* row = new QHBoxLayout(swatches);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (int i = 0; i < mostSwatches; ++i) {
        QToolButton* swatch =
            m_swatches.emplace_back(newSwatch(QString("inspector-colour-%1").arg(i), tr("Colour %1").arg(i + 1)));
        swatch->setToolTip(tr("Changes only the selection, whatever else has this material. It tints a texture."));
        row->addWidget(swatch);
        connect(swatch, &QToolButton::clicked, this, [this, i] {
            const commands::SharedMaterial material = m_materials.at(i);
            const std::vector<NodeId> nodes = m_nodes;
            if (const std::optional<Vec3> colour = askColour(material->baseColour))
                m_editor.session.edit(
                    tr("Recolour %1").arg(displayNames(m_editor.scene(), nodes, 1)), [=](Transaction& edit) {
                        commands::recolour(edit, commands::wholesOf(edit.scene(), edit.placed(), nodes), material,
                                           *colour);
                    });
        });
    }
    row->addStretch();
    addField(*newForm(m_colours), tr("Colours"), swatches);
    addLightFields(*newForm(m_light));
}

void LookFields::addLightFields(QFormLayout& form)
{
    form.addRow(heading(tr("Light")));
    m_type = new QComboBox;
    m_type->setObjectName("inspector-light-type");
    m_type->addItems({tr("Sun"), tr("Lamp"), tr("Spot")});
    addField(form, tr("Kind"), m_type);
    connect(m_type, &QComboBox::activated, this, [this](int index) {
        changeLights([index](Light& light) { light.type = static_cast<Light::Type>(index); });
    });
    m_lightColour = newSwatch("inspector-light-colour", tr("Colour"));
    addField(form, tr("Colour"), m_lightColour);
    connect(m_lightColour, &QToolButton::clicked, this, [this] {
        const std::vector<NodeId> lights = commands::lightsIn(m_editor.scene(), m_nodes);
        if (const auto colour =
                lights.empty() ? std::nullopt : askColour(m_editor.scene().state(lights.front()).light->colour))
            changeLights([colour = *colour](Light& light) { light.colour = colour; });
    });
    const double degree = glm::radians(1.0);
    addNumber(form, "intensity", tr("Intensity"), 0, 1e9, &Light::intensity, 1);
    addNumber(form, "range", tr("Range (m)"), 1e-3, 1e9, &Light::range, 1);
    addNumber(form, "cone", tr("Cone (°)"), 0.1, 180, &Light::outerCone, degree / 2);
    addNumber(form, "core", tr("Core (°)"), 0, 180, &Light::innerCone, degree / 2);
    m_numbers.front().field->setToolTip(tr("In lux for a sun, and in candela for a lamp or a spot."));
}

void LookFields::addNumber(QFormLayout& form, const char* name, const QString& label, double least, double most,
                           double Light::*member, double unit)
{
    auto* field = new NumberField(label, least, most);
    field->setObjectName(QString("inspector-light-") + name);
    addField(form, label, field);
    m_numbers.push_back({field, member, unit});
    connect(field, &NumberField::refused, this,
            [this](const QString& reason) { m_editor.tell(Message::Kind::Hint, reason); });
    connect(field, &NumberField::entered, this, [this, member, unit](std::optional<double> value) {
        if (value || member == &Light::range)
            changeLights([=](Light& light) { light.*member = value.value_or(infinity) * unit; });
    });
}

void LookFields::changeLights(const std::function<void(Light&)>& change)
{
    m_editor.session.edit(tr("Change light"), [nodes = m_nodes, change](Transaction& edit) {
        commands::changeLights(edit, nodes, change);
    });
}

std::optional<Vec3> LookFields::askColour(const Vec3& present)
{
    const QColor shown = displayColour(present);
    const QColor chosen = QColorDialog::getColor(shown, window());
    return chosen.isValid() && chosen.rgb() != shown.rgb() ? std::optional(linearColour(chosen)) : std::nullopt;
}

void LookFields::showNodes(const std::vector<NodeId>& nodes)
{
    constexpr std::size_t mostLookedAt = 2000; // of a huge selection, so that showing it stays quick
    m_nodes = nodes;
    const Scene& scene = m_editor.scene();
    const std::span<const NodeId> some = std::span(nodes).first(std::min(nodes.size(), mostLookedAt));
    m_materials = commands::materialsOf(scene, commands::wholesOf(scene, m_editor.placed(), some), mostSwatches);
    m_colours->setVisible(!m_materials.empty());
    for (std::size_t i = 0; QToolButton * swatch : m_swatches) {
        swatch->setVisible(i < m_materials.size());
        if (i < m_materials.size())
            paintSwatch(*swatch, m_materials[i]->baseColour);
        ++i;
    }
    showLights(commands::lightsIn(scene, some));
}

void LookFields::showLights(const std::vector<NodeId>& lights)
{
    m_light->setVisible(!lights.empty());
    if (lights.empty())
        return;
    const auto lightOf = [this](NodeId node) { return *m_editor.scene().state(node).light; };
    const auto type = commonValue(lights, [&](NodeId node) { return lightOf(node).type; });
    m_type->setCurrentIndex(type ? static_cast<int>(*type) : -1);
    paintSwatch(*m_lightColour, lightOf(lights.front()).colour);
    for (const LightNumber& number : m_numbers) {
        const auto value = commonValue(lights, [&](NodeId node) { return lightOf(node).*number.member / number.unit; });
        const bool isEndless = value == infinity;
        number.field->setValue(isEndless ? std::nullopt : value, isEndless ? tr("No limit") : QString(QChar(0x2014)));
        const bool isOfCone = number.member == &Light::outerCone || number.member == &Light::innerCone;
        number.field->setEnabled(isOfCone ? type == Light::Type::Spot
                                          : number.member != &Light::range || type != Light::Type::Directional);
    }
}

} // namespace sandbox
