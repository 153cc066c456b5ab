#pragma once

#include "interaction/ScalarChannel.h"
#include "scene/Camera.h"
#include "state/Preferences.h"

#include <functional>

namespace sandbox {

/// The height of the ground below a point.
using TerrainSampler = std::function<double(const Vec3&)>;

/// A camera that follows the terrain, and can jump. It has no body: nothing stops it sideways.
class WalkControls {
public:
    explicit WalkControls(Camera& camera) : m_camera(camera) {}

    /// Throws std::invalid_argument unless all are finite and the pitch limits are in order.
    void setOptions(const WalkOptions& options);
    /// Forgets all motion. The next update() starts from wherever the camera is, and gets to the ground and inside
    /// the pitch limits without a jolt.
    void reset() { m_footing = Footing::Unknown; }

    bool isMoving(const HeldControls& held) const;
    void update(Seconds delta, const HeldControls& held, const TerrainSampler& terrain);
    void look(const Vec2& pixels) { turn(-pixels * m_options.mouseLookSpeed); }
    /// Does nothing in the air.
    void jump(const TerrainSampler& terrain);

private:
    enum class Footing { Unknown, Grounded, Airborne };
    static constexpr double smoothingRate = 8;

    void findFooting(const TerrainSampler& terrain);
    void turn(const Vec2& radians);
    void followGround(Seconds delta, const TerrainSampler& terrain);
    double allowedPitch() const;

    Camera& m_camera;
    WalkOptions m_options;
    Footing m_footing = Footing::Unknown;
    double m_verticalVelocity = 0;
    ScalarChannel m_height{smoothingRate};
};

} // namespace sandbox
