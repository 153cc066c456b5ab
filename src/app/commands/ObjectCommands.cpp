#include "app/commands/ObjectCommands.h"

#include "app/panels/UnitsFields.h"
#include "base/Text.h"
#include "commands/Hierarchy.h"
#include "commands/Objects.h"
#include "commands/Parts.h"
#include "content/BuiltIn.h"
#include "document/Names.h"
#include "interaction/Selecting.h"

namespace sandbox {
namespace {

/// The world axis that runs most nearly to the right on the screen.
Vec3 sideways(const Camera& camera)
{
    const Vec3 right = camera.right();
    return std::abs(right.x) > std::abs(right.z) ? Vec3(glm::sign(right.x), 0, 0) : Vec3(0, 0, glm::sign(right.z));
}

} // namespace

Ray ObjectCommands::rayThrough(std::optional<Vec2> pixel) const
{
    return m_editor.view().rayThrough(pixel.value_or(m_editor.viewSize / 2.0));
}

void ObjectCommands::editSelection(const QString& text, const OnNodes& command)
{
    const std::vector<NodeId> tops = m_editor.scene().outermost(m_editor.document.selection());
    m_editor.session.edit(text.arg(displayNames(m_editor.scene(), tops, 1)),
                          [tops, command](Transaction& edit) { command(edit, tops); });
}

void ObjectCommands::addModels(const QStringList& sources, std::optional<Vec2> pixel, const Units& units)
{
    if (sources.isEmpty())
        return;
    m_editor.session.cancelGesture();
    const auto addTheRest = [this, sources, pixel, units] { addModels(sources.mid(1), pixel, units); };
    const auto work =
        [this, source = sources.first(), ray = rayThrough(pixel), addTheRest,
         chosen = units.over(m_editor.settings.preferences().unitsFor(sources.first()))](Task& task) -> Jobs::Action {
        const gltf::SharedAsset model = content::loadProp(source, gltf::Images::Decode, task, chosen);
        return [this, model, ray, addTheRest] {
            if (const QString notice = content::noticeOnAdding(*model); !notice.isEmpty())
                m_editor.tell(Message::Kind::Notice, notice);
            if (model->likelyUnits.isSet())
                m_editor.tell(
                    Message::Kind::Notice,
                    tr("\"%1\" seems to need other units (%2). Add Model and Library folders can be given them.")
                        .arg(printable(model->name), UnitsFields::describe(model->likelyUnits)));
            m_editor.session.edit(tr("Add %1").arg(printable(model->name)),
                                  [model, ray](Transaction& edit) { commands::addModel(edit, model, ray); });
            addTheRest();
        };
    };
    m_editor.jobs.run({tr("Adding a model"), work, addTheRest});
}

void ObjectCommands::duplicate()
{
    editSelection(tr("Duplicate %1"),
                  [side = sideways(m_editor.camera)](Transaction& edit, std::span<const NodeId> nodes) {
                      commands::duplicate(edit, nodes, side);
                  });
}

void ObjectCommands::copy()
{
    m_editor.session.cancelGesture();
    m_clipboard.emplace(m_editor.session.snapshot(),
                        commands::separable(m_editor.scene(), m_editor.document.selection()));
}

void ObjectCommands::paste(std::optional<Vec2> pixel)
{
    if (!m_clipboard)
        return;
    m_editor.session.edit(tr("Paste %1").arg(displayNames(m_clipboard->first.scene, m_clipboard->second, 1)),
                          [copied = *m_clipboard, ray = rayThrough(pixel)](Transaction& edit) {
                              commands::paste(edit, copied.first, copied.second, ray);
                          });
}

void ObjectCommands::remove()
{
    editSelection(tr("Delete %1"), commands::remove);
}

void ObjectCommands::group()
{
    editSelection(tr("Group %1"),
                  [](Transaction& edit, std::span<const NodeId> nodes) { commands::group(edit, nodes); });
}

void ObjectCommands::ungroup()
{
    const auto canUngroup = [this](NodeId node) { return commands::canUngroup(m_editor.scene(), node); };
    if (std::ranges::any_of(m_editor.document.selection(), canUngroup))
        editSelection(tr("Ungroup %1"), commands::ungroup);
    else
        m_editor.tell(Message::Kind::Hint, tr("Select a group, and then ungroup it."));
}

void ObjectCommands::join()
{
    editSelection(tr("Join %1"), commands::join);
}

void ObjectCommands::split()
{
    editSelection(tr("Split %1"), commands::split);
}

void ObjectCommands::selectAll()
{
    m_editor.document.select(everythingSelectable(m_editor.session));
}

void ObjectCommands::showAll()
{
    m_editor.session.edit(tr("Show all"), commands::showAll);
}

} // namespace sandbox
