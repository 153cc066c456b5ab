#pragma once

#include "app/Editor.h"
#include "commands/Placing.h"

namespace sandbox {

/// Loads models, and puts them into the scene, in the hand, or in the place of what is selected. Each is named by a
/// file's path or a built-in model's name.
class ModelCommands : public QObject {
    Q_OBJECT

public:
    explicit ModelCommands(Editor& editor) : m_editor(editor) {}
    ~ModelCommands() override { m_taking->cancel(); }

    /// Each lands on the surface under `pixel` or, with none, in the middle of the view.
    /// One that fails is reported and left out. Cancelling one cancels the rest.
    /// Where `units` are not set, those of its Library folder hold.
    void add(const QStringList& sources, std::optional<Vec2> pixel, const Units& units = {});
    /// Gives it to the placing tool once it is loaded. A failure is told only if it `complains`.
    void take(const QString& source, bool complains = true);
    /// Also stops one that is still loading.
    void putAway();
    /// The model in the hand, where it is shown.
    void placeHeld();
    void replaceSelection(const QString& source, bool allOfTheKind);
    /// The placed models in the selection or, with none, in the scene.
    void updateFromSource();
    /// Asks before it replaces a model of that name.
    void saveSelection(const QString& name, QWidget* window);

Q_SIGNALS:
    void libraryGrew();

private:
    Units unitsFor(const QString& source, const Units& chosen = {}) const;
    /// Tells what the user should know of a model, and notes it as recent.
    void noteUse(const QString& source, const gltf::Asset& model);

    Editor& m_editor;
    std::shared_ptr<Task> m_taking = std::make_shared<Task>();
    std::optional<std::pair<QString, gltf::SharedAsset>> m_unnoted; ///< In the hand, and not placed yet.
};

} // namespace sandbox
