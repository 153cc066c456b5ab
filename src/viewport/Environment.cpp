#include "viewport/Environment.h"

#include "base/Error.h"

#include <QFile>

#include <algorithm>

namespace sandbox {
namespace {

constexpr int widestPanorama = 16384; // pixels
constexpr int widestKept = 2048;
constexpr double meanRadiance = 0.62; // that of the editor's sky and sun
constexpr double brightestSky = 4;    // times the mean; what is above it near the brightest spot is the sun
constexpr double sunCosine = 0.97;    // of the angle that counts as near
constexpr float brightestPixel = 1e3F;

using Rgbe = std::array<std::uint8_t, 4>;

/// Reads the rows of a Radiance picture. Throws Error.
class RadianceRows {
public:
    explicit RadianceRows(const QString& path) : m_file(path)
    {
        constexpr int longestLine = 4096;
        if (!m_file.open(QIODevice::ReadOnly))
            throw Error(m_file.errorString());
        const bool isRadiance = m_file.readLine(longestLine).startsWith("#?");
        while (isRadiance && !m_file.readLine(longestLine).trimmed().isEmpty()) {
        }
        const QList<QByteArray> words = m_file.readLine(longestLine).simplified().split(' ');
        if (isRadiance && words.size() == 4 && words[0] == "-Y" && words[2] == "+X") {
            height = words[1].toInt();
            width = words[3].toInt();
        }
        if (std::min(width, height) < 1 || std::max(width, height) > widestPanorama)
            throw Error(
                Environment::tr("it is not a Radiance .hdr panorama of up to %1 pixels a side").arg(widestPanorama));
    }

    std::vector<Rgbe> next()
    {
        std::vector<Rgbe> row(width);
        take(row.data(), sizeof(Rgbe));
        if (row[0][0] != 2 || row[0][1] != 2 || row[0][2] * 256 + row[0][3] != width) {
            take(row.data() + 1, (width - 1) * qint64{sizeof(Rgbe)});
            return row;
        }
        for (std::size_t channel = 0; channel < 4; ++channel) { // each is packed in runs
            for (int x = 0; x < width;) {
                std::array<std::uint8_t, 128> values{};
                std::uint8_t code = 0;
                take(&code, 1);
                const bool isRun = code > values.size();
                const int count = isRun ? code - 128 : code;
                if (count == 0 || count > width - x)
                    refuse();
                take(values.data(), isRun ? 1 : count);
                for (int i = 0; i < count; ++i)
                    row[x++].at(channel) = values.at(isRun ? 0 : i);
            }
        }
        return row;
    }

    int width = 0;
    int height = 0;

private:
    [[noreturn]] static void refuse() { throw Error(Environment::tr("its data is damaged")); }

    void take(void* into, qint64 bytes)
    {
        if (m_file.read(static_cast<char*>(into), bytes) != bytes)
            refuse();
    }

    QFile m_file;
};

double luminance(const Vec3& colour)
{
    return glm::dot(colour, Vec3(0.2126, 0.7152, 0.0722));
}

/// Calls `visit(pixel, direction, share of the sphere)`.
template <typename Visit>
void forEachDirection(Environment& sky, Visit visit)
{
    std::vector<Vec2> headings;
    for (int x = 0; x < sky.width; ++x) {
        const double turn = ((x + 0.5) / sky.width - 0.5) * 2 * pi;
        headings.emplace_back(std::sin(turn), -std::cos(turn));
    }
    auto pixel = sky.pixels.begin();
    for (int y = 0; y < sky.height; ++y) {
        const double aside = std::sin((y + 0.5) / sky.height * pi);
        const double height = std::cos((y + 0.5) / sky.height * pi);
        for (const Vec2& heading : headings)
            visit(*pixel++, Vec3(heading.x * aside, height, heading.y * aside),
                  aside * pi / 2 / sky.width / sky.height);
    }
}

void findLight(Environment& sky)
{
    double mean = 1e-30;
    double peak = 0;
    forEachDirection(sky, [&](const glm::vec4& pixel, const Vec3& direction, double share) {
        mean += luminance(pixel) * share;
        if (luminance(pixel) > peak) {
            peak = luminance(pixel);
            sky.towardSun = direction;
        }
    });
    Vec3 sunward(0);
    forEachDirection(sky, [&](glm::vec4& pixel, const Vec3& direction, double share) {
        const Vec3 radiance = Vec3(pixel) * (meanRadiance / mean);
        const bool isNearSun = glm::dot(direction, sky.towardSun) > sunCosine;
        const Vec3 ofSky = isNearSun ? glm::min(radiance, brightestSky * meanRadiance) : radiance;
        sky.sunColour += (radiance - ofSky) * (4 * share);
        sunward += direction * (luminance(radiance - ofSky) * share);
        for (int axis = 0; axis < 3; ++axis)
            sky.ambient.at(2 * axis + (direction[axis] < 0 ? 1 : 0)) += ofSky * (4 * share * std::abs(direction[axis]));
        pixel = {glm::min(glm::vec3(ofSky), brightestPixel), 1};
    });
    sky.towardSun = unitOr(sunward, sky.towardSun);
}

} // namespace

std::shared_ptr<const Environment> Environment::read(const QString& path)
{
    RadianceRows rows(path);
    auto sky = std::make_shared<Environment>();
    const int step = (std::max(rows.width, rows.height) + widestKept - 1) / widestKept;
    sky->width = (rows.width + step - 1) / step;
    sky->height = (rows.height + step - 1) / step;
    sky->pixels.resize(static_cast<std::size_t>(sky->width) * sky->height, glm::vec4(0));
    for (int y = 0; y < rows.height; ++y) {
        constexpr int exponentBias = 136;
        constexpr int highestExponent = 200; // so that sums stay finite
        const std::size_t first = static_cast<std::size_t>(y / step) * sky->width;
        for (int x = 0; const auto& [red, green, blue, exponent] : rows.next())
            sky->pixels[first + x++ / step] += glm::vec4(
                glm::vec3(red, green, blue) * std::ldexp(1.0F, std::min<int>(exponent, highestExponent) - exponentBias),
                1);
    }
    for (glm::vec4& pixel : sky->pixels)
        pixel /= pixel.a;
    findLight(*sky);
    return sky;
}

} // namespace sandbox
