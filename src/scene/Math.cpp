#include "scene/Math.h"

#include <cmath>

namespace sandbox {

bool isFinite(const Vec3& v)
{
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

double linearDifference(const Mat3& a, const Mat3& b)
{
    double difference = 0;
    double scale = std::numeric_limits<double>::min();
    for (int column = 0; column < 3; ++column) {
        difference = glm::max(difference, longest(glm::abs(a[column] - b[column])));
        scale = glm::max(scale, glm::length(a[column]));
    }
    return difference / scale;
}

bool keepsAngles(const Mat4& matrix)
{
    constexpr double unevenness = 1e-4; // of the scale; exporters' floats differ by less
    const Transform parts = Transform::fromMatrix(matrix);
    const Vec3 scale = glm::abs(parts.scale);
    return longest(scale) - shortest(scale) + longest(glm::abs(parts.shear)) <= longest(scale) * unevenness;
}

Vec3 unitOr(const Vec3& v, const Vec3& fallback)
{
    const double length = glm::length(v);
    return length > 1e-30 ? v / length : fallback;
}

Vec3 perpendicularTo(const Vec3& unit)
{
    return glm::normalize(glm::cross(unit, std::abs(unit.y) < 0.7 ? up : Vec3(1, 0, 0)));
}

Vec3 rotationVector(const Quat& rotation)
{
    const Vec3 axis = Vec3(rotation.x, rotation.y, rotation.z) * (rotation.w < 0 ? -1.0 : 1.0);
    const double sine = glm::length(axis);
    return sine < 1e-9 ? axis * 2.0 : axis * (2 * std::atan2(sine, std::abs(rotation.w)) / sine);
}

Pose Pose::inverse() const
{
    const Quat back = glm::conjugate(rotation);
    return {back * -position, back};
}

Mat4 Pose::matrix() const
{
    Mat4 result = glm::mat4_cast(rotation);
    result[3] = Vec4(position, 1);
    return result;
}

double travel(const Pose& from, const Pose& to, double radius)
{
    const Quat turn = to.rotation * glm::conjugate(from.rotation);
    return glm::distance(from.position, to.position) + 2 * radius * glm::length(Vec3(turn.x, turn.y, turn.z));
}

bool isSamePose(const Pose& a, const Pose& b)
{
    constexpr double leastShift = 1e-7;   // m, at a metre from the origin of the pose
    constexpr double farOffNoise = 1e-14; // of the distance from the world's origin
    return travel(a, b, 1) < leastShift + glm::length(a.position) * farOffNoise;
}

Transform Transform::fromMatrix(const Mat4& matrix)
{
    const Mat3 linear(matrix);
    const Vec3 x = unitOr(linear[0], {1, 0, 0}) * (glm::determinant(linear) < 0 ? -1.0 : 1.0);
    const Vec3 y = unitOr(linear[1] - x * glm::dot(x, linear[1]), perpendicularTo(x));
    const Vec3 z = glm::cross(x, y);
    return {Vec3(matrix[3]),
            glm::normalize(glm::quat_cast(Mat3(x, y, z))),
            {glm::dot(x, linear[0]), glm::dot(y, linear[1]), glm::dot(z, linear[2])},
            {glm::dot(x, linear[1]), glm::dot(x, linear[2]), glm::dot(y, linear[2])}};
}

bool Transform::hasShear() const
{
    constexpr double unnoticed = 1e-5; // of an axis's length; matrices written as floats have up to a tenth of it
    return glm::any(glm::greaterThan(glm::abs(shear), glm::abs(Vec3(scale.y, scale.z, scale.z)) * unnoticed));
}

Mat4 Transform::matrix() const
{
    const Mat3 stretch({scale.x, 0, 0}, {shear.x, scale.y, 0}, {shear.y, shear.z, scale.z});
    Mat4 result(glm::mat3_cast(rotation) * stretch);
    result[3] = Vec4(translation, 1);
    return result;
}

std::optional<Vec3> Ray::hitPlane(const Vec3& point, const Vec3& normal) const
{
    const double distance = glm::dot(point - origin, normal) / glm::dot(direction, normal);
    if (!std::isfinite(distance) || distance < 0)
        return std::nullopt;
    return at(distance);
}

Bounds Bounds::transformed(const Mat4& matrix) const
{
    if (isEmpty())
        return {};
    const Vec3 middle = transformPoint(matrix, centre());
    const Vec3 half = (max - min) * 0.5;
    const Vec3 reach =
        glm::abs(Vec3(matrix[0])) * half.x + glm::abs(Vec3(matrix[1])) * half.y + glm::abs(Vec3(matrix[2])) * half.z;
    return {middle - reach, middle + reach};
}

std::array<Vec3, 8> Bounds::corners() const
{
    std::array<Vec3, 8> result{};
    for (unsigned i = 0; i < 8; ++i)
        result[i] = {(i & 1U) ? max.x : min.x, (i & 2U) ? max.y : min.y, (i & 4U) ? max.z : min.z};
    return result;
}

Vec3 inverseDirection(const Vec3& direction)
{
    Vec3 result;
    for (int axis = 0; axis < 3; ++axis)
        result[axis] = 1 / (std::abs(direction[axis]) > 1e-100 ? direction[axis] : 1e-100);
    return result;
}

} // namespace sandbox
