#include "interaction/Selecting.h"

namespace sandbox {

Selector::Selector(const Document& document, bool goesInside) : m_scene(document.scene())
{
    for (const NodeId selected : document.selection()) {
        NodeId above = goesInside ? selected : m_scene.parentOf(selected);
        while (above != noNode && m_entered.insert(above).second)
            above = m_scene.parentOf(above);
    }
}

NodeId Selector::nodeFor(ObjectId object) const
{
    NodeId chosen = object;
    for (NodeId above = m_scene.parentOf(object); above != noNode && !m_entered.contains(above);
         above = m_scene.parentOf(above))
        if (m_scene.state(above).settings.isGroup)
            chosen = above;
    return chosen;
}

Movable Movable::of(const Session& session)
{
    const Scene& scene = session.scene();
    const PlacedObjects& placed = session.placed();
    const bool isFresh = session.isSelectionFresh();
    std::vector<NodeId> handles;
    for (const NodeId node : scene.subtrees(scene.outermost(session.document().selection()))) {
        const ObjectId object = placed.objectOf(node);
        if (object == noObject ? scene.state(node).settings.isGroup || scene.state(node).light
                               : isFresh || placed.object(object).role != Role::Locked)
            handles.push_back(object == noObject ? node : object);
    }
    sortUnique(handles);
    handles = scene.outermost(handles);
    const std::vector<ObjectId> objects = placed.objectsUnder(scene, handles);
    Movable movable{handles, objects, placed.boundsOf(objects)};
    for (const PlacedLight& light : placed.attachments()->lights) {
        const auto holdsIt = [&](NodeId handle) { return scene.isWithin(light.node, handle); };
        if (light.at.object == noObject && std::ranges::any_of(handles, holdsIt)) {
            movable.hasFreeLights = true;
            movable.bounds.add(light.at.frame.position);
        }
    }
    return movable;
}

std::vector<NodeId> everythingSelectable(const Session& session)
{
    const Selector selector(session.document());
    std::vector<NodeId> nodes;
    for (const ObjectId id : session.placed().all())
        if (const Object& object = session.placed().object(id); object.role != Role::Locked && object.isShown)
            nodes.push_back(selector.nodeFor(id));
    return nodes;
}

} // namespace sandbox
