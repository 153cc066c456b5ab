#include "app/view/Trace.h"

#include <QScreen>
#include <QWidget>

#include <ctime>

namespace sandbox {

double Trace::secondsSinceStart()
{
    // Before main(), the process has done nothing but compute, so its processor time is its age.
    using Clock = std::chrono::steady_clock;
    static const double ageAtFirstCall = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    static const Clock::time_point firstCall = Clock::now();
    return ageAtFirstCall + Seconds(Clock::now() - firstCall).count();
}

Trace::Trace(const QString& path) : m_file(path)
{
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw gltf::FileError(path, gltf::File::tr("cannot be written: %1").arg(m_file.errorString()));
}

void Trace::begin(const Editor& editor, const std::optional<DragFeedback::Hold>& hold, Seconds preparing)
{
    using gltf::toJson;
    const physics::Runner::Report& physics = editor.session.status();
    m_begun = {
        {"t", nullptr},
        {"mode", keywordOf(editor.controls.navigationMode().value_or(editor.mode.interactionMode())).toStdString()},
        {"viewport", nullptr},
        {"objects", editor.placed().shownCount()},
        {"camera",
         {{"position", toJson(editor.camera.position)}, {"yaw", editor.camera.yaw}, {"pitch", editor.camera.pitch}}},
        {"frame_ms", preparing.count() * 1000},
        {"physics_ms", physics.stepCost * 1000 / 60},
        {"awake", physics.awake},
        {"drag", nullptr}};
    if (hold)
        m_begun["drag"] = {{"node", hold->node}, {"target", toJson(hold->target)}, {"point", toJson(hold->point)}};
}

void Trace::noteDrawn()
{
    m_drawn = m_begun;
    m_begun["frame_ms"] = 0.0; // a refinement is not prepared again
}

void Trace::write(const QWidget& viewport, double drawingMilliseconds)
{
    // A screen's own corner is not scaled; only distances from it are.
    const double ratio = viewport.devicePixelRatio();
    const QPoint screenCorner = viewport.screen()->geometry().topLeft();
    const QPoint corner = screenCorner + (viewport.mapToGlobal(QPoint()) - screenCorner) * ratio;
    const QSize size = viewport.size() * ratio;
    m_drawn["t"] = secondsSinceStart();
    m_drawn["viewport"] = {corner.x(), corner.y(), size.width(), size.height()};
    m_drawn["frame_ms"] = m_drawn["frame_ms"].get<double>() + drawingMilliseconds;
    m_file.write(QByteArray::fromStdString(m_drawn.dump() + '\n'));
}

} // namespace sandbox
