#pragma once

#include "app/Editor.h"

namespace sandbox {

/// In Move and Grab, a right or middle drag makes Fly the mode for as long as the button is held.
class HeldFly : public QObject {
    Q_OBJECT

public:
    /// As the camera controls would have been told of it.
    struct Press {
        Qt::MouseButton button;
        Vec2 pixel;
        double metresPerPixel;
        std::optional<Vec3> pivot;
    };

    explicit HeldFly(Editor& editor);

    /// Does nothing in another mode, during a drag, or for another button.
    void press(const Press& press);
    void move(const Vec2& pixel);
    /// A movement key or the wheel starts it too.
    void engage();
    /// Returns whether it was a mere click.
    bool release(Qt::MouseButton button);
    void end();
    std::optional<Qt::MouseButton> button() const { return m_press ? std::optional(m_press->button) : std::nullopt; }

private:
    Editor& m_editor;
    std::optional<Press> m_press;
    std::optional<InteractionMode> m_before; ///< Set while Fly is held.
};

} // namespace sandbox
