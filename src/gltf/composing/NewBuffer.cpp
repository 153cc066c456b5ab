#include "gltf/composing/NewBuffer.h"

#include <QtEndian>

namespace sandbox::gltf {

template <typename Component>
int NewBuffer::addAccessor(std::span<const Component> values, int componentType, std::size_t width)
{
    const qsizetype offset = m_bytes.size();
    const auto length = static_cast<qsizetype>(values.size_bytes());
    m_bytes.resize(offset + length);
    qToLittleEndian<Component>(values.data(), std::ssize(values), m_bytes.data() + offset);
    const int view = append(m_document["bufferViews"],
                            {{"buffer", m_package.buffers.size()}, {"byteOffset", offset}, {"byteLength", length}});
    return append(m_document["accessors"], {{"bufferView", view},
                                            {"componentType", componentType},
                                            {"type", width == 1 ? "SCALAR" : "VEC" + std::to_string(width)},
                                            {"count", values.size() / width}});
}

int NewBuffer::addFloats(std::span<const float> values, std::size_t width)
{
    constexpr int floatComponent = 5126;
    return addAccessor(values, floatComponent, width);
}

int NewBuffer::addPositions(std::span<const float> coordinates, const Bounds& bounds)
{
    constexpr int vertexTarget = 34962;
    const int accessor = addFloats(coordinates, 3);
    m_document["accessors"][accessor].update({{"min", toJson(bounds.min)}, {"max", toJson(bounds.max)}});
    m_document["bufferViews"].back()["target"] = vertexTarget;
    return accessor;
}

int NewBuffer::addIndices(std::span<const std::uint32_t> indices)
{
    constexpr int unsignedIntComponent = 5125;
    constexpr int indexTarget = 34963;
    const int accessor = addAccessor(indices, unsignedIntComponent, 1);
    m_document["bufferViews"].back()["target"] = indexTarget;
    return accessor;
}

void NewBuffer::finish(const QString& suggestedName)
{
    if (m_bytes.isEmpty())
        return;
    Json buffer{{"byteLength", m_bytes.size()}};
    if (m_package.binary) {
        m_package.buffers.push_back({Blob::Home::New, m_bytes, suggestedName});
    } else { // as a side file, each save would leave one more behind
        buffer["uri"] = "data:application/octet-stream;base64," + m_bytes.toBase64().toStdString();
        m_package.buffers.push_back({Blob::Home::Inline, m_bytes, {}});
    }
    append(m_document["buffers"], std::move(buffer));
}

} // namespace sandbox::gltf
