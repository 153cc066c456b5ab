#pragma once

#include "app/Editor.h"

namespace sandbox {

/// Adding, copying, deleting and selecting objects.
class ObjectCommands {
    Q_DECLARE_TR_FUNCTIONS(ObjectCommands)

public:
    explicit ObjectCommands(Editor& editor) : m_editor(editor) {}

    /// Each lands on the surface under `pixel` or, with none, in the middle of the view.
    /// One that fails is reported and left out. Cancelling one cancels the rest.
    void addModels(const QStringList& sources, std::optional<Vec2> pixel);
    void duplicate();
    void copy();
    void paste(std::optional<Vec2> pixel);
    void remove();
    void selectAll();

    void showAll();

private:
    using Append = std::function<std::vector<NodeId>(gltf::SceneFile&)>;

    /// The outermost selected nodes that can go by themselves. Tells the user of any that cannot.
    std::vector<NodeId> separableSelection();
    void addFirst(const QStringList& sources, std::optional<Vec2> pixel, bool waitsBriefly);
    void addLoaded(const gltf::SharedAsset& model, std::optional<Vec2> pixel);
    void land(const QString& text, const Append& append, std::optional<Vec2> pixel);

    Editor& m_editor;
    std::optional<std::pair<gltf::SceneFile, std::vector<NodeId>>> m_clipboard;
};

} // namespace sandbox
