#pragma once

#include "app/Editor.h"

#include <QFile>

namespace sandbox {

/// Writes and flushes one line of JSON for each presented frame.
class Trace {
public:
    /// Call first thing in main(), to start the clock.
    static double secondsSinceStart();

    /// Throws Error if the file cannot be written.
    explicit Trace(const QString& path);

    /// Notes what the frame that is now begun shows, and how long it took to prepare.
    void begin(const Editor& editor, const std::optional<DragFeedback::Hold>& hold, Seconds preparing);
    /// That frame is drawn. Another may begin before it is presented.
    void noteDrawn();
    /// A line for the frame last drawn, or for a refinement of it.
    void write(const QWidget& viewport, double drawingMilliseconds);

private:
    QFile m_file;
    gltf::Json m_begun;
    gltf::Json m_drawn;
};

} // namespace sandbox
