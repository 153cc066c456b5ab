#include "scene/Framing.h"

namespace sandbox {
namespace {

/// As a lone sheet does from behind, where it is not drawn.
bool showsOnlyBacks(const PlacedObjects& placed, const Vec3& direction)
{
    constexpr std::size_t fewTriangles = 1000;
    bool showsFront = false;
    const auto inspect = [&](const MeshInstance& instance) {
        const Mesh& mesh = *instance.part.mesh;
        showsFront = mesh.triangleCount() > fewTriangles || mesh.triangleCount() == 0 || mesh.showsBacks();
        const bool mirrored = glm::determinant(instance.matrix) < 0;
        for (std::size_t i = 0; !showsFront && i < mesh.surface().size(); ++i)
            showsFront =
                glm::dot(areaVector(transformed(mesh.surface().triangle(i), instance.matrix, mirrored)), direction) < 0;
    };
    placed.forEachMesh([&](const Bounds&) { return !showsFront; }, inspect);
    return !showsFront && placed.shownCount() > 0;
}

} // namespace

Bounds subjectOf(const PlacedObjects& placed)
{
    // A vast flat backdrop, such as a sea or a plain, would shrink everything on it to a speck.
    Bounds subject;
    Bounds whole;
    placed.forEachMesh([&](const Bounds& box) { return !subject.contains(box); },
                       [&](const MeshInstance& instance) {
                           const Vec3 size = instance.bounds.size();
                           whole.add(instance.bounds);
                           if (size.y > std::min(size.x, size.z) * 0.01)
                               subject.add(instance.bounds);
                       });
    if (subject.isEmpty() || subject.radius() * 6 > whole.radius())
        subject = whole;
    return subject.isEmpty() ? Bounds{Vec3(-2, 0, -2), Vec3(2)} : subject;
}

Camera overviewCamera(const PlacedObjects& placed, double aspect)
{
    Camera camera;
    camera.yaw = 0.55;
    camera.pitch = -0.45;
    if (showsOnlyBacks(placed, camera.forward()))
        camera.yaw += pi;
    return camera.framing(subjectOf(placed), aspect);
}

Camera openingCamera(const Scene& scene, const PlacedObjects& placed, double aspect)
{
    for (NodeId id = 0; id < scene.size(); ++id) {
        if (!scene.nodes[id].cameraFieldOfView || !placed.isInScene(id))
            continue;
        const Mat4 world = scene.worldMatrix(id);
        const Vec3 forward = unitOr(-Vec3(world[2]), {0, 0, -1});
        Camera camera;
        camera.position = world[3];
        camera.lookAlong(forward);
        if (std::abs(forward.y) > 1 - 1e-9) // straight up or down, only the top of the picture tells the yaw
            camera.yaw = std::atan2(world[1].x * forward.y, world[1].z * forward.y);
        camera.fieldOfView = *scene.nodes[id].cameraFieldOfView;
        camera.orthoHeight = scene.nodes[id].cameraOrthoHeight * glm::length(scene.units.toWorld()[0]);
        return camera;
    }
    return overviewCamera(placed, aspect);
}

} // namespace sandbox
