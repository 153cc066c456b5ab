#pragma once

#include "scene/Material.h"
#include "scene/Surface.h"

#include <glm/gtc/type_precision.hpp>

#include <atomic>
#include <mutex>

namespace sandbox {

struct Vertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 uv0{0};
    glm::vec2 uv1{0};
    glm::u8vec4 colour{255}; ///< Square-rooted, except alpha, so that eight bits hold dark colours well.
};

enum class Topology { Triangles, Lines, Points };

struct IndexRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct Primitive {
    Topology topology = Topology::Triangles;
    IndexRange indices;
    std::shared_ptr<const Material> material;
    int source = -1; ///< Its index in the file's mesh.
};

struct Geometry {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Primitive> primitives;
};

/// Immutable geometry, shared between nodes and threads.
class Mesh {
public:
    explicit Mesh(Geometry geometry);

    const Geometry& geometry() const { return m_geometry; }
    const Bounds& bounds() const { return m_bounds; }
    /// Counts up as meshes are made, which orders those of a file the same way in every run.
    std::uint64_t serial() const { return m_serial; }
    std::size_t triangleCount() const;
    /// Whether any of its materials is drawn from both sides.
    bool showsBacks() const;
    /// Built at the first call, from any thread.
    const Surface& surface() const;
    /// Building its surface takes long enough to be worth doing ahead of need.
    bool isLarge() const { return !m_stretches.empty(); }
    /// As Surface::cast(), but it never waits long for surface(), so the GUI thread may ask.
    std::optional<TriangleHit> cast(const Ray& ray, double limit, bool frontsOnly) const;
    /// Equal for meshes with the same triangles, whatever their materials or files.
    std::size_t shapeHash() const;
    /// Equal for meshes that look the same, whatever their files. It looks at only some vertices, so it is quick.
    std::size_t likeness() const;

private:
    static constexpr std::uint32_t stretchLength = 384;       ///< Indices.
    static constexpr std::size_t mostIndicesToWaitFor = 6000; ///< Their surface takes half a millisecond.

    /// Triangles that follow each other in a primitive, and mostly lie together.
    struct Stretch {
        IndexRange indices;
        Bounds bounds;
    };

    const glm::vec3& pointAt(std::uint32_t corner) const
    {
        return m_geometry.vertices[m_geometry.indices[corner]].position;
    }

    Geometry m_geometry;
    Bounds m_bounds;
    std::uint64_t m_serial;
    std::vector<Stretch> m_stretches; ///< Only of a large mesh, for casting until its surface is there.
    mutable std::once_flag m_surfaceBuilt;
    mutable std::optional<Surface> m_surface;
    mutable std::size_t m_shapeHash = 0;
    mutable std::atomic<bool> m_hasSurface = false;
};

} // namespace sandbox
