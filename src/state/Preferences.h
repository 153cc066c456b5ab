#pragma once

#include "scene/Units.h"
#include "scene/building/Magnet.h"

#include <QMap>
#include <QStringList>

#include <array>

namespace sandbox {

/// In metres, seconds and radians.
struct WalkOptions {
    double eyeHeight = 2.0;
    double gravity = 18.0;
    double jumpSpeed = 8.0;
    double pitchMin = -1.2;
    double pitchMax = 1.2;
    double movementSpeed = 10.0;
    double mouseLookSpeed = 0.001; ///< For each logical pixel.

    static WalkOptions humanScale() { return {1.65, 9.81, 3.0, -1.4, 1.4, 1.8, 0.0025}; }
    bool operator==(const WalkOptions&) const = default;
};

struct MoveOptions {
    Magnet magnet = Magnet::Pieces;
    bool localAxes = false;  ///< For the gizmo, in place of the world's.
    bool aboutPivot = false; ///< The gizmo stands at the selection's origin, not at its centre.
    bool showsGrid = true;
    bool carriesRiders = true; ///< What rests on a moved thing goes with it.
};

enum class Theme { System, Light, Dark };

struct Preferences {
    WalkOptions walk;
    MoveOptions move;
    double flySpeed = 5; ///< m/s
    double snapDistance = 0.1;
    double snapDegrees = 15;
    double exposure = 0; ///< Stops.
    QString environment; ///< The path of a panorama; empty for the editor's own sky.
    Theme theme = Theme::System;
    QString language; ///< Empty for the system's.
    QStringList libraryFolders;
    QStringList favouriteModels;
    QMap<QString, Units> libraryUnits; ///< By folder.

    /// Those of the innermost folder that holds the model, and has any.
    Units unitsFor(const QString& model) const
    {
        Units found;
        for (const auto& [folder, units] : libraryUnits.asKeyValueRange())
            if (model.startsWith(folder.endsWith('/') ? folder : folder + '/'))
                found = units.over(found);
        return found;
    }

    /// The switches of the settings file, by key.
    std::array<std::pair<const char*, bool*>, 4> switches()
    {
        return {{{"Move/local-axes", &move.localAxes},
                 {"Move/about-pivot", &move.aboutPivot},
                 {"Move/show-grid", &move.showsGrid},
                 {"Move/carry-riders", &move.carriesRiders}}};
    }

    /// One number, as the settings file and the dialog both need it.
    struct Number {
        const char* key;
        double* value;
        double least;
        double most;
    };
    std::array<Number, 11> numbers()
    {
        return {{{"Walk/eye-height", &walk.eyeHeight, 0.01, 100},
                 {"Walk/movement-speed", &walk.movementSpeed, 0.01, 1000},
                 {"Walk/jump-speed", &walk.jumpSpeed, 0, 100},
                 {"Walk/gravity", &walk.gravity, 0.1, 1000},
                 {"Walk/pitch-min", &walk.pitchMin, -1.57, 0},
                 {"Walk/pitch-max", &walk.pitchMax, 0, 1.57},
                 {"Walk/mouse-look-speed", &walk.mouseLookSpeed, 0.0001, 0.1},
                 {"Fly/speed", &flySpeed, 0.01, 10000},
                 {"Snap/distance", &snapDistance, 0.0001, 1000},
                 {"Snap/degrees", &snapDegrees, 0.1, 180},
                 {"Picture/exposure", &exposure, -10, 10}}};
    }
};

} // namespace sandbox
