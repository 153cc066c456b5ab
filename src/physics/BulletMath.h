#pragma once

#include "scene/Math.h"

#include <LinearMath/btTransform.h>

namespace sandbox::physics {

inline btVector3 toBullet(const Vec3& v)
{
    return {v.x, v.y, v.z};
}

inline btTransform toBullet(const Pose& pose)
{
    const Quat& q = pose.rotation;
    return btTransform({q.x, q.y, q.z, q.w}, toBullet(pose.position));
}

inline Vec3 fromBullet(const btVector3& v)
{
    return {v.x(), v.y(), v.z()};
}

} // namespace sandbox::physics
