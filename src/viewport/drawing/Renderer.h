#pragma once

#include "viewport/Shot.h"

#include <QImage>

class QRhi;
class QRhiCommandBuffer;
class QRhiTexture;

namespace sandbox {

struct RendererResources;

/// Draws a picture of placed objects, or any rectangle of it, into a texture with its top row first. It knows no
/// window. For the thread that owns its QRhi, which must outlive it. Throws GraphicsError.
class Renderer {
public:
    enum class Meshes {
        Simplified, ///< Where they are far away, and once a thread has got to them.
        Whole,      ///< Slower to draw, but the picture does not depend on when it is drawn.
    };

    /// Since the last update().
    struct Change {
        QRect stale;        ///< The pixels that are out of date, with shadows and shade.
        bool isSweeping;    ///< The view or the light is another.
        std::size_t places; ///< How many things have left or reached.
    };

    explicit Renderer(QRhi& rhi, Meshes meshes = Meshes::Simplified);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Call before drawing.
    Change update(const PlacedObjects& placed, const View& view, const Ambience& ambience = {});
    /// Cheaper forms of the meshes drawn so far are still being made.
    bool isSimplifying() const;
    /// Records into a frame that the caller has begun. The texture is valid until the next call.
    QRhiTexture& record(QRhiCommandBuffer& commands, const Shot& shot);
    /// In a frame of its own, read back.
    QImage draw(const Shot& shot);

private:
    std::unique_ptr<RendererResources> m_resources;
};

} // namespace sandbox
