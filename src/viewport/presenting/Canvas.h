#pragma once

#include "viewport/Shot.h"

#include <QWidget>

namespace sandbox {

/// Puts a renderer's picture on the screen. Drawing is the same everywhere; only this last step differs.
class Canvas {
public:
    struct Outcome {
        QRect changed;                  ///< The part of the widget to repaint.
        bool isRough = false;           ///< Part of the picture was drawn in haste.
        std::optional<QString> failure; ///< For the user. The canvas is of no more use.
    };
    /// Called once on the GUI thread, now or later, unless the canvas goes first. It may destroy the canvas.
    using Done = std::function<void(const Outcome&)>;

    virtual ~Canvas() = default;

    /// The best kind for this Qt and this driver, as a child of `parent`. Throws GraphicsError.
    /// If the kind that Qt composes turns out not to work, it calls `useReadBack` later, which may destroy it.
    static std::unique_ptr<Canvas> create(const QString& backend, QWidget* parent,
                                          const std::function<void()>& useReadBack);
    /// The kind that works wherever anything can be drawn. Throws GraphicsError.
    static std::unique_ptr<Canvas> createReadBack(const QString& backend, QWidget* parent);

    virtual QWidget& widget() = 0;
    /// Brings the picture up to date.
    virtual void refresh(Content content, const Done& done) = 0;
    /// Draws a little of a rough picture again, finely.
    virtual void refine(const Done& done) { done({}); }
};

} // namespace sandbox
