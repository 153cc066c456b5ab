#pragma once

#include "importer/source/Source.h"

#include <array>
#include <string_view>
#include <vector>

namespace sandbox::importer {

/// Moves a model that lies at map coordinates to the origin before Assimp reads it. Assimp and glTF hold points as
/// floats, which are half a metre apart at a northing of 5,000 km.
class Recentring {
public:
    enum class Encoding { Text, LittleEndianDouble, BigEndianDouble };
    /// Where x, y and z stand in the source's bytes.
    using Fields = std::array<std::string_view, 3>;

    explicit Recentring(Encoding encoding) : m_encoding(encoding) {}

    /// False once a point has shown that the model is not far off, so most files cost one point.
    bool wantsPoints() const { return m_wantsPoints; }
    /// In the order of the file.
    void add(const Fields& fields);
    /// Rewrites the points and sets the source's origin, if the model is far off for its size.
    void apply(Source& source) const;

private:
    struct Point {
        Fields fields;
        glm::dvec3 position;
    };

    double decode(std::string_view field) const;
    void encode(double value, QByteArray& bytes) const;

    Encoding m_encoding;
    bool m_wantsPoints = true;
    std::vector<Point> m_points;
};

/// For a text whose points are the lines that begin with `keyword`.
void recentreLines(Source& source, std::string_view keyword);

} // namespace sandbox::importer
