#include "gltf/reading/DracoPrimitive.h"

#include "gltf/format/Extensions.h"

#include <draco/compression/decode.h>

namespace sandbox::gltf {
namespace {

std::unique_ptr<draco::Mesh> decodeStream(QByteArrayView bytes)
{
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    try {
        auto result = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        return result.ok() ? std::move(result).value() : nullptr;
    } catch (const std::exception&) { // a damaged count can ask for more memory than there is
        return nullptr;
    }
}

} // namespace

DracoPrimitive DracoPrimitive::decode(Accessors& accessors, const Value& primitive)
{
    const Value extension = primitive.extension(ext::draco);
    const std::unique_ptr<draco::Mesh> mesh = decodeStream(accessors.view(extension["bufferView"]));
    if (!mesh)
        extension.fail(File::tr("the compressed data is damaged"));

    // The stream's own point count is right even where the accessors' is not.
    DracoPrimitive result;
    accessors.spend(std::int64_t{mesh->num_faces()} * 12 + std::int64_t{mesh->num_points()} * 64, extension);
    for (draco::FaceIndex face(0); face < mesh->num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh->face(face))
            result.indices.push_back(corner.value());
    for (const char* name : {"POSITION", "NORMAL", "TEXCOORD_0", "TEXCOORD_1", "COLOR_0", "JOINTS_0", "WEIGHTS_0"}) {
        const Value id = extension["attributes"][name];
        if (!id || !primitive["attributes"][name])
            continue;
        const draco::PointAttribute* attribute = mesh->GetAttributeByUniqueId(id.index(1U << 16U));
        if (!attribute || attribute->num_components() < 1 || attribute->num_components() > 4)
            id.fail(File::tr("the compressed data is damaged"));
        const float unit =
            attribute->normalized() ? 1 : Accessors::unitOf(accessors.accessor(primitive["attributes"][name]));
        Column& column = result.attributes[name];
        column.width = attribute->num_components();
        column.values.resize(std::size_t{mesh->num_points()} * column.width);
        for (draco::PointIndex point(0); point < mesh->num_points(); ++point) {
            const draco::AttributeValueIndex value = attribute->mapped_index(point);
            if (value.value() >= attribute->size() ||
                !attribute->ConvertValue(value, static_cast<std::int8_t>(column.width),
                                         &column.values[std::size_t{point.value()} * column.width]))
                id.fail(File::tr("the compressed data is damaged"));
        }
        for (float& value : column.values) {
            value *= unit;
            if (!std::isfinite(value))
                id.fail(File::tr("holds a number that is not finite"));
        }
    }
    return result;
}

} // namespace sandbox::gltf
