#pragma once

#include "scene/Scene.h"

#include <QString>

namespace sandbox {

/// A node's name for people; one without a name goes by its number.
QString displayName(const Scene& scene, NodeId node);
/// The first few names, and how many more there are.
QString displayNames(const Scene& scene, std::span<const NodeId> nodes, std::size_t mostNamed = 8);

} // namespace sandbox
