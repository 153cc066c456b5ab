#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <array>
#include <limits>
#include <numbers>
#include <optional>

// Metres, radians and seconds; right-handed, with +Y up. Doubles keep a millimetre exact far from the origin.
namespace sandbox {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Vec4 = glm::dvec4;
using Quat = glm::dquat;
using Mat3 = glm::dmat3;
using Mat4 = glm::dmat4;

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double pi = std::numbers::pi;
inline constexpr Vec3 up{0, 1, 0};
inline constexpr Quat unturned{1, 0, 0, 0};

inline double longest(const Vec3& v)
{
    return glm::max(v.x, glm::max(v.y, v.z));
}

inline double shortest(const Vec3& v)
{
    return glm::min(v.x, glm::min(v.y, v.z));
}

inline double squaredLength(const Vec3& v)
{
    return glm::dot(v, v);
}

inline Vec3 transformPoint(const Mat4& matrix, const Vec3& point)
{
    return Vec3(matrix[0]) * point.x + Vec3(matrix[1]) * point.y + Vec3(matrix[2]) * point.z + Vec3(matrix[3]);
}

/// In metres, or as a share: a difference that only rounding has made.
inline constexpr double roundingNoise = 1e-9;

bool isFinite(const Vec3& v);
/// The largest difference between two matrices' linear parts, as a share of the first one's scale.
double linearDifference(const Mat3& a, const Mat3& b);
/// Whether it scales evenly, so that what turns under it keeps its shape.
bool keepsAngles(const Mat4& matrix);
Vec3 unitOr(const Vec3& v, const Vec3& fallback);
Vec3 perpendicularTo(const Vec3& unit);
/// The shortest turn that equals `rotation`, as its axis times its angle.
Vec3 rotationVector(const Quat& rotation);

/// A rigid placement: no scale.
struct Pose {
    Vec3 position{0};
    Quat rotation = unturned;

    Vec3 operator*(const Vec3& point) const { return position + rotation * point; }
    Pose operator*(const Pose& inner) const { return {*this * inner.position, rotation * inner.rotation}; }
    Pose inverse() const;
    Mat4 matrix() const;
    bool operator==(const Pose&) const = default;
};

/// An upper bound on how far any point within `radius` of the origin travels between two poses.
double travel(const Pose& from, const Pose& to, double radius);

/// But for rounding.
bool isSamePose(const Pose& a, const Pose& b);

/// A node's placement in its parent.
struct Transform {
    Vec3 translation{0};
    Quat rotation = unturned;
    Vec3 scale{1};
    Vec3 shear{0}; ///< xy, xz, yz

    /// A mirror comes out as a negative X scale.
    static Transform fromMatrix(const Mat4& matrix);
    Mat4 matrix() const;
    /// Enough to be noticed.
    bool hasShear() const;
    Pose pose() const { return {translation, rotation}; }
    bool operator==(const Transform&) const = default;
};

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1};

    Vec3 at(double distance) const { return origin + direction * distance; }
    std::optional<Vec3> hitPlane(const Vec3& point, const Vec3& normal) const;
};

/// An axis-aligned box, empty until something is added.
struct Bounds {
    Vec3 min{infinity};
    Vec3 max{-infinity};

    bool isEmpty() const { return min.x > max.x; }
    Vec3 centre() const { return (min + max) * 0.5; }
    Vec3 size() const { return isEmpty() ? Vec3(0) : max - min; }
    double radius() const { return glm::length(size()) * 0.5; }
    Bounds grown(double margin) const { return {min - margin, max + margin}; }
    void add(const Vec3& point) { add(Bounds{point, point}); }
    void add(const Bounds& other)
    {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    bool overlaps(const Bounds& other) const
    {
        return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y && max.y >= other.min.y &&
               min.z <= other.max.z && max.z >= other.min.z;
    }
    bool contains(const Bounds& other) const
    {
        return min.x <= other.min.x && max.x >= other.max.x && min.y <= other.min.y && max.y >= other.max.y &&
               min.z <= other.min.z && max.z >= other.max.z;
    }
    double distanceTo(const Vec3& point) const { return glm::distance(point, glm::clamp(point, min, max)); }
    /// Whether a ray enters within `limit`. It takes 1 / direction, since callers test many boxes with one ray.
    bool isHit(const Vec3& origin, const Vec3& inverseDirection, double limit) const
    {
        const Vec3 a = (min - origin) * inverseDirection;
        const Vec3 b = (max - origin) * inverseDirection;
        return glm::max(longest(glm::min(a, b)), 0.0) <= glm::min(shortest(glm::max(a, b)), limit);
    }
    Bounds transformed(const Mat4& matrix) const;
    std::array<Vec3, 8> corners() const;
    bool operator==(const Bounds&) const = default;
};

/// 1 / direction, kept finite for Bounds::isHit.
Vec3 inverseDirection(const Vec3& direction);

} // namespace sandbox
