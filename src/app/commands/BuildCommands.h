#pragma once

#include "app/Editor.h"
#include "commands/Repeat.h"

namespace sandbox {

/// Copies, lines up and mirrors the selection, each as one undo step.
class BuildCommands : public QObject {
    Q_OBJECT

public:
    explicit BuildCommands(Editor& editor);

    /// Beside the original; or, for a copy that was just made, as far on from it as it now is from its own original.
    void duplicate();
    void repeat(const commands::Pattern& pattern);
    void selectSame();
    void align(int axis, double share);
    void distribute(int axis);
    void mirror(int axis);

private:
    struct Copying {
        NodeId original;
        std::vector<NodeId> copies; ///< The first is the original's.
    };

    void moveSelection(const QString& text, const std::function<void(Transaction&, std::span<const NodeId>)>& command,
                       bool mayCarry = true);

    Editor& m_editor;
    std::optional<Copying> m_latest;
};

/// The world axis that runs most nearly to the right on the screen.
Vec3 sideways(const Camera& camera);

} // namespace sandbox
