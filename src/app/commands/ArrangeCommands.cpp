#include "app/commands/ArrangeCommands.h"

#include "content/BuiltIn.h"
#include "content/Provenance.h"
#include "document/Names.h"

namespace sandbox {

void ArrangeCommands::run(const QString& text, const Work& work, const std::function<void()>& then)
{
    m_editor.session.runOnScene(text, [=, this, solids = m_editor.session.solids()](Transaction& edit, Task& task) {
        return [this, then, result = work(edit, solids, task)] {
            report(result);
            if (then)
                then();
        };
    });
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
    note(result.stuck, tr("Too deep in the scenery to be freed, and left in place: %1."));
    note(result.spilled, tr("Did not fit, and came to rest elsewhere: %1."));
    std::vector<NodeId> all = result.lost;
    for (const std::vector<NodeId>* more : {&result.restless, &result.stuck, &result.spilled})
        all.insert(all.end(), more->begin(), more->end());
    const auto select = [this, all]() mutable {
        std::erase_if(all, [this](NodeId node) { return !m_editor.scene().isPresent(node); });
        m_editor.document.select(all);
    };
    if (!sentences.isEmpty())
        m_editor.tell({Message::Kind::Notice, sentences.join(' '), tr("Select"), select});
    else if (result.poses.empty())
        m_editor.tell(Message::Kind::Hint, tr("Nothing needed to change."));
}

void ArrangeCommands::drop(const std::vector<NodeId>& nodes, const std::function<void()>& then)
{
    const auto unlocked = [nodes](const Scene& scene, const PlacedObjects& placed) {
        std::vector<ObjectId> objects = placed.objectsUnder(scene, nodes);
        std::erase_if(objects, [&](ObjectId id) { return placed.object(id).role == Role::Locked; });
        return objects;
    };
    const std::vector<ObjectId> falling = unlocked(m_editor.scene(), m_editor.placed());
    if (falling.empty())
        return m_editor.tell(Message::Kind::Hint, tr("Select an object that is not locked, and then drop it."));
    const auto work = [unlocked](Transaction& edit, const commands::Solids& solids, Task& task) {
        return commands::drop(edit, unlocked(edit.scene(), edit.placed()), solids, task);
    };
    run(tr("Drop %1").arg(displayNames(m_editor.scene(), falling, 1)), work, then);
}

void ArrangeCommands::settleAll()
{
    run(tr("Settle all"), commands::settleAll);
}

void ArrangeCommands::scatter(const ScatterRequest& request)
{
    const auto notices = std::make_shared<QStringList>();
    const auto work = [request, notices, preferences = m_editor.settings.preferences()](
                          Transaction& edit, const commands::Solids& solids, Task& task) {
        std::vector<commands::PropSource> props(request.nodes.begin(), request.nodes.end());
        for (const QString& source : request.models) {
            const gltf::SharedAsset model = content::loadWithSource(source, task, preferences.unitsFor(source));
            *notices << content::noticeOnAdding(*model);
            props.emplace_back(model);
        }
        return commands::scatter(edit, props, request.count, request.target, request.options, solids, task);
    };
    run(tr("Scatter over %1").arg(displayName(m_editor.scene(), request.target)), work, [this, notices] {
        if (const QString notice = notices->join(' ').trimmed(); !notice.isEmpty())
            m_editor.tell(Message::Kind::Notice, notice);
    });
}

void ArrangeCommands::changePhysics(const std::vector<NodeId>& nodes, const std::function<void(NodeSettings&)>& change,
                                    std::optional<commands::BodyType> type)
{
    const auto work = [nodes, change, type, solids = m_editor.session.solids()](Transaction& edit, Task&) {
        commands::changePhysics(edit, edit.placed().objectsUnder(edit.scene(), nodes), change, type, *solids);
        return Jobs::Action();
    };
    m_editor.session.runOnScene(tr("Change physics"), work, false); // what was typed is not to be lost
}

void ArrangeCommands::writePhysics()
{
    m_editor.session.runOnScene(
        tr("Write physics"), [this, solids = m_editor.session.solids()](Transaction& edit, Task&) {
            commands::writePhysics(edit, solids);
            return [this] {
                m_editor.tell(
                    Message::Kind::Hint,
                    tr("The scene now holds its colliders, masses and materials. Save to write them to the file."));
            };
        });
}

} // namespace sandbox
