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
/// Some of its vertices lie well inside the other, as no separate thing's could.
bool isEmbedded(const WorldMesh& thing, const WorldMesh& other);

} // namespace sandbox
