#pragma once

#include "interaction/Drag.h"
#include "interaction/Selecting.h"
#include "state/Preferences.h"

namespace sandbox {

/// A drag that places the selection itself, with what rests on it. It shoves nothing, and only reports what overlaps.
class PlacingDrag : public Drag {
public:
    /// X, Y or Z picks that axis, or lets go of it if it was picked.
    void setControl(Control control, bool held) override;
    void update(const Pointer& pointer) override;
    void refresh() override;
    QString text() const override { return m_text; }
    void conclude(Transaction& edit) override;

protected:
    /// `text` has a %1 for what is being placed.
    PlacingDrag(const DragStart& start, const Preferences& preferences, const QString& text);

    /// The motion, in the world, from where the objects started.
    virtual Pose motionFor(const Pointer& pointer) = 0;

    const DragStart& start() const { return m_start; }
    const Preferences& preferences() const { return m_preferences; }
    /// Everything as it was at the start.
    const PlacedObjects& before() const { return m_before; }
    /// Of what was pressed.
    const Pose& startPose() const { return m_startPose; }
    const Movable& movable() const { return m_movable; }
    /// Whether it is neither dragged nor riding.
    bool staysPut(ObjectId id) const { return !std::ranges::binary_search(m_objects, id); }
    std::optional<int> pickedAxis() const { return m_axis; }
    bool isHeld(Control control) const { return m_held[control]; }
    const std::vector<ObjectId>& clashing() const { return m_clashing; }

private:
    /// An object or a group, where it started.
    struct Carried {
        NodeId node;
        Pose origin;
        std::optional<Vec3> unturnedAbout; ///< Where the handle that it is in stood, if that cannot turn.
    };

    void carry(NodeId handle);

    DragStart m_start;
    const Preferences& m_preferences;
    PlacedObjects m_before;
    Pose m_startPose;
    Movable m_movable;
    std::vector<ObjectId> m_objects; ///< With the riders, in ascending order.
    QString m_text;
    std::vector<Carried> m_carried; ///< In ascending order.
    Pointer m_pointer;
    std::vector<ObjectPose>
        m_unproposed; ///< Free lights are not among the objects that are shown, so a proposal moves them.
    HeldControls m_held;
    std::optional<int> m_axis;
    std::vector<ObjectId> m_clashing;
};

} // namespace sandbox
