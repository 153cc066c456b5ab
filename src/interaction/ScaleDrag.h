#pragma once

#include "interaction/Drag.h"
#include "interaction/Gizmo.h"

namespace sandbox {

/// Scales the selection along one of the gizmo's axes, or evenly. Until it ends, that is only a proposal.
class ScaleDrag final : public Drag {
    Q_DECLARE_TR_FUNCTIONS(ScaleDrag)

public:
    ScaleDrag(const DragStart& start, const Preferences& preferences, const Gizmo& gizmo, Gizmo::Handle handle);

    QString text() const override;
    void update(const Pointer& pointer) override;
    void refresh() override;
    void conclude(Transaction& edit) override;
    DragFeedback feedback() const override;

private:
    bool isEven() const { return m_handle.kind == Gizmo::Handle::Kind::Middle; }

    DragStart m_start;
    const Preferences& m_preferences;
    Gizmo m_gizmo;
    Gizmo::Handle m_handle;
    Movable m_movable;
    double m_width = 0; ///< Of the selection along the handle's axis, at the start.
    double m_factor = 1;
    double m_shownFactor = 1;
    Vec2 m_pointer;
};

} // namespace sandbox
