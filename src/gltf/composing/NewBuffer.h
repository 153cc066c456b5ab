#pragma once

#include "gltf/format/Package.h"
#include "scene/Math.h"

#include <span>

namespace sandbox::gltf {

/// Gathers data that the editor has made into one more buffer. No other may be added to the package until finish().
class NewBuffer {
public:
    NewBuffer(Json& document, Package& package) : m_document(document), m_package(package) {}

    /// This and the next two return the accessor. `width` is 3 or 4.
    int addFloats(std::span<const float> values, std::size_t width);
    int addPositions(std::span<const float> coordinates, const Bounds& bounds);
    int addIndices(std::span<const std::uint32_t> indices);
    /// Adds nothing if it is empty.
    void finish(const QString& suggestedName);

private:
    template <typename Component>
    int addAccessor(std::span<const Component> values, int componentType, std::size_t width);

    Json& m_document;
    Package& m_package;
    QByteArray m_bytes;
};

} // namespace sandbox::gltf
