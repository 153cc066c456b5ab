#include "app/commands/ObjectCommands.h"

#include "commands/Hierarchy.h"
#include "commands/Objects.h"
#include "commands/Parts.h"
#include "document/Names.h"
#include "interaction/Selecting.h"

namespace sandbox {

void ObjectCommands::editSelection(const QString& text, const OnNodes& command)
{
    const std::vector<NodeId> tops = m_editor.scene().outermost(m_editor.document.selection());
    m_editor.session.edit(text.arg(displayNames(m_editor.scene(), tops, 1)),
                          [tops, command](Transaction& edit) { command(edit, tops); });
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
                          [copied = *m_clipboard, aim = m_editor.aimThrough(pixel), arrival = m_editor.arrival()](
                              Transaction& edit) { commands::paste(edit, copied.first, copied.second, aim, arrival); });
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
