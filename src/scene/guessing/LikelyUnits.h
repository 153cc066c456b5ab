#pragma once

#include "scene/Scene.h"

namespace sandbox {

/// What a scene seems to be in, where that is not metres or Y up, and its own units leave it open. glTF prescribes
/// metres, so it takes more to doubt one than an import.
Units likelyUnits(const Scene& scene, bool isImport);

/// The units in which an import's pieces would be a scene of a usual size, wherever `chosen` leaves them open.
Units unitsAsAScene(std::span<const Bounds> pieces, const Units& chosen);
/// Whether these boxes, in metres with Y up, are things that stand about, and not the parts of one model.
bool isFurnished(std::span<const Bounds> boxes);

} // namespace sandbox
