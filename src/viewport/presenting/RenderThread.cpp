#include "viewport/presenting/RenderThread.h"

namespace sandbox {

RenderThread::RenderThread(const QString& backend)
{
    m_thread.setObjectName("Render");
    m_inThread.moveToThread(&m_thread);
    m_thread.start();
    std::exception_ptr failure;
    const auto create = [&] {
        try {
            m_repainter.emplace(m_device.emplace(backend, m_surface));
        } catch (...) {
            failure = std::current_exception();
        }
    };
    QMetaObject::invokeMethod(&m_inThread, create, Qt::BlockingQueuedConnection);
    if (failure) {
        stop();
        std::rethrow_exception(failure);
    }
}

RenderThread::~RenderThread()
{
    stop();
}

void RenderThread::stop()
{
    QMetaObject::invokeMethod(&m_inThread, [this] {
        m_repainter.reset();
        m_device.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

void RenderThread::post(std::function<void(Repainter&)> work)
{
    QMetaObject::invokeMethod(&m_inThread, [this, work = std::move(work)] {
        if (m_repainter)
            work(*m_repainter);
    });
}

} // namespace sandbox
