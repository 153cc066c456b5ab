#pragma once

#include "interaction/Drag.h"

namespace sandbox {

/// Selects the unlocked objects whose middles are inside a box on the screen, or their groups. Ctrl or Shift adds to
/// the selection.
class BoxSelectDrag final : public Drag {
public:
    /// `ifEmpty` is called if it ends with nothing in the box.
    BoxSelectDrag(const DragStart& start, std::function<void()> ifEmpty) : m_start(start), m_ifEmpty(std::move(ifEmpty))
    {
    }

    void update(const Pointer& pointer) override;
    DragFeedback feedback() const override { return {.band = m_band}; }
    QString text() const override { return {}; }
    void conclude(Transaction& edit) override;

private:
    DragStart m_start;
    std::function<void()> m_ifEmpty;
    QRectF m_band;
};

} // namespace sandbox
