#include "physics/shapes/BodyShape.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

constexpr double density = 500; // kg/m³, as of wood

std::optional<double> uniformScale(const Mat4& matrix)
{
    const Vec3 scale = glm::abs(Transform::fromMatrix(matrix).scale);
    return longest(scale) - shortest(scale) <= longest(scale) * 1e-4 ? std::optional(scale.x) : std::nullopt;
}

/// Enough for the flats to stay within 0.3 mm of the circle, on all but huge ones.
int sidesFor(double radius)
{
    return std::clamp(static_cast<int>(pi * std::sqrt(radius / 6e-4) / 4) * 4 + 4, 24, 128);
}

class ShapeBuilder {
public:
    ShapeBuilder(bool dynamic, SolidCache& cache) : m_dynamic(dynamic), m_cache(cache) {}

    void addCollider(const PlacedCollider& placed, const NodeSettings& settings)
    {
        if (Mat3(placed.toObject) == Mat3(0))
            return; // a scale of zero switches a collider off
        m_blank.material = settings.applyTo(placed.collider->material);
        m_blank.filter = placed.collider->filter;
        m_blank.trigger = placed.trigger;
        std::visit([&](const auto& shape) { add(shape, placed.toObject); }, placed.collider->shape);
    }

    void addGuessed(std::span<const PlacedMesh> meshes, const Object& object)
    {
        m_blank.material = object.settings.applyTo({});
        const ColliderKind kind = object.settings.collider;
        if (kind == ColliderKind::Box)
            addConvex(Convex::box(object.bounds));
        else if (kind == ColliderKind::Sphere)
            addConvex(Convex::swollen({object.bounds.centre()}, object.size() / 2));
        else
            addMeshes(meshes, kind == ColliderKind::Hull);
    }

    BodyShape finish(const Object& object)
    {
        for (const Part& part : m_shape.parts)
            m_shape.bounds.add(part.bounds);
        if (m_shape.bounds.isEmpty())
            m_shape.bounds = {Vec3(-0.5), Vec3(0.5)}; // a body with no collider still needs an inertia
        const double size = std::max(longest(m_shape.bounds.size()), 1e-6);
        if (m_moments.volume < size * size * size * 1e-6) // a sheet weighs as a thin slab
            m_moments = MassMoments::of(Convex::box(m_shape.bounds.grown(size * 0.005)).triangles());
        const Motion motion = object.motion() ? *object.motion() : Motion{};
        m_shape.mass = object.settings.mass.value_or(motion.mass.value_or(m_moments.volume * density));
        m_shape.centreOfMass = motion.centreOfMass ? object.stretch * *motion.centreOfMass : m_moments.centre();
        m_shape.unitInertia = m_moments.unitInertia();
        for (const Vec3& corner : m_shape.bounds.corners())
            m_shape.radius = std::max(m_shape.radius, glm::distance(corner, m_shape.centreOfMass));
        return std::move(m_shape);
    }

private:
    void addPart(Part part, const MassMoments& moments)
    {
        for (const Convex& piece : part.pieces) {
            part.bounds.add(piece.bounds);
            m_shape.isBoxy = m_shape.isBoxy && piece.points.size() == 8;
        }
        if (part.trigger == noNode)
            m_moments += moments;
        m_shape.parts.push_back(std::move(part));
    }

    void addConvex(Convex convex)
    {
        const MassMoments moments = convex.points.size() == 1 ? MassMoments::ofSphere(convex.centre, convex.radius)
                                                              : MassMoments::of(convex.triangles());
        Part part = m_blank;
        part.bulk = moments.volume;
        part.pieces.push_back(std::move(convex));
        addPart(std::move(part), moments);
    }

    void addHull(std::vector<Vec3> points, const Mat4& matrix)
    {
        for (Vec3& point : points)
            point = transformPoint(matrix, point);
        addConvex(Convex::hull(points, 0));
    }

    static void setSurface(Part& part, std::shared_ptr<const Surface> surface, const Mat4& matrix)
    {
        part.surface = std::move(surface);
        part.fromSurface = matrix;
        part.toSurface = glm::inverse(matrix);
    }

    /// Scenery collides as its exact triangles.
    void addMeshes(std::span<const PlacedMesh> meshes, bool convex)
    {
        if (!m_dynamic && !convex) {
            for (const PlacedMesh& mesh : meshes) {
                if (glm::determinant(mesh.toObject) == 0) { // flattened, so no query can be mapped into it
                    addMeshes(std::span(&mesh, 1), true);
                    continue;
                }
                Part part = m_blank;
                setSurface(part, {mesh.mesh, &mesh.mesh->surface()}, mesh.toObject);
                part.bounds = mesh.mesh->bounds().transformed(mesh.toObject);
                addPart(std::move(part), {});
            }
            return;
        }
        const auto [solid, scale] = m_cache.solidOf(meshes, convex);
        if (!solid)
            return;
        Part part = m_blank;
        for (const Convex& piece : solid->pieces)
            part.pieces.push_back(piece.scaled(scale));
        if (solid->surface)
            setSurface(part, {solid, &*solid->surface}, Mat4(Mat3(scale)));
        part.oneSided = solid->isClosed;
        part.bulk = solid->hullVolume * scale * scale * scale;
        addPart(std::move(part), solid->moments.scaled(scale));
    }

    void add(const BoxShape& box, const Mat4& matrix)
    {
        const Bounds bounds = boundsOf(box);
        const Vec3 placedSize = bounds.transformed(matrix).size();
        const double volume = box.size.x * box.size.y * box.size.z * std::abs(glm::determinant(matrix));
        if (placedSize.x * placedSize.y * placedSize.z <= volume * (1 + 1e-9)) {
            addConvex(Convex::box(bounds.transformed(matrix)));
            return;
        }
        const std::array<Vec3, 8> corners = bounds.corners();
        addHull({corners.begin(), corners.end()}, matrix);
    }

    void add(const SphereShape& sphere, const Mat4& matrix)
    {
        add(RodShape{true, 0, sphere.radius, sphere.radius}, matrix);
    }

    void add(const RodShape& rod, const Mat4& matrix)
    {
        const std::optional<double> scale = uniformScale(matrix);
        if (rod.capsule && scale && rod.radiusTop == rod.radiusBottom) {
            std::vector<Vec3> ends{transformPoint(matrix, up * (rod.height / 2))};
            if (rod.height > 0)
                ends.push_back(transformPoint(matrix, up * (-rod.height / 2)));
            addConvex(Convex::swollen(std::move(ends), rod.radiusTop * *scale));
            return;
        }
        std::vector<Vec3> points;
        const int sides = sidesFor(std::max(rod.radiusTop, rod.radiusBottom) * glm::length(Vec3(matrix[0])));
        for (const auto& [y, radius] :
             {std::pair(rod.height / 2, rod.radiusTop), std::pair(-rod.height / 2, rod.radiusBottom)}) {
            if (rod.capsule)
                std::ranges::copy(pointsOnSphere(up * y, radius, 400), std::back_inserter(points));
            for (int i = 0; i < sides && !rod.capsule; ++i)
                points.emplace_back(radius * std::cos(2 * pi * i / sides), y, radius * std::sin(2 * pi * i / sides));
        }
        addHull(std::move(points), matrix);
    }

    void add(const PlaneShape& plane, const Mat4& matrix)
    {
        const Bounds bounds = boundsOf(plane);
        const std::array<Vec3, 8> c = bounds.corners();
        if (m_dynamic || glm::determinant(matrix) == 0) {
            addHull({c[0], c[1], c[4], c[5]}, matrix);
            return;
        }
        Part part = m_blank;
        setSurface(part,
                   std::make_shared<const Surface>(std::vector<glm::vec3>{c[0], c[1], c[4], c[5]},
                                                   std::vector<glm::uvec3>{{0, 2, 3}, {0, 3, 1}}),
                   matrix);
        part.oneSided = !plane.doubleSided;
        part.bounds = bounds.transformed(matrix);
        addPart(std::move(part), {});
    }

    void add(const MeshShape& shape, const Mat4& matrix)
    {
        const PlacedMesh mesh{shape.mesh, matrix, noNode, false};
        addMeshes(std::span(&mesh, 1), shape.convexHull || m_blank.trigger != noNode);
    }

    bool m_dynamic;
    SolidCache& m_cache;
    Part m_blank; ///< The material and filter of the parts being added.
    BodyShape m_shape;
    MassMoments m_moments;
};

} // namespace

bool isDynamic(const Object& object, Purpose purpose)
{
    return purpose == Purpose::Arrange ? object.role == Role::Prop : object.motion() && !object.motion()->kinematic;
}

BodyShape BodyShape::of(const Object& object, Purpose purpose, SolidCache& cache)
{
    const bool arranging = purpose == Purpose::Arrange;
    ShapeBuilder builder(isDynamic(object, purpose), cache);
    const bool overridden = arranging && object.settings.collider != ColliderKind::Automatic && !object.meshes.empty();
    if (arranging && (object.colliders.empty() || overridden))
        builder.addGuessed(object.meshes, object);
    else
        for (const PlacedCollider& collider : object.colliders)
            builder.addCollider(collider, arranging ? object.settings : NodeSettings{});
    return builder.finish(object);
}

BodyShape BodyShape::ground()
{
    constexpr double half = 1e5;
    BodyShape shape;
    shape.bounds = {Vec3(-half), Vec3(half, 0, half)};
    shape.parts.push_back({{Convex::box(shape.bounds)}});
    shape.parts[0].bounds = shape.bounds;
    return shape;
}

std::vector<Vec3> wireframe(const BodyShape& shape, std::size_t mostEdges)
{
    std::vector<Vec3> ends;
    const auto addLoop = [&](std::size_t count, auto&& pointAt) {
        for (std::size_t i = 0; i < count && ends.size() < mostEdges * 2; ++i)
            ends.insert(ends.end(), {pointAt(i), pointAt((i + 1) % count)});
    };
    for (const Part& part : shape.parts) {
        for (const Convex& piece : part.pieces) {
            for (const Convex::Face& face : piece.faces)
                addLoop(face.count, [&](std::size_t i) { return piece.points[piece.corners[face.first + i]]; });
            constexpr std::size_t segments = 32;
            for (int axis = 0; axis < 3 && piece.radius > 0; ++axis)
                addLoop(segments, [&](std::size_t i) {
                    const double angle = 2 * pi * (static_cast<double>(i) + 0.5) / segments;
                    const Vec3 out = Mat3(1)[axis] * std::cos(angle) + Mat3(1)[(axis + 1) % 3] * std::sin(angle);
                    return piece.support(out) + out * piece.radius;
                });
        }
        for (std::size_t t = 0; part.pieces.empty() && t < std::min(part.surface->size(), mostEdges); ++t)
            addLoop(3, [&](std::size_t i) { return transformPoint(part.fromSurface, part.surface->triangle(t)[i]); });
    }
    return ends;
}

} // namespace sandbox::physics
