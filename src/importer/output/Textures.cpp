#include "importer/output/Textures.h"

#include "importer/Report.h"
#include "importer/output/Pixels.h"
#include "importer/source/Words.h"

#include <QFile>
#include <QFileInfo>

namespace sandbox::importer {
namespace {

/// Null for anything but glTF's two formats.
const char* mimeTypeOf(const QByteArray& bytes)
{
    if (bytes.startsWith("\x89PNG\r\n"))
        return "image/png";
    return bytes.startsWith("\xFF\xD8\xFF") ? "image/jpeg" : nullptr;
}

QString withoutFolder(QString name)
{
    return name.replace('\\', '/').section('/', -1);
}

} // namespace

std::optional<int> Textures::plain(const QString& name)
{
    const auto [entry, isNew] = m_plain.try_emplace(name);
    if (!isNew)
        return entry->second;
    const File& source = file(name);
    if (mimeTypeOf(source.bytes))
        entry->second = add(source.name, source.bytes);
    else if (const QImage image = pixels(name); !image.isNull())
        entry->second = add(source.name, encodePng(image));
    return entry->second;
}

std::optional<int> Textures::normalsFromBump(const QString& name)
{
    const auto [entry, isNew] = m_bumps.try_emplace(name);
    if (!isNew)
        return entry->second;
    const QImage image = pixels(name);
    if (isNormalMap(image))
        entry->second = plain(name);
    else if (!image.isNull())
        report(Notice::HeightMap, file(name).name);
    return entry->second;
}

Textures::Colour Textures::colour(const QString& colourName, const QString& opacityName)
{
    const auto [entry, isNew] = m_colours.try_emplace({colourName, opacityName});
    Colour& result = entry->second;
    if (!isNew)
        return result;
    const QImage opacity = pixels(opacityName);
    if (opacity.isNull() || file(colourName).bytes == file(opacityName).bytes) {
        // A colour map that is named for both lends its alpha, never its brightness.
        result.texture = plain(colourName);
        result.hasColours = result.texture.has_value();
        result.hasOpacity = usesAlpha(opacity);
        result.isCutOut = isCutOut(opacity);
        return result;
    }
    const QImage colours = pixels(colourName);
    const QImage joined = withOpacity(colours, opacity);
    result.hasColours = !colours.isNull();
    result.texture = add(file(result.hasColours ? colourName : opacityName).name, encodePng(joined));
    result.hasOpacity = usesAlpha(joined);
    result.isCutOut = isCutOut(joined);
    return result;
}

Textures::Surface Textures::surface(const QString& metalName, const QString& roughnessName)
{
    const auto [entry, isNew] = m_surfaces.try_emplace({metalName, roughnessName});
    Surface& result = entry->second;
    if (!isNew)
        return result;
    const QImage metal = pixels(metalName);
    const QImage roughness = pixels(roughnessName);
    result.hasMetal = !metal.isNull();
    result.hasRoughness = !roughness.isNull();
    if (result.hasMetal || result.hasRoughness)
        result.texture = add(file(result.hasMetal ? metalName : roughnessName).name,
                             encodePng(packMetalAndRoughness(metal, roughness)));
    return result;
}

const Textures::File& Textures::file(const QString& name)
{
    const auto [entry, isNew] = m_files.try_emplace(name);
    if (isNew && !name.isEmpty())
        entry->second = load(name);
    return entry->second;
}

Textures::File Textures::load(const QString& name) const
{
    // A height of zero marks a whole file, which is the only form that FBX embeds.
    const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.toUtf8().constData());
    if (embedded && embedded->mHeight == 0 && embedded->mWidth > 0)
        return {withoutFolder(decodeName(embedded->mFilename.C_Str())),
                QByteArray(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth)};

    constexpr qint64 mostBytes = qint64{1} << 30; // the largest image, uncompressed
    const QString path = m_sideFiles.findImage(name);
    QFile source(path);
    if (path.isEmpty()) {
        report(Notice::MissingTexture, withoutFolder(name));
        return {};
    }
    File result{withoutFolder(path)};
    if (source.size() <= mostBytes && source.open(QIODevice::ReadOnly))
        result.bytes = source.readAll();
    if (result.bytes.isEmpty())
        report(Notice::BadTexture, result.name);
    return result;
}

QImage Textures::pixels(const QString& name)
{
    const File& source = file(name);
    if (source.bytes.isEmpty())
        return {};
    QImage image = decodeImage(source.bytes, source.name);
    if (image.isNull())
        report(Notice::BadTexture, source.name);
    return image;
}

int Textures::add(const QString& name, const QByteArray& bytes)
{
    const auto [entry, isNew] = m_textures.try_emplace(bytes);
    if (isNew) {
        const int view = m_glb.addView(std::as_bytes(std::span(viewOf(bytes).data(), bytes.size())), Glb::Target::None);
        const int image = m_glb.append("images", {{"name", QFileInfo(name).completeBaseName().toStdString()},
                                                  {"mimeType", mimeTypeOf(bytes)},
                                                  {"bufferView", view}});
        entry->second = m_glb.append("textures", {{"source", image}});
    }
    return entry->second;
}

} // namespace sandbox::importer
