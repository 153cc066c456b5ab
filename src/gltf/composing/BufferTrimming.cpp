#include "gltf/composing/BufferTrimming.h"

#include "gltf/format/Extensions.h"

namespace sandbox::gltf {
namespace {

struct ByteRange {
    qint64 begin;
    qint64 end;
    Json* source;
};

/// The parts of each buffer that views name, in order.
std::vector<std::vector<ByteRange>> rangesInUse(Json& document, std::size_t bufferCount)
{
    std::vector<std::vector<ByteRange>> ranges(bufferCount);
    for (Json& view : elements(document, {"bufferViews"})) {
        for (Json* source : bufferRangesOf(view)) {
            const Value range(*source);
            const qint64 begin = range["byteOffset"].count(0);
            ranges[range["buffer"].index(bufferCount)].push_back({begin, begin + range["byteLength"].count(), source});
        }
    }
    for (std::vector<ByteRange>& list : ranges)
        std::ranges::sort(list, {}, &ByteRange::begin);
    return ranges;
}

/// Closes the gaps between the ranges. Each moves by whole words, which keeps its accessors aligned.
QByteArray closeGaps(const QByteArray& bytes, std::span<const ByteRange> ranges)
{
    constexpr qint64 wordBytes = 4;
    QByteArray kept;
    qint64 removed = 0;
    for (const ByteRange& range : ranges) {
        const qint64 gap = std::max<qint64>(range.begin - removed - kept.size(), 0);
        removed += gap - gap % wordBytes;
        const qint64 from = removed + kept.size();
        if (range.end > from)
            kept.append(QByteArrayView(bytes).sliced(from, range.end - from));
        if (removed > 0)
            (*range.source)["byteOffset"] = range.begin - removed;
    }
    return kept;
}

} // namespace

void visitViewIndices(Json& value, const std::function<void(Json&)>& visit)
{
    if (!value.is_structured())
        return;
    for (auto item = value.begin(); item != value.end(); ++item) {
        const std::string_view key = value.is_object() ? std::string_view(item.key()) : "";
        if (key == "bufferView" && item->is_number())
            visit(*item);
        else if (key != "extras")
            visitViewIndices(*item, visit);
    }
}

void removeUnusedViews(Json& document, std::vector<Blob>& buffers, std::set<int> views)
{
    if (!views.empty())
        visitViewIndices(document, [&](const Json& index) { views.erase(index.get<int>()); });
    if (views.empty())
        return;
    std::set<int> affected;
    Json& list = document["bufferViews"];
    std::for_each(views.rbegin(), views.rend(), [&](int view) {
        affected.insert(list[view]["buffer"].get<int>());
        list.erase(view);
    });
    visitViewIndices(document, [&](Json& index) {
        index = index.get<int>() - std::distance(views.begin(), views.lower_bound(index.get<int>()));
    });
    const std::vector<std::vector<ByteRange>> ranges = rangesInUse(document, buffers.size());
    for (const int buffer : affected) {
        if (buffers[buffer].home == Blob::Home::None || ranges[buffer].empty()) // glTF has no empty buffers
            continue;
        buffers[buffer].bytes = closeGaps(buffers[buffer].bytes, ranges[buffer]);
        document["buffers"][buffer]["byteLength"] = buffers[buffer].bytes.size();
    }
}

} // namespace sandbox::gltf
