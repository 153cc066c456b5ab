#pragma once

#include "scene/Camera.h"

#include <QColor>
#include <QRectF>
#include <QString>

#include <vector>

class QPainter;

namespace sandbox {

/// Guides drawn over the picture, at places in the world. They cost no redraw of the scene.
struct Overlay {
    struct Lines {
        std::vector<Vec3> ends; ///< Two for each segment.
        QColor colour;
        double width = 2; ///< Logical pixels.
        bool dashed = false;
        bool operator==(const Lines&) const = default;
    };
    struct Patch {
        std::vector<Vec3> corners;
        QColor colour;
        bool operator==(const Patch&) const = default;
    };
    struct Dot {
        Vec3 at;
        QColor colour;
        double radius = 5;
        bool operator==(const Dot&) const = default;
    };
    struct Label {
        Vec3 at;
        QString text;
        bool operator==(const Label&) const = default;
    };

    std::vector<Lines> lines;
    std::vector<Patch> patches;
    std::vector<Dot> dots;
    std::vector<Label> labels;
    std::optional<QRectF> band; ///< A selection box, in logical pixels.

    void addRing(const Vec3& centre, const Vec3& normal, double radius, const QColor& colour, double width);
    void paint(QPainter& painter, const View& view) const;
    /// Holds all that paint() touches.
    QRect area(const View& view) const;
    bool operator==(const Overlay&) const = default;
};

} // namespace sandbox
