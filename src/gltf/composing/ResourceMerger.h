#pragma once

#include "gltf/Asset.h"
#include "gltf/composing/SharedResources.h"

namespace sandbox::gltf {

/// How far the indices in an added model's nodes move in the document that takes it in. All zero for the opened file.
struct Offsets {
    int accessors = 0;
    int meshes = 0;
    int lights = 0;
    int shapes = 0;
    int physicsMaterials = 0;
    int collisionFilters = 0;
    int physicsJoints = 0;
    int xmpPackets = 0;

    /// Moves the indices in one of the model's nodes, except those of nodes and skins.
    void shiftNode(Json& node) const;
};

/// Takes models' data into a document. Nothing already there is renumbered, and an image, sampler, texture or material
/// that is already there is used again.
class ResourceMerger {
public:
    /// `package` holds the document's data, and its JSON before any edit.
    ResourceMerger(Json& document, Package& package) : m_document(document), m_package(package) {}

    /// Appends the model's credit, and everything that its nodes can refer to. The model must outlive this.
    Offsets add(const Asset& model);

private:
    /// The new index of each entry of one of a model's lists; -1 if it was left out.
    using Places = std::vector<int>;

    void offerExisting();
    Places placeImages(const Asset& model, Json& source, std::vector<Blob>& buffers);
    Places addMaterials(Json& source, const Places& images, const Offsets& by);

    Json& m_document;
    Package& m_package;
    bool m_hasOffered = false;
    ImageIndex m_images;
    SharedList m_samplers{m_document, "samplers", SharedList::Names::Ignore};
    SharedList m_textures{m_document, "textures", SharedList::Names::Ignore};
    SharedList m_materials{m_document, "materials", SharedList::Names::Matter}; ///< Engines swap materials by name.
};

} // namespace sandbox::gltf
