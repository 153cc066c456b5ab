#pragma once

#include "interaction/Input.h"
#include "state/SandboxToolbarState.h"

class QKeyEvent;

// Movement and mode keys go by their place on the keyboard, not by the letter that a layout puts there.
namespace sandbox::keys {

std::optional<Control> controlOf(const QKeyEvent& event);
/// X, Y and Z are names, so they go by letter, except on a layout that has no Latin ones.
std::optional<Control> axisOf(const QKeyEvent& event);
std::optional<InteractionMode> modeOf(const QKeyEvent& event);

/// What is printed on the user's key that a US keyboard calls `usKey`.
QString label(Qt::Key usKey);
/// The user's letters for W, A, S and D.
QString movementLabel();

} // namespace sandbox::keys
