#include "support/Scenes.h"

#include "scene/PlacedObjects.h"

#include <QBuffer>
#include <QDirIterator>
#include <QImage>

namespace sandbox::test {

QString show(double value)
{
    return QString::number(value, 'g', 9);
}

QString show(const Vec3& value)
{
    return '(' + show(value.x) + ", " + show(value.y) + ", " + show(value.z) + ')';
}

QString sharedPath(const QString& relative)
{
    return SANDBOX_SOURCE_DIR "/../shared/data/" + relative;
}

QStringList sharedScenes(const QString& folder)
{
    QStringList paths;
    for (QDirIterator files(sharedPath(folder), {"*.gltf", "*.glb"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    paths.sort();
    return paths;
}

QByteArray readBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeBytes(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    gltf::writeFile(path, std::span(&bytes, 1));
    return path;
}

gltf::SharedAsset read(const QString& path)
{
    Task task;
    return gltf::readAsset(path, gltf::Images::Decode, task);
}

gltf::SharedAsset parse(const QByteArray& text)
{
    QBuffer device;
    device.setData(text);
    device.open(QIODevice::ReadOnly);
    Task task;
    return gltf::readAsset(device, {}, gltf::Images::Decode, task);
}

Json jsonOf(const QString& path)
{
    return *read(path)->package.json;
}

QByteArray pngBytes(const QColor& colour)
{
    QImage image(4, 4, QImage::Format_ARGB32);
    image.fill(colour);
    QBuffer encoded;
    image.save(&encoded, "png");
    return encoded.data();
}

Json triangleJson()
{
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    const std::array<quint16, 4> indices{0, 1, 2, 0};
    const QByteArray bytes = QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof corners) +
                             QByteArray(reinterpret_cast<const char*>(indices.data()), sizeof indices);
    Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "triangle", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3, "min": [0, 0, 0], "max": [1, 1, 0]},
                      {"bufferView": 1, "componentType": 5123, "type": "SCALAR", "count": 3}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 6}],
        "buffers": [{"byteLength": 44}]})");
    json["buffers"][0]["uri"] = "data:application/octet-stream;base64," + bytes.toBase64().toStdString();
    return json;
}

NodeId Builder::add(const QString& name, const content::Model& model, const Pose& pose, std::optional<double> mass,
                    std::optional<int> parent)
{
    const NodeId id = place(name, addMesh(model), pose, parent);
    if (mass)
        makeSolid(id, mass);
    return id;
}

NodeId Builder::floor(const Vec3& top, double side)
{
    return add("floor", props::block({side, 1, side}, 0x909090), {top - up});
}

NodeId Builder::withRole(NodeId id, const char* role)
{
    node(id)["extras"]["sandboxEditor"]["role"] = role;
    return id;
}

QString Builder::save(const QString& path)
{
    gltf::save(file(), path);
    return path;
}

Rig::Rig(const gltf::SceneFile& source, const std::shared_ptr<physics::SolidCache>& solids)
    : world(PlacedObjects(source.scene), solids)
{
}

double Rig::bottom(NodeId node) const
{
    PlacedObjects placed = world.placed();
    const ObjectId id = object(node);
    placed.setPose(id, pose(node));
    return -placed.reach(std::span(&id, 1), -up);
}

std::vector<double> Rig::lead(double seconds, const std::function<Vec3(double)>& path, int rate)
{
    std::vector<double> lags;
    const int stepsPerReport = qRound(1.0 / rate / world.stepLength());
    for (int report = 1; report <= qRound(seconds * rate); ++report) {
        const Vec3 target = path(static_cast<double>(report) / rate);
        hand.setTarget(target);
        hand.advance(stepsPerReport);
        lags.push_back(glm::distance(hand.heldPoint(), target));
    }
    return lags;
}

void Rig::leadTo(const Vec3& target, double seconds)
{
    lead(seconds, [&, from = hand.heldPoint()](double time) { return glm::mix(from, target, time / seconds); });
}

NodeId nodeNamed(const Scene& scene, std::string_view name)
{
    for (const NodeId node : scene.subtrees(scene.roots))
        if (scene.state(node).name == name)
            return node;
    return noNode;
}

std::vector<PlacedMesh> meshesOf(const Scene& scene)
{
    const PlacedObjects placed(scene);
    std::vector<PlacedMesh> meshes;
    for (const ObjectId id : placed.all())
        for (const PlacedMesh& part : placed.object(id).meshes)
            meshes.push_back({part.mesh, placed.pose(id).matrix() * part.toObject, id + part.nodeOffset, part.hidden});
    return meshes;
}

QStringList appearance(const Scene& scene, const PlacedObjects& placed)
{
    QStringList lines;
    std::size_t colliders = 0;
    for (const ObjectId id : placed.all()) {
        const Object& object = placed.object(id);
        colliders += object.colliders.size();
        for (const PlacedMesh& part : object.meshes) {
            const Node& node =
                scene.nodes[id + part.nodeOffset]; // a skin is shown by whichever node holds its skeleton
            const Bounds box = part.mesh->bounds().transformed(placed.pose(id).matrix() * part.toObject);
            lines << QString("%1: %2 triangles at %3, one of %4 in a %5 object%6")
                         .arg(node.deformed ? "a skin" : node.state.name.c_str())
                         .arg(part.mesh->triangleCount())
                         .arg(show(glm::round((box.min + box.max * 1.7) * 100.0 + 0.013) + 0.0))
                         .arg(object.meshes.size())
                         .arg(roleNames[static_cast<int>(object.role)], part.hidden ? ", hidden" : "");
            for (const Primitive& primitive : part.mesh->geometry().primitives)
                lines.back() += ' ' + show(glm::round(Vec3(primitive.material->baseColour) * 1e3));
        }
    }
    for (const PlacedLight& source : placed.attachments()->lights)
        lines << QString("light %1 of %2 at %3")
                     .arg(static_cast<int>(source.light.type))
                     .arg(source.light.intensity)
                     .arg(show(glm::round(placed.pose(source.at).position * 100.0 + 0.013) + 0.0));
    lines.sort();
    return lines << QString("%1 joints, %2 colliders").arg(placed.attachments()->joints.size()).arg(colliders);
}

double bottomOf(const Scene& scene, NodeId node)
{
    const PlacedObjects placed(scene);
    const ObjectId id = placed.objectOf(node);
    return -placed.reach(std::span(&id, 1), -up);
}

} // namespace sandbox::test
