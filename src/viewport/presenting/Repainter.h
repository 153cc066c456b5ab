#pragma once

#include "viewport/drawing/Renderer.h"
#include "viewport/gpu/GraphicsDevice.h"

#include <QRegion>

namespace sandbox {

/// Draws only what is out of date in a picture that someone else keeps. While the camera stands still, as it does in
/// Move and Grab, that is the rectangle around what moved, so a drag costs the same in any scene.
/// For the device's thread. Throws GraphicsError.
class Repainter {
public:
    struct Patch {
        QRect pixels; ///< Of the picture; empty if none changed.
        QImage image; ///< Has those, and a rim around them unless they are the whole picture.
        int rim = 0;
    };

    explicit Repainter(const GraphicsDevice& device) : m_renderer(device.rhi()), m_isSoftware(device.isSoftware()) {}

    /// `size` is in device pixels.
    Patch refresh(Content content, const QSize& size, double pixelRatio);
    /// Part of the picture was drawn in haste.
    bool isRough() const { return !m_rough.isEmpty(); }
    /// A strip of that part, finely.
    Patch refine();

private:
    int outlineWidth() const;
    Patch redraw(const Content& content, const QRect& pixels, bool fine);

    Renderer m_renderer;
    bool m_isSoftware;
    std::optional<Content> m_shown;
    QRect m_whole;
    double m_pixelRatio = 1;
    QRegion m_rough;
    double m_fineCost = 100; ///< Recent nanoseconds for a fine pixel.
};

} // namespace sandbox
