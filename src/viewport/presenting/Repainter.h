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
        QRect pixels;         ///< Of the picture; empty if none changed.
        QImage image;         ///< Has those, and may have others around them.
        QPoint corner;        ///< Where they start in it.
        bool isWhole = false; ///< The image is the picture.

        void paintOn(QImage& picture) const;
    };

    explicit Repainter(const GraphicsDevice& device) : m_renderer(device.rhi()), m_isSoftware(device.isSoftware()) {}

    /// `size` is in device pixels.
    Patch refresh(Content content, const QSize& size, double pixelRatio);
    /// Part of the picture was drawn in haste.
    bool isRough() const { return !m_rough.isEmpty(); }
    /// Draws a strip of that part finely. Gives nothing until it has all strips, so that no edge sweeps the picture.
    Patch refine();

private:
    int outlineWidth() const;
    Quality qualityFor(const Renderer::Change& change, const QRect& pixels) const;
    Patch redraw(const Content& content, const QRect& pixels, Quality quality);

    Renderer m_renderer;
    bool m_isSoftware;
    std::optional<Content> m_shown;
    QRect m_whole;
    double m_pixelRatio = 1;
    QRect m_rough;                              ///< Holds all that is shown and is not fine.
    QRect m_unshaded;                           ///< Holds the part of that which is not even shaded.
    QImage m_refined;                           ///< The size of the picture, while there are strips.
    QRegion m_strips;                           ///< What it holds.
    std::array<double, 3> m_costs{30, 80, 150}; ///< Recent nanoseconds for a pixel, by Quality.
};

} // namespace sandbox
