#pragma once

#include "interaction/Drag.h"

namespace sandbox {

/// A drag that places the selection itself. It shoves nothing, and only reports what overlaps.
class PlacingDrag : public Drag {
public:
    /// X, Y or Z picks that axis, or lets go of it if it was picked.
    void setControl(Control control, bool held) override;
    void update(const Pointer& pointer) override;
    void refresh() override;
    QString text() const override { return m_text; }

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
    /// An object or a group, where it started.
    struct Carried {
        NodeId node;
        Pose origin;
        std::optional<Vec3> unturnedAbout; ///< Where the handle that it is in stood, if that cannot turn.
    };

    DragStart m_start;
    std::vector<ObjectId> m_objects;
    QString m_text;
    std::vector<Carried> m_carried; ///< In ascending order.
    Pointer m_pointer;
    std::optional<int> m_axis;
    std::vector<ObjectId> m_clashing;
};

} // namespace sandbox
