#pragma once

#include "scene/Camera.h"
#include "scene/Layout.h"
#include "scene/SharedRuns.h"

#include <functional>
#include <utility>

namespace sandbox {

/// A layout with its objects where they are right now: what is drawn and what the pointer can hit.
/// Copies are cheap, so another thread can draw one while this moves on.
class Stage {
public:
    struct Hit {
        ObjectId object; ///< noObject for the ground plane.
        Vec3 point;
        Vec3 normal; ///< Unit, on the ray's side.
        double distance;
    };
    using Filter = std::function<bool(ObjectId)>;

    explicit Stage(std::shared_ptr<const Layout> layout);

    /// Moves on to the layout of the same scene after an edit.
    void replaceLayout(std::shared_ptr<const Layout> layout);
    /// Whether both come from one stage, by copying or by replaceLayout().
    bool isOfSameScene(const Stage& other) const { return m_identity == other.m_identity; }
    /// The places that meshes have left or entered, for redrawing only those.
    std::vector<Bounds> changesSince(const Stage& earlier) const;

    const Layout& layout() const { return *m_layout; }
    const std::shared_ptr<const Layout>& sharedLayout() const { return m_layout; }
    const Object& object(ObjectId id) const { return m_layout->objects[id]; }
    const Pose& pose(ObjectId id) const { return m_poses[id]; }
    Pose pose(const Attachment& at) const { return at.object == noObject ? at.frame : pose(at.object) * at.frame; }
    void setPose(ObjectId id, const Pose& pose);

    /// By index into Layout::meshes.
    const Mat4& meshMatrix(std::size_t index) const { return m_meshMatrices[index]; }
    const Bounds& meshBounds(std::size_t index) const { return m_meshBounds[index]; }
    Bounds boundsOf(ObjectId id) const { return object(id).bounds.transformed(pose(id).matrix()); }
    Bounds boundsOf(std::span<const ObjectId> ids) const;
    /// Holds all that is drawn, and every place where it has been.
    const Bounds& extent() const { return m_extent; }
    /// Calls `visit(index)` for each shown mesh whose bounds pass `test`, which must also pass any larger box.
    template <typename Test, typename Visit>
    void forEachMesh(Test&& test, Visit&& visit) const
    {
        for (std::size_t run = 0; run < m_runBounds.size(); ++run) {
            if (!test(m_runBounds[run]))
                continue;
            for (std::size_t i = run * runLength; i < std::min((run + 1) * runLength, m_layout->meshes.size()); ++i)
                if (test(m_meshBounds[i]) && !m_layout->meshes[i].hidden)
                    visit(i);
        }
    }
    /// The vertex of these objects that lies farthest along `direction`, as its distance along it.
    double reach(std::span<const ObjectId> ids, const Vec3& direction) const;

    /// The shift that sets these objects against a surface, with their middle over `point`.
    Vec3 shiftOnto(std::span<const ObjectId> ids, const Vec3& point, const Vec3& normal) const;

    /// The nearest visible surface. A back that is not drawn is seen through, unless `solidBacks` is set.
    std::optional<Hit> pick(const Ray& ray, const Filter& accept = {}, bool solidBacks = false) const;
    /// As pick(), but the ground plane counts too.
    std::optional<Hit> pickWithGround(const Ray& ray, const Filter& accept = {}, bool solidBacks = false) const;
    std::optional<Hit> pickObject(const Ray& ray, ObjectId id, bool solidBacks = false) const;

private:
    void place(ObjectId id, const Pose& pose);

    void pickMesh(std::size_t index, const Ray& ray, bool solidBacks, std::optional<Hit>& nearest) const;

    /// Neighbours in a file are mostly neighbours in space, so one box around a run of meshes skips them all.
    static constexpr std::size_t runLength = SharedRuns<Mat4>::runLength;

    std::shared_ptr<const void> m_identity = std::make_shared<char>();
    std::shared_ptr<const Layout> m_layout;
    SharedRuns<Pose> m_poses;
    SharedRuns<Mat4> m_meshMatrices;
    SharedRuns<Bounds> m_meshBounds;
    std::vector<Bounds> m_runBounds;
    Bounds m_extent;
};

/// What a view of the whole should hold.
Bounds subjectOf(const Stage& stage);
/// The scene's first camera node, else a view of the whole.
Camera openingCamera(const Scene& scene, const Stage& stage, double aspect);
Camera overviewCamera(const Stage& stage, double aspect);

} // namespace sandbox
