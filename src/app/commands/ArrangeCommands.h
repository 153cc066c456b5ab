#pragma once

#include "app/Editor.h"
#include "physics/arranging/Scatter.h"
#include "physics/arranging/StoredPhysics.h"

namespace sandbox {

struct ScatterRequest {
    NodeId target = noNode;
    std::vector<NodeId> nodes; ///< Props from the scene,
    QStringList models;        ///< and from the library.
    int count = 1;
    physics::ScatterOptions options;
};

/// Drop, Settle, Scatter and changes of stored physics: each a job on a snapshot, then one undo step.
class ArrangeCommands {
    Q_DECLARE_TR_FUNCTIONS(ArrangeCommands)

public:
    explicit ArrangeCommands(Editor& editor) : m_editor(editor) {}

    /// These fall while the rest stays still. Locked objects are left out.
    void drop(const std::vector<NodeId>& nodes, const std::function<void()>& then = {});
    void settleAll();
    void scatter(const ScatterRequest& request);
    void writePhysics();
    /// Of the selected objects; see physics::changePhysics().
    void changePhysics(const std::function<void(NodeSettings&)>& change, std::optional<physics::BodyType> type = {});

private:
    /// Works on a copy of the file, to which it may append nodes.
    using Work = std::function<physics::Arrangement(gltf::SceneFile&, Task&)>;

    void run(const QString& text, const Work& work, const std::function<void(const std::vector<NodeId>&)>& then = {});
    void report(const physics::Arrangement& result);

    Editor& m_editor;
};

} // namespace sandbox
