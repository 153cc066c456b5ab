#pragma once

#include "app/Editor.h"
#include "viewport/Shot.h"

namespace sandbox {

/// The environment and the exposure that the settings name. The panorama is read on another thread.
class AmbienceLoader : public QObject {
    Q_OBJECT

public:
    explicit AmbienceLoader(Editor& editor);

    Ambience ambience() const { return {m_environment, m_editor.settings.preferences().exposure}; }

Q_SIGNALS:
    void loaded();

private:
    void follow();

    Editor& m_editor;
    QString m_path;
    std::shared_ptr<const Environment> m_environment;
};

} // namespace sandbox
