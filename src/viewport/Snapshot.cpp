#include "viewport/Snapshot.h"

#include <QPainter>

namespace sandbox {

QImage Snapshot::take(const PlacedObjects& placed, const Camera& camera, const QSize& size, const Ambience& ambience)
{
    constexpr int tile = 2048;
    const Marks none;
    QImage picture(size, QImage::Format_RGB32);
    QPainter painter(&picture);
    m_renderer.update(placed, {camera, {size.width(), size.height()}}, ambience);
    for (int y = 0; y < size.height(); y += tile)
        for (int x = 0; x < size.width(); x += tile)
            painter.drawImage(x, y,
                              m_renderer.draw({placed, camera, size, QRect(x, y, tile, tile) & picture.rect(), none}));
    painter.end();
    return picture;
}

} // namespace sandbox
