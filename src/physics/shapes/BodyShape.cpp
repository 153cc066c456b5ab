#include "physics/shapes/BodyShape.h"

#include "physics/BulletMath.h"
#include "physics/Settings.h"
#include "physics/shapes/Solid.h"

#include <algorithm>
#include <utility>

namespace sandbox::physics {
namespace {

std::pair<Quat, Vec3> principalAxes(const Mat3& m)
{
    btMatrix3x3 tensor(m[0][0], m[1][0], m[2][0], m[0][1], m[1][1], m[2][1], m[0][2], m[1][2], m[2][2]);
    btMatrix3x3 axes;
    tensor.diagonalize(axes, 1e-9, 30);
    btQuaternion q;
    axes.getRotation(q);
    const Vec3 moments(tensor[0][0], tensor[1][1], tensor[2][2]);
    return {glm::normalize(Quat(q.w(), q.x(), q.y(), q.z())),
            glm::max(moments, std::max(longest(moments) * settings::leastMomentShare, 1e-18))};
}

std::optional<double> uniformScale(const Mat4& matrix)
{
    const Vec3 scale = glm::abs(Transform::fromMatrix(matrix).scale);
    return longest(scale) - shortest(scale) <= longest(scale) * 1e-4 ? std::optional(scale.x) : std::nullopt;
}

/// Enough for the flats to stay within the plane slop of the circle, on all but huge ones.
int sidesFor(double radius)
{
    return std::clamp(static_cast<int>(pi * std::sqrt(radius / (2 * settings::planeSlop)) / 4) * 4 + 4, 24, 128);
}

double radiusOf(const BodyShape& shape)
{
    double squared = 0;
    const auto takeIn = [&](const Vec3& point) {
        squared = std::max(squared, squaredLength(point - shape.centreOfMass));
    };
    if (const auto* fitted = shape.parts.size() == 1 ? std::get_if<ScaledSolid>(&shape.parts[0].shape) : nullptr) {
        for (const glm::vec3& point : fitted->solid->surface().points())
            takeIn(Vec3(point) * fitted->scale);
    } else {
        std::ranges::for_each(shape.bounds.corners(), takeIn);
    }
    return std::sqrt(squared);
}

class ShapeBuilder {
public:
    ShapeBuilder(bool dynamic, SolidCache& cache) : m_dynamic(dynamic), m_cache(cache) {}

    void addColliders(const Object& object, const NodeSettings& settings)
    {
        bool isAdded = false;
        for (const PlacedCollider& placed : object.colliders) {
            if (Mat3(placed.toObject) == Mat3(0))
                continue; // a scale of zero switches a collider off
            m_blank.material = settings.applyTo(placed.collider->material);
            m_blank.filter = placed.collider->filter;
            m_blank.trigger = placed.trigger;
            if (!placed.collider->isFittedPiece() || object.meshes.empty())
                std::visit([&](const auto& shape) { add(shape, placed.toObject); }, placed.collider->shape);
            else if (!std::exchange(isAdded, true)) // together they stand for the solid that they were cut from
                addMeshes(object.meshes, false);
        }
    }

    void addGuessed(const Object& object)
    {
        m_blank.material = object.settings.applyTo({});
        const ColliderKind kind = object.settings.collider;
        if (kind == ColliderKind::Box)
            addConvex(Convex::box(object.bounds));
        else if (kind == ColliderKind::Sphere)
            addConvex(Convex::swollen({object.bounds.centre()}, object.size() / 2));
        else
            addMeshes(object.meshes, kind == ColliderKind::Hull);
    }

    BodyShape finish(const Object& object)
    {
        for (const Part& part : m_shape.parts)
            m_shape.bounds.add(part.bounds);
        if (m_shape.bounds.isEmpty())
            m_shape.bounds = {Vec3(-0.5), Vec3(0.5)}; // a body with no collider still needs an inertia
        const double size = std::max(longest(m_shape.bounds.size()), 1e-6);
        if (m_moments.volume < size * size * size * 1e-6) // a sheet weighs as a thin slab
            m_moments = MassMoments::of(
                Convex::box(m_shape.bounds.grown(size * settings::sheetThicknessShare / 2)).triangles());
        const Motion motion = object.motion() ? *object.motion() : Motion{};
        m_shape.mass = object.settings.mass.value_or(motion.mass.value_or(m_moments.volume * settings::density));
        m_shape.centreOfMass = motion.centreOfMass ? object.stretch * *motion.centreOfMass : m_moments.centre();
        std::tie(m_shape.inertiaAxes, m_shape.inertia) = principalAxes(m_moments.unitInertia());
        m_shape.inertia *= m_shape.mass > 0 ? m_shape.mass : settings::immovableMass;
        if (motion.inertia) {
            const double growth = motion.mass > 0 && m_shape.mass > 0 ? m_shape.mass / *motion.mass : 1;
            m_shape.inertia = *motion.inertia * growth;
            m_shape.inertiaAxes = motion.inertiaOrientation;
        }
        if (m_dynamic) {
            m_shape.rolling = !m_mayRoll ? Rolling::Never : (m_hasMesh ? Rolling::Resisted : Rolling::Free);
            m_shape.rollingThickness = shortest(m_shape.bounds.size());
        }
        m_shape.radius = radiusOf(m_shape);
        return std::move(m_shape);
    }

private:
    void addPart(decltype(Part::shape) shape, const Bounds& bounds, const MassMoments& moments)
    {
        const Convex* convex = std::get_if<Convex>(&shape);
        m_mayRoll = m_mayRoll || !convex || convex->points.size() != 8;
        const auto* fitted = std::get_if<ScaledSolid>(&shape);
        m_shape.hasSolid = m_shape.hasSolid || fitted;
        m_shape.hasDenseSolid = m_shape.hasDenseSolid || (fitted && fitted->solid->isDense());
        const double wall = fitted ? fitted->solid->wallThickness() * fitted->scale : shortest(bounds.size());
        if (m_dynamic)
            m_shape.wallThickness = std::min(m_shape.wallThickness, wall);
        Part& part = m_shape.parts.emplace_back(m_blank);
        part.shape = std::move(shape);
        part.bounds = bounds;
        if (part.trigger == noNode)
            m_moments += moments;
    }

    void addConvex(const Convex& convex)
    {
        addPart(convex, convex.bounds,
                convex.points.size() == 1 ? MassMoments::ofSphere(convex.centre, convex.radius)
                                          : MassMoments::of(convex.triangles()));
    }

    void addHull(std::vector<Vec3> points, const Mat4& matrix)
    {
        for (Vec3& point : points)
            point = transformPoint(matrix, point);
        addConvex(Convex::hull(points, 0));
    }

    /// Scenery collides as its exact triangles.
    void addMeshes(std::span<const PlacedMesh> meshes, bool wantsHull)
    {
        m_hasMesh = true;
        if (!m_dynamic && !wantsHull) {
            for (const PlacedMesh& mesh : meshes) {
                if (glm::determinant(mesh.toObject) == 0) // flattened, so no query can be mapped into it
                    addMeshes(std::span(&mesh, 1), true);
                else
                    addPart(
                        TriangleShape{{mesh.mesh, &mesh.mesh->surface()}, mesh.toObject, glm::inverse(mesh.toObject)},
                        mesh.mesh->bounds().transformed(mesh.toObject), {});
            }
            return;
        }
        const ScaledSolid fitted = m_cache.solidOf(meshes, wantsHull);
        if (!fitted.solid)
            return;
        const auto& [solid, scale] = fitted;
        const MassMoments moments = solid->moments().scaled(scale);
        // Only a hull knows what is inside it, as a trigger or scenery must.
        if (const auto& convex = solid->convex(); convex && (!solid->collidesAsMesh() || !m_dynamic))
            addPart(convex->scaled(scale), convex->bounds.transformed(Mat4(Mat3(scale))), moments);
        else
            addPart(fitted, solid->bounds().transformed(Mat4(Mat3(scale))), moments);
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
        const auto surface = std::make_shared<const Surface>(std::vector<glm::vec3>{c[0], c[1], c[4], c[5]},
                                                             std::vector<glm::uvec3>{{0, 2, 3}, {0, 3, 1}});
        addPart(TriangleShape{surface, matrix, glm::inverse(matrix), !plane.doubleSided}, bounds.transformed(matrix),
                {});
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
    bool m_mayRoll = false;
    bool m_hasMesh = false;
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
        builder.addGuessed(object);
    else
        builder.addColliders(object, arranging ? object.settings : NodeSettings{});
    return builder.finish(object);
}

BodyShape BodyShape::ground()
{
    constexpr double half = 1e5;
    BodyShape shape;
    shape.bounds = {Vec3(-half), Vec3(half, 0, half)};
    shape.parts.push_back({Convex::box(shape.bounds), shape.bounds});
    return shape;
}

bool BodyShape::mayBeHollow() const
{
    const auto* fitted = parts.empty() ? nullptr : std::get_if<ScaledSolid>(&parts[0].shape);
    return parts.size() > 1 || (fitted && !fitted->solid->convex());
}

} // namespace sandbox::physics
