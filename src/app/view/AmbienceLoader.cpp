#include "app/view/AmbienceLoader.h"

#include "base/Background.h"
#include "viewport/Environment.h"

namespace sandbox {

AmbienceLoader::AmbienceLoader(Editor& editor) : m_editor(editor)
{
    connect(&editor.settings, &Settings::preferencesChanged, this, &AmbienceLoader::follow);
    follow();
}

void AmbienceLoader::follow()
{
    const QString path = m_editor.settings.preferences().environment;
    if (std::exchange(m_path, path) == path)
        return;
    const auto read = [path] { return path.isEmpty() ? nullptr : Environment::read(path); };
    inBackground(this, read, [this, path](const std::shared_future<std::shared_ptr<const Environment>>& result) {
        if (path != m_path)
            return;
        try {
            m_environment = result.get();
        } catch (...) {
            m_environment = nullptr;
            m_editor.tell(Message::Kind::Failure, gltf::FileError(path, describeFailure()).message());
        }
        Q_EMIT loaded();
    });
}

} // namespace sandbox
