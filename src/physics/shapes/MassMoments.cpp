#include "physics/shapes/MassMoments.h"

namespace sandbox::physics {

MassMoments MassMoments::of(std::span<const Triangle> triangles)
{
    // Each triangle and the origin make a tetrahedron of signed volume.
    MassMoments sum;
    for (const auto& [a, b, c] : triangles) {
        const double volume = glm::dot(a, glm::cross(b, c)) / 6;
        const Vec3 total = a + b + c;
        const Mat3 spread = glm::outerProduct(a, a) + glm::outerProduct(b, b) + glm::outerProduct(c, c) +
                            glm::outerProduct(total, total);
        sum += {volume, total * (volume / 4), spread * (volume / 20)};
    }
    return sum;
}

MassMoments MassMoments::ofSphere(const Vec3& centre, double radius)
{
    const double volume = 4 * pi / 3 * radius * radius * radius;
    return {volume, centre * volume, (glm::outerProduct(centre, centre) + Mat3(radius * radius / 5)) * volume};
}

MassMoments MassMoments::scaled(double factor) const
{
    const double cube = factor * factor * factor;
    return {volume * cube, first * (cube * factor), second * (cube * factor * factor)};
}

MassMoments& MassMoments::operator+=(const MassMoments& other)
{
    volume += other.volume;
    first += other.first;
    second += other.second;
    return *this;
}

Mat3 MassMoments::unitInertia() const
{
    const Mat3 spread = second / volume - glm::outerProduct(centre(), centre());
    return Mat3(spread[0][0] + spread[1][1] + spread[2][2]) - spread;
}

} // namespace sandbox::physics
