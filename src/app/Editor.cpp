#include "app/Editor.h"

#include "base/Text.h"
#include "commands/Objects.h"
#include "document/Names.h"
#include "interaction/Aiming.h"
#include "scene/Framing.h"

#include <QMetaMethod>

namespace sandbox {

Editor::Editor(Settings& userSettings)
    : settings(userSettings), session(userSettings.cacheFolder()),
      controls(camera, mode, [this](const Vec3& point) { return terrainHeight(point); })
{
    const auto fail = [this](const QString& text) { tell(Message::Kind::Failure, text); };
    const auto forgetSelectedObjects = [this] { m_selectedObjects.reset(); };
    connect(&session, &Session::failed, this, fail);
    connect(&session, &Session::refused, this, [this](const QString& reason) { tell(Message::Kind::Notice, reason); });
    connect(&session, &Session::postponed, this, [this](const QString& text) {
        tell(Message::Kind::Hint, tr("\"%1\" will follow once \"%2\" is done.").arg(text, jobs.current().title));
    });
    connect(&recovery, &Recovery::failed, this, fail);
    connect(&document, &Document::selectionChanged, this, forgetSelectedObjects);
    connect(&session, &Session::objectsChanged, this, forgetSelectedObjects);
    connect(&session, &Session::fellOutOfWorld, this, [this](const std::vector<NodeId>& nodes) {
        tell(Message::Kind::Hint, tr("Fell out of the world, and went back: %1").arg(displayNames(scene(), nodes)));
    });
    connect(&drags, &DragController::refused, this, &Editor::explainRefusal);
    connect(&settings, &Settings::preferencesChanged, this, &Editor::applyPreferences);
    connect(&document, &Document::replaced, this, &Editor::applyPreferences);
    connect(&document, &Document::replaced, this, [this] { m_unitsInView = scene().units; });
    connect(&document, &Document::changed, this, &Editor::followUnits);
    applyPreferences();
    settings.bind(mode);
    for (const QString& problem : settings.takeProblems())
        fail(problem);
}

Editor::~Editor() = default;

void Editor::tell(const Message& told)
{
    if (told.kind == Message::Kind::Failure)
        printError(told.text);
    if (isSignalConnected(QMetaMethod::fromSignal(&Editor::message)))
        Q_EMIT message(told);
    else
        m_untold.push_back(told);
}

void Editor::applyPreferences()
{
    // The fly speed is for things of about our own size. A scene of beads or of buildings scales it.
    constexpr int mostSampled = 10'000;
    std::vector<double> sizes;
    for (ObjectId id = 0; id < placed().idLimit(); id += placed().idLimit() / mostSampled + 1)
        if (placed().contains(id))
            sizes.push_back(placed().object(id).size());
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, middle);
    const double typical = sizes.size() < 3 ? 1 : std::max(*middle, 0.01);
    controls.flight().setSpeed(settings.preferences().flySpeed * typical / std::clamp(typical, 0.15, 4.0));
    controls.walk().setOptions(settings.preferences().walk);
}

double Editor::terrainHeight(const Vec3& point)
{
    const auto hit = placed().pickWithGround(
        {point, -up}, [&](ObjectId id) { return placed().object(id).role != Role::Prop; }, true);
    return hit ? hit->point.y : 0;
}

void Editor::explainRefusal(NodeId node, Role role)
{
    const QString name = displayName(scene(), node);
    if (drags.offers(InteractionMode::Move))
        return tell({Message::Kind::Hint,
                     tr("\"%1\" is locked, so it stays, and a drag from it selects with a box.").arg(name),
                     tr("Unlock"), [this, node] { setRole({node}, Role::Fixed); }});
    if (role == Role::Locked)
        return tell(Message::Kind::Hint,
                    tr("\"%1\" is locked and has no physics body, so it cannot be grabbed.").arg(name));
    tell({Message::Kind::Hint, tr("\"%1\" is fixed and has no physics body, so it cannot be grabbed.").arg(name),
          tr("Make it a prop"), [this, node, name] {
              changeNodes(tr("Make %1 a prop").arg(name), {node},
                          [](NodeState& state) { state.settings.role = Role::Prop; });
          }});
}

const std::vector<ObjectId>& Editor::selectedObjects() const
{
    if (!m_selectedObjects)
        m_selectedObjects = placed().objectsUnder(scene(), document.selection());
    return *m_selectedObjects;
}

void Editor::changeNodes(const QString& text, const std::vector<NodeId>& nodes,
                         const std::function<void(NodeState&)>& change)
{
    session.edit(text, [nodes, change](Transaction& edit) { edit.change(nodes, change); });
}

void Editor::toggleHidden(const std::vector<NodeId>& nodes)
{
    const bool hide =
        std::ranges::any_of(nodes, [this](NodeId node) { return !scene().nodes[node].state.settings.hidden; });
    session.edit((hide ? tr("Hide %1") : tr("Show %1")).arg(displayNames(scene(), nodes, 1)),
                 [nodes, hide](Transaction& edit) { commands::setHidden(edit, nodes, hide); });
}

void Editor::setRole(const std::vector<NodeId>& nodes, std::optional<Role> role)
{
    changeNodes(tr("Change role"), nodes, [role](NodeState& state) { state.settings.role = role; });
}

void Editor::setUnits(const Units& units)
{
    session.runOnScene(tr("Change units"), [units](Transaction& edit, Task&) {
        edit.setUnits(units.over(edit.scene().units));
        return Jobs::Action();
    });
}

/// In other units the scene is nowhere near the camera.
void Editor::followUnits()
{
    if (std::exchange(m_unitsInView, scene().units).toWorld() == scene().units.toWorld())
        return;
    camera = openingCamera(scene(), placed(), view().aspect());
    controls.reset();
    applyPreferences();
}

Aim Editor::aimThrough(std::optional<Vec2> pixel) const
{
    return aimAt(placed(), view(), {pixel.value_or(viewSize / 2.0), {}}, settings.preferences());
}

commands::Arrival Editor::arrival() const
{
    return drags.offers(InteractionMode::Grab) ? commands::Arrival::Drops : commands::Arrival::Exact;
}

} // namespace sandbox
