#pragma once

#include "viewport/drawing/Passes.h"

namespace sandbox {

/// What a shot's surfaces read: the stale parts of the shadow maps, and the shade in corners.
class ShadePasses {
public:
    /// Adds all that it needs to `passes`.
    ShadePasses(RendererResources& resources, Passes& passes, const Shot& shot);

    void draw();

private:
    /// Texels of a depth map to draw again.
    struct DepthPatch {
        Targets::Kept map;
        QRect texels;
        DrawList list;
        int slot;
    };

    void planSun();
    void planLamps();
    void planOcclusion();
    void drawPatches(Targets::Kept map);
    void drawDepths(const Batch& batch, bool isShadow, int slot);
    void filter(Program program, QRhiShaderResourceBindings& source, Targets::Kept target, const QRect& pixels);

    RendererResources& m_resources;
    Passes& m_passes;
    const Shot& m_shot;
    Liberty m_liberty;
    std::vector<DepthPatch> m_patches;
    QRect m_unshaded; ///< The pixels whose occlusion is to be worked out.
    int m_lensSlot = 0;
};

} // namespace sandbox
