#include "app/activities/SandboxActivity.h"

#include "app/input/KeyPositions.h"
#include "toolbar/SandboxToolbarView.h"

namespace sandbox {

void SandboxActivity::activate(ActivityContext& context)
{
    context.setTopToolbarBuilder([this] { return std::make_unique<SandboxToolbarView>(m_state); });
    context.setObjectDragModeProvider([this] { return m_state.objectDragMode(); });
}

QString SandboxActivity::hintFor(InteractionMode mode)
{
    switch (mode) {
    case InteractionMode::Flight:
        return tr("Fly with %1, go down and up with %2 and %3, hold Shift to hurry, drag to look, and scroll to dolly.")
            .arg(keys::movementLabel(), keys::label(Qt::Key_Q), keys::label(Qt::Key_E));
    case InteractionMode::Walk:
        return tr("Walk with %1, look with the arrow keys or a drag, and jump with Space.").arg(keys::movementLabel());
    case InteractionMode::Move:
        return tr("Drag an object to move it, with Shift over surfaces, Ctrl to snap, or X, Y or Z along an axis, and "
                  "drag its ring to turn it.");
    default:
        return tr("Drag a prop to hold it, scroll to push and pull, hold %1 to turn it, and right-click to freeze it.")
            .arg(keys::label(Qt::Key_R));
    }
}

} // namespace sandbox
