#pragma once

#include "scene/Mesh.h"

// How two pieces of a scene fit together, by their shapes in the world.
namespace sandbox {

struct WorldMesh {
    WorldMesh(const Mesh& source, const Mat4& world)
        : mesh(&source), matrix(world), box(source.bounds().transformed(world))
    {
    }

    const Mesh* mesh;
    Mat4 matrix;
    Bounds box;
};

bool touch(const Bounds& a, const Bounds& b);
/// They reach well into each other along every axis.
bool interlock(const Bounds& a, const Bounds& b);
/// It sits on the middle of the other's top, as a cap does on a bottle, or a pole on its base.
bool crowns(const Bounds& thing, const Bounds& support);
/// It is much the smaller, and lies against a side of the other, as a door does on a cupboard.
bool isLeafOf(const Bounds& thing, const Bounds& whole);
/// It has merely been put on, in or beside the other, as a mug on a table or a chair under one.
bool standsLoose(const Bounds& thing, const WorldMesh& support);
/// It stands on the other's top, covers it, and is no lower, as one crate on another.
bool isStackedOn(const Bounds& thing, const Bounds& support);
/// Its underside lies on a surface of the other.
bool restsOn(const WorldMesh& thing, const WorldMesh& support);
/// It stands on the other as a part of the same furniture would: a top on a leg, a backrest on a seat, a pole on a
/// base.
bool isBuiltOnto(const WorldMesh& thing, const WorldMesh& support);
/// It is upright, much the thinner, and covers a side of the other from edge to edge, as a door or the head of a bed.
bool isPanelOf(const WorldMesh& thing, const WorldMesh& whole);
/// One can see through its middle, across the wall.
bool isFrameIn(const WorldMesh& thing, const Bounds& wall);
/// They reach well into or through each other, as no separate things could.
bool runIntoEachOther(const WorldMesh& a, const WorldMesh& b);

} // namespace sandbox
