#pragma once

#include "app/MainWindow.h"
#include "app/MessageBar.h"
#include "support/Scenes.h"

#include <QTemporaryDir>

class QDialog;

namespace sandbox::test {

/// The nodes of yard(), as seen from (0, 1.5, 6) along -Z.
namespace yard {
inline constexpr NodeId floor = 0;
inline constexpr NodeId box = 1;    ///< A half-metre prop at the origin.
inline constexpr NodeId pillar = 2; ///< Fixed, at x = -2.
inline constexpr NodeId base = 3;   ///< At x = 2, with
inline constexpr NodeId top = 4;    ///< this one on it.
inline constexpr Vec3 boxFront{0.1, 0.4, 0.25};
} // namespace yard

Builder yardScene();

/// The real window on a scene file, with input sent through the window system's path.
class Workbench {
public:
    /// `settingsText` is what the INI file holds at the start.
    explicit Workbench(Builder scene = yardScene(), const QByteArray& settingsText = {});
    Workbench(const QString& scene, const QSize& viewSize);
    ~Workbench();
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    /// Closes the window and starts the editor again, with no file named.
    void restart();
    QString path(const QString& name) const { return m_folder.filePath(name); }
    Editor& editor() { return *m_editor; }
    FileFlow& files() { return *m_files; }
    MainWindow& window() { return *m_window; }
    Document& document() { return m_editor->document; }
    template <typename T>
    T& child(const char* name)
    {
        T* found = m_window->findChild<T*>(name);
        if (!found)
            qFatal("the window has no %s", name);
        return *found;
    }

    /// In the window.
    QPoint pixelOf(const Vec3& point);
    void press(const QPoint& pixel, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void moveTo(const QPoint& pixel, Qt::KeyboardModifiers modifiers = {});
    void release(Qt::MouseButton button = Qt::LeftButton);
    void click(const Vec3& point, Qt::KeyboardModifiers modifiers = {});
    /// Presses on one point and moves to another, leaving the button down.
    void dragTo(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers = {});
    void wheel(int eighthsOfDegrees);
    void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void keyDown(Qt::Key key);
    void keyUp(Qt::Key key);
    void hold(Qt::Key key, int milliseconds);
    void trigger(const char* action);
    /// Calls `answer` on the next modal dialog, once it is up.
    void onDialog(const std::function<void(QDialog&)>& answer);

    /// Until no job runs, nothing moves, and nothing is left to draw.
    [[nodiscard]] bool settle();
    Vec3 shown(NodeId node);
    Vec3 committed(NodeId node) { return m_editor->scene().worldPose(node).position; }
    int constraintCount();
    QString messages() { return m_window->messages().texts().join('\n'); }

private:
    void start(const QString& scene);
    void stop();

    QTemporaryDir m_folder;
    std::unique_ptr<Settings> m_settings;
    std::unique_ptr<Editor> m_editor;
    std::unique_ptr<FileFlow> m_files;
    std::unique_ptr<MainWindow> m_window;
    QSize m_viewSize{560, 400};
    QPoint m_pointer;
    Qt::MouseButtons m_buttons;
};

} // namespace sandbox::test
