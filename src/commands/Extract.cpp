#include "commands/Extract.h"

#include "commands/Hierarchy.h"
#include "commands/Objects.h"
#include "commands/Transforms.h"
#include "scene/building/Footprint.h"

namespace sandbox::commands {

gltf::SceneFile extractModel(const gltf::SceneFile& file, std::span<const NodeId> nodes, const std::string& name)
{
    Transaction edit(gltf::emptyAsset());
    std::vector<NodeId> tops = edit.appendFrom(file, separable(file.scene, nodes));
    if (edit.placed().objectsUnder(edit.scene(), tops).empty())
        throw Error(Command::tr("The selection has nothing to show, so it cannot be a model."));
    const Footprint footprint = Footprint::of(edit.scene(), edit.placed(), tops);
    const Vec3 foot = footprint.foot();
    const Vec3 origin = footprint.kind == Footprint::Kind::Wall ? Vec3(foot.x, foot.y, 0) : foot;
    move(edit, tops, (footprint.frame * Pose{origin}).inverse());
    if (tops.size() > 1) {
        group(edit, tops);
        tops = {edit.scene().parentOf(tops.front())};
    }
    edit.change(tops, [&](NodeState& state) {
        state.name = name;
        state.settings.source.reset();
        state.settings.mounted.reset();
    });
    return std::move(edit).finish().state.file;
}

} // namespace sandbox::commands
