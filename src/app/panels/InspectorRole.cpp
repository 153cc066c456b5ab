// The Inspector's fields for what may move an object, and what holds it.

#include "app/panels/Inspector.h"

#include "app/panels/Form.h"
#include "app/panels/OutlinerModel.h"
#include "base/Background.h"

#include <QCheckBox>
#include <QComboBox>

namespace sandbox {
namespace {

QString explain(Guess::Reason reason)
{
    return std::array{Inspector::tr("It is small enough to carry."),   Inspector::tr("The file's physics says so."),
                      Inspector::tr("It is a floor, or part of one."), Inspector::tr("It is a wall, or part of one."),
                      Inspector::tr("It is too large to carry."),      Inspector::tr("It is not one solid thing.")}
        .at(static_cast<std::size_t>(reason));
}

/// Nothing means that the objects differ.
void showCommon(QCheckBox& box, std::optional<bool> common)
{
    box.setCheckState(!common ? Qt::PartiallyChecked : *common ? Qt::Checked : Qt::Unchecked);
    box.setTristate(!common);
}

} // namespace

Inspector::Nodes Inspector::selectedProps() const
{
    Nodes props = m_editor.selectedObjects();
    std::erase_if(props, [this](ObjectId id) { return m_editor.placed().object(id).role != Role::Prop; });
    return props;
}

void Inspector::addRoleFields(QFormLayout& form)
{
    m_reason->setObjectName("inspector-reason");
    m_frozen->setObjectName("inspector-frozen");
    m_mounted->setObjectName("inspector-mounted");
    m_role->setToolTip(tr("A prop can be moved and grabbed, a fixed object only moved, and a locked one neither."));
    m_mounted->setToolTip(tr("It is attached to the scenery, and bears any load until it is grabbed."));
    addField(form, tr("Role"), m_role);
    for (QWidget* field : std::initializer_list<QWidget*>{m_reason, m_mounted, m_frozen})
        form.addRow(QString(), field);
    connect(m_role, &QComboBox::activated, this, [this](int index) {
        m_editor.setRole(m_editor.document.selection(),
                         index == 0 ? std::nullopt : std::optional(static_cast<Role>(index - 1)));
    });
    connect(m_frozen, &QCheckBox::clicked, this, [this](bool frozen) {
        m_editor.changeNodes(frozen ? tr("Freeze") : tr("Unfreeze"), selectedProps(),
                             [frozen](NodeState& state) { state.settings.frozen = frozen; });
    });
    connect(m_mounted, &QCheckBox::clicked, this, [this](bool mounted) {
        m_editor.changeNodes(mounted ? tr("Mount") : tr("Take down"), selectedProps(), [mounted](NodeState& state) {
            state.settings.mounted = mounted;
            state.isFalling = !mounted;
        });
    });
}

void Inspector::refreshRole()
{
    const Scene& scene = m_editor.scene();
    const PlacedObjects& placed = m_editor.placed();
    const std::vector<ObjectId>& objects = m_editor.selectedObjects();
    const auto chosen = commonValue(m_shown, [&](NodeId node) { return scene.state(node).settings.role; });
    const auto actual = commonValue(objects, [&](ObjectId id) { return placed.object(id).role; });
    const bool isGuessed = chosen && !*chosen && actual;
    m_role->setItemText(0, isGuessed ? tr("%1 (automatic)").arg(OutlinerModel::roleName(*actual)) : tr("Automatic"));
    m_role->setCurrentIndex(!chosen ? -1 : *chosen ? static_cast<int>(**chosen) + 1 : 0);
    const auto reason = commonValue(objects, [&](ObjectId id) {
                            const NodeState& state = scene.state(id);
                            return state.settings.role ? std::nullopt : std::optional(state.guess.reason);
                        }).value_or(std::nullopt);
    m_reason->setText(reason ? explain(*reason) : QString());
    m_reason->setVisible(reason.has_value());

    const Nodes props = selectedProps();
    showCommon(*m_frozen, props.empty() ? false : commonValue(props, [&](ObjectId id) {
        return placed.object(id).settings.frozen;
    }));
    m_frozen->setEnabled(!props.empty());
    m_mounted->setEnabled(!props.empty());
    refreshMounted(props);
}

/// It takes colliders to tell, so the answer comes later.
void Inspector::refreshMounted(const Nodes& props)
{
    constexpr std::size_t mostAsked = 100;
    const int question = ++m_latestMountingQuestion;
    if (props.empty() || props.size() > mostAsked)
        return showCommon(*m_mounted, props.empty() ? std::optional(false) : std::nullopt);
    const auto work = [props, placed = m_editor.placed(), solids = m_editor.session.solids()] {
        physics::World world(placed, solids);
        return commonValue(props, [&](ObjectId id) { return world.isMounted(id); });
    };
    inBackground(this, work, [this, question](const std::shared_future<std::optional<bool>>& answer) {
        const std::optional<bool> common = answer.get();
        if (question == m_latestMountingQuestion)
            showCommon(*m_mounted, common);
    });
}

} // namespace sandbox
