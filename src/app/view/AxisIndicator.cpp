#include "app/view/AxisIndicator.h"

#include "app/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace sandbox {
namespace {

constexpr int indicatorSide = 76; // logical pixels, as are the next
constexpr double armLength = 27;
constexpr double knobRadius = 8.5;
constexpr int cornerMargin = 8;

} // namespace

AxisIndicator::AxisIndicator(QWidget* over) : QWidget(over)
{
    setObjectName("axis-indicator");
    setAccessibleName(tr("Axes"));
    setToolTip(tr("Click an axis to look along it"));
    setFixedSize(indicatorSide, indicatorSide);
    setMouseTracking(true);
    over->installEventFilter(this);
}

void AxisIndicator::follow(const Camera& camera)
{
    if (const Quat toCamera = glm::conjugate(camera.rotation()); std::exchange(m_toCamera, toCamera) != toCamera)
        update();
}

QPointF AxisIndicator::endOf(const Vec3& outward) const
{
    const Vec3 seen = m_toCamera * outward * armLength;
    return QRectF(rect()).center() + QPointF(seen.x, -seen.y);
}

std::array<Vec3, 6> AxisIndicator::ends() const
{
    std::array<Vec3, 6> all{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}};
    std::ranges::stable_sort(all, {}, [this](const Vec3& outward) { return (m_toCamera * outward).z; });
    return all;
}

std::optional<Vec3> AxisIndicator::endAt(const QPointF& pixel) const
{
    std::optional<Vec3> found;
    for (const Vec3& outward : ends())
        if (QLineF(endOf(outward), pixel).length() <= knobRadius)
            found = outward;
    return found;
}

void AxisIndicator::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont letters = font();
    letters.setPixelSize(11);
    letters.setBold(true);
    painter.setFont(letters);
    for (const Vec3& outward : ends()) {
        const int axis = outward.x != 0 ? 0 : outward.y != 0 ? 1 : 2;
        const QPointF end = endOf(outward);
        QColor colour = axisColour(axis);
        painter.setPen(QPen(colour, outward[axis] > 0 ? 2 : 1));
        if (outward[axis] < 0) {
            colour.setAlpha(70);
            painter.setBrush(colour);
            painter.drawEllipse(end, knobRadius - 3, knobRadius - 3);
            continue;
        }
        painter.drawLine(endOf(Vec3(0)), end);
        painter.setBrush(colour);
        painter.drawEllipse(end, knobRadius - 1, knobRadius - 1);
        painter.setPen(QColor(16, 18, 22));
        painter.drawText(QRectF(end, end).marginsAdded(QMarginsF() + knobRadius), Qt::AlignCenter, QChar("XYZ"[axis]));
    }
}

/// A press between the knobs is the view's.
void AxisIndicator::mousePressEvent(QMouseEvent* event)
{
    const std::optional<Vec3> outward = event->button() == Qt::LeftButton ? endAt(event->position()) : std::nullopt;
    event->setAccepted(outward.has_value());
    if (outward)
        Q_EMIT chosen(*outward);
}

bool AxisIndicator::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        move(parentWidget()->width() - indicatorSide - cornerMargin, cornerMargin);
    return false;
}

} // namespace sandbox
