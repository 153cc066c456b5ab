#pragma once

#include "interaction/DragController.h"
#include "toolbar/ToolbarSlot.h"

namespace sandbox {

/// The hooks through which an activity adds to the window. All are cleared when it is deactivated.
class ActivityContext {
public:
    ActivityContext(ToolbarSlot& slot, DragController& drags) : m_slot(slot), m_drags(drags) {}

    void setTopToolbarBuilder(const ToolbarBuilder& builder) { m_slot.setBuilder(builder); }
    void setObjectDragModeProvider(DragModeProvider provider) { m_drags.setProvider(std::move(provider)); }
    void clear()
    {
        setTopToolbarBuilder({});
        setObjectDragModeProvider({});
    }

private:
    ToolbarSlot& m_slot;
    DragController& m_drags;
};

/// One way of working with the scene. Exactly one is active.
class Activity {
public:
    virtual ~Activity() = default;

    virtual void activate(ActivityContext& context) = 0;
    virtual void deactivate() {}
    /// One sentence on what the inputs do now.
    virtual QString hint() const = 0;
};

/// Switches between activities, and leaves nothing of the old one behind.
class ActivityHost {
public:
    ActivityHost(ToolbarSlot& slot, DragController& drags) : m_context(slot, drags) {}

    Activity* active() const { return m_active; }
    /// Null for none.
    void setActive(Activity* activity)
    {
        if (activity == m_active)
            return;
        m_context.clear();
        if (Activity* old = std::exchange(m_active, activity))
            old->deactivate();
        if (activity)
            activity->activate(m_context);
    }

private:
    ActivityContext m_context;
    Activity* m_active = nullptr;
};

} // namespace sandbox
