#pragma once

#include "viewport/gpu/Rhi.h"

#include <list>
#include <map>

namespace sandbox {

/// A texture to draw into, with what a pass needs around it.
struct Target {
    std::unique_ptr<QRhiTexture> texture;
    std::unique_ptr<QRhiRenderBuffer> samples;
    std::unique_ptr<QRhiRenderBuffer> depth;
    std::unique_ptr<QRhiTextureRenderTarget> target;
};

/// Keeps the last few colour targets, and the shadow map.
class Targets {
public:
    enum class Use { Picture, Mask };

    explicit Targets(QRhi& rhi);

    Target& colour(Use use, const QSize& size, int sampleCount);
    /// Keeps its contents from pass to pass.
    Target& shadowMap() { return m_shadowMap; }
    /// Loses them.
    void resizeShadowMap(int side);

private:
    void attach(Target& target, const QRhiTextureRenderTargetDescription& description, int kind,
                QRhiTextureRenderTarget::Flags flags);

    using Key = std::tuple<Use, int, int, int>;

    QRhi& m_rhi;
    std::map<int, std::unique_ptr<QRhiRenderPassDescriptor>> m_passes; ///< By sample count; 0 for depth alone.
    std::list<std::pair<Key, Target>> m_recent;
    Target m_shadowMap;
};

} // namespace sandbox
