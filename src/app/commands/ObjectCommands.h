#pragma once

#include "app/Editor.h"

namespace sandbox {

/// Gives the commands on objects their arguments from the selection and the view, and names their undo steps.
class ObjectCommands {
    Q_DECLARE_TR_FUNCTIONS(ObjectCommands)

public:
    explicit ObjectCommands(Editor& editor) : m_editor(editor) {}

    /// Each lands on the surface under `pixel` or, with none, in the middle of the view.
    /// One that fails is reported and left out. Cancelling one cancels the rest.
    /// Where `units` are not set, those of its Library folder hold.
    void addModels(const QStringList& sources, std::optional<Vec2> pixel, const Units& units = {});
    void duplicate();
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
    Ray rayThrough(std::optional<Vec2> pixel) const;

    Editor& m_editor;
    std::optional<std::pair<gltf::SceneFile, std::vector<NodeId>>> m_clipboard;
};

} // namespace sandbox
