#include "interaction/PlacingDrag.h"

#include "document/Names.h"
#include "interaction/Selecting.h"

namespace sandbox {

PlacingDrag::PlacingDrag(const DragStart& start, const QString& text)
    : m_start(start), m_text(text.arg(displayNames(start.session.scene(), start.session.document().selection(), 1))),
      m_pointer(start.press)
{
    const Scene& scene = start.session.scene();
    const PlacedObjects& placed = start.session.placed();
    Movable movable = Movable::of(start.session);
    for (const NodeId handle : movable.handles) {
        const bool isGroup = !placed.contains(handle);
        const Pose origin = isGroup ? scene.worldPose(handle) : placed.pose(handle);
        const bool turns =
            isGroup ? keepsAngles(scene.worldMatrix(scene.parentOf(handle))) : placed.object(handle).turnable;
        const std::optional<Vec3> unturnedAbout = turns ? std::nullopt : std::optional(origin.position);
        m_carried.push_back({handle, origin, unturnedAbout});
        for (const NodeId node : scene.subtrees(scene.childrenOf(handle)))
            if (placed.contains(node))
                m_carried.push_back({node, placed.pose(node), unturnedAbout});
    }
    std::ranges::sort(m_carried, {}, &Carried::node);
    m_objects = std::move(movable.objects);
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
    poses.reserve(m_carried.size());
    for (const auto& [node, origin, unturnedAbout] : m_carried)
        poses.push_back({node, (unturnedAbout ? Pose{motion * *unturnedAbout - *unturnedAbout} : motion) * origin});
    m_start.session.show(std::move(poses));
}

void PlacingDrag::refresh()
{
    if (const auto& answer = m_start.session.status().overlapping) {
        m_clashing = *answer;
        std::erase_if(m_clashing, [this](ObjectId id) { return !std::ranges::binary_search(m_objects, id); });
    }
}

} // namespace sandbox
