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
    std::vector<DepthPatch> m_patches;
    std::optional<int> m_lensSlot; ///< If the shot has occlusion.
};

} // namespace sandbox
