#include "interaction/BoxSelectDrag.h"

#include "interaction/Selecting.h"

namespace sandbox {

void BoxSelectDrag::update(const Pointer& pointer)
{
    m_band = QRectF(QPointF(m_start.press.pixel.x, m_start.press.pixel.y), QPointF(pointer.pixel.x, pointer.pixel.y))
                 .normalized();
}

void BoxSelectDrag::conclude(Transaction& edit)
{
    const PlacedObjects& placed = m_start.session.placed();
    const Document& document = m_start.session.document();
    const Selector selector(document);
    const bool adds = m_start.press.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    std::vector<NodeId> nodes = adds ? document.selection() : std::vector<NodeId>();
    placed.forEachMesh([](const Bounds&) { return true; },
                       [&](const MeshInstance& instance) {
                           const auto pixel = m_start.view.project(instance.bounds.centre());
                           if (pixel && m_band.contains(pixel->x, pixel->y) &&
                               placed.object(instance.object).role != Role::Locked)
                               nodes.push_back(selector.nodeFor(instance.object));
                       });
    if (nodes.size() == (adds ? document.selection().size() : 0))
        m_ifEmpty();
    edit.select(std::move(nodes));
}

} // namespace sandbox
