#pragma once

#include "interaction/Drag.h"

namespace sandbox {

/// The selected objects that are not locked, in ascending order.
std::vector<ObjectId> movableSelection(LiveScene& live);

/// A drag that places the selection itself. It shoves nothing, and only reports what overlaps.
class PlacingDrag : public Drag {
public:
    /// X, Y or Z picks that axis, or lets go of it if it was picked.
    void setControl(Control control, bool held) override;
    void update(const Pointer& pointer) override;
    void refresh() override;
    void finish() override { m_start.live.commitGesture(); }
    void cancel() override { m_start.live.cancelGesture(); }

protected:
    /// `text` has a %1 for what is being placed.
    PlacingDrag(const DragStart& start, const QString& text);

    /// The motion, in the world, from where the objects started.
    virtual Pose motionFor(const Pointer& pointer) = 0;

    const DragStart& start() const { return m_start; }
    const std::vector<ObjectId>& objects() const { return m_objects; }
    std::optional<int> axis() const { return m_axis; }
    const std::vector<ObjectId>& clashing() const { return m_clashing; }

private:
    DragStart m_start;
    std::vector<ObjectId> m_objects;
    std::vector<Pose> m_origins;
    Pointer m_pointer;
    std::optional<int> m_axis;
    std::vector<ObjectId> m_clashing;
};

} // namespace sandbox
