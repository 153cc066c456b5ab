#include "viewport/presenting/Canvas.h"

#include "viewport/presenting/GpuCanvas.h"
#include "viewport/presenting/ReadBackCanvas.h"

namespace sandbox {

std::unique_ptr<Canvas> Canvas::create(const QString& backend, QWidget* parent,
                                       [[maybe_unused]] const std::function<void()>& useReadBack)
{
    auto thread = std::make_unique<RenderThread>(backend);
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    // On a software driver, Qt's composition of the whole window costs three times what reading back does.
    if (!thread->device().isSoftware() || qEnvironmentVariableIntValue("SANDBOX_EDITOR_COMPOSE") == 1)
        return std::make_unique<GpuCanvas>(thread->device().backend(), parent, useReadBack);
#endif
    return std::make_unique<ReadBackCanvas>(std::move(thread), parent);
}

std::unique_ptr<Canvas> Canvas::createReadBack(const QString& backend, QWidget* parent)
{
    return std::make_unique<ReadBackCanvas>(std::make_unique<RenderThread>(backend), parent);
}

} // namespace sandbox
