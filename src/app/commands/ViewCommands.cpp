#include "app/commands/ViewCommands.h"

#include "scene/ClearView.h"
#include "scene/Framing.h"

namespace sandbox {

ViewCommands::ViewCommands(Editor& editor) : m_editor(editor)
{
    connect(&editor, &Editor::frameWanted, this, &ViewCommands::frame);
    connect(&editor.mode, &SandboxToolbarState::changed, this, &ViewCommands::offerHumanScale);
    connect(&editor.document, &Document::replaced, this, [this] { m_hasOffered = false; });
}

Bounds ViewCommands::subject() const
{
    constexpr double surroundings = 0.3; // of its radius
    constexpr double aroundAPoint = 0.5; // m
    Bounds bounds = m_editor.placed().boundsOf(m_editor.selectedObjects());
    for (const NodeId node : bounds.isEmpty() ? m_editor.document.selection() : std::vector<NodeId>()) {
        const Vec3 position = m_editor.scene().worldPose(node).position;
        bounds.add(Bounds{position, position}.grown(aroundAPoint));
    }
    return bounds.isEmpty() ? subjectOf(m_editor.placed()) : bounds.grown(bounds.radius() * surroundings);
}

PlacedObjects::Filter ViewCommands::obstacles() const
{
    return [this](ObjectId id) {
        return !m_editor.document.selection().empty() && m_editor.placed().object(id).role != Role::Prop &&
               !std::ranges::binary_search(m_editor.selectedObjects(), id);
    };
}

void ViewCommands::glideTo(const Camera& camera)
{
    m_editor.controls.glideTo(camera);
    Q_EMIT m_editor.session.needsFrame();
}

void ViewCommands::frame()
{
    m_editor.drags.cancel();
    glideTo(clearViewOf(subject(), m_editor.view(), m_editor.placed(), obstacles()));
}

void ViewCommands::lookFrom(const Vec3& outward)
{
    m_editor.drags.cancel();
    if (m_editor.controls.navigationMode() == InteractionMode::Walk)
        m_editor.mode.setInteractionMode(InteractionMode::Flight);
    View view = m_editor.view();
    view.camera.lookAlong(-outward);
    if (outward.y != 0)
        view.camera.yaw = 0;
    view.camera.orthoHeight = 1; // framing sets it
    glideTo(clearViewOf(subject(), view, m_editor.placed(), obstacles()));
}

void ViewCommands::offerHumanScale()
{
    constexpr double widestRoom = 40; // m
    constexpr double narrowestRoom = 2;
    if (m_hasOffered || m_editor.mode.interactionMode() != InteractionMode::Walk ||
        m_editor.settings.preferences().walk != WalkOptions())
        return;
    const double width = longest(subjectOf(m_editor.placed()).size());
    if (width < narrowestRoom || width > widestRoom)
        return;
    m_hasOffered = true;
    const auto accept = [this] {
        m_editor.settings.changePreferences([](Preferences& p) { p.walk = WalkOptions::humanScale(); });
    };
    m_editor.tell({Message::Kind::Hint, tr("Walk is set for landscapes, and this scene is the size of a room."),
                   tr("Human scale"), accept});
}

} // namespace sandbox
