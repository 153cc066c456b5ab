#include "app/dialogs/ScatterDialog.h"

#include "app/library/LibraryModel.h"
#include "app/panels/Form.h"
#include "document/Names.h"
#include "toolbar/Icons.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

#include <set>

namespace sandbox {
namespace {

namespace limits = commands::scatterLimits;

constexpr double percent = 100;

/// `unit` is how many of what it shows make one of `range`.
QDoubleSpinBox* rangeField(const char* name, const commands::Range<double>& range, double value, const QString& suffix,
                           double unit = 1)
{
    auto* field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setDecimals(1);
    field->setRange(range.least * unit, range.most * unit);
    field->setValue(value * unit);
    field->setSuffix(suffix);
    return field;
}

} // namespace

ScatterDialog::ScatterDialog(Editor& editor, const QAbstractItemModel& library, const ScatterRequest& last,
                             QWidget* parent)
    : QDialog(parent), m_target(last.target), m_props(new QListWidget), m_count(new QSpinBox),
      m_seed(new QLineEdit(QString::number(static_cast<qint64>(last.options.seed)))),
      m_size(new QDoubleSpinBox), m_scale{rangeField("scatter-smallest", limits::scale, last.options.scale.x, " %",
                                                     percent),
                                          rangeField("scatter-largest", limits::scale, last.options.scale.y, " %",
                                                     percent)},
      m_yaw(rangeField("scatter-yaw", limits::degrees, glm::degrees(last.options.yaw), "°")),
      m_tilt(rangeField("scatter-tilt", limits::degrees, glm::degrees(last.options.tilt), "°"))
{
    m_count->setObjectName("scatter-count");
    m_count->setRange(limits::count.least, limits::count.most);
    m_count->setValue(last.count);
    m_seed->setObjectName("scatter-seed");
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("-?[0-9]+"), this));
    setWindowTitle(tr("Scatter"));
    m_props->setObjectName("scatter-props");
    m_props->setAccessibleName(tr("Props to scatter"));
    m_props->setUniformItemSizes(true);
    listProps(editor, library, last);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the props"));
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int row = 0; row < m_props->count(); ++row)
            m_props->setRowHidden(row, !m_props->item(row)->text().contains(text, Qt::CaseInsensitive));
    });
    m_size->setObjectName("scatter-size");
    m_size->setRange(0, limits::metres.most);
    m_size->setDecimals(3);
    m_size->setSingleStep(0.01);
    m_size->setSuffix(" m");
    m_size->setSpecialValueText(tr("As modelled"));
    m_size->setValue(last.options.size.value_or(0));
    m_scale[0]->setAccessibleName(tr("Smallest size"));
    m_scale[1]->setAccessibleName(tr("Largest size"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(tr("Scatter"), QDialogButtonBox::AcceptRole);
    go->setDefault(true);
    const auto allowIfAny = [this, go] {
        bool isNumber = false;
        const qint64 seed = m_seed->text().toLongLong(&isNumber);
        go->setEnabled(isNumber && seed >= limits::seed.least && seed <= limits::seed.most &&
                       (!request().nodes.empty() || !request().models.isEmpty()));
    };
    connect(m_seed, &QLineEdit::textChanged, this, allowIfAny);
    allowIfAny();
    connect(m_props, &QListWidget::itemChanged, this, allowIfAny);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(heading(tr("Scatter over \"%1\"").arg(displayName(editor.scene(), m_target).left(60))));
    form->addRow(search);
    form->addRow(m_props);
    addField(*form, tr("Copies"), m_count);
    addField(*form, tr("Longest side"), m_size);
    addField(*form, tr("Size range"), sideBySide({m_scale[0], m_scale[1]}));
    addField(*form, tr("Turn up to"), m_yaw);
    addField(*form, tr("Tilt up to"), m_tilt);
    addField(*form, tr("Seed"), m_seed);
    form->addRow(buttons);
    resize(380, 560);
}

void ScatterDialog::listProps(Editor& editor, const QAbstractItemModel& library, const ScatterRequest& last)
{
    const auto add = [this](const char* icon, const QString& text, const QVariant& source, bool isChecked) {
        auto* item = new QListWidgetItem(themedIcon(icon), text);
        item->setData(Qt::UserRole, source);
        item->setCheckState(isChecked ? Qt::Checked : Qt::Unchecked);
        m_props->insertItem(isChecked ? 0 : m_props->count(), item);
    };
    for (int row = 0; row < library.rowCount(); ++row) {
        const QModelIndex index = library.index(row, 0);
        add("library", index.data().toString(), index.data(LibraryModel::sourceRole),
            last.models.contains(index.data(LibraryModel::sourceRole).toString()));
    }
    constexpr std::size_t mostFromScene = 500;
    const auto addNode = [&](NodeId node, bool isChosen) {
        add("sandbox", tr("%1 (in the scene)").arg(displayName(editor.scene(), node)), node, isChosen);
    };
    const PlacedObjects& placed = editor.placed();
    std::set<const Mesh*> listed; // one of each kind is enough
    for (const NodeId node : last.nodes)
        if (placed.isInScene(node))
            addNode(node, true);
    for (const ObjectId id : placed.props()) {
        const Object& object = placed.object(id);
        if (!object.meshes.empty() && listed.size() < mostFromScene &&
            listed.insert(object.meshes[0].mesh.get()).second && std::ranges::count(last.nodes, id) == 0)
            addNode(id, false);
    }
}

ScatterRequest ScatterDialog::request() const
{
    const auto [smallest, largest] = std::minmax({m_scale[0]->value(), m_scale[1]->value()});
    ScatterRequest request{m_target,
                           {},
                           {},
                           m_count->value(),
                           {static_cast<std::uint64_t>(m_seed->text().toLongLong()),
                            m_size->value() > 0 ? std::optional(m_size->value()) : std::nullopt,
                            Vec2(smallest, largest) / percent, glm::radians(m_yaw->value()),
                            glm::radians(m_tilt->value())}};
    for (int row = 0; row < m_props->count(); ++row) {
        if (m_props->item(row)->checkState() != Qt::Checked)
            continue;
        if (const QVariant source = m_props->item(row)->data(Qt::UserRole); source.typeId() == QMetaType::QString)
            request.models << source.toString();
        else
            request.nodes.push_back(source.toInt());
    }
    return request;
}

} // namespace sandbox
