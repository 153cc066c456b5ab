#include "interaction/PlacingDrag.h"

#include "state/Text.h"

namespace sandbox {

std::vector<ObjectId> movableSelection(LiveScene& live)
{
    std::vector<NodeId> tops;
    const Layout& layout = live.layout();
    for (const ObjectId id : layout.objectsUnder(live.document().scene(), live.document().selection()))
        if (layout.objects[id].role != Role::Locked)
            tops.push_back(layout.objects[id].node);
    return layout.objectsUnder(live.document().scene(), tops); // with whatever is nested in them
}

PlacingDrag::PlacingDrag(const DragStart& start, const QString& text)
    : m_start(start), m_objects(movableSelection(start.live)), m_pointer(start.press)
{
    const Document& document = start.live.document();
    start.live.beginGesture(text.arg(displayNames(document.scene(), document.selection(), 1)));
    for (const ObjectId id : m_objects)
        m_origins.push_back(start.live.stage().pose(id));
}

void PlacingDrag::setControl(Control control, bool held)
{
    if (!held || control < Control::AxisX || control > Control::AxisZ)
        return;
    const int picked = static_cast<int>(control) - static_cast<int>(Control::AxisX);
    m_axis = m_axis == picked ? std::nullopt : std::optional(picked);
    update(m_pointer);
}

void PlacingDrag::update(const Pointer& pointer)
{
    m_pointer = pointer;
    const Pose motion = motionFor(pointer);
    std::vector<ObjectPose> poses;
    poses.reserve(m_objects.size());
    for (std::size_t i = 0; i < m_objects.size(); ++i) {
        Pose pose = motion * m_origins[i];
        if (!m_start.live.stage().object(m_objects[i]).turnable)
            pose.rotation = m_origins[i].rotation;
        poses.push_back({m_objects[i], pose});
    }
    m_start.live.show(poses);
    m_start.live.runner().askOverlaps(std::move(poses));
    m_start.live.expectMotion();
}

void PlacingDrag::refresh()
{
    if (const auto& answer = m_start.live.status().overlapping) {
        m_clashing.resize(answer->size());
        std::ranges::transform(*answer, m_clashing.begin(),
                               [this](NodeId node) { return m_start.live.layout().objectOf(node); });
        std::erase_if(m_clashing, [this](ObjectId id) { return !std::ranges::binary_search(m_objects, id); });
    }
}

} // namespace sandbox
