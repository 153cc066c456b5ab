#include "viewport/detail/DetailMaker.h"

#include "base/Background.h"
#include "viewport/detail/Paint.h"

namespace sandbox {

void DetailMaker::makeDetail(const std::shared_ptr<const Mesh>& mesh, const std::shared_ptr<MeshForms>& forms)
{
    add(m_queue->details, {mesh, forms});
}

void DetailMaker::makeStandIns(const std::shared_ptr<const Mesh>& mesh, const std::shared_ptr<MeshForms>& forms)
{
    add(m_queue->standIns, {mesh, forms});
}

bool DetailMaker::isBusy() const
{
    const std::scoped_lock lock(m_queue->mutex);
    return m_queue->isRunning;
}

void DetailMaker::add(std::deque<Job>& jobs, Job job)
{
    const std::scoped_lock lock(m_queue->mutex);
    jobs.push_back(std::move(job));
    if (std::exchange(m_queue->isRunning, true))
        return;
    inBackground([queue = m_queue] {
        while (queue->runNext()) {
        }
    });
}

bool DetailMaker::Queue::runNext()
{
    std::unique_lock lock(mutex);
    const bool isDetail = !details.empty();
    std::deque<Job>& jobs = isDetail ? details : standIns;
    isRunning = !jobs.empty();
    if (!isRunning)
        return false;
    const auto mesh = jobs.front().mesh.lock();
    const auto forms = jobs.front().forms.lock();
    jobs.pop_front();
    lock.unlock();
    if (mesh && forms && isDetail) {
        if (MeshDetail::isWorthMaking(*mesh))
            forms->detail = MeshDetail::of(*mesh);
        forms->painted = withPaintedVertices(*mesh);
        forms->hasDetail = true;
    } else if (mesh && forms) {
        forms->standIns = StandIn::allOf(*mesh, forms->detail);
        forms->hasStandIns = true;
    }
    return true;
}

} // namespace sandbox
