#include "app/commands/BuildCommands.h"

#include "commands/Objects.h"
#include "commands/Replace.h"
#include "commands/Transforms.h"
#include "document/Names.h"

namespace sandbox {

Vec3 sideways(const Camera& camera)
{
    const Vec3 right = camera.right();
    return std::abs(right.x) > std::abs(right.z) ? Vec3(glm::sign(right.x), 0, 0) : Vec3(0, 0, glm::sign(right.z));
}

BuildCommands::BuildCommands(Editor& editor) : m_editor(editor)
{
    connect(&editor.document, &Document::replaced, this, [this] { m_latest.reset(); });
}

void BuildCommands::duplicate()
{
    const Scene& scene = m_editor.scene();
    const std::vector<NodeId> tops = scene.outermost(m_editor.document.selection());
    std::optional<Pose> onward;
    if (m_latest && m_latest->copies == tops && scene.isPresent(m_latest->original) &&
        m_editor.session.isSelectionFresh())
        onward = scene.worldPose(tops.front()) * scene.worldPose(m_latest->original).inverse();
    m_editor.session.edit(tr("Duplicate %1").arg(displayNames(scene, tops, 1)),
                          [this, tops, onward, side = sideways(m_editor.camera)](Transaction& edit) {
                              const std::vector<NodeId> copies = onward && !isSamePose(*onward, {})
                                                                     ? commands::duplicateBy(edit, tops, *onward)
                                                                     : commands::duplicate(edit, tops, side);
                              m_latest = copies.empty() ? std::nullopt : std::optional(Copying{tops.front(), copies});
                          });
}

void BuildCommands::repeat(const commands::Pattern& pattern)
{
    const std::vector<NodeId> nodes = m_editor.document.selection();
    m_editor.session.edit(tr("Repeat %1").arg(displayNames(m_editor.scene(), nodes, 1)),
                          [nodes, pattern](Transaction& edit) { commands::repeat(edit, nodes, pattern); });
}

void BuildCommands::selectSame()
{
    if (auto same = commands::sameKindAs(m_editor.scene(), m_editor.placed(), m_editor.document.selection());
        !same.empty())
        m_editor.document.select(std::move(same));
}

void BuildCommands::moveSelection(const QString& text,
                                  const std::function<void(Transaction&, std::span<const NodeId>)>& command,
                                  bool mayCarry)
{
    const std::vector<NodeId> nodes = m_editor.document.selection();
    const bool carries = mayCarry && m_editor.settings.preferences().move.carriesRiders;
    m_editor.session.edit(text.arg(displayNames(m_editor.scene(), nodes, 1)), [=](Transaction& edit) {
        commands::changeWithRiders(edit, nodes, carries, [&](Transaction& moved) { command(moved, nodes); });
    });
}

void BuildCommands::align(int axis, double share)
{
    moveSelection(tr("Align %1"),
                  [=](Transaction& edit, std::span<const NodeId> nodes) { commands::align(edit, nodes, axis, share); });
}

void BuildCommands::distribute(int axis)
{
    moveSelection(tr("Distribute %1"),
                  [=](Transaction& edit, std::span<const NodeId> nodes) { commands::distribute(edit, nodes, axis); });
}

void BuildCommands::mirror(int axis)
{
    const bool keepsItsTop = axis != 1;
    moveSelection(
        tr("Mirror %1"), [=](Transaction& edit, std::span<const NodeId> nodes) { commands::mirror(edit, nodes, axis); },
        keepsItsTop);
}

} // namespace sandbox
