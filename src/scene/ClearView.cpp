#include "scene/ClearView.h"

namespace sandbox {

Camera inFrontOfObstacles(Camera camera, const Vec3& subject, const PlacedObjects& placed,
                          const PlacedObjects::Filter& isObstacle)
{
    constexpr double share = 0.9; // of the way to the obstacle, so that the eye is clear of it
    const Ray back{subject, unitOr(camera.position - subject, up)};
    const auto hit = placed.pick(back, isObstacle, true);
    if (hit && hit->distance * share < glm::distance(camera.position, subject))
        camera.position = back.at(hit->distance * share);
    return camera;
}

Camera clearViewOf(const Bounds& subject, const View& view, const PlacedObjects& placed,
                   const PlacedObjects::Filter& isObstacle)
{
    constexpr double enoughRoom = 0.7;  // of the distance that frames it
    constexpr double costOfTurn = 0.08; // of that distance, for each radian
    constexpr int bearings = 12;
    constexpr std::array otherPitches{-0.45, -1.0};
    const Camera& present = view.camera;
    const Vec3 centre = subject.centre();
    if (present.isOrthographic())
        return inFrontOfObstacles(present.framing(subject, view.aspect()), centre, placed, isObstacle);
    Camera best = present;
    double bestScore = -infinity;
    for (const double pitch : {present.pitch, otherPitches[0], otherPitches[1]}) {
        for (int bearing = 0; bearing < bearings; ++bearing) {
            Camera turned = present;
            turned.yaw = bearing == 0 ? present.yaw : std::remainder(present.yaw + 2 * pi * bearing / bearings, 2 * pi);
            turned.pitch = pitch;
            const Camera framed = turned.framing(subject, view.aspect());
            const Camera clear = inFrontOfObstacles(framed, centre, placed, isObstacle);
            const double room = glm::distance(clear.position, centre) / glm::distance(framed.position, centre);
            const double turn =
                std::abs(std::remainder(turned.yaw - present.yaw, 2 * pi)) + std::abs(pitch - present.pitch);
            if (const double score = std::min(room, enoughRoom) - turn * costOfTurn; score > bestScore) {
                bestScore = score;
                best = clear;
            }
            if (bestScore >= enoughRoom)
                return best;
        }
    }
    return best;
}

} // namespace sandbox
