#pragma once

#include "app/Editor.h"

namespace sandbox {

/// Sends the camera to the selection or, without one, to everything. These are commands, so they work in every mode.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    explicit ViewCommands(Editor& editor);

    void frame();
    /// Without perspective, from the side that `outward`, an axis of the world, points to.
    void lookFrom(const Vec3& outward);

private:
    Bounds subject() const;
    void glideTo(const Camera& camera);
    PlacedObjects::Filter obstacles() const;
    void offerHumanScale();

    Editor& m_editor;
    bool m_hasOffered = false; ///< In this scene.
};

} // namespace sandbox
