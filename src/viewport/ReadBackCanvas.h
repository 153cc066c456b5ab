#pragma once

#include "viewport/Canvas.h"
#include "viewport/GraphicsDevice.h"
#include "viewport/Renderer.h"

namespace sandbox {

/// Keeps the picture in memory and paints it like any widget. While the camera stands still, as it does in Move and
/// Grab, only the rectangle around what moved is drawn again, so a drag costs the same in any scene.
class ReadBackCanvas final : public QWidget, public Canvas {
public:
    ReadBackCanvas(std::unique_ptr<GraphicsDevice> device, QWidget* parent);

    QWidget& widget() override { return *this; }
    QRect refresh(const Content& content) override;
    bool isRough() const override { return !m_rough.isEmpty() || isBehind(); }
    bool isBehind() const override { return !m_overdue.isEmpty(); }
    QRect refine(const Content& content) override;

private:
    void paintEvent(QPaintEvent* event) override;
    void carryMarksOver(const Layout& layout);
    QRect changedMarks(const Content& content, const View& view) const;
    QRect withOutline(const QRect& pixels) const;
    QRect redraw(const Content& content, const QRect& pixels, bool fine);

    std::unique_ptr<GraphicsDevice> m_device;
    Renderer m_renderer;
    bool m_isSoftware;
    QImage m_picture;
    Marks m_marks;
    std::shared_ptr<const Layout> m_markedIn; ///< Whose ids those are.
    QRegion m_rough;
    QRect m_overdue;         ///< Still shows earlier marks.
    double m_roughCost = 0;  ///< Nanoseconds for a pixel of the last whole rough picture.
    double m_fineCost = 100; ///< Recent nanoseconds for a fine pixel.
};

} // namespace sandbox
