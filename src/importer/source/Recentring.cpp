#include "importer/source/Recentring.h"

#include "importer/source/Words.h"

#include <QtEndian>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <charconv>

namespace sandbox::importer {
namespace {

/// In the file's units. Closer in, floats are less than 0.0001 apart.
constexpr double leastDistance = 1000;
/// In diagonals of the model. Closer in, moving it would gain no digit.
constexpr double leastRelativeDistance = 10;

} // namespace

void Recentring::add(const Fields& fields)
{
    if (std::ranges::any_of(fields, &std::string_view::empty))
        return;
    const glm::dvec3 position(decode(fields[0]), decode(fields[1]), decode(fields[2]));
    const double distance = glm::length(position);
    if (distance < leastDistance)
        m_wantsPoints = false;
    else if (std::isfinite(distance))
        m_points.push_back({fields, position});
}

void Recentring::apply(Source& source) const
{
    if (!m_wantsPoints || m_points.empty())
        return;
    glm::dvec3 low = m_points.front().position;
    glm::dvec3 high = low;
    for (const Point& point : m_points) {
        low = glm::min(low, point.position);
        high = glm::max(high, point.position);
    }
    const glm::dvec3 origin = glm::round((low + high) / 2.0);
    if (glm::length(origin) < leastRelativeDistance * glm::distance(low, high))
        return;

    QByteArray moved;
    moved.reserve(source.bytes.size());
    const char* copied = source.bytes.constData();
    for (const Point& point : m_points) {
        std::array axes{0, 1, 2}; // a PLY may list them in any order
        std::ranges::sort(axes, {}, [&](int axis) { return point.fields[axis].data(); });
        for (const int axis : axes) {
            const std::string_view field = point.fields[axis];
            moved.append(copied, field.data() - copied);
            encode(point.position[axis] - origin[axis], moved);
            copied = field.data() + field.size();
        }
    }
    moved.append(copied, source.bytes.cend() - copied);
    source.bytes = std::move(moved);
    source.origin = origin;
}

double Recentring::decode(std::string_view field) const
{
    if (m_encoding == Encoding::LittleEndianDouble)
        return qFromLittleEndian<double>(field.data());
    if (m_encoding == Encoding::BigEndianDouble)
        return qFromBigEndian<double>(field.data());
    if (field.find(',') == std::string_view::npos)
        return QByteArrayView(field.data(), std::ssize(field)).toDouble();
    return QByteArray(field.data(), std::ssize(field)).replace(',', '.').toDouble(); // Assimp takes decimal commas too
}

void Recentring::encode(double value, QByteArray& bytes) const
{
    std::array<char, 32> field{};
    char* end = field.data() + sizeof(double);
    if (m_encoding == Encoding::LittleEndianDouble)
        qToLittleEndian(value, field.data());
    else if (m_encoding == Encoding::BigEndianDouble)
        qToBigEndian(value, field.data());
    else
        end = std::to_chars(field.data(), field.data() + field.size(), static_cast<float>(value)).ptr;
    bytes.append(field.data(), end - field.data());
}

void recentreLines(Source& source, std::string_view keyword)
{
    Recentring recentring(Recentring::Encoding::Text);
    for (std::string_view rest = viewOf(source.bytes); !rest.empty() && recentring.wantsPoints();) {
        std::string_view line = takeLine(rest);
        if (takeWord(line) == keyword)
            recentring.add({takeWord(line), takeWord(line), takeWord(line)});
    }
    recentring.apply(source);
}

} // namespace sandbox::importer
