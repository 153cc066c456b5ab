#include "gltf/format/Accessors.h"

#include "gltf/Limits.h"
#include "gltf/format/Extensions.h"

#include <QSet>
#include <QtEndian>
#include <meshoptimizer.h>

namespace sandbox::gltf {
namespace {

enum Component { Int8 = 5120, Uint8, Int16, Uint16, Uint32 = 5125, Float };

template <typename Stored, typename T>
void convert(const char* from, std::int64_t stride, std::int64_t count, int width, T* into)
{
    for (std::int64_t element = 0; element < count; ++element, from += stride)
        for (int i = 0; i < width; ++i)
            // NOLINTNEXTLINE(bugprone-signed-char-misuse): these bytes are signed numbers
            *into++ = static_cast<T>(qFromLittleEndian<Stored>(from + i * sizeof(Stored)));
}

/// The two extensions have the same JSON, and share version 0 of the encoding.
Value meshoptOf(const Value& view)
{
    return view.extension(ext::khrMeshopt) ? view.extension(ext::khrMeshopt) : view.extension(ext::meshopt);
}

} // namespace

struct Accessors::Format {
    Format(const Value& componentType, int components) : component(componentType.count()), width(components)
    {
        if (component < Int8 || component > Float || component == Uint32 - 1)
            componentType.fail(File::tr("is not a value that glTF allows"));
    }

    explicit Format(const Value& accessor) : Format(accessor["componentType"], 0)
    {
        constexpr std::array widths{0, 1, 2, 3, 4, 4, 9, 16};
        width = widths.at(accessor["type"].choice({"SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"}, -1) + 1);
        if (width == 0)
            accessor["type"].fail(File::tr("is not a value that glTF allows"));
    }

    std::int64_t elementBytes() const
    {
        return std::int64_t{width} * (component <= Uint8 ? 1 : component <= Uint16 ? 2 : 4);
    }

    std::int64_t component;
    int width;
};

Accessors::Accessors(const Package& package)
    : m_package(package), m_root(*package.json), m_budget(limits::decodedBytes + package.textAsRead.size() * 16)
{
    QSet<const char*> counted;
    for (const Blob& buffer : package.buffers)
        if (!counted.contains(buffer.bytes.constData())) {
            counted.insert(buffer.bytes.constData());
            m_budget += buffer.bytes.size() * limits::expansion;
        }
    for (const Value& view : m_root["bufferViews"].items()) {
        slice(view);
        for (const char* name : {ext::meshopt, ext::khrMeshopt})
            if (const Value compression = view.extension(name))
                slice(compression);
    }
    for (const Value& accessor : m_root["accessors"].items())
        if (const Format format(accessor); accessor["bufferView"])
            checkedStride(accessor, format, accessor["count"].count());
}

void Accessors::spend(std::int64_t bytes, const Value& where)
{
    m_budget -= bytes;
    if (m_budget < 0)
        where.fail(File::tr("the count is far larger than the file's data can back"));
}

QByteArrayView Accessors::slice(const Value& range) const
{
    const int buffer = range["buffer"].index(m_package.buffers.size());
    const std::int64_t offset = range["byteOffset"].count(0);
    const std::int64_t length = range["byteLength"].count();
    const Blob& blob = m_package.buffers[buffer];
    if (offset + length > m_root["buffers"].at(buffer)["byteLength"].count() ||
        (blob.home != Blob::Home::None && offset + length > blob.bytes.size()))
        range.fail(File::tr("reaches past the end of its buffer"));
    return blob.home == Blob::Home::None ? QByteArrayView() : QByteArrayView(blob.bytes).sliced(offset, length);
}

QByteArrayView Accessors::view(const Value& index)
{
    const int number = index.index(m_root["bufferViews"].size());
    const Value view = m_root["bufferViews"].at(number);
    if (const QByteArrayView bytes = slice(view); !bytes.isNull())
        return bytes;
    const Value compression = meshoptOf(view);
    if (!compression)
        view.fail(File::tr("its buffer has no data"));
    QByteArray& bytes = m_decompressed[number];
    if (bytes.isNull())
        bytes = decompress(compression);
    if (bytes.size() < view["byteLength"].count())
        view.fail(File::tr("reaches past the end of its buffer"));
    return bytes;
}

QByteArray Accessors::decompress(const Value& compression)
{
    enum Mode { Attributes, Triangles, Indices };
    enum Filter { None, Octahedral, Quaternion, Exponential, Colour };
    const QByteArrayView source = slice(compression);
    const std::int64_t count = compression["count"].count();
    const std::int64_t stride = compression["byteStride"].count();
    const int mode = compression["mode"].choice({"ATTRIBUTES", "TRIANGLES", "INDICES"}, -1);
    const int filter = compression["filter"].choice({"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"}, None);
    const bool strideFits =
        mode == Attributes ? stride > 0 && stride <= 256 && stride % 4 == 0 : stride == 2 || stride == 4;
    const bool filterFits = filter == None || (mode == Attributes && (filter != Octahedral || stride <= 8) &&
                                               (filter != Quaternion || stride == 8));
    if (mode < 0 || !strideFits || !filterFits || (mode == Triangles && count % 3 != 0) || source.isEmpty())
        compression.fail(File::tr("the compressed data is damaged"));
    if (mode == Attributes && (source[0] == '\xA1' || filter == Colour))
        throw Undecodable(File::tr("Meshes with meshopt compression of version 1 are not shown."));
    spend(count * stride, compression["count"]);

    QByteArray bytes(count * stride, '\0');
    using Decode = int (*)(void*, std::size_t, std::size_t, const uchar*, std::size_t);
    const std::array<Decode, 3> decode{meshopt_decodeVertexBuffer, meshopt_decodeIndexBuffer,
                                       meshopt_decodeIndexSequence};
    if (decode.at(mode)(bytes.data(), count, stride, reinterpret_cast<const uchar*>(source.data()), source.size()) != 0)
        compression.fail(File::tr("the compressed data is damaged"));
    const auto unfilter = std::array{meshopt_decodeFilterOct, meshopt_decodeFilterQuat, meshopt_decodeFilterExp};
    if (filter != None)
        unfilter.at(filter - 1)(bytes.data(), count, stride);
    return bytes;
}

std::int64_t Accessors::checkedStride(const Value& source, const Format& format, std::int64_t count) const
{
    constexpr std::int64_t widestStride = 256;
    const Value view = source["bufferView"].lookUp(m_root["bufferViews"]);
    const std::int64_t stated = view["byteStride"].count(0);
    const std::int64_t stride = stated == 0 ? format.elementBytes() : stated;
    if (stride < format.elementBytes() || stride > widestStride)
        view["byteStride"].fail(File::tr("is not a value that glTF allows"));
    if (count > 0 &&
        source["byteOffset"].count(0) + (count - 1) * stride + format.elementBytes() > view["byteLength"].count())
        source.fail(File::tr("its count of %1 reaches past the end of its buffer view").arg(count));
    return stride;
}

template <typename T>
void Accessors::copy(const Value& source, const Format& format, std::int64_t count, T* into)
{
    const std::int64_t stride = checkedStride(source, format, count);
    if (count == 0)
        return;
    const char* from = view(source["bufferView"]).data() + source["byteOffset"].count(0);
    switch (format.component) {
    case Int8:
        return convert<qint8>(from, stride, count, format.width, into);
    case Uint8:
        return convert<quint8>(from, stride, count, format.width, into);
    case Int16:
        return convert<qint16>(from, stride, count, format.width, into);
    case Uint16:
        return convert<quint16>(from, stride, count, format.width, into);
    case Uint32:
        return convert<quint32>(from, stride, count, format.width, into);
    default:
        if constexpr (!std::is_floating_point_v<T>)
            source["componentType"].fail(File::tr("indices must be whole numbers"));
        else
            return convert<float>(from, stride, count, format.width, into);
    }
}

template <typename T>
std::vector<T> Accessors::read(const Value& accessor)
{
    const Format format(accessor);
    const std::int64_t count = accessor["count"].count();
    spend(count * format.width * std::int64_t{sizeof(T)}, accessor["count"]);
    std::vector<T> values(count * format.width);
    if (accessor["bufferView"])
        copy(accessor, format, count, values.data());
    const Value sparse = accessor["sparse"];
    if (!sparse)
        return values;

    std::vector<std::uint32_t> places(sparse["count"].index(count + 1));
    std::vector<T> replacements(places.size() * format.width);
    copy(sparse["indices"], Format(sparse["indices"]["componentType"], 1), std::ssize(places), places.data());
    copy(sparse["values"], format, std::ssize(places), replacements.data());
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (places[i] >= count)
            sparse["indices"].fail(File::tr("index %1 is out of range; the count is %2").arg(places[i]).arg(count));
        std::copy_n(&replacements[i * format.width], format.width, &values[std::size_t{places[i]} * format.width]);
    }
    return values;
}

float Accessors::unitOf(const Value& accessor)
{
    constexpr std::array largest{127.0F, 255.0F, 32767.0F, 65535.0F};
    const Format format(accessor);
    return accessor["normalized"].flag() && format.component <= Uint16 ? 1 / largest.at(format.component - Int8) : 1;
}

Column Accessors::floats(const Value& index, int leastWidth)
{
    const Value source = accessor(index);
    Column column{read<float>(source), Format(source).width};
    if (column.width < leastWidth)
        index.fail(File::tr("its accessor has the wrong type"));
    if (const float unit = unitOf(source); unit != 1)
        for (float& value : column.values)
            value = std::max(value * unit, -1.0F);
    if (!std::ranges::all_of(column.values, [](float value) { return std::isfinite(value); }))
        source.fail(File::tr("holds a number that is not finite"));
    return column;
}

std::vector<std::uint32_t> Accessors::indices(const Value& index)
{
    if (Format(accessor(index)).width != 1)
        index.fail(File::tr("its accessor has the wrong type"));
    return read<std::uint32_t>(accessor(index));
}

} // namespace sandbox::gltf
