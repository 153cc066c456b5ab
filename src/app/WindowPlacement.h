#pragma once

#include "state/Settings.h"

#include <QSize>
#include <QTimer>

namespace sandbox {

class FileFlow;
class MainWindow;

/// Restores the window, its docks and its view, and stores them soon after each change, so that a crash loses none.
class WindowPlacement : public QObject {
    Q_OBJECT

public:
    /// With a `viewportSize`, the window takes whatever size gives the viewport exactly that.
    WindowPlacement(MainWindow& window, Settings& settings, FileFlow& files, std::optional<QSize> viewportSize);

    void store();

private:
    void fitViewport(const QSize& size);
    void keepOnScreen();
    bool eventFilter(QObject* watched, QEvent* event) override;

    MainWindow& m_window;
    Settings& m_settings;
    FileFlow& m_files;
    QTimer m_storeSoon;
    bool m_hidDocks = false; ///< To make room, and not by the user's choice.
};

} // namespace sandbox
