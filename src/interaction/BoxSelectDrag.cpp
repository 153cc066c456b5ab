#include "interaction/BoxSelectDrag.h"

namespace sandbox {

void BoxSelectDrag::update(const Pointer& pointer)
{
    m_band = QRectF(QPointF(m_start.press.pixel.x, m_start.press.pixel.y), QPointF(pointer.pixel.x, pointer.pixel.y))
                 .normalized();
}

void BoxSelectDrag::finish()
{
    const Stage& stage = m_start.live.stage();
    Document& document = m_start.live.document();
    const bool adds = m_start.press.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    std::vector<NodeId> nodes = adds ? document.selection() : std::vector<NodeId>();
    stage.forEachMesh([](const Bounds&) { return true; },
                      [&](std::size_t index) {
                          const Object& object = stage.object(stage.layout().meshes[index].object);
                          const auto pixel = m_start.view.project(stage.meshBounds(index).centre());
                          if (object.role != Role::Locked && pixel && m_band.contains(pixel->x, pixel->y))
                              nodes.push_back(object.node);
                      });
    document.select(std::move(nodes));
}

} // namespace sandbox
