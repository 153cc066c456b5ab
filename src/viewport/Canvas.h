#pragma once

#include "viewport/Shot.h"

#include <QWidget>

namespace sandbox {

/// Puts a renderer's picture on the screen. Drawing is the same everywhere; only this last step differs.
class Canvas {
public:
    struct Content {
        Stage& stage;
        const Camera& camera;
        const Marks& marks;
    };

    virtual ~Canvas() = default;

    /// The best kind for this Qt and this driver, as a child of `parent`. Throws GraphicsError.
    static std::unique_ptr<Canvas> create(const QString& backend, QWidget* parent);

    virtual QWidget& widget() = 0;
    /// Brings the picture up to date, and returns the part of the widget to repaint. Throws GraphicsError.
    virtual QRect refresh(const Content& content) = 0;
    /// Whether part of the picture was drawn in haste.
    virtual bool isRough() const { return false; }
    /// Draws a little of that again, finely, and returns the part of the widget to repaint.
    /// Part of the picture is out of date, so refining should not wait.
    virtual bool isBehind() const { return false; }
    virtual QRect refine(const Content& /*content*/) { return {}; }
};

} // namespace sandbox
