#pragma once

#include "scene/Camera.h"

#include <QWidget>

namespace sandbox {

/// The world's axes as the camera sees them, in the corner of the view. Each end is a button for the view from there.
class AxisIndicator : public QWidget {
    Q_OBJECT

public:
    explicit AxisIndicator(QWidget* over);

    void follow(const Camera& camera);

Q_SIGNALS:
    void chosen(const sandbox::Vec3& outward);

private:
    QPointF endOf(const Vec3& outward) const;
    /// The farthest first.
    std::array<Vec3, 6> ends() const;
    std::optional<Vec3> endAt(const QPointF& pixel) const;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    Quat m_toCamera = unturned;
};

} // namespace sandbox
