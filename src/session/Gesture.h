#pragma once

#include "document/Transaction.h"
#include "physics/Cause.h"

namespace sandbox {

/// Something that the user does over time, and that becomes one undo step with all that it disturbs. The Session owns
/// it, and puts everything back by itself if it is cancelled.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// Names the undo step.
    virtual QString text() const = 0;
    /// Whatever it sets moving must have this cause.
    virtual void begin(physics::Cause /*cause*/) {}
    /// May add to the step, which already has the poses that are shown.
    virtual void conclude(Transaction& /*edit*/) {}
};

} // namespace sandbox
