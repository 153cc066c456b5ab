#include "scene/Stage.h"

#include <algorithm>

namespace sandbox {
namespace {

bool showsBacks(const Mesh& mesh)
{
    return std::ranges::any_of(mesh.geometry().primitives,
                               [](const Primitive& primitive) { return primitive.material->doubleSided; });
}

/// As a lone sheet does from behind, where it is not drawn.
bool showsOnlyBacks(const Stage& stage, const Vec3& direction)
{
    for (std::size_t i = 0; i < stage.layout().meshes.size(); ++i) {
        const Mesh& mesh = *stage.layout().meshes[i].mesh;
        if (constexpr std::size_t fewTriangles = 1000;
            mesh.triangleCount() > fewTriangles || mesh.triangleCount() == 0 || showsBacks(mesh))
            return false;
        const bool mirrored = glm::determinant(stage.meshMatrix(i)) < 0;
        for (std::size_t t = 0; t < mesh.surface().size(); ++t)
            if (glm::dot(areaVector(transformed(mesh.surface().triangle(t), stage.meshMatrix(i), mirrored)),
                         direction) < 0)
                return false;
    }
    return !stage.layout().meshes.empty();
}

} // namespace

Stage::Stage(std::shared_ptr<const Layout> layout)
{
    replaceLayout(std::move(layout));
}

void Stage::replaceLayout(std::shared_ptr<const Layout> layout)
{
    m_layout = std::move(layout);
    m_poses.resize(m_layout->objects.size());
    m_meshMatrices.resize(m_layout->meshes.size());
    m_meshBounds.resize(m_layout->meshes.size());
    m_runBounds.assign(m_meshBounds.runCount(), {});
    m_extent = {};
    for (ObjectId id = 0; id < std::ssize(m_layout->objects); ++id)
        place(id, object(id).pose);
}

std::vector<Bounds> Stage::changesSince(const Stage& earlier) const
{
    std::vector<Bounds> changes;
    const auto note = [&](const Bounds& box) {
        constexpr std::size_t mostKept = 256; // beyond this, one box around the rest serves as well
        if (changes.size() < mostKept)
            changes.emplace_back();
        changes.back().add(box);
    };
    const auto compare = [&](std::size_t was, std::size_t is) {
        if (earlier.m_meshMatrices[was] != m_meshMatrices[is]) {
            note(earlier.m_meshBounds[was]);
            note(m_meshBounds[is]);
        }
    };
    std::size_t end = m_layout->meshes.size();
    if (m_layout == earlier.m_layout) {
        for (std::size_t run = 0; run < m_runBounds.size(); ++run)
            if (!m_meshMatrices.sharesRun(run, earlier.m_meshMatrices))
                for (std::size_t i = run * runLength; i < std::min((run + 1) * runLength, end); ++i)
                    compare(i, i);
        return changes;
    }

    const auto isSame = [&](std::size_t was, std::size_t is) {
        const PlacedMesh& a = earlier.m_layout->meshes[was];
        const PlacedMesh& b = m_layout->meshes[is];
        return a.mesh == b.mesh && a.hidden == b.hidden && earlier.object(a.object).node == object(b.object).node;
    };
    // Most edits add or remove one stretch of the list.
    std::size_t first = 0;
    std::size_t oldEnd = earlier.m_layout->meshes.size();
    for (; first < std::min(oldEnd, end) && isSame(first, first); ++first)
        compare(first, first);
    while (first < std::min(oldEnd, end) && isSame(oldEnd - 1, end - 1))
        compare(--oldEnd, --end);
    for (std::size_t i = first; i < oldEnd; ++i)
        note(earlier.m_meshBounds[i]);
    for (std::size_t i = first; i < end; ++i)
        note(m_meshBounds[i]);
    return changes;
}

void Stage::setPose(ObjectId id, const Pose& pose)
{
    if (pose != m_poses[id])
        place(id, pose);
}

void Stage::place(ObjectId id, const Pose& pose)
{
    m_poses.set(id, pose);
    const Mat4 world = pose.matrix();
    const auto [first, count] = object(id).meshes;
    for (std::size_t i = first; i < first + count; ++i) {
        const PlacedMesh& part = m_layout->meshes[i];
        const Mat4 matrix = world * part.toObject;
        const Bounds bounds = part.mesh->bounds().transformed(matrix);
        m_meshMatrices.set(i, matrix);
        m_meshBounds.set(i, bounds);
        m_runBounds[i / runLength].add(bounds);
        m_extent.add(bounds);
    }
}

Bounds Stage::boundsOf(std::span<const ObjectId> ids) const
{
    Bounds result;
    for (const ObjectId id : ids)
        result.add(boundsOf(id));
    return result;
}

double Stage::reach(std::span<const ObjectId> ids, const Vec3& direction) const
{
    double farthest = -infinity;
    for (const ObjectId id : ids) {
        const auto [first, count] = object(id).meshes;
        for (std::size_t i = first; i < first + count; ++i) {
            const Bounds& box = m_meshBounds[i];
            if (glm::dot(box.centre(), direction) + glm::dot(box.size(), glm::abs(direction)) / 2 <= farthest)
                continue;
            const Vec4 along = Vec4(direction, 0) * m_meshMatrices[i];
            for (const Vertex& vertex : m_layout->meshes[i].mesh->geometry().vertices)
                farthest = std::max(farthest, glm::dot(along, Vec4(vertex.position, 1)));
        }
    }
    return farthest;
}

Vec3 Stage::shiftOnto(std::span<const ObjectId> ids, const Vec3& point, const Vec3& normal) const
{
    const Vec3 middle = boundsOf(ids).centre();
    const Vec3 shift = point - middle + normal * (reach(ids, -normal) + glm::dot(middle, normal));
    return isFinite(shift) ? shift : Vec3(0);
}

void Stage::pickMesh(std::size_t index, const Ray& ray, bool solidBacks, std::optional<Hit>& nearest) const
{
    const PlacedMesh& part = m_layout->meshes[index];
    const Mat4 toMesh = glm::inverse(m_meshMatrices[index]);
    const Ray local{transformPoint(toMesh, ray.origin), Mat3(toMesh) * ray.direction};
    const double limit = nearest ? nearest->distance : infinity;
    if (const auto hit = part.mesh->cast(local, limit, !solidBacks && !showsBacks(*part.mesh))) {
        const Vec3 normal = unitOr(hit->normal * Mat3(toMesh), up);
        nearest = Hit{part.object, ray.at(hit->distance), glm::dot(normal, ray.direction) > 0 ? -normal : normal,
                      hit->distance};
    }
}

std::optional<Stage::Hit> Stage::pick(const Ray& ray, const Filter& accept, bool solidBacks) const
{
    std::optional<Hit> nearest;
    const Vec3 inverse = inverseDirection(ray.direction);
    forEachMesh(
        [&](const Bounds& box) {
            return box.grown(1e-6).isHit(ray.origin, inverse, nearest ? nearest->distance : infinity);
        },
        [&](std::size_t index) {
            if (!accept || accept(m_layout->meshes[index].object))
                pickMesh(index, ray, solidBacks, nearest);
        });
    return nearest;
}

std::optional<Stage::Hit> Stage::pickObject(const Ray& ray, ObjectId id, bool solidBacks) const
{
    std::optional<Hit> nearest;
    const auto [first, count] = object(id).meshes;
    for (std::size_t i = first; i < first + count; ++i)
        pickMesh(i, ray, solidBacks, nearest);
    return nearest;
}

std::optional<Stage::Hit> Stage::pickWithGround(const Ray& ray, const Filter& accept, bool solidBacks) const
{
    std::optional<Hit> hit = pick(ray, accept, solidBacks);
    if (!hit && m_layout->ground && ray.direction.y < 0)
        if (const auto point = ray.hitPlane(up * *m_layout->ground, up))
            hit = Hit{noObject, *point, up, glm::distance(*point, ray.origin)};
    return hit;
}

Bounds subjectOf(const Stage& stage)
{
    // A vast flat backdrop, such as a sea or a plain, would shrink everything on it to a speck.
    Bounds subject;
    for (std::size_t i = 0; i < stage.layout().meshes.size(); ++i) {
        const Vec3 size = stage.meshBounds(i).size();
        if (size.y > std::min(size.x, size.z) * 0.01)
            subject.add(stage.meshBounds(i));
    }
    if (subject.isEmpty() || subject.radius() * 6 > stage.extent().radius())
        subject = stage.extent();
    return subject.isEmpty() ? Bounds{Vec3(-2, 0, -2), Vec3(2)} : subject;
}

Camera overviewCamera(const Stage& stage, double aspect)
{
    Camera camera;
    camera.yaw = 0.55;
    camera.pitch = -0.45;
    if (showsOnlyBacks(stage, camera.forward()))
        camera.yaw += pi;
    return camera.framing(subjectOf(stage), aspect);
}

Camera openingCamera(const Scene& scene, const Stage& stage, double aspect)
{
    for (NodeId id = 0; id < std::ssize(scene.nodes); ++id) {
        if (!scene.nodes[id].cameraFieldOfView || !scene.isPresent(id))
            continue;
        const Mat4 world = scene.worldMatrix(id);
        const Vec3 forward = unitOr(-Vec3(world[2]), {0, 0, -1});
        Camera camera;
        camera.position = world[3];
        camera.lookAlong(forward);
        if (std::abs(forward.y) > 1 - 1e-9) // straight up or down, only the top of the picture tells the yaw
            camera.yaw = std::atan2(world[1].x * forward.y, world[1].z * forward.y);
        camera.fieldOfView = *scene.nodes[id].cameraFieldOfView;
        return camera;
    }
    return overviewCamera(stage, aspect);
}

} // namespace sandbox
