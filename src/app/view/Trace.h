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

    void write(const Editor& editor, const QWidget& viewport, double frameMilliseconds,
               const std::optional<DragFeedback::Hold>& hold);

private:
    QFile m_file;
};

} // namespace sandbox
