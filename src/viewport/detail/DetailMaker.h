#pragma once

#include "viewport/detail/StandIns.h"

#include <deque>

namespace sandbox {

/// The cheaper forms of a mesh. Each part may be read once its flag is set.
struct MeshForms {
    MeshDetail detail;
    std::shared_ptr<const Mesh> painted; ///< See withPaintedVertices(). It takes the same levels of detail.
    std::atomic<bool> hasDetail = false;
    std::vector<StandIn> standIns;
    std::atomic<bool> hasStandIns = false;
};

/// Fills in MeshForms on the pool, one mesh at a time, so that drawing keeps the other cores. It drops a job whose
/// forms no one holds.
class DetailMaker {
public:
    void makeDetail(const std::shared_ptr<const Mesh>& mesh, const std::shared_ptr<MeshForms>& forms);
    /// After all detail that has been asked for, which must include this mesh's.
    void makeStandIns(const std::shared_ptr<const Mesh>& mesh, const std::shared_ptr<MeshForms>& forms);
    bool isBusy() const;

private:
    struct Job {
        std::weak_ptr<const Mesh> mesh;
        std::weak_ptr<MeshForms> forms;
    };
    struct Queue {
        std::mutex mutex;
        std::deque<Job> details;
        std::deque<Job> standIns;
        bool isRunning = false;

        /// Returns false once there is none.
        bool runNext();
    };

    void add(std::deque<Job>& jobs, Job job);

    std::shared_ptr<Queue> m_queue = std::make_shared<Queue>();
};

} // namespace sandbox
