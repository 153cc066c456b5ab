#pragma once

#include "app/Editor.h"

namespace sandbox {

/// Gives the commands on objects their arguments from the selection and the view, and names their undo steps.
class ObjectCommands {
    Q_DECLARE_TR_FUNCTIONS(ObjectCommands)

public:
    explicit ObjectCommands(Editor& editor) : m_editor(editor) {}

    void copy();
    void paste(std::optional<Vec2> pixel);
    void remove();
    void group();
    void ungroup();
    void join();
    void split();
    void selectAll();

    void showAll();

private:
    using OnNodes = std::function<void(Transaction&, std::span<const NodeId>)>;

    /// `text` has a %1 for what is selected.
    void editSelection(const QString& text, const OnNodes& command);

    Editor& m_editor;
    std::optional<std::pair<gltf::SceneFile, std::vector<NodeId>>> m_clipboard;
};

} // namespace sandbox
