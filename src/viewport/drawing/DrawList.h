#pragma once

#include "viewport/Shot.h"
#include "viewport/gpu/GpuAssets.h"

namespace sandbox {

struct Instance {
    /// The top three of a mesh's matrix, relative to the eye, so that floats are exact enough anywhere.
    std::array<glm::vec4, 3> rows;
    float cascade; ///< That holds all of it, unless it is LitAt::Pixels.
};

/// Where light is worked out, dearest first.
enum class LitAt : std::uint8_t {
    Pixels,
    PixelsInOneCascade, ///< Which spares each of them the choice.
    Vertices,           ///< But the sun's shadows are still looked up for each pixel.
    Facets,             ///< For what is a few pixels across.
};

/// How closely a mesh is looked at.
struct Sight {
    double error;               ///< m by which its surface may stray.
    double distance = 0;        ///< m
    std::optional<int> cascade; ///< That holds all of it. With none, it is lit at its pixels whatever follows.
    bool isNarrow = false;      ///< It may be lit at its vertices.
    bool isTiny = false;        ///< It may be lit at its facets.
};

/// Consecutive instances of one mesh in one form.
struct Batch : MeshForm {
    bool mirrored;
    LitAt litAt;
    std::uint32_t firstInstance;
    std::uint32_t instanceCount;
    float distance; ///< m from the eye to the middle of its nearest instance.
    float radius;   ///< m, of that one.
};

/// A picture at rest has stand-ins only in a scene that would be slow to draw without them.
Liberty libertyAtRest(const PlacedObjects& placed);

/// Sorts the meshes of one pass into as few draws as it can, in an order that has little drawn over again.
class DrawList {
public:
    /// Instances are made relative to `eye`. A list that may paint vertices is for a moving view, and draws what is
    /// nearest first. Any other draws the smallest meshes first, since floors and walls lie behind.
    DrawList(GpuAssets& assets, const Vec3& eye, Liberty liberty) : m_assets(assets), m_eye(eye), m_liberty(liberty) {}

    void add(const MeshInstance& instance, const Sight& sight);
    /// Appends the instances, and fills in the batches.
    void finish(std::vector<Instance>& instances);

    std::vector<Batch> batches;
    std::vector<Batch> seeThrough; ///< One for each instance that has such a part, farthest first.

private:
    struct Entry {
        std::uint64_t key; ///< Slot, lighting, level and mirror; then distance.
        std::uint32_t row; ///< In m_instances.
        float radius;
    };

    GpuAssets& m_assets;
    Vec3 m_eye;
    Liberty m_liberty;
    std::vector<Instance> m_instances;
    std::vector<float> m_centreDistances; ///< For each of those.
    std::vector<Entry> m_entries;
};

} // namespace sandbox
