#include "gltf/composing/ResourceMerger.h"

#include "gltf/composing/BufferTrimming.h"
#include "gltf/composing/Credits.h"
#include "gltf/format/Extensions.h"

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

void shiftPacket(Json& entry, const Offsets& by)
{
    shift(entry, {"extensions", ext::xmp, "packet"}, by.xmpPackets);
}

/// Returns whether the index still names something. If not, it is removed.
bool relocate(Json& owner, const char* key, std::span<const int> places)
{
    Json* index = find(owner, {key});
    if (!index)
        return false;
    const std::int64_t old = index->is_number() ? index->get<std::int64_t>() : -1;
    if (old < 0 || old >= std::ssize(places) || places[old] < 0) {
        owner.erase(key);
        return false;
    }
    *index = places[old];
    return true;
}

/// Returns whether the texture has any image left.
bool relocateImages(Json& texture, std::span<const int> images)
{
    bool hasImage = relocate(texture, "source", images);
    for (const char* format : ext::imageFormats) {
        Json* extension = find(texture, {"extensions", format});
        if (extension && relocate(*extension, "source", images))
            hasImage = true;
        else if (extension)
            texture["extensions"].erase(format);
    }
    eraseIfEmpty(texture, "extensions");
    return hasImage;
}

/// Every material extension names its maps "…Texture".
void relocateTextures(Json& value, std::span<const int> textures)
{
    if (!value.is_object())
        return;
    for (auto member = value.begin(); member != value.end();) {
        const bool isMap = member.key().ends_with("Texture");
        if (!isMap && member.key() != "extras")
            relocateTextures(*member, textures);
        if (isMap && !relocate(*member, "index", textures))
            member = value.erase(member);
        else
            ++member;
    }
}

void relocateMesh(Json& mesh, const Offsets& by, std::span<const int> materials)
{
    shiftPacket(mesh, by);
    for (Json& primitive : elements(mesh, {"primitives"})) {
        shiftMembers(find(primitive, {"attributes"}), by.accessors);
        shift(primitive, {"indices"}, by.accessors);
        relocate(primitive, "material", materials);
        for (Json& target : elements(primitive, {"targets"}))
            shiftMembers(&target, by.accessors);
    }
}

/// Moves a list's entries to the end of the same list in `document`, and returns where they start.
int moveList(Json& source, Json& document, Keys keys)
{
    const std::span<Json> entries = elements(source, keys);
    if (entries.empty())
        return 0;
    Json* list = &document;
    for (const char* key : keys)
        list = &(*list)[key];
    const int offset = static_cast<int>(list->size());
    for (Json& entry : entries)
        list->push_back(std::move(entry));
    return offset;
}

/// The bytes lose their old home; writing finds them a new one.
Blob rehome(Blob blob, Json& entry, const QString& modelName, const char* suffix)
{
    if (blob.home == Blob::Home::None)
        return blob;
    const QString stem = blob.path.isEmpty() ? modelName : QFileInfo(blob.path).completeBaseName();
    entry.erase("uri");
    return {Blob::Home::New, blob.bytes, (stem.isEmpty() ? "model" : stem) + '.' + suffix};
}

/// In another folder its name could mean another file. A web address means the same anywhere.
bool isMissingImage(const Value& image, const Blob& blob)
{
    const std::string uri = image["uri"].text();
    const bool isOnTheWeb = uri.starts_with("https://") || uri.starts_with("http://");
    return blob.home == Blob::Home::None && !image["bufferView"] && !isOnTheWeb;
}

} // namespace

void Offsets::shiftNode(Json& node) const
{
    shift(node, {"mesh"}, meshes);
    shift(node, {"extensions", ext::lights, "light"}, lights);
    shiftPacket(node, *this);
    shiftMembers(find(node, {"extensions", ext::instancing, "attributes"}), accessors);
    shift(node, {"extensions", ext::physics, "joint", "joint"}, physicsJoints);
    for (const char* kind : {"collider", "trigger"}) {
        shift(node, {"extensions", ext::physics, kind, "geometry", "shape"}, shapes);
        shift(node, {"extensions", ext::physics, kind, "geometry", "mesh"}, meshes);
        shift(node, {"extensions", ext::physics, kind, "physicsMaterial"}, physicsMaterials);
        shift(node, {"extensions", ext::physics, kind, "collisionFilter"}, collisionFilters);
    }
}

void ResourceMerger::offerExisting()
{
    for (std::size_t i = 0; i < m_package.images.size(); ++i)
        m_images.insert(imageBytes(m_package, i), static_cast<int>(i));
    m_samplers.offerExisting();
    m_textures.offerExisting();
    // These can animate a material of the scene, and the model would change with it.
    const bool mayChange = std::ranges::any_of(elements(m_document, {"extensionsUsed"}), [](const Json& name) {
        return name == ext::animationPointer || name == "KHR_interactivity";
    });
    if (!mayChange)
        m_materials.offerExisting();
}

/// Leaves in `source` only the images that are new to the document, and trims the others from `buffers`.
ResourceMerger::Places ResourceMerger::placeImages(const Asset& model, Json& source, std::vector<Blob>& buffers)
{
    Places places;
    Json fresh = Json::array();
    std::set<int> spareViews;
    for (Json& image : elements(source, {"images"})) {
        const Blob& blob = model.package.images[places.size()];
        const QByteArrayView bytes = imageBytes(model.package, places.size());
        const auto next = static_cast<int>(m_package.images.size());
        places.push_back(isMissingImage(Value(image), blob) ? -1 : m_images.insert(bytes, next));
        if (places.back() == next) {
            const char* suffix = imageTypeOf(bytes).value_or(ImageType{"", "bin"}).suffix;
            m_package.images.push_back(rehome(blob, image, model.name, suffix));
            fresh.push_back(std::move(image));
        } else if (const Value view = Value(image)["bufferView"]) {
            spareViews.insert(static_cast<int>(view.count()));
        }
    }
    source["images"] = std::move(fresh);
    removeUnusedViews(source, buffers, std::move(spareViews));
    return places;
}

ResourceMerger::Places ResourceMerger::addMaterials(Json& source, const Places& images, const Offsets& by)
{
    Places samplers;
    for (Json& sampler : elements(source, {"samplers"}))
        samplers.push_back(m_samplers.share(std::move(sampler)));
    Places textures;
    for (Json& texture : elements(source, {"textures"})) {
        relocate(texture, "sampler", samplers);
        shiftPacket(texture, by);
        const bool hasImage = relocateImages(texture, images);
        textures.push_back(hasImage ? m_textures.share(std::move(texture)) : -1);
    }
    Places materials;
    for (Json& material : elements(source, {"materials"})) {
        relocateTextures(material, textures);
        shiftPacket(material, by);
        materials.push_back(m_materials.share(std::move(material)));
    }
    return materials;
}

Offsets ResourceMerger::add(const Asset& model)
{
    if (!std::exchange(m_hasOffered, true))
        offerExisting();
    addCredit(m_document, *model.package.json, model.name.toStdString());
    Json source = *model.package.json;
    removeUnportableExtensions(source);
    std::vector<Blob> buffers = model.package.buffers;
    const Places images = placeImages(model, source, buffers);

    // Each list comes after those that it refers to.
    Offsets by;
    by.xmpPackets = moveList(source, m_document, {"extensions", ext::xmp, "packets"});
    for (std::size_t i = 0; i < buffers.size(); ++i)
        m_package.buffers.push_back(rehome(buffers[i], source["buffers"][i], model.name, "bin"));
    const int firstBuffer = moveList(source, m_document, {"buffers"});
    for (Json& view : elements(source, {"bufferViews"}))
        for (Json* range : bufferRangesOf(view))
            shift(*range, {"buffer"}, firstBuffer);
    const int firstView = moveList(source, m_document, {"bufferViews"});
    visitViewIndices(source, [firstView](Json& index) { shift(index, {}, firstView); });
    by.accessors = moveList(source, m_document, {"accessors"});
    for (Json& image : elements(source, {"images"}))
        shiftPacket(image, by);
    moveList(source, m_document, {"images"});
    const Places materials = addMaterials(source, images, by);
    for (Json& mesh : elements(source, {"meshes"}))
        relocateMesh(mesh, by, materials);
    by.meshes = moveList(source, m_document, {"meshes"});
    by.lights = moveList(source, m_document, {"extensions", ext::lights, "lights"});
    by.shapes = moveList(source, m_document, {"extensions", ext::shapes, "shapes"});
    by.physicsMaterials = moveList(source, m_document, {"extensions", ext::physics, "physicsMaterials"});
    by.collisionFilters = moveList(source, m_document, {"extensions", ext::physics, "collisionFilters"});
    by.physicsJoints = moveList(source, m_document, {"extensions", ext::physics, "physicsJoints"});

    for (const Json& name : elements(source, {"extensionsUsed"}))
        if (isPortableExtension(name.get<std::string>()))
            declareExtension(m_document, name.get<std::string>());
    for (const std::string& name : essentialExtensions(source))
        declareExtension(m_document, name, "extensionsRequired");
    return by;
}

} // namespace sandbox::gltf
