#include "app/commands/ObjectCommands.h"

#include "content/BuiltIn.h"
#include "state/Failure.h"
#include "state/Text.h"

#include <QScopedValueRollback>

namespace sandbox {
namespace {

/// Top-level nodes by themselves, to be measured.
Stage stageOf(Scene& scene, const std::vector<NodeId>& tops)
{
    const QScopedValueRollback only(scene.roots, tops);
    return Stage(std::make_shared<const Layout>(Layout::of(scene)));
}

/// The world axis that runs most nearly to the right on the screen.
Vec3 sideways(const Camera& camera)
{
    const Vec3 right = camera.right();
    return std::abs(right.x) > std::abs(right.z) ? Vec3(glm::sign(right.x), 0, 0) : Vec3(0, 0, glm::sign(right.z));
}

} // namespace

std::vector<NodeId> ObjectCommands::separableSelection()
{
    const Scene& scene = m_editor.scene();
    std::vector<NodeId> tops = scene.outermost(m_editor.document.selection());
    std::vector<NodeId> bound;
    std::ranges::copy_if(tops, std::back_inserter(bound), [&](NodeId top) { return scene.nodes[top].isBone; });
    std::erase_if(tops, [&](NodeId top) { return scene.nodes[top].isBone; });
    if (!bound.empty())
        m_editor.tell(
            Message::Kind::Hint,
            tr("Part of a skeleton cannot be copied or deleted by itself: %1").arg(displayNames(scene, bound)));
    return tops;
}

void ObjectCommands::land(const QString& text, const Append& append, std::optional<Vec2> pixel)
{
    const Ray ray = m_editor.view().rayThrough(pixel.value_or(m_editor.viewSize / 2.0));
    const std::optional<Stage::Hit> hit = m_editor.live.stage().pickWithGround(ray);
    const std::vector<NodeId> added = m_editor.edit(text, [&](gltf::SceneFile& file) {
        const std::vector<NodeId> tops = append(file);
        file.scene.numberNames(tops);
        const Stage alone = stageOf(file.scene, tops);
        const Vec3 point = hit ? hit->point : ray.at(std::max(alone.extent().radius() * 3, 2.0));
        const Vec3 shift = alone.shiftOnto(alone.layout().allObjects(), point, hit ? hit->normal : up);
        for (const NodeId top : tops)
            file.scene.nodes[top].state.local.translation += shift;
        return NodeEdits();
    });
    if (added.empty())
        return;
    m_editor.document.select(added);
    // On a slope or among other props it finds its own rest; on a wall, or in the air, it stays.
    if (hit && hit->normal.y > 0.5 && m_editor.selectedObjects().size() == 1 &&
        !m_editor.live.stage().object(m_editor.selectedObjects()[0]).settings.frozen)
        m_editor.live.release(m_editor.selectedObjects());
}

void ObjectCommands::addModels(const QStringList& sources, std::optional<Vec2> pixel)
{
    addFirst(sources, pixel, true);
}

void ObjectCommands::addFirst(const QStringList& sources, std::optional<Vec2> pixel, bool waitsBriefly)
{
    if (sources.isEmpty())
        return;
    m_editor.quiesce();
    // A failure is part of the job's result, which leads on to the next file. A cancelled job has no result.
    const auto work = [this, sources, pixel](Task& task) -> std::function<void()> {
        std::packaged_task<gltf::SharedAsset()> load(
            [&] { return content::loadProp(sources.first(), gltf::Images::Decode, task); });
        load();
        task.checkCancelled();
        return [this, sources, pixel, model = load.get_future().share()] {
            try {
                addLoaded(model.get(), pixel);
            } catch (...) {
                m_editor.tell(Message::Kind::Failure, describeFailure());
            }
            addFirst(sources.mid(1), pixel, false); // by way of the event loop, so that Escape is heard
        };
    };
    m_editor.jobs.run({tr("Adding a model"), work, {}, true, waitsBriefly});
}

void ObjectCommands::addLoaded(const gltf::SharedAsset& model, std::optional<Vec2> pixel)
{
    land(
        tr("Add %1").arg(printable(model->name)),
        [&](gltf::SceneFile& file) { return std::vector{file.appendModel(model)}; }, pixel);
    if (const QString notice = content::noticeOnAdding(*model); !notice.isEmpty())
        m_editor.tell(Message::Kind::Notice, notice);
}

void ObjectCommands::duplicate()
{
    m_editor.drags.cancel();
    const std::vector<NodeId> tops = separableSelection();
    // Beside the original, since one exactly inside it could be neither seen nor grabbed.
    const Vec3 side = sideways(m_editor.camera);
    const Vec3 shift =
        side * (glm::dot(m_editor.live.stage().boundsOf(m_editor.selectedObjects()).size(), glm::abs(side)) * 1.1);
    const QString text = tr("Duplicate %1").arg(displayNames(m_editor.scene(), tops, 1));
    const std::vector<NodeId> copies = m_editor.edit(text, [&](gltf::SceneFile& file) {
        Scene& scene = file.scene;
        const std::vector<NodeId> made = scene.appendCopies(scene, tops, std::nullopt);
        scene.numberNames(made);
        for (const NodeId copy : made)
            if (const Vec3 local = glm::inverse(Mat3(scene.worldMatrix(scene.nodes[copy].parent))) * shift;
                isFinite(local))
                scene.nodes[copy].state.local.translation += local;
        return NodeEdits();
    });
    if (!copies.empty())
        m_editor.document.select(copies);
}

void ObjectCommands::copy()
{
    m_editor.quiesce();
    if (std::vector<NodeId> tops = separableSelection(); !tops.empty())
        m_clipboard.emplace(m_editor.document.file(), std::move(tops));
}

void ObjectCommands::paste(std::optional<Vec2> pixel)
{
    if (!m_clipboard)
        return;
    const auto& [source, tops] = *m_clipboard;
    land(
        tr("Paste %1").arg(displayNames(source.scene, tops, 1)),
        [this](gltf::SceneFile& file) { return file.appendFrom(m_clipboard->first, m_clipboard->second); }, pixel);
}

void ObjectCommands::remove()
{
    const std::vector<NodeId> tops = separableSelection();
    m_editor.changeNodes(tr("Delete %1").arg(displayNames(m_editor.scene(), tops, 1)), tops,
                         [](NodeState& state) { state.present = false; });
}

void ObjectCommands::selectAll()
{
    std::vector<NodeId> nodes;
    const Layout& layout = m_editor.live.layout();
    for (const Object& object : layout.objects)
        if (object.role != Role::Locked && object.meshes.count > 0 && !layout.meshesOf(object)[0].hidden)
            nodes.push_back(object.node);
    m_editor.drags.cancel();
    m_editor.document.select(std::move(nodes));
}

void ObjectCommands::showAll()
{
    m_editor.changeNodes(tr("Show all"), m_editor.scene().subtrees(m_editor.scene().roots),
                         [](NodeState& state) { state.settings.hidden = false; });
}

} // namespace sandbox
