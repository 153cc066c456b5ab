#pragma once

#include "app/activities/Activity.h"
#include "app/view/FrameLoop.h"

#include <QAction>

namespace sandbox {

/// Plays the file's physics as authored. It has no modes and no object drag, and its camera flies.
/// The document changes only if the user keeps the poses.
class PreviewActivity final : public QObject, public Activity {
    Q_OBJECT

public:
    /// `writePhysics` is offered when the file has nothing to play.
    PreviewActivity(Editor& editor, FrameLoop& frames, QAction& writePhysics);

    void activate(ActivityContext& context) override;
    void deactivate() override;
    QString hint() const override;
    QList<QAction*> actions() { return {&m_play, &m_step, &m_reset, &m_keep}; }

private:
    void setPlaying(bool playing);

    Editor& m_editor;
    FrameLoop& m_frames;
    QAction& m_writePhysics;
    QAction m_play;
    QAction m_step;
    QAction m_reset;
    QAction m_keep;
    bool m_isPlaying = false;
};

} // namespace sandbox
