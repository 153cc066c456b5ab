#include "viewport/presenting/ReadBackCanvas.h"

#include <QPaintEvent>
#include <QPainter>

namespace sandbox {

ReadBackCanvas::ReadBackCanvas(std::unique_ptr<RenderThread> thread, QWidget* parent)
    : QWidget(parent), m_thread(std::move(thread))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void ReadBackCanvas::refresh(Content content, const Done& done)
{
    const double ratio = devicePixelRatio();
    const QSize pixels(qCeil(width() * ratio), qCeil(height() * ratio));
    if (pixels.isEmpty())
        return done({});
    draw([content = std::move(content), pixels,
          ratio](Repainter& repainter) mutable { return repainter.refresh(std::move(content), pixels, ratio); },
         done);
}

void ReadBackCanvas::refine(const Done& done)
{
    draw(&Repainter::refine, done);
}

void ReadBackCanvas::draw(std::function<Repainter::Patch(Repainter&)> work, const Done& done)
{
    m_thread->post([this, work = std::move(work), done](Repainter& repainter) {
        Repainter::Patch patch;
        Outcome outcome;
        try {
            patch = work(repainter);
            outcome.isRough = repainter.isRough();
        } catch (const std::exception& error) {
            outcome.failure = error.what();
        }
        QMetaObject::invokeMethod(this, [this, patch = std::move(patch), outcome, done]() mutable {
            outcome.changed = apply(patch);
            done(outcome);
        });
    });
}

QRect ReadBackCanvas::apply(const Repainter::Patch& patch)
{
    if (patch.pixels.isEmpty())
        return {};
    patch.paintOn(m_picture);
    const QRectF area(patch.pixels);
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
