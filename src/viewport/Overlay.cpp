#include "viewport/Overlay.h"

#include "viewport/Shot.h"

#include <QPainter>

namespace sandbox {
namespace {

const QColor shade(0, 0, 0, 130);
constexpr QPointF labelOffset(14, -34);

QPointF toPoint(const Vec2& pixel)
{
    return {pixel.x, pixel.y};
}

/// Cut to the view's surroundings, since a dashed line a million pixels long takes as long to paint.
std::optional<QLineF> projected(const View& view, const Frustum& surroundings, Vec3 a, Vec3 b)
{
    for (const Vec4& plane : surroundings.planes) {
        const double heightA = glm::dot(Vec4(a, 1), plane);
        const double heightB = glm::dot(Vec4(b, 1), plane);
        if (heightA < 0 && heightB < 0)
            return std::nullopt;
        if (heightA < 0 || heightB < 0)
            (heightA < 0 ? a : b) = glm::mix(a, b, heightA / (heightA - heightB));
    }
    const auto from = view.project(a);
    const auto to = view.project(b);
    return from && to ? std::optional(QLineF(toPoint(*from), toPoint(*to))) : std::nullopt;
}

QList<QLineF> projected(const View& view, const Overlay::Lines& lines)
{
    constexpr int margin = 100; // pixels
    const QRect whole(0, 0, static_cast<int>(view.size.x), static_cast<int>(view.size.y));
    const Frustum surroundings = Frustum::of(view, whole + (QMargins() + margin));
    QList<QLineF> result;
    for (std::size_t i = 0; i + 1 < lines.ends.size(); i += 2)
        if (const auto line = projected(view, surroundings, lines.ends[i], lines.ends[i + 1]))
            result << *line;
    return result;
}

/// Empty if part of it is behind the eye.
QPolygonF projected(const View& view, const Overlay::Patch& patch)
{
    QPolygonF polygon;
    for (const Vec3& corner : patch.corners) {
        const auto pixel = view.project(corner);
        if (!pixel)
            return {};
        polygon << toPoint(*pixel);
    }
    return polygon;
}

QRectF labelRect(const Vec2& anchor, const QString& text, const QFont& font)
{
    return {toPoint(anchor) + labelOffset, QFontMetricsF(font).size(0, text) + QSizeF(16, 8)};
}

} // namespace

void Overlay::addRing(const Vec3& centre, const Vec3& normal, double radius, const QColor& colour, double width)
{
    constexpr int segments = 48;
    const Vec3 spoke = perpendicularTo(normal) * radius;
    Lines& ring = lines.emplace_back(Lines{{}, colour, width});
    for (int i = 0; i < segments; ++i)
        for (const int end : {i, i + 1})
            ring.ends.push_back(centre + glm::angleAxis(2 * pi * end / segments, normal) * spoke);
}

void Overlay::paint(QPainter& painter, const View& view) const
{
    for (const Lines& group : lines) {
        const QList<QLineF> segments = projected(view, group);
        const bool isHairline = group.width <= 1; // there may be thousands, and these paint fastest
        painter.setRenderHint(QPainter::Antialiasing, !isHairline);
        if (!isHairline && !group.dashed) {
            painter.setPen(QPen(shade, group.width + 2, Qt::SolidLine, Qt::FlatCap));
            painter.drawLines(segments);
        }
        painter.setPen(
            QPen(group.colour, isHairline ? 0 : group.width, group.dashed ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(segments);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Patch& patch : patches) {
        painter.setPen(QPen(shade, 1));
        painter.setBrush(patch.colour);
        painter.drawPolygon(projected(view, patch));
    }
    for (const Dot& dot : dots) {
        if (const auto pixel = view.project(dot.at)) {
            painter.setPen(QPen(shade, 1.5));
            painter.setBrush(dot.colour);
            painter.drawEllipse(toPoint(*pixel), dot.radius, dot.radius);
        }
    }
    for (const Label& label : labels) {
        if (const auto pixel = view.project(label.at)) {
            const QRectF box = labelRect(*pixel, label.text, painter.font());
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(20, 22, 26, 215));
            painter.drawRoundedRect(box, 5, 5);
            painter.setPen(Qt::white);
            painter.drawText(box, Qt::AlignCenter, label.text);
        }
    }
    if (band) {
        painter.setPen(QColor(255, 158, 31));
        painter.setBrush(QColor(255, 158, 31, 40));
        painter.drawRect(*band);
    }
}

QRect Overlay::area(const View& view) const
{
    constexpr double widestPen = 10;
    QRectF all;
    const auto add = [&](const QRectF& rect) {
        all |= rect.normalized().adjusted(-widestPen, -widestPen, widestPen, widestPen);
    };
    for (const Lines& group : lines)
        for (const QLineF& segment : projected(view, group))
            add({segment.p1(), segment.p2()});
    for (const Patch& patch : patches)
        if (const QPolygonF polygon = projected(view, patch); !polygon.isEmpty())
            add(polygon.boundingRect());
    for (const Dot& dot : dots)
        if (const auto pixel = view.project(dot.at))
            add({toPoint(*pixel), toPoint(*pixel)});
    for (const Label& label : labels)
        if (const auto pixel = view.project(label.at))
            add(labelRect(*pixel, label.text, QFont()));
    if (band)
        add(*band);
    return (all & QRectF(0, 0, view.size.x, view.size.y)).toAlignedRect();
}

} // namespace sandbox
