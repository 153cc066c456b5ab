#pragma once

#include "physics/GrabManager.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <thread>
#include <unordered_map>

namespace sandbox::physics {

/// Gives a world a thread: commands go in, moved poses come out. The thread sleeps unless it is given work.
/// All members are for one calling thread, which is never made to wait unless it asks to.
class Runner {
public:
    /// What has happened since the last one was taken.
    struct Report {
        std::vector<Moved> moved; ///< Oldest first.
        std::vector<ObjectId> lost;
        std::vector<NodeId> enteredTriggers;
        std::optional<std::vector<ObjectId>> overlapping; ///< The answer to the latest askOverlaps().
        bool isUpToDate = true;                           ///< All that was asked for is done.
        int awake = 0;
        int constraints = 0;
        double stepCost = 0;        ///< Recent seconds of work for each simulated second.
        std::exception_ptr failure; ///< The world is gone, and nothing is done until the next reset().
    };
    using Command = std::function<void(World&, GrabManager&)>;

    Runner();
    ~Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    /// Starts over with all at rest. Nothing from before is reported any more.
    void reset(PlacedObjects placed, std::shared_ptr<SolidCache> solids, Purpose purpose);
    /// As World::follow(). Whatever was still on its way about the changed objects is dropped.
    void follow(PlacedObjects placed, ObjectChanges changes, std::optional<Cause> ridersFall);
    /// As World::revert(), to the poses of `placed`. Whatever was still on its way from those causes is dropped.
    void revert(PlacedObjects placed, Cause since);
    void post(Command command);
    void askOverlaps(std::vector<ObjectPose> poses);
    /// If the thread is behind, time slows down instead of piling up.
    void advance(std::chrono::duration<double> elapsed);
    /// Steps as fast as it can for about a frame. Motion that such calls cannot bring to an end is stopped at last.
    void hurry();

    /// Returns whether all that was asked for is done.
    bool wait(std::chrono::microseconds limit);
    Report takeReport();

private:
    using Epoch = std::uint64_t;
    using Job = std::function<void()>;

    /// A command that makes earlier reports about some objects, or from some causes, out of date.
    struct Overruling {
        Epoch epoch;
        std::vector<ObjectId> objects; ///< Ascending.
        std::optional<Cause> since;
    };

    void enqueue(Job job);
    void run();
    void publish(Epoch epoch);
    bool isStale(const Moved& moved, Epoch epoch) const;

    // The calling thread's.
    double m_unspentTime = 0;
    Epoch m_resetAt = 0;
    std::vector<Overruling> m_overrulings;
    std::atomic<bool> m_isQuestionMoot = false; ///< The drag that asked about overlaps has ended.

    // Shared, under m_mutex.
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::pair<Epoch, Job>> m_jobs;
    Epoch m_asked = 0;
    Epoch m_done = 0;
    bool m_isStopping = false;
    bool m_hasQueuedSteps = false;
    std::optional<std::vector<ObjectPose>> m_overlapQuestion;
    Report m_report;
    std::vector<Epoch> m_movedAt; ///< For each of m_report.moved.

    // The physics thread's.
    std::unique_ptr<World> m_world;
    std::unique_ptr<GrabManager> m_hand;
    double m_stepCost = 0;
    double m_hurriedFor = 0; ///< Simulated seconds since all was last at rest.

    std::thread m_thread;
};

} // namespace sandbox::physics
