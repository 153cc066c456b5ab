#include "gltf/composing/SharedResources.h"

namespace sandbox::gltf {

QByteArrayView imageBytes(const Package& package, std::size_t image)
{
    const Value root(*package.json);
    const Value index = root["images"].at(image)["bufferView"];
    if (!index)
        return package.images[image].bytes;
    const Value view = index.lookUp(root["bufferViews"]);
    const Blob& buffer = package.buffers[view["buffer"].index(package.buffers.size())];
    if (buffer.home == Blob::Home::None)
        return {};
    return QByteArrayView(buffer.bytes).sliced(view["byteOffset"].count(0), view["byteLength"].count());
}

int ImageIndex::insert(QByteArrayView bytes, int image)
{
    if (bytes.isEmpty())
        return image;
    const auto [first, last] = m_bySize.equal_range(bytes.size());
    const auto found = std::find_if(first, last, [bytes](const auto& entry) { return entry.second.first == bytes; });
    if (found != last)
        return found->second.second;
    m_bySize.emplace(bytes.size(), std::pair(bytes, image));
    return image;
}

nlohmann::json SharedList::meaningOf(const Json& entry) const
{
    nlohmann::json meaning(entry);
    if (m_names == Names::Ignore && meaning.is_object())
        meaning.erase("name");
    return meaning;
}

void SharedList::offerExisting()
{
    int index = 0;
    for (const Json& entry : elements(m_document, {m_key}))
        m_indices.try_emplace(meaningOf(entry), index++);
}

int SharedList::share(Json entry)
{
    const auto [found, isNew] = m_indices.try_emplace(meaningOf(entry));
    if (isNew)
        found->second = append(m_document[m_key], std::move(entry));
    return found->second;
}

} // namespace sandbox::gltf
