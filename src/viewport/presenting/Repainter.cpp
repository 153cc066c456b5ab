#include "viewport/presenting/Repainter.h"

#include <QElapsedTimer>
#include <QPainter>

#include <algorithm>

namespace sandbox {
namespace {

constexpr double fineFrameBudget = 5e6;    // ns that a frame of a drag may spend on looking its best
constexpr double shadedFrameBudget = 30e6; // ns that a frame in which many things move may spend on their shade
constexpr std::size_t fewPlaces = 16;      // up to this many always get their shade: each moving object has two
constexpr double refineBudget = 35e6;      // ns for which refining may hold up the next frame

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
    const View view{content.camera, {size.width(), size.height()}};
    const Renderer::Change change = m_renderer.update(content.placed, view, content.ambience);
    QRect stale = m_shown && m_shown->gridPitch == content.gridPitch ? change.stale : m_whole;
    if (m_shown && stale != m_whole)
        stale |= changedMarks(*m_shown, content, view);
    const Content& shown = m_shown.emplace(std::move(content));
    if (stale.isEmpty())
        return {};
    stale = (stale + (QMargins() + outlineWidth())) & m_whole;
    const Quality quality = qualityFor(change, stale);
    // Shade that stopped at the edges of a patch would show them.
    m_unshaded = (m_unshaded | stale) & m_whole;
    if (quality != Quality::Rough)
        stale = std::exchange(m_unshaded, {});
    m_rough = quality == Quality::Fine ? QRect() : (m_rough | stale) & m_whole;
    m_strips = (m_strips - stale) & m_rough;
    return redraw(shown, stale, quality);
}

Quality Repainter::qualityFor(const Renderer::Change& change, const QRect& pixels) const
{
    const auto costOf = [&](Quality quality) {
        return m_costs.at(static_cast<std::size_t>(quality)) * pixels.width() * pixels.height();
    };
    if (!m_isSoftware)
        return Quality::Fine;
    const bool isUnshaded = !m_unshaded.isEmpty();
    if (change.isSweeping || (isUnshaded && change.places == 0))
        return Quality::Rough;
    if (!isRough() && costOf(Quality::Fine) < fineFrameBudget)
        return Quality::Fine;
    // Once a crowd has lost its shade it stays so until it is still, or it would flicker.
    const bool isAffordable = !isUnshaded && costOf(Quality::Shaded) < shadedFrameBudget;
    return change.places <= fewPlaces || isAffordable ? Quality::Shaded : Quality::Rough;
}

Repainter::Patch Repainter::refine()
{
    constexpr int thinnestStrip = 56; // pixels
    if (!m_shown || !isRough())
        return {};
    if (m_refined.size() != m_whole.size())
        m_refined = QImage(m_whole.size(), QImage::Format_RGBX8888);
    QRect strip = (QRegion(m_rough) - m_strips).boundingRect();
    const double rows = refineBudget / m_costs.back() / strip.width();
    strip.setHeight(std::min(strip.height(), std::max(static_cast<int>(rows), thinnestStrip)));
    redraw(*m_shown, strip, Quality::Fine).paintOn(m_refined);
    m_strips += strip;
    if (!(QRegion(m_rough) - m_strips).isEmpty())
        return {};
    m_strips = {};
    m_unshaded = {};
    const QRect pixels = std::exchange(m_rough, {});
    return {pixels, std::exchange(m_refined, {}), pixels.topLeft(), pixels == m_whole};
}

Repainter::Patch Repainter::redraw(const Content& content, const QRect& pixels, Quality quality)
{
    // An outline is traced from what lies beside a pixel, so a part is drawn with a rim.
    const int rim = pixels == m_whole ? 0 : outlineWidth();
    const QRect needed = pixels + (QMargins() + rim);
    QRect region = needed;
    if (rim > 0)
        region.setSize({roundedUp(region.width()), roundedUp(region.height())});
    QElapsedTimer timer;
    timer.start();
    QImage image = m_renderer.draw({content.placed, content.camera, m_whole.size(), region, content.marks, quality,
                                    m_pixelRatio, needed, content.gridPitch});
    // A shader's first use is slow once, so the estimate rises with care.
    double& cost = m_costs.at(static_cast<std::size_t>(quality));
    cost = std::min(glm::mix(cost, static_cast<double>(timer.nsecsElapsed()) / (region.width() * region.height()), 0.5),
                    cost * 1.5);
    return {pixels, std::move(image), {rim, rim}, rim == 0};
}

void Repainter::Patch::paintOn(QImage& picture) const
{
    if (isWhole) {
        picture = image;
        return;
    }
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(pixels.topLeft(), image, {corner, pixels.size()});
}

} // namespace sandbox
