#pragma once

#include "viewport/gpu/Rhi.h"

#include <array>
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

/// Keeps the last few colour targets, and those that hold their contents from pass to pass.
class Targets {
public:
    enum class Use { Picture, Mask };
    enum class Kept { SunShadows, LampShadows, Depth, NoisyOcclusion, BlurredOcclusion, Occlusion, Count };

    explicit Targets(QRhi& rhi);

    Target& colour(Use use, const QSize& size, int sampleCount);
    Target& kept(Kept which) { return m_kept.at(static_cast<std::size_t>(which)); }
    /// Returns whether it had to grow, which loses its contents. Its texture stays the same object.
    bool makeRoom(Kept which, const QSize& size);

private:
    void attach(Target& target, const QRhiTextureRenderTargetDescription& description, int kind,
                QRhiTextureRenderTarget::Flags flags);

    using Key = std::tuple<Use, int, int, int>;

    QRhi& m_rhi;
    std::map<int, std::unique_ptr<QRhiRenderPassDescriptor>>
        m_passes; ///< By sample count; 0 for depth alone, -1 for colour alone.
    std::list<std::pair<Key, Target>> m_recent;
    std::array<Target, static_cast<std::size_t>(Kept::Count)> m_kept;
};

} // namespace sandbox
