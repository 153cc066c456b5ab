#pragma once

#include "app/MoveActions.h"
#include "app/activities/Activity.h"

namespace sandbox {

/// Arranging, in the four modes.
class SandboxActivity final : public Activity {
    Q_DECLARE_TR_FUNCTIONS(SandboxActivity)

public:
    SandboxActivity(Editor& editor, MoveActions& moveActions) : m_editor(editor), m_moveActions(moveActions) {}

    void activate(ActivityContext& context) override;
    QString hint() const override;
    static QString hintFor(InteractionMode mode);

private:
    Editor& m_editor;
    MoveActions& m_moveActions;
};

} // namespace sandbox
