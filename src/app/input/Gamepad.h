#pragma once

#include "interaction/Input.h"

#include <QDeadlineTimer>
#include <QFileSystemWatcher>
#include <QTimer>

namespace sandbox {

/// The first game controller that SDL knows. It is polled only while one is connected, and for a moment after the
/// system's devices change.
class Gamepad : public QObject {
    Q_OBJECT

public:
    Gamepad();
    ~Gamepad() override;

    /// Looks for controllers that came or went.
    void rescan();
    bool isPolling() const { return m_timer.isActive(); }

Q_SIGNALS:
    void changed(const sandbox::GamepadState& state);

private:
    struct Controller;

    void poll();

    bool m_hasSdl;
    std::unique_ptr<Controller> m_controller;
    GamepadState m_state;
    QFileSystemWatcher m_devices;
    QTimer m_timer;
    QDeadlineTimer m_searchUntil;
};

} // namespace sandbox
