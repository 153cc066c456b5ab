#pragma once

#include <QStringList>

#include <memory>

class QOffscreenSurface;
class QOpenGLContext;
class QRhi;
class QRhiRenderPassDescriptor;
class QRhiTextureRenderTarget;
class QVulkanInstance;

namespace sandbox {

/// A QRhi that needs no window. All that differs between systems and graphics APIs is here.
class GraphicsDevice {
public:
    /// The backends of this system, best first.
    static QStringList backends();

    /// What OpenGL needs in place of a window. Only the GUI thread can make or destroy one.
    static std::shared_ptr<QOffscreenSurface> newSurface();

    /// With an empty name, the first backend that works. Throws GraphicsError, which says what to install.
    explicit GraphicsDevice(const QString& backend, std::shared_ptr<QOffscreenSurface> surface = newSurface());
    ~GraphicsDevice();
    GraphicsDevice(const GraphicsDevice&) = delete;
    GraphicsDevice& operator=(const GraphicsDevice&) = delete;

    QRhi& rhi() const { return *m_rhi; }
    const QString& backend() const { return m_backend; }
    /// The CPU does the drawing.
    bool isSoftware() const { return m_isSoftware; }

private:
    void tryBackend(const QString& name);

    QString m_backend;
    bool m_isSoftware = false;
    std::shared_ptr<QOffscreenSurface> m_surface;
    std::shared_ptr<QOpenGLContext> m_context;
    std::shared_ptr<QVulkanInstance> m_vulkan;
    std::unique_ptr<QRhi> m_rhi;
};

/// Describes a pass that draws into a depth texture alone, over what that holds already. Null if the driver refuses.
std::unique_ptr<QRhiRenderPassDescriptor> newKeptDepthPass(QRhi& rhi, QRhiTextureRenderTarget& target);

/// Call before the application object exists. Where there is no display, sets Qt up to draw without one.
void allowDrawingWithoutDisplay();

} // namespace sandbox
