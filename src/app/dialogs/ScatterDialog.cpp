#include "app/dialogs/ScatterDialog.h"

#include "app/panels/Form.h"
#include "app/panels/LibraryModel.h"
#include "state/Text.h"
#include "toolbar/Icons.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

#include <set>

namespace sandbox {
namespace {

QSpinBox* wholeField(const char* name, int least, int most, double value, const QString& suffix = {})
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setValue(qRound(value));
    field->setSuffix(suffix);
    return field;
}

} // namespace

ScatterDialog::ScatterDialog(Editor& editor, const QAbstractItemModel& library, const ScatterRequest& last,
                             QWidget* parent)
    : QDialog(parent), m_target(last.target), m_props(new QListWidget),
      m_count(wholeField("scatter-count", 1, 100'000, last.count)),
      m_seed(wholeField("scatter-seed", 0, 999'999'999, static_cast<double>(last.options.seed))),
      m_size(new QDoubleSpinBox), m_scale{wholeField("scatter-smallest", 1, 10'000, last.options.scale.x * 100, " %"),
                                          wholeField("scatter-largest", 1, 10'000, last.options.scale.y * 100, " %")},
      m_yaw(wholeField("scatter-yaw", 0, 180, glm::degrees(last.options.yaw), "°")),
      m_tilt(wholeField("scatter-tilt", 0, 180, glm::degrees(last.options.tilt), "°"))
{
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
    m_size->setRange(0, 1000);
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
    const auto allowIfAny = [this, go] { go->setEnabled(!request().nodes.empty() || !request().models.isEmpty()); };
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
    const Layout& layout = editor.live.layout();
    std::set<const Mesh*> listed; // one of each kind is enough
    for (const Object& object : layout.objects) {
        const bool isChosen = std::ranges::count(last.nodes, object.node) > 0;
        if (object.meshes.count > 0 && (isChosen || (object.role == Role::Prop && listed.size() < mostFromScene &&
                                                     listed.insert(layout.meshesOf(object)[0].mesh.get()).second)))
            add("sandbox", tr("%1 (in the scene)").arg(displayName(editor.scene(), object.node)), object.node,
                isChosen);
    }
}

ScatterRequest ScatterDialog::request() const
{
    const auto [smallest, largest] = std::minmax({m_scale[0]->value(), m_scale[1]->value()});
    ScatterRequest request{m_target,
                           {},
                           {},
                           m_count->value(),
                           {static_cast<std::uint64_t>(m_seed->value()),
                            m_size->value() > 0 ? std::optional(m_size->value()) : std::nullopt,
                            Vec2(smallest, largest) / 100.0, glm::radians<double>(m_yaw->value()),
                            glm::radians<double>(m_tilt->value())}};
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
