#pragma once

#include "scene/Scene.h"

namespace sandbox {

/// What a scene seems to be in, where that is not metres or Y up, and its own units leave it open. glTF prescribes
/// metres, so it takes more to doubt one than an import.
Units likelyUnits(const Scene& scene, bool isImport);

} // namespace sandbox
