#include "gltf/reading/MaterialDecoder.h"

#include "gltf/Limits.h"
#include "gltf/format/Extensions.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>
#include <tbb/parallel_for_each.h>

namespace sandbox::gltf {
namespace {

struct EncodedImage {
    QByteArray bytes;
    QByteArray format; ///< Empty unless it can be drawn.
    std::shared_ptr<const Image> decoded;
    bool used = false;
};

/// libpng refuses an absurd size before Qt reports it, so a PNG's is read here.
QSize statedSize(EncodedImage& image)
{
    if (image.format == "png" && image.bytes.size() >= 24)
        return {qFromBigEndian<qint32>(image.bytes.constData() + 16),
                qFromBigEndian<qint32>(image.bytes.constData() + 20)};
    QBuffer buffer(&image.bytes);
    return QImageReader(&buffer, image.format).size();
}

EncodedImage identifyImage(QByteArrayView bytes)
{
    EncodedImage image;
    image.bytes = QByteArray::fromRawData(bytes.data(), bytes.size());
    const QByteArray suffix = imageTypeOf(bytes).value_or(ImageType{"", ""}).suffix;
    if (suffix == "png" || suffix == "jpg" || suffix == "webp")
        image.format = suffix;
    return image;
}

/// Why the size that an image states is refused; empty if it is not.
QString sizeFault(EncodedImage& image)
{
    constexpr qint64 alwaysAllowed = qint64{4096} * 4096;
    constexpr qint64 mostPixelsPerByte = 9000; // a little over what PNG can reach
    if (image.format.isEmpty())
        return {};
    const QSize size = statedSize(image);
    const qint64 pixels = qint64{size.width()} * size.height();
    if (std::max(size.width(), size.height()) > limits::imageSide)
        return File::tr("its size of %1×%2 pixels is over the limit of %3 a side")
            .arg(size.width())
            .arg(size.height())
            .arg(limits::imageSide);
    if (pixels > alwaysAllowed && pixels > image.bytes.size() * mostPixelsPerByte)
        return File::tr("its size of %1×%2 pixels is more than its data can back").arg(size.width()).arg(size.height());
    return {};
}

std::shared_ptr<const Image> decodePixels(EncodedImage& encoded, int longestSide)
{
    QBuffer buffer(&encoded.bytes);
    QImageReader reader(&buffer, encoded.format);
    QImage pixels = reader.read();
    if (pixels.isNull())
        return nullptr;
    if (std::max(pixels.width(), pixels.height()) > longestSide)
        pixels = pixels.scaled(pixels.size().boundedTo({longestSide, longestSide}), Qt::IgnoreAspectRatio,
                               Qt::SmoothTransformation);
    const auto owner = std::make_shared<const QImage>(std::move(pixels).convertToFormat(QImage::Format_RGBA8888));
    return std::make_shared<const Image>(Image{owner->width(), owner->height(), {owner, owner->constBits()}});
}

/// The largest images give way first, until all fit in memory together.
int affordableSide(std::vector<EncodedImage>& images)
{
    std::vector<QSize> sizes;
    for (EncodedImage& image : images)
        if (image.used && !image.format.isEmpty())
            sizes.push_back(statedSize(image));
    const auto pixelsAt = [&](int side) {
        qint64 pixels = 0;
        for (const QSize& size : sizes)
            pixels += qint64{std::min(size.width(), side)} * std::min(size.height(), side);
        return pixels;
    };
    int side = limits::drawnImageSide;
    while (side > 1 && pixelsAt(side) > limits::drawnPixels)
        side /= 2;
    return side;
}

Wrap wrapOf(const Value& mode)
{
    constexpr int clampToEdge = 33071;
    constexpr int mirroredRepeat = 33648;
    return mode.count(0) == clampToEdge ? Wrap::Clamp : mode.count(0) == mirroredRepeat ? Wrap::Mirror : Wrap::Repeat;
}

class MaterialDecoder {
public:
    MaterialDecoder(const Package& package, Accessors& accessors, QStringList& notices)
        : m_root(accessors.root()), m_notices(notices)
    {
        for (const Value& image : m_root["images"].items()) {
            const QByteArray& own = package.images[m_images.size()].bytes;
            const QByteArrayView bytes = image["bufferView"] ? accessors.view(image["bufferView"]) : own;
            m_images.push_back(identifyImage(bytes));
            if (const QString fault = sizeFault(m_images.back()); !fault.isEmpty())
                image.fail(fault);
        }
        for (const Value& texture : m_root["textures"].items())
            m_imageOfTexture.push_back(chooseImage(texture));
    }

    Materials decode(Images images, Task& task)
    {
        Materials materials = readMaterials(); // this pass finds out which images are in use
        if (images == Images::Skip || m_images.empty())
            return materials;
        QImageReader::setAllocationLimit(0);
        const int side = affordableSide(m_images);
        std::atomic<int> done = 0;
        tbb::parallel_for_each(m_images, [&](EncodedImage& image) {
            task.report(0.2 + 0.5 * done++ / static_cast<double>(m_images.size()));
            if (image.used && !image.format.isEmpty())
                image.decoded = decodePixels(image, side);
        });
        for (std::size_t i = 0; i < m_images.size(); ++i)
            if (m_images[i].used && !m_images[i].format.isEmpty() && !m_images[i].decoded)
                noteDamaged(i);
        return readMaterials();
    }

private:
    void noteDamaged(std::size_t image)
    {
        m_notices << File::tr("An image is not shown (%1).")
                         .arg(m_root["images"].at(image).pointer() + ": " + File::tr("its data is damaged"));
    }

    int chooseImage(const Value& texture)
    {
        int fallback = -1;
        for (const Value& source :
             {texture.extension(ext::webp)["source"], texture["source"], texture.extension(ext::basisu)["source"],
              texture.extension(ext::avif)["source"], texture.extension(ext::dds)["source"]}) {
            if (!source)
                continue;
            const int image = source.index(m_images.size());
            if (!m_images[image].format.isEmpty())
                return image;
            if (!m_images[image].bytes.isEmpty())
                fallback = image;
        }
        if (fallback >= 0) {
            if (const auto type = imageTypeOf(m_images[fallback].bytes))
                m_notices << File::tr("%1 textures are not shown.").arg(QString(type->suffix).toUpper());
            else
                noteDamaged(fallback);
        }
        return -1;
    }

    Texture readTexture(const Value& info)
    {
        Texture result;
        if (!info)
            return result;
        const int index = info["index"].index(m_imageOfTexture.size());
        if (const int image = m_imageOfTexture[index]; image >= 0) {
            m_images[image].used = true;
            result.image = m_images[image].decoded;
        }
        if (const Value samplerIndex = m_root["textures"].at(index)["sampler"]) {
            constexpr int nearest = 9728;
            const Value sampler = samplerIndex.lookUp(m_root["samplers"]);
            result.wrapU = wrapOf(sampler["wrapS"]);
            result.wrapV = wrapOf(sampler["wrapT"]);
            result.smooth = sampler["magFilter"].count(0) != nearest;
        }
        const Value transform = info.extension("KHR_texture_transform");
        result.uvSet = transform["texCoord"].count(info["texCoord"].count(0)) == 0 ? 0 : 1;
        const Vec2 scale = transform["scale"].vector<2>({1, 1});
        const double angle = transform["rotation"].number(0);
        result.uvTransform =
            Mat3(Vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
                 Vec3(std::sin(angle), std::cos(angle), 0) * scale.y, Vec3(transform["offset"].vector<2>({0, 0}), 1));
        return result;
    }

    Material readMaterial(const Value& source)
    {
        Material material;
        const Value pbr = source["pbrMetallicRoughness"];
        material.baseColour = pbr["baseColorFactor"].vector<4>(Vec4(1));
        material.metallic = pbr["metallicFactor"].real(1);
        material.roughness = pbr["roughnessFactor"].real(1);
        material.maps = {readTexture(pbr["baseColorTexture"]), readTexture(pbr["metallicRoughnessTexture"]),
                         readTexture(source["normalTexture"]), readTexture(source["occlusionTexture"]),
                         readTexture(source["emissiveTexture"])};
        if (const Value glossy = source.extension("KHR_materials_pbrSpecularGlossiness")) {
            material.baseColour = glossy["diffuseFactor"].vector<4>(Vec4(1));
            material.maps[Material::BaseColour] = readTexture(glossy["diffuseTexture"]);
            material.metallic = 0;
            material.roughness = 1 - glossy["glossinessFactor"].real(1) * 0.6F;
        }
        material.normalScale = source["normalTexture"]["scale"].real(1);
        material.occlusionStrength = source["occlusionTexture"]["strength"].real(1);
        material.emissive = source["emissiveFactor"].vec3(Vec3(0)) *
                            source.extension("KHR_materials_emissive_strength")["emissiveStrength"].number(1);
        material.transmission = source.extension("KHR_materials_transmission")["transmissionFactor"].real(0);
        const Value coat = source.extension("KHR_materials_clearcoat");
        material.clearCoat = coat["clearcoatFactor"].real(0);
        material.clearCoatRoughness = coat["clearcoatRoughnessFactor"].real(0);
        const Value sheen = source.extension("KHR_materials_sheen");
        material.sheenColour = sheen["sheenColorFactor"].vec3(Vec3(0));
        material.sheenRoughness = sheen["sheenRoughnessFactor"].real(0);
        material.alphaMode = static_cast<AlphaMode>(source["alphaMode"].choice({"OPAQUE", "MASK", "BLEND"}, 0));
        material.alphaCutoff = source["alphaCutoff"].real(0.5F);
        material.doubleSided = source["doubleSided"].flag();
        material.unlit = static_cast<bool>(source.extension("KHR_materials_unlit"));
        return material;
    }

    Materials readMaterials()
    {
        Materials materials;
        for (const Value& source : m_root["materials"].items())
            materials.push_back(std::make_shared<const Material>(readMaterial(source)));
        // glTF's default is rough white metal, which hides a shape. Modelling tools show grey clay, as here.
        Material clay;
        clay.baseColour = {0.7F, 0.7F, 0.7F, 1};
        clay.metallic = 0;
        clay.roughness = 0.7F;
        materials.push_back(std::make_shared<const Material>(clay));
        return materials;
    }

    Value m_root;
    QStringList& m_notices;
    std::vector<EncodedImage> m_images;
    std::vector<int> m_imageOfTexture;
};

} // namespace

Materials decodeMaterials(const Package& package, Accessors& accessors, Images images, QStringList& notices, Task& task)
{
    return MaterialDecoder(package, accessors, notices).decode(images, task);
}

bool isAcceptableImage(QByteArrayView bytes)
{
    EncodedImage image = identifyImage(bytes);
    return imageTypeOf(bytes) && sizeFault(image).isEmpty();
}

} // namespace sandbox::gltf
