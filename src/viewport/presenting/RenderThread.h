#pragma once

#include "viewport/presenting/Repainter.h"

#include <QThread>

namespace sandbox {

/// Gives a graphics device and its Repainter a thread, so that no frame, upload or shader holds up the window.
/// For the GUI thread.
class RenderThread {
public:
    /// Waits for the device. Throws GraphicsError.
    explicit RenderThread(const QString& backend);
    /// Waits for the work in hand.
    ~RenderThread();
    RenderThread(const RenderThread&) = delete;
    RenderThread& operator=(const RenderThread&) = delete;

    /// Only for what it says about itself.
    const GraphicsDevice& device() const { return *m_device; }
    /// `work` must not throw.
    void post(std::function<void(Repainter&)> work);

private:
    void stop();

    std::shared_ptr<QOffscreenSurface> m_surface = GraphicsDevice::newSurface();
    QThread m_thread;
    QObject m_inThread;
    std::optional<GraphicsDevice> m_device;
    std::optional<Repainter> m_repainter;
};

} // namespace sandbox
