#include "app/input/HeldFly.h"

namespace sandbox {

HeldFly::HeldFly(Editor& editor) : m_editor(editor)
{
    // A mode that the user picks meanwhile stays.
    connect(&editor.mode, &SandboxToolbarState::changed, this, [this] {
        m_press.reset();
        m_before.reset();
    });
}

void HeldFly::press(const Press& press)
{
    const bool handlesObjects =
        m_editor.drags.offers(InteractionMode::Move) || m_editor.drags.offers(InteractionMode::Grab);
    const bool isBusy = m_press || m_editor.drags.isPressed() || m_editor.placing.isPressed();
    if (handlesObjects && !isBusy && (press.button == Qt::RightButton || press.button == Qt::MiddleButton))
        m_press = press;
}

void HeldFly::move(const Vec2& pixel)
{
    if (m_press && glm::distance(pixel, m_press->pixel) >= dragThreshold)
        engage();
}

void HeldFly::engage()
{
    if (!m_press || m_before || m_editor.drags.isPressed())
        return;
    const Press press = *m_press;
    const InteractionMode before = m_editor.mode.interactionMode();
    m_editor.mode.setInteractionMode(InteractionMode::Flight);
    m_press = press;
    m_before = before;
    m_editor.controls.buttonDown(press.button, press.pixel, press.metresPerPixel, press.pivot);
}

bool HeldFly::release(Qt::MouseButton button)
{
    if (!m_press || m_press->button != button)
        return false;
    const bool wasClick = !m_before;
    end();
    return wasClick;
}

void HeldFly::end()
{
    m_press.reset();
    if (const std::optional<InteractionMode> before = std::exchange(m_before, std::nullopt))
        m_editor.mode.setInteractionMode(*before);
}

} // namespace sandbox
