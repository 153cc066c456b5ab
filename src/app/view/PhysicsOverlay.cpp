#include "app/view/PhysicsOverlay.h"

#include "base/Background.h"
#include "viewport/Shot.h"

namespace sandbox {
namespace {

constexpr std::size_t mostObjects = 300;
constexpr std::size_t mostEdges = 20'000; // in all; more would be a blur, and slow to paint

} // namespace

PhysicsOverlay::PhysicsOverlay(Editor& editor) : m_editor(editor)
{
    connect(&editor.document, &Document::replaced, this, [this] { m_wires.clear(); });
}

std::vector<ObjectId> PhysicsOverlay::nearestInView() const
{
    const PlacedObjects& placed = m_editor.placed();
    const View view = m_editor.view();
    const Frustum frustum = Frustum::of(view, {0, 0, qCeil(view.size.x), qCeil(view.size.y)});
    std::vector<std::pair<double, ObjectId>> byDistance;
    placed.forEachObject([&](const Bounds& box) { return frustum.touches(box); },
                         [&](ObjectId id) {
                             // Locked scenery collides as what is seen, and its triangles would hide all else.
                             if (placed.object(id).role != Role::Locked ||
                                 std::ranges::binary_search(m_editor.selectedObjects(), id))
                                 byDistance.emplace_back(placed.boundsOf(id).distanceTo(view.camera.position), id);
                         });
    std::vector<ObjectId> nearest(std::min(byDistance.size(), mostObjects));
    std::ranges::partial_sort(byDistance, byDistance.begin() + std::ssize(nearest));
    std::transform(byDistance.begin(), byDistance.begin() + std::ssize(nearest), nearest.begin(),
                   [](const auto& entry) { return entry.second; });
    return nearest;
}

void PhysicsOverlay::fit(const std::vector<ObjectId>& objects)
{
    Wires blank;
    for (const ObjectId id : objects) // shown meanwhile, and for good if fitting fails
        m_wires[id] = blank[id] = {m_editor.placed().sharedObject(id)};
    const auto purpose = m_isForPreview ? physics::Purpose::Simulate : physics::Purpose::Arrange;
    const auto work = [wires = std::move(blank), solids = m_editor.session.solids(), purpose]() mutable {
        for (auto& [id, wire] : wires) {
            const auto shape = physics::BodyShape::of(*wire.object, purpose, *solids);
            wire.ends = physics::wireframe(shape, mostEdges / 4);
            if (physics::isDynamic(*wire.object, purpose))
                wire.centreOfMass = shape.centreOfMass;
        }
        return std::move(wires);
    };
    m_isFitting = true;
    inBackground(this, work, [this, wasForPreview = m_isForPreview](const std::shared_future<Wires>& fitted) {
        m_isFitting = false;
        Q_EMIT changed(); // first, since the result may be an exception
        for (const auto& [id, wire] : fitted.get())
            if (wasForPreview == m_isForPreview)
                m_wires[id] = wire;
    });
}

void PhysicsOverlay::addTo(Overlay& overlay)
{
    const PlacedObjects& placed = m_editor.placed();
    Overlay::Lines still{{}, QColor(70, 190, 255), 1};
    Overlay::Lines movable{{}, QColor(70, 255, 140), 1};
    if (m_isForPreview != m_editor.session.isPreviewing()) {
        m_isForPreview = !m_isForPreview;
        m_wires.clear();
    }
    std::vector<ObjectId> missing;
    for (const ObjectId id : nearestInView()) {
        const auto found = m_wires.find(id);
        if (found == m_wires.end() || found->second.object != placed.sharedObject(id)) {
            missing.push_back(id);
            continue;
        }
        const Wire& wire = found->second;
        if (still.ends.size() + movable.ends.size() + wire.ends.size() > mostEdges * 2)
            continue;
        for (const Vec3& end : wire.ends)
            (wire.centreOfMass ? movable : still).ends.push_back(placed.pose(id) * end);
        if (wire.centreOfMass)
            overlay.dots.push_back({placed.pose(id) * *wire.centreOfMass, QColor(255, 226, 70), 3});
    }
    overlay.lines.push_back(std::move(still));
    overlay.lines.push_back(std::move(movable));

    const QColor jointColour(255, 90, 230);
    for (const PlacedJoint& joint : placed.attachments()->joints) {
        for (const Attachment& end : joint.ends) {
            overlay.dots.push_back({placed.pose(end).position, jointColour, 4});
            if (end.object != noObject)
                overlay.lines.push_back(
                    {{placed.pose(end).position, placed.boundsOf(end.object).centre()}, jointColour, 1.5});
        }
    }
    if (!missing.empty() && !m_isFitting)
        fit(missing);
}

} // namespace sandbox
