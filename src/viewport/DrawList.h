#pragma once

#include "viewport/GpuAssets.h"
#include "viewport/Shot.h"

namespace sandbox {

/// The top three rows of a mesh's matrix, relative to the eye, so that floats are exact enough anywhere.
using Instance = std::array<glm::vec4, 3>;

/// Consecutive instances of one mesh at one level of detail.
struct Batch {
    GpuMesh* mesh;
    std::uint32_t level; ///< 0 is the mesh itself; n is its levels()[n - 1].
    bool mirrored;
    bool isTiny; ///< A few pixels across.
    std::uint32_t firstInstance;
    std::uint32_t instanceCount;
};

/// Sorts the meshes of one pass into as few draws as it can, nearest first.
class DrawList {
public:
    DrawList(const Stage& stage, const GpuAssets& assets) : m_stage(stage), m_assets(assets) {}

    /// `allowedError` is in metres.
    void add(std::size_t placedMesh, double distance, double allowedError, bool isTiny = false);
    /// Appends the instances, and fills in the batches.
    void finish(const Vec3& eye, std::vector<Instance>& instances);

    std::vector<Batch> batches;
    std::vector<Batch> seeThrough; ///< One for each instance that has such a part, farthest first.

private:
    struct Entry {
        std::uint32_t key; ///< Slot, tininess, level and mirror.
        float distance;
        std::uint32_t placedMesh;
    };

    const Stage& m_stage;
    const GpuAssets& m_assets;
    std::vector<Entry> m_entries;
};

} // namespace sandbox
