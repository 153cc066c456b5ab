#include "interaction/PlacingDrag.h"

#include "document/Names.h"
#include "scene/building/Footprint.h"
#include "scene/building/Riders.h"

namespace sandbox {

PlacingDrag::PlacingDrag(const DragStart& start, const Preferences& preferences, const QString& text)
    : m_start(start), m_preferences(preferences), m_before(start.session.placed()),
      m_startPose(start.session.poseOf(start.object)), m_movable(Movable::of(start.session)),
      m_objects(m_movable.objects),
      m_text(text.arg(displayNames(start.session.scene(), start.session.document().selection(), 1))),
      m_pointer(start.press)
{
    for (const NodeId handle : m_movable.handles)
        carry(handle);
    for (const Rider& rider : preferences.move.carriesRiders
                                  ? ridersOf(start.session.scene(), m_before, m_movable.objects)
                                  : std::vector<Rider>()) {
        const Pose& origin = m_before.pose(rider.object);
        const bool turns = m_before.object(rider.object).turnable;
        m_carried.push_back({rider.object, origin, turns ? std::nullopt : std::optional(origin.position)});
        m_objects.push_back(rider.object);
    }
    sortUnique(m_objects);
    std::ranges::sort(m_carried, {}, &Carried::node);
}

void PlacingDrag::carry(NodeId handle)
{
    const Scene& scene = m_start.session.scene();
    const bool isGroup = !m_before.contains(handle);
    const Pose origin = m_start.session.poseOf(handle);
    const bool turns =
        isGroup ? keepsAngles(scene.worldMatrix(scene.parentOf(handle))) : m_before.object(handle).turnable;
    const std::optional<Vec3> unturnedAbout = turns ? std::nullopt : std::optional(origin.position);
    m_carried.push_back({handle, origin, unturnedAbout});
    for (const NodeId node : scene.subtrees(scene.childrenOf(handle)))
        if (m_before.contains(node))
            m_carried.push_back({node, m_before.pose(node), unturnedAbout});
}

void PlacingDrag::setControl(Control control, bool held)
{
    m_held.set(control, held);
    if (control == Control::Vertex)
        return update(m_pointer);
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
    for (const auto& [node, origin, unturnedAbout] : m_carried) {
        const Pose pose = (unturnedAbout ? Pose{motion * *unturnedAbout - *unturnedAbout} : motion) * origin;
        poses.push_back({node, {tidied(pose.position), pose.rotation}});
    }
    if (m_movable.hasFreeLights)
        m_unproposed = poses;
    m_start.session.show(std::move(poses));
}

void PlacingDrag::refresh()
{
    if (!m_unproposed.empty()) {
        m_start.session.propose([this](Transaction& edit) {
            edit.place(std::exchange(m_unproposed, {}));
            edit.select(m_start.session.document().selection());
        });
    }
    if (const auto& answer = m_start.session.status().overlapping) {
        m_clashing = *answer;
        std::erase_if(m_clashing, [this](ObjectId id) { return !std::ranges::binary_search(m_objects, id); });
    }
}

/// What has been taken off its wall is no longer mounted.
void PlacingDrag::conclude(Transaction& edit)
{
    const auto isHeldIn = [](const PlacedObjects& placed, ObjectId id) {
        return surfaceBeside(placed, placed.pose(id), placed.object(id).bounds,
                             [id](ObjectId other) { return other != id; })
            .has_value();
    };
    std::vector<ObjectId> takenDown = m_movable.objects;
    std::erase_if(takenDown, [&](ObjectId id) {
        return m_before.object(id).settings.mounted != true || !isHeldIn(m_before, id) ||
               isHeldIn(m_start.session.placed(), id);
    });
    edit.change(takenDown, [](NodeState& state) { state.settings.mounted.reset(); });
}

} // namespace sandbox
