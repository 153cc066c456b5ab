#include "app/view/PhysicsOverlay.h"

#include "gltf/SlowPool.h"
#include "viewport/Shot.h"

#include <QtConcurrentRun>

namespace sandbox {
namespace {

constexpr std::size_t mostObjects = 300;
constexpr std::size_t mostEdges = 20'000; // in all; more would be a blur, and slow to paint

} // namespace

PhysicsOverlay::PhysicsOverlay(Editor& editor) : m_editor(editor)
{
    connect(&editor.live, &LiveScene::layoutChanged, this, [this] { m_wires.clear(); });
    connect(&m_fitting, &QFutureWatcherBase::finished, this, [this] {
        Q_EMIT changed(); // first, since the result may be an exception
        if (std::exchange(m_fittingFor, nullptr) != m_editor.live.stage().sharedLayout())
            return;
        for (auto& [id, wire] : m_fitting.result())
            m_wires[id] = std::move(wire);
    });
}

std::vector<ObjectId> PhysicsOverlay::nearestInView() const
{
    const Stage& stage = m_editor.live.stage();
    const View view = m_editor.view();
    const Frustum frustum = Frustum::of(view, {0, 0, qCeil(view.size.x), qCeil(view.size.y)});
    std::vector<std::pair<double, ObjectId>> byDistance;
    for (ObjectId id = 0; id < std::ssize(stage.layout().objects); ++id) {
        // Locked scenery collides as what is seen, and its triangles would hide all else.
        if (stage.object(id).role == Role::Locked && !std::ranges::binary_search(m_editor.selectedObjects(), id))
            continue;
        if (const Bounds box = stage.boundsOf(id); frustum.touches(box))
            byDistance.emplace_back(box.distanceTo(view.camera.position), id);
    }
    std::vector<ObjectId> nearest(std::min(byDistance.size(), mostObjects));
    std::ranges::partial_sort(byDistance, byDistance.begin() + std::ssize(nearest));
    std::transform(byDistance.begin(), byDistance.begin() + std::ssize(nearest), nearest.begin(),
                   [](const auto& entry) { return entry.second; });
    return nearest;
}

void PhysicsOverlay::fit(std::vector<ObjectId> objects)
{
    for (const ObjectId id : objects) // blank meanwhile, and for good if fitting fails
        m_wires[id] = {};
    m_fittingFor = m_editor.live.stage().sharedLayout();
    const auto purpose = m_editor.live.isPreviewing() ? physics::Purpose::Simulate : physics::Purpose::Arrange;
    m_fitting.setFuture(QtConcurrent::run(
        slowPool(), [objects = std::move(objects), layout = m_fittingFor, solids = m_editor.solids, purpose] {
            Wires wires;
            for (const ObjectId id : objects) {
                const Object& object = layout->objects[id];
                const auto shape = physics::BodyShape::of(*layout, object, purpose, *solids);
                wires[id] = {physics::wireframe(shape, mostEdges / 4),
                             physics::isDynamic(object, purpose) ? std::optional(shape.centreOfMass) : std::nullopt};
            }
            return wires;
        }));
}

void PhysicsOverlay::addTo(Overlay& overlay)
{
    const Stage& stage = m_editor.live.stage();
    Overlay::Lines still{{}, QColor(70, 190, 255), 1};
    Overlay::Lines movable{{}, QColor(70, 255, 140), 1};
    std::vector<ObjectId> missing;
    for (const ObjectId id : nearestInView()) {
        const auto found = m_wires.find(id);
        if (found == m_wires.end()) {
            missing.push_back(id);
            continue;
        }
        const Wire& wire = found->second;
        if (still.ends.size() + movable.ends.size() + wire.ends.size() > mostEdges * 2)
            continue;
        for (const Vec3& end : wire.ends)
            (wire.centreOfMass ? movable : still).ends.push_back(stage.pose(id) * end);
        if (wire.centreOfMass)
            overlay.dots.push_back({stage.pose(id) * *wire.centreOfMass, QColor(255, 226, 70), 3});
    }
    overlay.lines.push_back(std::move(still));
    overlay.lines.push_back(std::move(movable));

    const QColor jointColour(255, 90, 230);
    for (const PlacedJoint& joint : stage.layout().joints) {
        for (const Attachment& end : joint.ends) {
            overlay.dots.push_back({stage.pose(end).position, jointColour, 4});
            if (end.object != noObject)
                overlay.lines.push_back(
                    {{stage.pose(end).position, stage.boundsOf(end.object).centre()}, jointColour, 1.5});
        }
    }
    if (!missing.empty() && !m_fittingFor)
        fit(std::move(missing));
}

} // namespace sandbox
