#include "viewport/presenting/Repainter.h"

#include <QElapsedTimer>

#include <algorithm>

namespace sandbox {
namespace {

constexpr double fineFrameBudget = 8e6; // ns that a frame of a drag may spend on looking its best
constexpr double refineBudget = 35e6;   // ns for which refining may hold up the next frame

/// Few distinct sizes, so that render targets are reused.
int roundedUp(int length)
{
    const int step = length < 256 ? 32 : 64;
    return (length + step - 1) / step * step;
}

QRect changedMarks(const Content& before, const Content& now, const View& view)
{
    QRect pixels;
    for (std::size_t mark = 0; mark < markCount; ++mark) {
        std::vector<ObjectId> objects;
        std::ranges::set_symmetric_difference(now.marks[mark], before.marks[mark], std::back_inserter(objects));
        std::erase_if(objects, [&](ObjectId id) { return !now.placed.contains(id); });
        if (const Bounds box = now.placed.boundsOf(objects); !box.isEmpty())
            pixels |= screenRectOf(view, box.corners());
    }
    return pixels;
}

} // namespace

int Repainter::outlineWidth() const
{
    return qCeil(3 * m_pixelRatio);
}

Repainter::Patch Repainter::refresh(Content content, const QSize& size, double pixelRatio)
{
    m_whole = QRect({}, size);
    m_pixelRatio = pixelRatio;
    m_rough &= m_whole;
    const View view{content.camera, {size.width(), size.height()}};
    QRect stale = m_renderer.update(content.placed, view);
    if (m_shown && m_shown->gridPitch != content.gridPitch)
        stale = m_whole;
    if (m_shown && stale != m_whole)
        stale |= changedMarks(*m_shown, content, view);
    const Content& shown = m_shown.emplace(std::move(content));
    if (stale.isEmpty())
        return {};
    stale = (stale + (QMargins() + outlineWidth())) & m_whole;
    const bool affordable = !isRough() && m_fineCost * stale.width() * stale.height() < fineFrameBudget;
    return redraw(shown, stale, !m_isSoftware || (affordable && stale != m_whole));
}

Repainter::Patch Repainter::refine()
{
    if (!m_shown || !isRough())
        return {};
    QRect strip = m_rough.boundingRect();
    strip.setHeight(
        std::min(strip.height(), std::max(static_cast<int>(refineBudget / m_fineCost / strip.width()), 56)));
    return redraw(*m_shown, strip, true);
}

Repainter::Patch Repainter::redraw(const Content& content, const QRect& pixels, bool fine)
{
    // An outline is traced from what lies beside a pixel, so a part is drawn with a rim.
    const int rim = pixels == m_whole ? 0 : outlineWidth();
    const QRect needed = pixels + (QMargins() + rim);
    QRect region = needed;
    if (rim > 0)
        region.setSize({roundedUp(region.width()), roundedUp(region.height())});
    QElapsedTimer timer;
    timer.start();
    QImage image = m_renderer.draw({content.placed, content.camera, m_whole.size(), region, content.marks, fine,
                                    m_pixelRatio, needed, content.gridPitch});
    if (fine) // a shader's first use is slow once, so the estimate rises with care
        m_fineCost = std::min(
            glm::mix(m_fineCost, static_cast<double>(timer.nsecsElapsed()) / (region.width() * region.height()), 0.5),
            m_fineCost * 1.5);
    m_rough = fine ? m_rough - pixels : QRegion(m_rough.boundingRect() | pixels);
    return {pixels, std::move(image), rim};
}

} // namespace sandbox
