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
        struct Entry {
            NodeId node; ///< Not an ObjectId, since the layout may have changed on the way.
            Pose pose;
            Cause cause;
            bool isAwake;
        };
        std::vector<Entry> moved; ///< Oldest first.
        std::vector<NodeId> lost;
        std::vector<NodeId> enteredTriggers;
        std::optional<std::vector<NodeId>> overlapping; ///< The answer to the latest askOverlaps().
        int awake = 0;
        int constraints = 0;
        double stepCost = 0; ///< Recent seconds of work for each simulated second.
    };
    using Command = std::function<void(World&, GrabManager&)>;

    explicit Runner(std::shared_ptr<SolidCache> solids);
    ~Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    /// Starts over with all at rest. Nothing from before is reported any more.
    void reset(std::shared_ptr<const Layout> layout, Purpose purpose);
    /// Changes to a later layout of the same scene, in which the `displaced` objects are elsewhere or gone.
    /// All else that was moving goes on. With a cause, what rested on them falls.
    void replaceLayout(std::shared_ptr<const Layout> layout, std::vector<NodeId> displaced, std::optional<Cause> cause);
    /// Parks objects at poses. Whatever was still on its way about them is dropped.
    void place(std::vector<std::pair<NodeId, Pose>> poses);
    void post(Command command);
    void askOverlaps(std::vector<ObjectPose> poses);
    /// If the thread is behind, time slows down instead of piling up.
    void advance(std::chrono::duration<double> elapsed);
    /// Steps until all rests, or for `limit` of real time.
    void hurryToRest(std::chrono::milliseconds limit);

    /// Returns whether all that was asked for is done.
    bool wait(std::chrono::microseconds limit);
    Report takeReport();

private:
    using Epoch = std::uint64_t;
    using Job = std::function<void()>;

    void enqueue(Job job);
    void run();
    void publish(Epoch epoch);
    void rebuild(std::shared_ptr<const Layout> layout, Purpose purpose, const std::vector<NodeId>* displaced);
    void prefit(std::shared_ptr<const Layout> layout, Purpose purpose);

    std::shared_ptr<SolidCache> m_solids;

    // The calling thread's.
    double m_unspentTime = 0;
    Epoch m_resetAt = 0;
    std::unordered_map<NodeId, Epoch> m_placedAt;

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
    std::jthread m_fitter;

    std::thread m_thread;
};

} // namespace sandbox::physics
