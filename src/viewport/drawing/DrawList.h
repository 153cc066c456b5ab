#pragma once

#include "viewport/Shot.h"
#include "viewport/gpu/GpuAssets.h"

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

/// Sorts the meshes of one pass into as few draws as it can. The smallest meshes come first, since floors and walls
/// lie behind, and of each mesh the nearest instances.
class DrawList {
public:
    /// Instances are made relative to `eye`.
    DrawList(GpuAssets& assets, const Vec3& eye) : m_assets(assets), m_eye(eye) {}

    /// `allowedError` is in metres.
    void add(const MeshInstance& instance, double distance, double allowedError, bool isTiny = false);
    /// Appends the instances, and fills in the batches.
    void finish(std::vector<Instance>& instances);

    std::vector<Batch> batches;
    std::vector<Batch> seeThrough; ///< One for each instance that has such a part, farthest first.

private:
    struct Entry {
        std::uint32_t key; ///< Slot, tininess, level and mirror.
        float distance;
        std::uint32_t row; ///< In m_instances.
    };

    GpuAssets& m_assets;
    Vec3 m_eye;
    std::vector<Instance> m_instances;
    std::vector<float> m_centreDistances; ///< For each of those.
    std::vector<Entry> m_entries;
};

} // namespace sandbox
