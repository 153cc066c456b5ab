#pragma once

namespace sandbox::physics {

/// Numbers the gesture that set a body moving. It spreads by contact, and a later one takes over from an earlier,
/// so that each body's motion can go into the right undo step.
using Cause = int;

} // namespace sandbox::physics
