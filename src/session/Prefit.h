#pragma once

#include "base/Task.h"
#include "physics/shapes/BodyShape.h"
#include "scene/PlacedObjects.h"

namespace sandbox {

/// Builds large meshes' trees and props' colliders ahead of need, since one can take a good part of a second, which
/// the first pick or grab should not have to wait for. Throws Cancelled.
void prefit(const PlacedObjects& placed, std::span<const ObjectId> objects, physics::Purpose purpose,
            physics::SolidCache& solids, const Task& task);

} // namespace sandbox
