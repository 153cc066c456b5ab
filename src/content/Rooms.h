#pragma once

#include "content/Modelling.h"

// The built-in pieces of a room, in modules of 2 m. Each has its front toward +Z.
namespace sandbox::content::rooms {

Model floorTile();
Model wall();
Model doorwayWall();
Model windowWall();
Model door();
Model chair();
Model picture();

} // namespace sandbox::content::rooms
