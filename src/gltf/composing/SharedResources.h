#pragma once

#include "gltf/format/Package.h"

#include <map>

namespace sandbox::gltf {

/// The encoded bytes of one of a package's images, wherever they lie; empty if it has none.
QByteArrayView imageBytes(const Package& package, std::size_t image);

/// Finds images by content. The bytes must outlive it.
class ImageIndex {
public:
    /// The first image with these bytes, which is `image` itself if they are new.
    int insert(QByteArrayView bytes, int image);

private:
    std::multimap<qsizetype, std::pair<QByteArrayView, int>> m_bySize;
};

/// One of a document's top-level lists, which takes in no entry twice. Key order and number spelling do not count.
class SharedList {
public:
    enum class Names { Matter, Ignore };

    SharedList(Json& document, const char* key, Names names) : m_document(document), m_key(key), m_names(names) {}

    /// Lets later entries share those that the list has now.
    void offerExisting();
    /// The index of an equal entry; `entry` is appended if there is none.
    int share(Json entry);

private:
    nlohmann::json meaningOf(const Json& entry) const;

    Json& m_document;
    const char* m_key;
    Names m_names;
    std::map<nlohmann::json, int> m_indices;
};

} // namespace sandbox::gltf
