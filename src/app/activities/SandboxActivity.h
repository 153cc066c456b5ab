#pragma once

#include "app/activities/Activity.h"

namespace sandbox {

/// Arranging, in the four modes.
class SandboxActivity final : public Activity {
    Q_DECLARE_TR_FUNCTIONS(SandboxActivity)

public:
    explicit SandboxActivity(SandboxToolbarState& state) : m_state(state) {}

    void activate(ActivityContext& context) override;
    QString hint() const override { return hintFor(m_state.interactionMode()); }
    static QString hintFor(InteractionMode mode);

private:
    SandboxToolbarState& m_state;
};

} // namespace sandbox
