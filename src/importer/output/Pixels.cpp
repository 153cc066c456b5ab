#include "importer/output/Pixels.h"

#include <QBuffer>
#include <QImageReader>
#include <stb_image.h>

#include <algorithm>
#include <span>

namespace sandbox::importer {
namespace {

constexpr int longestSide = 16384; ///< Pixels; the editor takes no more.

/// Qt reads neither compressed TGA nor PSD.
QImage decodeWithStb(const QByteArray& bytes)
{
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.constData());
    const int size = static_cast<int>(std::min<qsizetype>(bytes.size(), std::numeric_limits<int>::max()));
    int width = 0;
    int height = 0;
    int channels = 0;
    if (!stbi_info_from_memory(data, size, &width, &height, &channels) || std::max(width, height) > longestSide)
        return {};
    // It makes up the pixels that a file lacks. A run of either format takes two bytes for 128 pixels at best.
    constexpr qint64 mostPixelsPerByte = 64;
    if (qint64{width} * height > size * mostPixelsPerByte)
        return {};
    stbi_uc* pixels = stbi_load_from_memory(data, size, &width, &height, &channels, STBI_rgb_alpha);
    return pixels ? QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels) : QImage();
}

QImage decodeWithQt(QByteArray bytes)
{
    constexpr int mostMegabytes = 1024;
    QBuffer buffer(&bytes);
    QImageReader::setAllocationLimit(mostMegabytes);
    // These have signatures, and cannot name other files as an SVG can.
    for (const char* format : {"png", "jpeg", "bmp", "tiff", "gif", "webp"}) {
        QImageReader reader(&buffer, format);
        reader.setAutoDetectImageFormat(false);
        if (reader.canRead())
            return std::max(reader.size().width(), reader.size().height()) > longestSide ? QImage() : reader.read();
    }
    return {};
}

/// Of an image in Format_ARGB32, whose rows have no padding.
std::span<const QRgb> pixelsOf(const QImage& image)
{
    return {reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb)};
}

/// Joins two images pixel by pixel, at the larger of their sizes. A null image counts as white.
template <typename Join>
QImage combine(const QImage& first, const QImage& second, Join join)
{
    QImage result(first.size().expandedTo(second.size()), QImage::Format_ARGB32);
    result.fill(Qt::white);
    const auto fitted = [&](const QImage& image) {
        if (image.isNull())
            return result.copy();
        return image.scaled(result.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_ARGB32);
    };
    const QImage firstFitted = fitted(first);
    const QImage secondFitted = fitted(second);
    std::ranges::transform(pixelsOf(firstFitted), pixelsOf(secondFitted), reinterpret_cast<QRgb*>(result.bits()), join);
    return result;
}

} // namespace

QImage decodeImage(const QByteArray& bytes, const QString& name)
{
    QImage image = decodeWithQt(bytes);
    if (image.isNull() && (bytes.startsWith("8BPS") || name.endsWith(".tga", Qt::CaseInsensitive)))
        image = decodeWithStb(bytes);
    return std::move(image).convertToFormat(QImage::Format_ARGB32);
}

QByteArray encodePng(const QImage& image)
{
    constexpr int quickQuality = 80; // zlib's level 1: several times faster than the default, and a little larger
    QBuffer buffer;
    (usesAlpha(image) ? image : image.convertToFormat(QImage::Format_RGB32)).save(&buffer, "png", quickQuality);
    return buffer.data();
}

bool isNormalMap(const QImage& image)
{
    constexpr int leastExcessOfBlue = 32; // levels of 255; a flat normal has 127, and a grey has none
    const auto facesOut = [](QRgb pixel) {
        return qBlue(pixel) - (qRed(pixel) + qGreen(pixel)) / 2 > leastExcessOfBlue;
    };
    constexpr double leastShare = 0.1; // a baked map is black between its islands
    return std::ranges::count_if(pixelsOf(image), facesOut) > leastShare * pixelsOf(image).size();
}

bool isCutOut(const QImage& image)
{
    constexpr int margin = 16;       // levels of 255 that still count as solid or clear
    constexpr double mostSoft = 0.1; // the share of pixels on a soft edge
    const auto isClear = [](QRgb pixel) { return qAlpha(pixel) < margin; };
    const auto isSoft = [](QRgb pixel) { return qAlpha(pixel) >= margin && qAlpha(pixel) <= 255 - margin; };
    const std::span pixels = pixelsOf(image);
    return std::ranges::any_of(pixels, isClear) && std::ranges::count_if(pixels, isSoft) < mostSoft * pixels.size();
}

bool usesAlpha(const QImage& image)
{
    return std::ranges::any_of(pixelsOf(image), [](QRgb pixel) { return qAlpha(pixel) < 255; });
}

QImage withOpacity(const QImage& colour, const QImage& opacity)
{
    const bool byAlpha = usesAlpha(opacity);
    return combine(colour, opacity, [byAlpha](QRgb paint, QRgb cover) {
        return qRgba(qRed(paint), qGreen(paint), qBlue(paint), byAlpha ? qAlpha(cover) : qGray(cover));
    });
}

QImage packMetalAndRoughness(const QImage& metal, const QImage& roughness)
{
    // Taking glTF's own channels suits grey maps, and also one that is packed already.
    return combine(metal, roughness,
                   [](QRgb metallic, QRgb rough) { return qRgb(255, qGreen(rough), qBlue(metallic)); });
}

} // namespace sandbox::importer
