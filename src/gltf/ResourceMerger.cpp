#include "gltf/ResourceMerger.h"

#include "gltf/Extensions.h"

#include <QFileInfo>

namespace sandbox::gltf {
namespace {

using Keys = std::initializer_list<const char*>;

void shift(Json& from, Keys keys, int offset)
{
    if (Json* index = find(from, keys); index && index->is_number())
        *index = index->get<std::int64_t>() + offset;
}

void shiftMembers(Json* object, int offset)
{
    if (object && object->is_object())
        for (Json& index : *object)
            shift(index, {}, offset);
}

/// Every material extension names its maps "…Texture".
void shiftTextures(Json& value, int offset)
{
    if (!value.is_object())
        return;
    for (auto& [key, member] : value.get_ref<Json::object_t&>()) {
        if (key.ends_with("Texture"))
            shift(member, {"index"}, offset);
        else if (key != "extras")
            shiftTextures(member, offset);
    }
}

void shiftMesh(Json& mesh, const Offsets& by)
{
    for (Json& primitive : elements(mesh, {"primitives"})) {
        shiftMembers(find(primitive, {"attributes"}), by.accessors);
        shift(primitive, {"indices"}, by.accessors);
        shift(primitive, {"material"}, by.materials);
        shift(primitive, {"extensions", ext::draco, "bufferView"}, by.bufferViews);
        for (Json& target : elements(primitive, {"targets"}))
            shiftMembers(&target, by.accessors);
    }
}

class Merger {
public:
    Merger(Json& document, Package& package, const Asset& model)
        : m_document(document), m_package(package), m_model(model), m_source(*model.package.json)
    {
        removeUnportableExtensions(m_source);
    }

    /// Each list comes after those that it refers to.
    Offsets merge()
    {
        Offsets by;
        const auto unchanged = [](Json&) {};
        takeBlobs("buffers", m_model.package.buffers, m_package.buffers);
        takeBlobs("images", m_model.package.images, m_package.images);
        by.buffers = move({"buffers"}, unchanged);
        by.bufferViews = move({"bufferViews"}, [&](Json& view) {
            shift(view, {"buffer"}, by.buffers);
            shift(view, {"extensions", ext::meshopt, "buffer"}, by.buffers);
        });
        by.accessors = move({"accessors"}, [&](Json& accessor) {
            shift(accessor, {"bufferView"}, by.bufferViews);
            shift(accessor, {"sparse", "indices", "bufferView"}, by.bufferViews);
            shift(accessor, {"sparse", "values", "bufferView"}, by.bufferViews);
        });
        by.images = move({"images"}, [&](Json& image) { shift(image, {"bufferView"}, by.bufferViews); });
        by.samplers = move({"samplers"}, unchanged);
        by.textures = move({"textures"}, [&](Json& texture) {
            shift(texture, {"sampler"}, by.samplers);
            shift(texture, {"source"}, by.images);
            shift(texture, {"extensions", ext::webp, "source"}, by.images);
            shift(texture, {"extensions", ext::basisu, "source"}, by.images);
        });
        by.materials = move({"materials"}, [&](Json& material) { shiftTextures(material, by.textures); });
        by.meshes = move({"meshes"}, [&](Json& mesh) { shiftMesh(mesh, by); });
        by.lights = move({"extensions", ext::lights, "lights"}, unchanged);
        by.shapes = move({"extensions", ext::shapes, "shapes"}, unchanged);
        by.physicsMaterials = move({"extensions", ext::physics, "physicsMaterials"}, unchanged);
        by.collisionFilters = move({"extensions", ext::physics, "collisionFilters"}, unchanged);
        by.physicsJoints = move({"extensions", ext::physics, "physicsJoints"}, unchanged);
        for (const char* list : {"extensionsUsed", "extensionsRequired"})
            for (const Json& name : elements(m_source, {list}))
                if (isPortableExtension(name.get<std::string>()))
                    declareExtension(m_document, name.get<std::string>(), list);
        return by;
    }

private:
    template <typename Adjust>
    int move(Keys keys, Adjust&& adjust)
    {
        const std::span<Json> entries = elements(m_source, keys);
        if (entries.empty())
            return 0;
        Json* list = &m_document;
        for (const char* key : keys)
            list = &(*list)[key];
        const int offset = static_cast<int>(list->size());
        for (Json& entry : entries) {
            adjust(entry);
            list->push_back(std::move(entry));
        }
        return offset;
    }

    /// The bytes lose their old homes; writing finds them new ones.
    void takeBlobs(const char* list, const std::vector<Blob>& blobs, std::vector<Blob>& into)
    {
        for (std::size_t i = 0; i < blobs.size(); ++i) {
            Blob blob = blobs[i];
            if (blob.home != Blob::Home::None) {
                const auto type = std::string_view(list) == "images" ? imageTypeOf(blob.bytes) : std::nullopt;
                const QString stem = blob.path.isEmpty() ? m_model.name : QFileInfo(blob.path).completeBaseName();
                blob.path = (stem.isEmpty() ? "model" : stem) + '.' + (type ? type->suffix : "bin");
                blob.home = Blob::Home::New;
                m_source[list][i].erase("uri");
            }
            into.push_back(std::move(blob));
        }
    }

    Json& m_document;
    Package& m_package;
    const Asset& m_model;
    Json m_source;
};

} // namespace

void Offsets::shiftNode(Json& node) const
{
    shift(node, {"mesh"}, meshes);
    shift(node, {"extensions", ext::lights, "light"}, lights);
    shiftMembers(find(node, {"extensions", ext::instancing, "attributes"}), accessors);
    shift(node, {"extensions", ext::physics, "joint", "joint"}, physicsJoints);
    for (const char* kind : {"collider", "trigger"}) {
        shift(node, {"extensions", ext::physics, kind, "geometry", "shape"}, shapes);
        shift(node, {"extensions", ext::physics, kind, "geometry", "mesh"}, meshes);
        shift(node, {"extensions", ext::physics, kind, "physicsMaterial"}, physicsMaterials);
        shift(node, {"extensions", ext::physics, kind, "collisionFilter"}, collisionFilters);
    }
}

Offsets appendResources(Json& document, Package& package, const Asset& model)
{
    return Merger(document, package, model).merge();
}

} // namespace sandbox::gltf
