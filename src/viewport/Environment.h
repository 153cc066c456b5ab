#pragma once

#include "scene/Math.h"

#include <QCoreApplication>

#include <memory>
#include <vector>

namespace sandbox {

/// The light that a white surface gets from all round, as it faces +X, -X, +Y, -Y, +Z and -Z.
using AmbientLight = std::array<Vec3, 6>;

/// A panorama that takes the place of the editor's sky and sun, scaled to be about as bright as those. Immutable.
struct Environment {
    Q_DECLARE_TR_FUNCTIONS(Environment)

public:
    int width = 0;
    int height = 0;
    std::vector<glm::vec4> pixels; ///< Linear, from the zenith down, with -Z in the middle.
    AmbientLight ambient{};
    Vec3 towardSun = up; ///< Its brightest spot, whose light casts shadows.
    Vec3 sunColour{0};

    /// From a Radiance .hdr file. Slow, so not for the GUI thread. Throws Error, with the cause but not the path.
    static std::shared_ptr<const Environment> read(const QString& path);
};

} // namespace sandbox
