#include "toolbar/SandboxToolbarView.h"

#include "toolbar/Icons.h"

#include <QActionGroup>

namespace sandbox {

QString SandboxToolbarView::labelOf(InteractionMode mode)
{
    return std::array{tr("Fly"), tr("Walk"), tr("Move"), tr("Grab")}.at(static_cast<int>(mode));
}

QIcon SandboxToolbarView::iconOf(InteractionMode mode)
{
    return themedIcon(std::array{"flight", "directions_walk", "open_with", "pan_tool"}.at(static_cast<int>(mode)));
}

SandboxToolbarView::SandboxToolbarView(SandboxToolbarState& state, QWidget* parent) : QToolBar(parent)
{
    setObjectName("sandbox-toolbar");
    setAccessibleName(tr("Interaction mode"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({20, 20});
    auto* group = new QActionGroup(this);
    for (const InteractionMode mode : allModes) {
        QAction* action = group->addAction(iconOf(mode), labelOf(mode));
        action->setCheckable(true);
        action->setChecked(mode == state.interactionMode());
        action->setToolTip(
            tr("%1 (%2; hold the key to switch only for a moment)").arg(labelOf(mode)).arg(static_cast<int>(mode) + 1));
        connect(action, &QAction::triggered, &state, [&state, mode] { state.setInteractionMode(mode); });
        addAction(action);
        QWidget* button = widgetForAction(action);
        button->setObjectName("sandbox-toolbar-mode-" + keywordOf(mode));
        button->setFocusPolicy(Qt::NoFocus); // or Space would press it instead of jumping
    }
    // With this as the context, the connection ends when the toolbar does.
    connect(&state, &SandboxToolbarState::changed, this,
            [group](InteractionMode mode) { group->actions()[static_cast<int>(mode)]->setChecked(true); });
}

} // namespace sandbox
