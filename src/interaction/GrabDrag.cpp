#include "interaction/GrabDrag.h"

#include "document/Names.h"

namespace sandbox {

using physics::GrabManager;
using physics::World;

namespace {

constexpr double turnStep = pi / 4;

/// The nearest orientation that steps of 45° about the world's axes can reach.
Quat squaredUp(const Quat& orientation)
{
    Quat best = unturned;
    for (int i = 0; i < 8 * 8 * 8; ++i) {
        const auto about = [](const Vec3& axis, int steps) { return glm::angleAxis(steps % 8 * turnStep, axis); };
        const Quat candidate = about(up, i) * about({1, 0, 0}, i / 8) * about({0, 0, 1}, i / 64);
        if (std::abs(glm::dot(candidate, orientation)) > std::abs(glm::dot(best, orientation)) + 1e-12)
            best = candidate;
    }
    return best;
}

} // namespace

GrabDrag::GrabDrag(const DragStart& start)
    : m_start(start), m_depth(glm::dot(start.point() - start.view.camera.position, start.view.camera.forward())),
      m_pointer(start.press.pixel), m_target(start.point())
{
}

QString GrabDrag::text() const
{
    return tr("Grab %1").arg(displayName(m_start.session.scene(), m_start.object));
}

void GrabDrag::begin(physics::Cause cause)
{
    m_start.session.post([id = m_start.object, point = m_start.pointInObject, cause](World& world, GrabManager& hand) {
        hand.grab(id, world.pose(id) * point, cause);
    });
}

void GrabDrag::aim()
{
    const Ray ray = m_start.view.rayThrough(m_pointer - m_slip);
    m_target = ray.at(m_depth / glm::dot(ray.direction, m_start.view.camera.forward()));
    m_start.session.post([target = m_target](World&, GrabManager& hand) {
        if (hand.isHolding())
            hand.setTarget(target);
    });
}

void GrabDrag::update(const Pointer& pointer)
{
    const Vec2 moved = pointer.pixel - std::exchange(m_pointer, pointer.pixel);
    if (m_turning) {
        constexpr double radiansPerPixel = 0.008;
        m_slip += moved;
        m_turning->angles += moved * radiansPerPixel;
        turn(pointer.modifiers.testFlag(Qt::ShiftModifier));
        return;
    }
    // The cursor cannot be put back on the prop everywhere, so the prop drifts back under it as it moves.
    if (const double slip = glm::length(m_slip); slip > 0)
        m_slip *= std::max(1 - glm::length(moved) * 0.3 / slip, 0.0);
    aim();
}

void GrabDrag::turn(bool inSteps)
{
    const auto stepped = [inSteps](double angle, double step) {
        return inSteps ? std::round(angle / step) * step : angle;
    };
    const Vec3 right = glm::angleAxis(stepped(m_start.view.camera.yaw, pi / 2), up) * Vec3(1, 0, 0);
    const Quat orientation = glm::angleAxis(stepped(m_turning->angles.y, turnStep), right) *
                             glm::angleAxis(stepped(m_turning->angles.x, turnStep), up) *
                             (inSteps ? squaredUp(m_turning->from) : m_turning->from);
    m_start.session.post([orientation](World&, GrabManager& hand) {
        if (hand.isHolding())
            hand.setOrientation(orientation);
    });
}

void GrabDrag::wheel(double notches)
{
    const double nearest = std::min(m_depth, m_start.session.placed().object(m_start.object).size() * 0.5 + 0.05);
    m_depth = std::clamp(m_depth * std::pow(1.06, notches), nearest, std::max(m_depth, 1e5));
    aim();
}

void GrabDrag::setControl(Control control, bool held)
{
    if (control != Control::Turn || held == m_turning.has_value())
        return;
    m_turning = held ? std::optional(Turning{m_start.session.placed().pose(m_start.object).rotation}) : std::nullopt;
    if (held)
        turn(false);
}

DragFeedback GrabDrag::feedback() const
{
    const PlacedObjects& placed = m_start.session.placed();
    DragFeedback feedback;
    feedback.hold = {m_start.object, m_target, m_start.point(), true};
    const Vec3 middle = placed.boundsOf(m_start.object).centre();
    const Vec3 underside(middle.x, -placed.reach(std::span(&m_start.object, 1), -up), middle.z);
    const auto below = placed.pickWithGround(
        {middle, -up}, [&](ObjectId id) { return id != m_start.object; }, true);
    if (below && below->point.y < underside.y - 0.002) {
        feedback.dropLine = {underside, below->point};
        const Vec3 way = below->point - m_start.view.camera.position;
        const auto seen = placed.pick({m_start.view.camera.position, unitOr(way, up)});
        feedback.isLandingInSight = !seen || seen->distance > glm::length(way) * 0.995;
    }
    return feedback;
}

bool GrabDrag::freeze()
{
    m_freezes = true;
    m_start.session.show({{m_start.object, m_start.session.placed().pose(m_start.object)}});
    return true;
}

void GrabDrag::conclude(Transaction& edit)
{
    m_start.session.post([](World&, GrabManager& hand) { hand.release(); });
    edit.change(std::span(&m_start.object, 1), [this](NodeState& state) {
        state.settings.frozen = m_freezes;
        if (state.settings.mounted == true)
            state.settings.mounted.reset();
        state.isFalling = !m_freezes;
    });
}

} // namespace sandbox
