#pragma once

#include "viewport/drawing/Renderer.h"
#include "viewport/gpu/GraphicsDevice.h"

namespace sandbox {

/// Takes finished pictures of scenes, with no window. Throws GraphicsError.
class Snapshot {
public:
    explicit Snapshot(const QString& backend) : m_device(backend), m_renderer(m_device.rhi(), Renderer::Meshes::Whole)
    {
    }

    /// In tiles, so any size works.
    QImage take(const PlacedObjects& placed, const Camera& camera, const QSize& size, const Ambience& ambience = {});

private:
    GraphicsDevice m_device;
    Renderer m_renderer;
};

} // namespace sandbox
