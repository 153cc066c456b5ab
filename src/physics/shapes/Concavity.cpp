#include "physics/shapes/Concavity.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

constexpr int gaugeDepth = 4; // it asks too seldom for a finer field to pay

} // namespace

ConcavityGauge::ConcavityGauge(const Surface& surface)
    : m_surface(surface), m_field(surface, Adjacency(surface), gaugeDepth)
{
}

double ConcavityGauge::sample(const Vec3& point, Reading& worst) const
{
    const DistanceField::Nearest nearest = m_field.nearest(point);
    if (nearest.distance <= worst.distance)
        return nearest.distance;
    // An open surface is solid behind, but for the inside of a bowl that is one sheet. In front, it may be set into
    // another part.
    if (!nearest.isClosed) {
        const auto cover = m_surface.cast({point, glm::normalize(Vec3(0.013, 1, 0.007))}, infinity);
        if (cover && cover->normal.y > 0)
            return -nearest.distance;
    }
    worst = {nearest.distance, {point - nearest.normal * nearest.distance, nearest.normal}};
    return nearest.distance;
}

ConcavityGauge::Reading ConcavityGauge::measure(std::span<const Triangle> hull, double negligible, double enough) const
{
    constexpr double slack = 1.15;     // times the worst so far, which a part must be able to beat
    constexpr double smallPart = 0.14; // of the surface's size: such a part hides little if its middle lies close
    struct Part {
        Triangle triangle;
        double bound; ///< No point of it stands off by more.
        bool operator<(const Part& other) const { return bound < other.bound; }
    };
    const auto radiusOf = [](const Triangle& t, const Vec3& middle) {
        return std::sqrt(
            std::max({squaredLength(t[0] - middle), squaredLength(t[1] - middle), squaredLength(t[2] - middle)}));
    };
    thread_local std::vector<Part> parts;
    parts.clear();
    for (const Triangle& face : hull) // its corners lie on the surface
        if (const double bound = radiusOf(face, (face[0] + face[1] + face[2]) / 3.0) * 0.75; bound > negligible)
            parts.push_back({face, bound});
    std::ranges::make_heap(parts, std::less());

    Reading worst;
    while (!parts.empty() && parts[0].bound > std::max(worst.distance * slack, negligible) &&
           worst.distance <= enough) {
        std::ranges::pop_heap(parts, std::less());
        const auto [t, bound] = parts.back();
        parts.pop_back();
        const Vec3 middle = (t[0] + t[1] + t[2]) / 3.0;
        const double radius = radiusOf(t, middle);
        const double distance = sample(middle, worst);
        // The distance seldom grows as fast as it could, and least where the hull runs along the surface.
        const double growth = radius > smallPart ? radius / 2 : std::min(radius / 2, std::abs(distance) + radius / 16);
        const Vec3 lengths(squaredLength(t[0] - t[1]), squaredLength(t[1] - t[2]), squaredLength(t[2] - t[0]));
        const int i = lengths.x == longest(lengths) ? 0 : (lengths.y == longest(lengths) ? 1 : 2);
        const Vec3 split = (t[i] + t[(i + 1) % 3]) / 2.0;
        for (const Triangle& half :
             {Triangle{t[i], split, t[(i + 2) % 3]}, Triangle{split, t[(i + 1) % 3], t[(i + 2) % 3]}}) {
            parts.push_back({half, std::min(bound, distance + growth)});
            std::ranges::push_heap(parts, std::less());
        }
    }
    return worst;
}

} // namespace sandbox::physics
