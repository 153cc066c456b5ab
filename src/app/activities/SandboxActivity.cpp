#include "app/activities/SandboxActivity.h"

#include "app/input/KeyPositions.h"
#include "toolbar/SandboxToolbarView.h"

#include <QHBoxLayout>

namespace sandbox {

void SandboxActivity::activate(ActivityContext& context)
{
    context.setTopToolbarBuilder([this] {
        auto row = std::make_unique<QWidget>();
        auto* layout = new QHBoxLayout(row.get());
        layout->setContentsMargins({});
        layout->setSpacing(0);
        auto* modes = new SandboxToolbarView(m_editor.mode);
        modes->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        layout->addWidget(modes);
        auto* rest = new QWidget; // it takes only the room that the modes leave
        rest->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto* options = new QHBoxLayout(rest);
        options->setContentsMargins({});
        options->addStretch();
        options->addWidget(m_moveActions.newToolBar());
        layout->addWidget(rest, 1);
        return row;
    });
    context.setObjectDragModeProvider([this] { return m_editor.mode.objectDragMode(); });
}

QString SandboxActivity::hint() const
{
    if (m_editor.placing.isHolding() && m_editor.mode.objectDragMode())
        return tr("Placing \"%1\": scroll to turn it, hold Ctrl for the grid, drag in the view to lay many, and press "
                  "Escape to stop.")
            .arg(m_editor.placing.name());
    return hintFor(m_editor.mode.interactionMode());
}

QString SandboxActivity::hintFor(InteractionMode mode)
{
    switch (mode) {
    case InteractionMode::Flight:
        return tr("Fly with %1, go down and up with %2 and %3, hold Shift to hurry, drag to look, Ctrl+drag to orbit, "
                  "and scroll to dolly.")
            .arg(keys::movementLabel(), keys::label(Qt::Key_Q), keys::label(Qt::Key_E));
    case InteractionMode::Walk:
        return tr("Walk with %1, look with the arrow keys or a drag, and jump with Space.").arg(keys::movementLabel());
    case InteractionMode::Move:
        return tr("Drag an object or a handle, with Shift over surfaces, Ctrl on the grid or %1 from corner to corner; "
                  "right-drag to fly, and right-click for more.")
            .arg(keys::label(Qt::Key_V));
    default:
        return tr("Drag a prop to hold it, scroll to push and pull, hold %1 to turn it, and right-click to freeze it.")
            .arg(keys::label(Qt::Key_R));
    }
}

} // namespace sandbox
