#include "content/Terrain.h"

#include <glm/gtc/noise.hpp>

namespace sandbox::content {

double Terrain::heightAt(double x, double z) const
{
    const Vec2 at(x, z);
    const double rolling = 5 * glm::perlin(at / 34.0 + m_offset) + 1.3 * glm::perlin(at / 11.0 + m_offset);
    const double distance = glm::length(at);
    return (rolling + 0.8) * glm::smoothstep(11.0, 28.0, distance) +
           (9 + rolling) * glm::smoothstep(35.0, 95.0, distance);
}

Model Terrain::model() const
{
    constexpr int half = 32; // cells
    // Cells grow toward the rim, where they are seen only from afar.
    const auto coordinate = [](int cell) { return cell * (1.6 + std::abs(cell) * 0.05); };
    const auto corner = [&](int column, int row) {
        return Vec3(coordinate(column), heightAt(coordinate(column), coordinate(row)), coordinate(row));
    };
    Piece ground({Vec3(1), 1});
    for (int row = -half; row < half; ++row) {
        for (int column = -half; column < half; ++column) {
            const std::array<Vec3, 4> c{corner(column, row), corner(column, row + 1), corner(column + 1, row + 1),
                                        corner(column + 1, row)};
            for (const Triangle& triangle : {Triangle{c[0], c[1], c[2]}, Triangle{c[0], c[2], c[3]}}) {
                const Vec3 middle = (triangle[0] + triangle[1] + triangle[2]) / 3.0;
                const Vec2 at(middle.x, middle.z);
                const double dryness =
                    0.35 + 0.5 * glm::perlin(at / 16.0 - m_offset) + 0.22 * glm::perlin(at * 1.7) + middle.y * 0.025;
                ground.flatTriangle(triangle,
                                    glm::mix(colour(0x5C8F4A), colour(0x9DB162), glm::clamp(dryness, 0.0, 1.0)));
            }
        }
    }
    return {{ground}};
}

} // namespace sandbox::content
