#pragma once

#include "app/Editor.h"
#include "commands/Scatter.h"
#include "commands/StoredPhysics.h"

namespace sandbox {

struct ScatterRequest {
    NodeId target = noNode;
    std::vector<NodeId> nodes; ///< Props from the scene,
    QStringList models;        ///< and from the library.
    int count = 1;
    physics::ScatterOptions options;
};

/// Runs Drop, Settle, Scatter and changes of stored physics as jobs, and reports on them.
class ArrangeCommands {
    Q_DECLARE_TR_FUNCTIONS(ArrangeCommands)

public:
    explicit ArrangeCommands(Editor& editor) : m_editor(editor) {}

    /// These fall while the rest stays still. Locked objects are left out.
    void drop(const std::vector<NodeId>& nodes, const std::function<void()>& then = {});
    void settleAll();
    void scatter(const ScatterRequest& request);
    void writePhysics();
    /// Of the objects that these nodes are part of or hold; see commands::changePhysics().
    void changePhysics(const std::vector<NodeId>& nodes, const std::function<void(NodeSettings&)>& change,
                       std::optional<commands::BodyType> type = {});

private:
    using Work = std::function<physics::Arrangement(Transaction&, const commands::Solids&, Task&)>;

    void run(const QString& text, const Work& work, const std::function<void()>& then = {});
    void report(const physics::Arrangement& result);

    Editor& m_editor;
};

} // namespace sandbox
