#pragma once

#include "viewport/detail/Collapser.h"

namespace sandbox {

/// A shell as it is seen from one side, by parallel rays, in a small picture that the processor draws.
class Portrait {
public:
    static constexpr int side = 48; ///< Pixels across the unit sphere.
    static constexpr std::size_t pixelCount = std::size_t{side} * side;
    static constexpr int viewCount = 16; ///< Spread evenly all round.

    struct Pixel {
        float height = -2;   ///< Toward the viewer.
        int face = -1;       ///< Twice the triangle's index, plus one for its back.
        glm::vec2 shares{0}; ///< Of its first two corners.
    };

    Portrait(const Shell& shell, int view, bool showsBacks);

    const std::vector<Pixel>& pixels() const { return m_pixels; }
    /// Each face that is seen, though it may be too thin to have a pixel, with the pixel of its middle.
    const std::vector<std::pair<int, std::size_t>>& glimpses() const { return m_glimpses; }

private:
    void fill(const std::array<glm::vec3, 3>& corners, float area, int face);

    std::vector<Pixel> m_pixels;
    std::vector<std::pair<int, std::size_t>> m_glimpses;
};

} // namespace sandbox
