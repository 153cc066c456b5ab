#include "app/commands/ArrangeCommands.h"

#include "content/BuiltIn.h"
#include "state/Text.h"

namespace sandbox {

void ArrangeCommands::run(const QString& text, const Work& work,
                          const std::function<void(const std::vector<NodeId>&)>& then)
{
    m_editor.quiesce();
    const auto copy = std::make_shared<gltf::SceneFile>(m_editor.document.file());
    m_editor.jobs.run({text, [this, text, work, then, copy](Task& task) -> std::function<void()> {
                           return [this, text, then, copy, result = work(*copy, task)] {
                               const auto adopt = [&](gltf::SceneFile& file) {
                                   file = std::move(*copy);
                                   return result.edits;
                               };
                               const std::vector<NodeId> added = m_editor.edit(text, adopt, LiveScene::Riders::Stay);
                               report(result);
                               if (then)
                                   then(added);
                           };
                       }});
}

void ArrangeCommands::report(const physics::Arrangement& result)
{
    QStringList sentences;
    const auto note = [&](const std::vector<NodeId>& nodes, const QString& sentence) {
        if (!nodes.empty())
            sentences << sentence.arg(displayNames(m_editor.scene(), nodes));
    };
    note(result.lost, tr("Fell out of the world, and stayed in place: %1."));
    note(result.restless, tr("Never came to rest: %1."));
    note(result.spilled, tr("Did not fit, and came to rest elsewhere: %1."));
    std::vector<NodeId> all = result.lost;
    for (const std::vector<NodeId>* more : {&result.restless, &result.spilled})
        all.insert(all.end(), more->begin(), more->end());
    const auto select = [this, all]() mutable {
        std::erase_if(all, [this](NodeId node) { return !m_editor.scene().isPresent(node); });
        m_editor.document.select(all);
    };
    if (!sentences.isEmpty())
        m_editor.tell({Message::Kind::Notice, sentences.join(' '), tr("Select"), select});
    else if (result.edits.empty())
        m_editor.tell(Message::Kind::Hint, tr("Nothing needed to change."));
}

void ArrangeCommands::drop(const std::vector<NodeId>& nodes, const std::function<void()>& then)
{
    const Layout& layout = m_editor.live.layout();
    std::vector<NodeId> falling;
    for (const ObjectId id : layout.objectsUnder(m_editor.scene(), nodes))
        if (layout.objects[id].role != Role::Locked)
            falling.push_back(layout.objects[id].node);
    if (falling.empty())
        return m_editor.tell(Message::Kind::Hint, tr("Select an object that is not locked, and then drop it."));
    run(
        tr("Drop %1").arg(displayNames(m_editor.scene(), falling, 1)),
        [falling, solids = m_editor.solids](gltf::SceneFile& file, Task& task) {
            return physics::settle(file.scene, falling, solids, task);
        },
        [then](const auto&) { then ? then() : void(); });
}

void ArrangeCommands::settleAll()
{
    run(tr("Settle all"), [solids = m_editor.solids](gltf::SceneFile& file, Task& task) {
        return physics::settle(file.scene, std::nullopt, solids, task);
    });
}

void ArrangeCommands::scatter(const ScatterRequest& request)
{
    const QString target = displayName(m_editor.scene(), request.target);
    const auto notices = std::make_shared<QStringList>();
    const auto work = [request, target, notices, solids = m_editor.solids](gltf::SceneFile& file, Task& task) {
        std::vector<gltf::PropSource> props(request.nodes.begin(), request.nodes.end());
        for (const QString& source : request.models) {
            const gltf::SharedAsset model = content::loadProp(source, gltf::Images::Decode, task);
            *notices << content::noticeOnAdding(*model);
            props.emplace_back(model);
        }
        const std::vector<NodeId> copies = file.appendInTurn(props, request.count);
        try {
            return physics::scatter(file.scene, copies, request.target, request.options, solids, task);
        } catch (const physics::NowhereToScatter&) {
            throw Error(tr("\"%1\" has no surface to scatter over.").arg(target));
        }
    };
    run(tr("Scatter over %1").arg(target), work, [this, notices](const std::vector<NodeId>& added) {
        m_editor.document.select(added);
        if (const QString notice = notices->join(' ').trimmed(); !notice.isEmpty())
            m_editor.tell(Message::Kind::Notice, notice);
    });
}

void ArrangeCommands::changePhysics(const std::function<void(NodeSettings&)>& change,
                                    std::optional<physics::BodyType> type)
{
    m_editor.quiesce();
    run(tr("Change physics"),
        [change, type, layout = m_editor.live.stage().sharedLayout(), objects = m_editor.selectedObjects(),
         solids = m_editor.solids](gltf::SceneFile& file, Task&) {
            return physics::Arrangement{physics::changePhysics(file.scene, *layout, objects, change, type, *solids)};
        });
}

void ArrangeCommands::writePhysics()
{
    run(
        tr("Write physics"),
        [solids = m_editor.solids](gltf::SceneFile& file, Task&) {
            return physics::Arrangement{physics::storeAllPhysics(file.scene, solids)};
        },
        [this](const auto&) {
            m_editor.tell(
                Message::Kind::Hint,
                tr("The scene now holds its colliders, masses and materials. Save to write them to the file."));
        });
}

} // namespace sandbox
