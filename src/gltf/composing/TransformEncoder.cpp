#include "gltf/composing/TransformEncoder.h"

#include "gltf/format/Extensions.h"

#include <glm/gtc/type_ptr.hpp>

namespace sandbox::gltf {
namespace {

/// The turn within their plane that makes two columns perpendicular: the least one, or the one that leaves `a` longer.
double untanglingAngle(const Vec3& a, const Vec3& b, bool longestFirst)
{
    constexpr double roundingCosine = 1e-12;
    const double overlap = glm::dot(a, b);
    const double surplus = squaredLength(a) - squaredLength(b);
    if (longestFirst)
        return std::atan2(2 * overlap, surplus) / 2;
    if (std::abs(overlap) <= roundingCosine * glm::length(a) * glm::length(b))
        return 0;
    return std::atan2(surplus < 0 ? -2 * overlap : 2 * overlap, std::abs(surplus)) / 2;
}

/// The rotation that gives `linear * rotation` perpendicular columns (one-sided Jacobi). It is a small one, so that an
/// upright prop stays upright, unless a column will vanish: Transform::fromMatrix() needs that one last.
Mat3 principalAxes(const Mat3& linear)
{
    constexpr int sweeps = 8;           // three columns converge to a double's precision in about five
    constexpr double flatVolume = 1e-9; // of a cube on the longest column
    const double side = longest({glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])});
    const bool isFlat = std::abs(glm::determinant(linear)) <= flatVolume * side * side * side;
    Mat3 axes(1);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const auto& [i, j] : {std::pair(0, 1), std::pair(0, 2), std::pair(1, 2)}) {
            const double angle = untanglingAngle(linear * axes[i], linear * axes[j], isFlat);
            const Vec3 first = axes[i] * std::cos(angle) + axes[j] * std::sin(angle);
            axes[j] = axes[j] * std::cos(angle) - axes[i] * std::sin(angle);
            axes[i] = first;
        }
    }
    return axes;
}

struct ShearSplit {
    Transform parent;
    Transform child;
};

/// glTF forbids shear in a matrix, and a matrix on an animated node; other programs drop it. A turned child of an
/// unevenly scaled parent has the same shape everywhere. The child is only turned from `before`, so that its animation
/// can follow exactly.
ShearSplit splitShear(const Transform& before, const Transform& after)
{
    Transform child{Vec3(0), before.rotation, before.scale};
    if (glm::determinant(Mat3(child.matrix())) == 0)
        child = {};
    const Mat4 change = after.matrix() * glm::inverse(child.matrix());
    const Mat3 axes = principalAxes(Mat3(change));
    child.rotation = glm::normalize(glm::conjugate(glm::quat_cast(axes)) * child.rotation);
    return {Transform::fromMatrix(change * Mat4(axes)), child};
}

bool hasMatrix(const Json& node)
{
    const Json* matrix = find(node, {"matrix"});
    return matrix && matrix->is_array();
}

void writeTransform(Json& node, const Transform& before, const Transform& after)
{
    if (hasMatrix(node)) {
        const Mat4 old = before.matrix();
        const Mat4 now = after.matrix();
        const bool onlyMoved = Mat3(old) == Mat3(now);
        for (int i = onlyMoved ? 12 : 0; i < 15; ++i)
            node["matrix"][i] = glm::value_ptr(now)[i];
        return;
    }
    if (after.translation != before.translation)
        node["translation"] = toJson(after.translation);
    if (after.rotation != before.rotation)
        node["rotation"] = toJson(after.rotation);
    if (after.scale != before.scale)
        node["scale"] = toJson(after.scale);
}

/// The parent stands for the object from now on, since what is under an uneven scale cannot be turned.
void liftSettings(Json& node, Json& parent)
{
    if (!find(node, {"extras", editorExtrasKey, "role"}) || find(node, {"extras", editorExtrasKey, "helper"}) ||
        find(node, {"extensions", ext::physics, "motion"}))
        return;
    parent["extras"][editorExtrasKey] = std::move(node["extras"][editorExtrasKey]);
    node["extras"].erase(editorExtrasKey);
    eraseIfEmpty(node, "extras");
}

} // namespace

void TransformEncoder::patch(int node, const Transform& before, const Transform& after)
{
    if (after == before)
        return;
    Json& json = m_document["nodes"][node];
    Transform own = after;
    const bool cameSheared = hasMatrix(json) && before.hasShear();
    if (after.hasShear() && !cameSheared) {
        const ShearSplit split = splitShear(before, after);
        m_shearParents[node] = split.parent;
        own = split.child;
    }
    writeTransform(json, before, own);
    if (m_document.contains("animations"))
        m_moves[node] = {before, own};
}

void TransformEncoder::finish(Package& package)
{
    if (!m_moves.empty())
        carryKeys(m_document, package, m_moves);
    if (!m_shearParents.empty())
        insertShearParents();
}

void TransformEncoder::insertShearParents()
{
    const std::span<Json> nodes = elements(m_document, {"nodes"});
    std::map<int, std::size_t> parentOf;
    for (const auto& [node, transform] : m_shearParents)
        parentOf.emplace(node, nodes.size() + parentOf.size());
    const auto redirect = [&](Json& index) {
        if (const auto found = parentOf.find(index.get<int>()); found != parentOf.end())
            index = found->second;
    };
    for (Json& node : nodes)
        std::ranges::for_each(elements(node, {"children"}), redirect);
    for (Json& scene : elements(m_document, {"scenes"}))
        std::ranges::for_each(elements(scene, {"nodes"}), redirect);
    for (const auto& [node, transform] : m_shearParents) {
        const std::string name = Value(m_document["nodes"][node])["name"].text();
        Json parent{{"name", name.empty() ? "Shear" : name + " (shear)"}, {"children", Json::array({node})}};
        writeTransform(parent, {}, transform);
        liftSettings(m_document["nodes"][node], parent);
        append(m_document["nodes"], std::move(parent));
    }
}

} // namespace sandbox::gltf
