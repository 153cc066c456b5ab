#include "base/Background.h"

namespace sandbox {
namespace {

struct Pool : QThreadPool {
    static constexpr int spareThreads = 8;

    Pool() { setMaxThreadCount(QThread::idealThreadCount() + spareThreads); }
};

} // namespace

QThreadPool& backgroundPool()
{
    static Pool pool;
    return pool;
}

} // namespace sandbox
