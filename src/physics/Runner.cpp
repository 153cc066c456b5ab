#include "physics/Runner.h"

#include "physics/Settings.h"
#include "physics/arranging/Check.h"
#include "physics/arranging/Settle.h"

#include <algorithm>
#include <utility>

namespace sandbox::physics {

using Clock = std::chrono::steady_clock;

Runner::Runner() : m_thread([this] { run(); }) {}

Runner::~Runner()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isStopping = true;
    }
    m_changed.notify_all();
    m_thread.join();
}

void Runner::enqueue(Job job)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_jobs.emplace_back(++m_asked, std::move(job));
    }
    m_changed.notify_all();
}

void Runner::run()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_isStopping || !m_jobs.empty(); });
        if (m_isStopping)
            return;
        auto [epoch, job] = std::move(m_jobs.front());
        m_jobs.pop_front();
        try {
            lock.unlock();
            std::exchange(job, {})(); // what it holds may take long to free, so that is done unlocked too
            lock.lock();
            publish(epoch);
        } catch (...) {
            m_hand.reset();
            m_world.reset();
            if (!lock.owns_lock())
                lock.lock();
            m_report = {.failure = std::current_exception()};
            m_movedAt.clear();
        }
        m_done = epoch;
        m_changed.notify_all();
    }
}

void Runner::publish(Epoch epoch)
{
    if (!m_world)
        return;
    std::ranges::copy(m_world->takeMoved(), std::back_inserter(m_report.moved));
    m_movedAt.resize(m_report.moved.size(), epoch);
    std::ranges::copy(m_world->takeLost(), std::back_inserter(m_report.lost));
    m_report.enteredTriggers = m_world->enteredTriggers();
    m_report.awake = m_world->awakeCount();
    m_report.constraints = m_world->constraintCount();
    m_report.stepCost = m_stepCost;
    if (m_report.awake == 0)
        m_hurriedFor = 0;
}

void Runner::reset(PlacedObjects placed, std::shared_ptr<SolidCache> solids, Purpose purpose)
{
    enqueue([this, placed = std::move(placed), solids = std::move(solids), purpose] {
        m_hand.reset();
        m_world = std::make_unique<World>(placed, solids, WorldOptions{purpose});
        m_hand = std::make_unique<GrabManager>(*m_world);
    });
    m_resetAt = m_asked;
    m_unspentTime = 0;
}

void Runner::follow(PlacedObjects placed, ObjectChanges changes, std::optional<Cause> ridersFall)
{
    m_isQuestionMoot = true;
    std::vector<ObjectId> changed = changes.displaced;
    changed.insert(changed.end(), changes.remade.begin(), changes.remade.end());
    std::ranges::sort(changed);
    post([placed = std::move(placed), changes = std::move(changes), ridersFall](World& world, GrabManager& hand) {
        for (const std::vector<ObjectId>* ids : {&changes.displaced, &changes.remade})
            if (std::ranges::count(*ids, hand.heldObject()) > 0)
                hand.release();
        world.follow(placed, changes, ridersFall);
    });
    m_overrulings.push_back({m_asked, std::move(changed), std::nullopt});
}

void Runner::revert(PlacedObjects placed, Cause since)
{
    m_isQuestionMoot = true;
    post([placed = std::move(placed), since](World& world, GrabManager& hand) {
        hand.release();
        world.follow(placed, {}, std::nullopt);
        world.revert(since);
    });
    m_overrulings.push_back({m_asked, {}, since});
}

void Runner::post(Command command)
{
    enqueue([this, command = std::move(command)] {
        if (m_world)
            command(*m_world, *m_hand);
    });
}

void Runner::askOverlaps(std::vector<ObjectPose> poses)
{
    m_isQuestionMoot = false;
    if (const std::scoped_lock lock(m_mutex); std::exchange(m_overlapQuestion, std::move(poses)))
        return; // the queued job will answer this one instead
    enqueue([this] {
        std::unique_lock lock(m_mutex);
        std::vector<ObjectPose> question = std::exchange(m_overlapQuestion, {}).value_or(std::vector<ObjectPose>());
        lock.unlock();
        if (!m_world)
            return;
        std::erase_if(question, [&](const ObjectPose& entry) { return !m_world->placed().contains(entry.object); });
        std::vector<ObjectId> answer = overlapping(*m_world, question, m_isQuestionMoot);
        lock.lock();
        m_report.overlapping = std::move(answer);
    });
}

void Runner::advance(std::chrono::duration<double> elapsed)
{
    constexpr double longestAdvance = 0.1; // s
    constexpr auto longestJob = std::chrono::milliseconds(25);
    const double step = settings::interactiveStep;
    m_unspentTime = std::min(m_unspentTime + elapsed.count(), longestAdvance);
    const int steps = static_cast<int>(m_unspentTime / step + 1e-6);
    if (const std::scoped_lock lock(m_mutex); steps == 0 || std::exchange(m_hasQueuedSteps, true))
        return;
    m_unspentTime -= steps * step;
    enqueue([this, steps, step, longestJob] {
        {
            const std::scoped_lock lock(m_mutex);
            m_hasQueuedSteps = false;
        }
        if (!m_world)
            return;
        // Under a heavy load, fewer steps at a time keep the picture and the hand's target fresh.
        const double affordable = std::chrono::duration<double>(longestJob).count() / std::max(m_stepCost * step, 1e-9);
        const int taken = static_cast<int>(std::clamp(affordable, 1.0, static_cast<double>(steps)));
        const auto start = Clock::now();
        m_hand->advance(taken);
        m_stepCost =
            glm::mix(m_stepCost, std::chrono::duration<double>(Clock::now() - start).count() / (taken * step), 0.3);
    });
}

void Runner::hurry()
{
    post([this](World& world, GrabManager&) {
        constexpr std::chrono::milliseconds slice(15);
        for (const auto end = Clock::now() + slice; world.awakeCount() > 0 && Clock::now() < end;) {
            stepTowardRest(world, m_hurriedFor);
            m_hurriedFor += world.stepLength();
            if (m_hurriedFor >= settings::longestRunToRest)
                world.parkAll();
        }
    });
}

bool Runner::wait(std::chrono::microseconds limit)
{
    std::unique_lock lock(m_mutex);
    return m_changed.wait_for(lock, limit, [this] { return m_done == m_asked; });
}

bool Runner::isStale(const Moved& moved, Epoch epoch) const
{
    return epoch < m_resetAt || std::ranges::any_of(m_overrulings, [&](const Overruling& later) {
               return epoch < later.epoch && ((later.since && moved.cause >= *later.since) ||
                                              std::ranges::binary_search(later.objects, moved.object));
           });
}

Runner::Report Runner::takeReport()
{
    const std::scoped_lock lock(m_mutex);
    const std::vector<Moved> moved = std::exchange(m_report.moved, {});
    Report report = m_done < m_resetAt ? Report() : m_report;
    report.isUpToDate = m_done == m_asked;
    for (std::size_t i = 0; i < moved.size(); ++i)
        if (!isStale(moved[i], m_movedAt[i]))
            report.moved.push_back(moved[i]);
    std::erase_if(m_overrulings, [this](const Overruling& entry) { return entry.epoch <= m_done; });
    m_report.lost.clear();
    m_report.overlapping.reset();
    m_report.failure = nullptr;
    m_movedAt.clear();
    return report;
}

} // namespace sandbox::physics
