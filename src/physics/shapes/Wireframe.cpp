#include "physics/shapes/BodyShape.h"
#include "physics/shapes/Solid.h"

namespace sandbox::physics {
namespace {

class Wires {
public:
    explicit Wires(std::size_t mostEdges) : m_mostEdges(mostEdges) {}

    void operator()(const Convex& convex)
    {
        for (const Convex::Face& face : convex.faces)
            addLoop(face.count, [&](std::size_t i) { return convex.points[convex.corners[face.first + i]]; });
        constexpr std::size_t segments = 32;
        for (int axis = 0; axis < 3 && convex.radius > 0; ++axis)
            addLoop(segments, [&](std::size_t i) {
                const double angle = 2 * pi * (static_cast<double>(i) + 0.5) / segments;
                const Vec3 out = Mat3(1)[axis] * std::cos(angle) + Mat3(1)[(axis + 1) % 3] * std::sin(angle);
                return convex.support(out) + out * convex.radius;
            });
    }

    void operator()(const ScaledSolid& fitted)
    {
        for (const Convex& piece : fitted.solid->pieces())
            (*this)(piece.scaled(fitted.scale));
    }

    void operator()(const TriangleShape& shape)
    {
        for (std::size_t t = 0; t < std::min(shape.surface->size(), m_mostEdges); ++t)
            addLoop(3, [&](std::size_t i) { return transformPoint(shape.fromSurface, shape.surface->triangle(t)[i]); });
    }

    std::vector<Vec3> ends;

private:
    template <typename PointAt>
    void addLoop(std::size_t count, const PointAt& pointAt)
    {
        for (std::size_t i = 0; i < count && ends.size() < m_mostEdges * 2; ++i)
            ends.insert(ends.end(), {pointAt(i), pointAt((i + 1) % count)});
    }

    std::size_t m_mostEdges;
};

} // namespace

std::vector<Vec3> wireframe(const BodyShape& shape, std::size_t mostEdges)
{
    Wires wires(mostEdges);
    for (const Part& part : shape.parts)
        std::visit(wires, part.shape);
    return std::move(wires.ends);
}

} // namespace sandbox::physics
