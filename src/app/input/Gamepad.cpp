#include "app/input/Gamepad.h"

#include <QFileInfo>
#include <QGuiApplication>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace sandbox {

struct Gamepad::Controller {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> handle;

    Vec2 stick(SDL_GameControllerAxis x, SDL_GameControllerAxis y) const
    {
        constexpr double deadZone = 0.18;
        const Vec2 raw =
            Vec2(SDL_GameControllerGetAxis(handle.get(), x), SDL_GameControllerGetAxis(handle.get(), y)) / 32767.0;
        const double push = glm::length(raw);
        return push <= deadZone ? Vec2(0) : raw * (std::min((push - deadZone) / (1 - deadZone), 1.0) / push);
    }

    double trigger(SDL_GameControllerAxis axis) const
    {
        return std::max(SDL_GameControllerGetAxis(handle.get(), axis) / 32767.0 - 0.1, 0.0) / 0.9;
    }

    GamepadState read() const
    {
        const Vec2 move = stick(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
        return {{move.x, trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) - trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT), -move.y},
                -stick(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY),
                SDL_GameControllerGetButton(handle.get(), SDL_CONTROLLER_BUTTON_A) != 0};
    }
};

Gamepad::Gamepad()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window of its own to be focused
    m_hasSdl = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    connect(&m_timer, &QTimer::timeout, this, &Gamepad::poll);
    connect(&m_devices, &QFileSystemWatcher::directoryChanged, this, &Gamepad::rescan);
    connect(qApp, &QGuiApplication::applicationStateChanged, this, &Gamepad::poll);
    if (const QString devices = "/dev/input"; QFileInfo(devices).isReadable())
        m_devices.addPath(devices);
    QTimer::singleShot(0, this, &Gamepad::poll);
}

Gamepad::~Gamepad()
{
    m_controller.reset();
    if (m_hasSdl)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepad::rescan()
{
    m_searchUntil.setRemainingTime(3000); // a new device gets its permissions a little after its file appears
    poll();
}

void Gamepad::poll()
{
    if (!m_hasSdl)
        return;
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    if (m_controller && !SDL_GameControllerGetAttached(m_controller->handle.get()))
        m_controller.reset();
    for (int i = 0; !m_controller && i < SDL_NumJoysticks(); ++i)
        if (SDL_GameController* opened = SDL_IsGameController(i) ? SDL_GameControllerOpen(i) : nullptr)
            m_controller = std::make_unique<Controller>(Controller{{opened, SDL_GameControllerClose}});

    // Behind another window, the pad is that program's.
    const bool isInFront = QGuiApplication::applicationState() == Qt::ApplicationActive;
    const GamepadState state = m_controller && isInFront ? m_controller->read() : GamepadState{};
    if (std::exchange(m_state, state) != state)
        Q_EMIT changed(state);
    if (m_controller && isInFront)
        m_timer.start(state == GamepadState{} ? 40 : 10);
    else if (!m_searchUntil.hasExpired())
        m_timer.start(200);
    else
        m_timer.stop();
}

} // namespace sandbox
