#include "gltf/reading/PhysicsDecoder.h"

#include "gltf/format/Extensions.h"

namespace sandbox::gltf {
namespace {

std::optional<Shape> readShape(const Value& shape)
{
    const std::string type = shape["type"].text();
    const Value fields = shape[type.c_str()];
    if (type == "box")
        return BoxShape{glm::abs(fields["size"].vec3(Vec3(1)))};
    if (type == "sphere")
        return SphereShape{fields["radius"].nonNegative(0.5)};
    if (type == "capsule" || type == "cylinder")
        return RodShape{type == "capsule", fields["height"].nonNegative(0.5), fields["radiusTop"].nonNegative(0.25),
                        fields["radiusBottom"].nonNegative(0.25)};
    if (type == "plane")
        return PlaneShape{{fields["sizeX"].nonNegative(infinity), fields["sizeZ"].nonNegative(infinity)},
                          fields["doubleSided"].flag()};
    return std::nullopt;
}

PhysicsMaterial readMaterial(const Value& source)
{
    const auto combine = [&](const char* key) {
        return static_cast<Combine>(
            source[key].choice({"average", "minimum", "maximum", "multiply"}, static_cast<int>(Combine::Unset)));
    };
    return {source["staticFriction"].nonNegative(0.6), source["dynamicFriction"].nonNegative(0.6),
            source["restitution"].nonNegative(0), combine("frictionCombine"), combine("restitutionCombine")};
}

CollisionFilter readFilter(const Value& source)
{
    const auto names = [&](const char* key) {
        std::vector<std::string> result;
        for (const Value& name : source[key].items())
            result.push_back(name.text());
        return result;
    };
    CollisionFilter filter{names("collisionSystems"), std::nullopt, names("notCollideWithSystems")};
    if (source["collideWithSystems"])
        filter.collideWith = names("collideWithSystems");
    return filter;
}

Joint readJoint(const Value& source)
{
    Joint joint;
    for (const Value& entry : source["limits"].items()) {
        JointLimit limit;
        limit.angular = static_cast<bool>(entry["angularAxes"]);
        for (const Value& axis : entry[limit.angular ? "angularAxes" : "linearAxes"].items())
            if (std::ranges::count(limit.axes, axis.index(3)) == 0)
                limit.axes.push_back(axis.index(3));
        limit.min = entry["min"].number(-infinity);
        limit.max = entry["max"].number(infinity);
        if (entry["stiffness"])
            limit.stiffness = entry["stiffness"].nonNegative(0);
        limit.damping = entry["damping"].nonNegative(0);
        if (!limit.axes.empty())
            joint.limits.push_back(std::move(limit));
    }
    for (const Value& entry : source["drives"].items())
        joint.drives.push_back({entry["type"].text() == "angular", entry["mode"].text() == "acceleration",
                                entry["axis"].index(3), entry["maxForce"].nonNegative(infinity),
                                entry["positionTarget"].number(0), entry["velocityTarget"].number(0),
                                entry["stiffness"].nonNegative(0), entry["damping"].nonNegative(0)});
    return joint;
}

Motion readMotion(const Value& source)
{
    Motion motion;
    motion.kinematic = source["isKinematic"].flag();
    if (source["mass"])
        motion.mass = source["mass"].nonNegative(0);
    if (source["centerOfMass"])
        motion.centreOfMass = source["centerOfMass"].vec3(Vec3(0));
    if (source["inertiaDiagonal"])
        motion.inertia = glm::abs(source["inertiaDiagonal"].vec3(Vec3(0)));
    motion.inertiaOrientation = source["inertiaOrientation"].rotation();
    motion.linearVelocity = source["linearVelocity"].vec3(Vec3(0));
    motion.angularVelocity = source["angularVelocity"].vec3(Vec3(0));
    motion.gravityFactor = source["gravityFactor"].number(1);
    return motion;
}

template <typename T>
const T& pick(const std::vector<T>& table, const Value& index)
{
    return table[index.index(table.size())];
}

bool isMarkedFitted(const Value& geometry)
{
    const Json* mark = find(geometry.json(), {"extras", editorExtrasKey, "fitted"});
    return mark && *mark == true;
}

} // namespace

PhysicsDecoder::PhysicsDecoder(const Value& root, MeshSource meshSource)
    : m_nodeCount(root["nodes"].size()), m_meshSource(std::move(meshSource))
{
    for (const Value& shape : root.extension(ext::shapes)["shapes"].items())
        m_shapes.push_back(readShape(shape));
    const Value tables = root.extension(ext::physics);
    for (const Value& material : tables["physicsMaterials"].items())
        m_materials.push_back(readMaterial(material));
    for (const Value& filter : tables["collisionFilters"].items())
        m_filters.push_back(std::make_shared<const CollisionFilter>(readFilter(filter)));
    for (const Value& joint : tables["physicsJoints"].items())
        m_joints.push_back(std::make_shared<const Joint>(readJoint(joint)));
}

std::optional<Collider> PhysicsDecoder::readCollider(const Value& source) const
{
    const Value geometry = source["geometry"];
    std::optional<Shape> shape;
    if (geometry["shape"])
        shape = pick(m_shapes, geometry["shape"]);
    else if (auto mesh = geometry ? m_meshSource(geometry) : nullptr)
        shape = MeshShape{std::move(mesh), geometry["convexHull"].flag(), isMarkedFitted(geometry)};
    if (!shape)
        return std::nullopt;
    return Collider{*shape,
                    source["physicsMaterial"] ? pick(m_materials, source["physicsMaterial"]) : PhysicsMaterial{},
                    source["collisionFilter"] ? pick(m_filters, source["collisionFilter"]) : nullptr};
}

/// A large scene has many props of few kinds.
std::shared_ptr<const NodePhysics> PhysicsDecoder::share(NodePhysics physics)
{
    constexpr std::size_t mostRemembered = 32;
    const auto alike = std::ranges::find_if(m_recent, [&](const auto& other) { return *other == physics; });
    if (alike != m_recent.end())
        return *alike;
    if (m_recent.size() == mostRemembered)
        m_recent.pop_back();
    return m_recent.emplace_front(std::make_shared<const NodePhysics>(std::move(physics)));
}

void PhysicsDecoder::decode(const Value& source, Node& node)
{
    if (const Json* type = find(source.json(), {"extensions", "OMI_physics_body", "motion", "type"}))
        node.markedStatic = *type == "static";
    const Value extension = source.extension(ext::physics);
    if (!extension)
        return;
    NodePhysics physics;
    if (extension["motion"])
        physics.motion = readMotion(extension["motion"]);
    physics.collider = readCollider(extension["collider"]);
    physics.trigger = readCollider(extension["trigger"]);
    for (const Value& part : extension["trigger"]["nodes"].items())
        part.index(m_nodeCount);
    if (const Value joint = extension["joint"]) {
        physics.joint = pick(m_joints, joint["joint"]);
        physics.jointedCollide = joint["enableCollision"].flag();
        node.jointPartner = joint["connectedNode"].index(m_nodeCount);
    }
    node.state.physics = share(std::move(physics));
}

} // namespace sandbox::gltf
