#include "viewport/detail/Portrait.h"

#include <algorithm>

namespace sandbox {
namespace {

constexpr float glimpseDepth = 3.0F / Portrait::side; // in radii, behind what a pixel shows

/// Its rows are the picture's axes, and the way to the viewer.
glm::mat3 turnToView(int view)
{
    const double height = 1 - (2.0 * view + 1) / Portrait::viewCount;
    const double angle = view * 2 * pi / (std::numbers::phi * std::numbers::phi);
    const double aside = std::sqrt(1 - height * height);
    const Vec3 toward(aside * std::cos(angle), height, aside * std::sin(angle));
    const Vec3 across = perpendicularTo(toward);
    return glm::transpose(Mat3(across, glm::cross(toward, across), toward));
}

float spanned(const glm::vec2& from, const glm::vec2& a, const glm::vec2& b)
{
    return (a.x - from.x) * (b.y - from.y) - (a.y - from.y) * (b.x - from.x);
}

glm::ivec2 pixelOf(const glm::vec2& at)
{
    return glm::clamp(glm::ivec2(at), 0, Portrait::side - 1);
}

} // namespace

Portrait::Portrait(const Shell& shell, int view, bool showsBacks) : m_pixels(pixelCount)
{
    const glm::mat3 turn = turnToView(view);
    std::vector<glm::vec3> points(shell.points.size());
    std::ranges::transform(shell.points, points.begin(), [&](const glm::vec3& point) {
        const glm::vec3 seen = turn * point;
        return glm::vec3((glm::vec2(seen) + 1.0F) * (side / 2.0F), seen.z);
    });
    std::vector<std::pair<int, glm::vec3>> middles;
    for (int index = 0; const glm::uvec3& triangle : shell.triangles) {
        const std::array corners{points[triangle.x], points[triangle.y], points[triangle.z]};
        const float area = spanned(corners[0], corners[1], corners[2]);
        const int face = 2 * index++ + (area < 0 ? 1 : 0);
        if (area > 0 || (area < 0 && showsBacks)) {
            fill(corners, area, face);
            middles.emplace_back(face, (corners[0] + corners[1] + corners[2]) / 3.0F);
        }
    }
    for (const auto& [face, middle] : middles) {
        const glm::ivec2 at = pixelOf(middle);
        if (const std::size_t pixel = at.y * side + at.x; m_pixels[pixel].height < middle.z + glimpseDepth)
            m_glimpses.emplace_back(face, pixel);
    }
}

void Portrait::fill(const std::array<glm::vec3, 3>& corners, float area, int face)
{
    const auto& [a, b, c] = corners;
    const glm::ivec2 low = pixelOf(glm::vec2(glm::min(a, glm::min(b, c))) + 0.5F);
    const glm::ivec2 high = pixelOf(glm::vec2(glm::max(a, glm::max(b, c))) - 0.5F);
    const glm::vec2 step = glm::vec2(b.y - c.y, c.y - a.y) / area;
    for (int y = low.y; y <= high.y; ++y) {
        const glm::vec2 first = glm::vec2(low.x, y) + 0.5F;
        glm::vec2 shares = glm::vec2(spanned(first, b, c), spanned(first, c, a)) / area;
        for (int x = low.x; x <= high.x; ++x, shares += step) {
            const float last = 1 - shares.x - shares.y;
            if (!(shares.x >= 0 && shares.y >= 0 && last >= 0))
                continue;
            const float height = a.z * shares.x + b.z * shares.y + c.z * last;
            if (Pixel& pixel = m_pixels[y * side + x]; height > pixel.height)
                pixel = {height, face, shares};
        }
    }
}

} // namespace sandbox
