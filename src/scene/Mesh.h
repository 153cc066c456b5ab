#pragma once

#include "scene/Material.h"
#include "scene/Surface.h"

#include <glm/gtc/type_precision.hpp>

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
    std::size_t triangleCount() const;
    /// Built at the first call, from any thread.
    const Surface& surface() const;
    /// Equal for meshes with the same triangles, whatever their materials or files.
    std::size_t shapeHash() const;

private:
    Geometry m_geometry;
    Bounds m_bounds;
    mutable std::once_flag m_surfaceBuilt;
    mutable std::optional<Surface> m_surface;
    mutable std::size_t m_shapeHash = 0;
};

} // namespace sandbox
