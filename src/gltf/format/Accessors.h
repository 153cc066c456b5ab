#pragma once

#include "gltf/format/Package.h"

#include <map>

namespace sandbox::gltf {

/// Numbers from an accessor, `width` to an element.
struct Column {
    std::vector<float> values;
    int width = 1;

    std::size_t size() const { return values.size() / width; }
    /// Missing components are 0, 0, 0, 1.
    glm::vec4 operator[](std::size_t element) const
    {
        glm::vec4 result(0, 0, 0, 1);
        for (int i = 0; i < std::min(width, 4); ++i)
            result[i] = values[element * width + i];
        return result;
    }
};

/// Bounds-checked access to a package's binary data. For one thread.
class Accessors {
public:
    /// Checks every buffer view and accessor, used or not.
    explicit Accessors(const Package& package);

    const Value& root() const { return m_root; }
    Value accessor(const Value& index) const { return index.lookUp(m_root["accessors"]); }
    QByteArrayView view(const Value& index);
    /// Any component type, normalised if the accessor says so, with sparse values applied. All are finite.
    Column floats(const Value& index, int leastWidth);
    std::vector<std::uint32_t> indices(const Value& index);
    /// The factor that turns an accessor's stored integers into its values.
    static float unitOf(const Value& accessor);
    /// Call before allocating. Refuses a file whose counts would expand out of all proportion to its size.
    void spend(std::int64_t bytes, const Value& where);

private:
    struct Format;

    QByteArrayView slice(const Value& range) const;
    QByteArray decompress(const Value& compression);
    template <typename T>
    std::vector<T> read(const Value& accessor);
    template <typename T>
    void copy(const Value& source, const Format& format, std::int64_t count, T* into);
    std::int64_t checkedStride(const Value& source, const Format& format, std::int64_t count) const;

    const Package& m_package;
    Value m_root;
    std::map<int, QByteArray> m_decompressed;
    std::int64_t m_budget;
};

/// Thrown for data that is valid, but in a form that no library here decodes.
struct Undecodable : Error {
    using Error::Error;
};

} // namespace sandbox::gltf
