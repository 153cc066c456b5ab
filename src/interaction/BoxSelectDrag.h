#pragma once

#include "interaction/Drag.h"

namespace sandbox {

/// Selects the unlocked objects whose middles are inside a box on the screen, or their groups. Ctrl or Shift adds to
/// the selection.
class BoxSelectDrag final : public Drag {
public:
    explicit BoxSelectDrag(const DragStart& start) : m_start(start) {}

    void update(const Pointer& pointer) override;
    DragFeedback feedback() const override { return {.band = m_band}; }
    QString text() const override { return {}; }
    void conclude(Transaction& edit) override;

private:
    DragStart m_start;
    QRectF m_band;
};

} // namespace sandbox
