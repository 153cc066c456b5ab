#include "viewport/ReadBackCanvas.h"

#include <QElapsedTimer>
#include <QPaintEvent>
#include <QPainter>

#include <algorithm>

namespace sandbox {
namespace {

constexpr double fineFrameBudget = 8e6; // ns that a frame of a drag may spend on looking its best
constexpr double refineBudget = 35e6;   // ns for which refining may hold up the next input

/// Few distinct sizes, so that render targets are reused.
int roundedUp(int length)
{
    const int step = length < 256 ? 32 : 64;
    return (length + step - 1) / step * step;
}

} // namespace

ReadBackCanvas::ReadBackCanvas(std::unique_ptr<GraphicsDevice> device, QWidget* parent)
    : QWidget(parent), m_device(std::move(device)), m_renderer(m_device->rhi()), m_isSoftware(m_device->isSoftware())
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void ReadBackCanvas::carryMarksOver(const Layout& layout)
{
    if (!m_markedIn || m_markedIn.get() == &layout)
        return;
    for (std::vector<ObjectId>& objects : m_marks) {
        for (ObjectId& id : objects)
            id = layout.objectOf(m_markedIn->objects[id].node);
        std::erase(objects, noObject);
        std::ranges::sort(objects);
    }
}

QRect ReadBackCanvas::changedMarks(const Content& content, const View& view) const
{
    QRect pixels;
    for (std::size_t mark = 0; mark < markCount; ++mark) {
        std::vector<ObjectId> objects;
        std::ranges::set_symmetric_difference(content.marks[mark], m_marks[mark], std::back_inserter(objects));
        if (const Bounds box = content.stage.boundsOf(objects); !box.isEmpty())
            pixels |= screenRectOf(view, box.corners());
    }
    return pixels;
}

QRect ReadBackCanvas::refresh(const Content& content)
{
    const QRect whole(0, 0, qCeil(width() * devicePixelRatio()), qCeil(height() * devicePixelRatio()));
    if (whole.isEmpty())
        return {};
    const View view{content.camera, {whole.width(), whole.height()}};
    QRect stale = m_renderer.update(content.stage, view, content.stage.takeChanges());
    if (stale != whole) {
        carryMarksOver(content.stage.layout());
        const QRect marked = changedMarks(content, view);
        // Selecting all of a big scene would hold up the next input for two whole frames.
        (m_roughCost * marked.width() * marked.height() > refineBudget ? m_overdue : stale) |=
            marked.isEmpty() ? marked : withOutline(marked) & whole;
    } else {
        m_overdue = {};
    }
    m_markedIn = content.stage.sharedLayout();
    m_marks = content.marks;
    if (stale.isEmpty())
        return isBehind() ? refine(content) : QRect();
    stale = withOutline(stale) & whole;
    if (m_picture.size() != whole.size())
        m_picture = QImage(whole.size(), QImage::Format_RGBX8888);
    const bool affordable = m_rough.isEmpty() && m_fineCost * stale.width() * stale.height() < fineFrameBudget;
    return redraw(content, stale, !m_isSoftware || (affordable && stale != whole));
}

QRect ReadBackCanvas::withOutline(const QRect& pixels) const
{
    const int outline = qCeil(3 * devicePixelRatio());
    return pixels.adjusted(-outline, -outline, outline, outline);
}

QRect ReadBackCanvas::refine(const Content& content)
{
    const bool fine = !isBehind();
    QRect strip = fine ? m_rough.boundingRect() : m_overdue;
    const double cost = fine ? m_fineCost : m_roughCost * 4; // marks are drawn too, and some strips are crowded
    strip.setHeight(std::min(strip.height(), std::max(static_cast<int>(refineBudget / cost / strip.width()), 56)));
    m_overdue = (QRegion(m_overdue) - strip).boundingRect();
    return redraw(content, strip, fine);
}

QRect ReadBackCanvas::redraw(const Content& content, const QRect& pixels, bool fine)
{
    // An outline is traced from what lies beside a pixel, so a part is drawn with a rim, which is then dropped.
    const int rim = qCeil(3 * devicePixelRatio());
    const bool isWhole = pixels == m_picture.rect();
    const QRect region = isWhole
                             ? pixels
                             : QRect(pixels.topLeft() - QPoint(rim, rim),
                                     QSize(roundedUp(pixels.width() + 2 * rim), roundedUp(pixels.height() + 2 * rim)));
    QElapsedTimer timer;
    timer.start();
    const QImage drawn = m_renderer.draw(
        {content.stage, content.camera, m_picture.size(), region, content.marks, fine, devicePixelRatio()});
    if (fine) // a shader's first use is slow once, so the estimate rises with care
        m_fineCost = std::min(
            glm::mix(m_fineCost, static_cast<double>(timer.nsecsElapsed()) / (region.width() * region.height()), 0.5),
            m_fineCost * 1.5);
    if (isWhole) {
        if (!fine)
            m_roughCost = static_cast<double>(timer.nsecsElapsed()) / (region.width() * region.height());
        m_picture = drawn;
    } else {
        QPainter painter(&m_picture);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(pixels.topLeft(), drawn, pixels.translated(-region.topLeft()));
    }
    m_rough = fine ? m_rough - pixels : QRegion(m_rough.boundingRect() | pixels);
    const QRectF area(pixels);
    return QRectF(area.topLeft() / devicePixelRatio(), area.size() / devicePixelRatio()).toAlignedRect();
}

void ReadBackCanvas::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (m_picture.width() < width() * devicePixelRatio() || m_picture.height() < height() * devicePixelRatio())
        painter.fillRect(event->rect(), palette().window());
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    painter.drawImage(0, 0, m_picture);
}

} // namespace sandbox
