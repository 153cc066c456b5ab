#pragma once

#include "interaction/Selecting.h"
#include "scene/Camera.h"
#include "state/Preferences.h"

namespace sandbox {

/// The handles on the selection in Move. It has one size on the screen. Drawing and pointing share its shapes.
struct Gizmo {
    enum class Tool : std::uint8_t { Move, Turn, Scale };

    struct Handle {
        enum class Kind : std::uint8_t {
            Arrow,   ///< Moves along its axis.
            Square,  ///< Moves across it.
            Ring,    ///< Turns about it.
            Stretch, ///< Scales along it.
            Middle,  ///< Scales evenly.
        };
        Kind kind;
        int axis;
        bool operator==(const Handle&) const = default;
    };

    struct Shape {
        Handle handle;
        std::vector<Vec3> line;
        std::vector<Vec3> patch; ///< The corners of a filled head, or none.
    };

    /// A handle, and the point of it that is under the pointer.
    struct Grip {
        Handle handle;
        Vec3 point;
    };

    Tool tool;
    Pose frame;
    double length; ///< Of an arrow, in metres.

    /// Nothing if there is nothing to move, or it is behind the eye.
    static std::optional<Gizmo> of(const Session& session, const Movable& movable, Tool tool,
                                   const MoveOptions& options, const View& view);

    Vec3 direction(int axis) const { return frame.rotation * Mat3(1)[axis]; }
    /// Without those that are seen end on or edge on, and so could not be dragged.
    std::vector<Shape> shapes(const View& view) const;
    std::optional<Grip> gripAt(const View& view, const Vec2& pixel) const;
};

} // namespace sandbox
