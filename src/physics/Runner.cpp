#include "physics/Runner.h"

#include "physics/arranging/Check.h"

#include <algorithm>

namespace sandbox::physics {

using Clock = std::chrono::steady_clock;

Runner::Runner(std::shared_ptr<SolidCache> solids) : m_solids(std::move(solids)), m_thread([this] { run(); })
{
    reset(std::make_shared<const Layout>(), Purpose::Arrange);
}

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
        const auto [epoch, job] = std::move(m_jobs.front());
        m_jobs.pop_front();
        lock.unlock();
        job();
        lock.lock();
        publish(epoch);
        m_changed.notify_all();
    }
}

void Runner::publish(Epoch epoch)
{
    const std::vector<Object>& objects = m_world->layout().objects;
    for (const auto& [object, pose, cause, isAwake] : m_world->takeMoved())
        m_report.moved.push_back({objects[object].node, pose, cause, isAwake});
    m_movedAt.resize(m_report.moved.size(), epoch);
    for (const ObjectId object : m_world->takeLost())
        m_report.lost.push_back(objects[object].node);
    m_report.enteredTriggers = m_world->enteredTriggers();
    m_report.awake = m_world->awakeCount();
    m_report.constraints = m_world->constraintCount();
    m_report.stepCost = m_stepCost;
    m_done = epoch;
}

/// Decomposing a prop can take a good part of a second, which the first grab should not have to wait for.
void Runner::prefit(std::shared_ptr<const Layout> layout, Purpose purpose)
{
    m_fitter.request_stop();
    m_fitter = std::jthread([layout = std::move(layout), purpose, solids = m_solids,
                             earlier = std::move(m_fitter)](const std::stop_token& stop) mutable {
        earlier = {}; // here, since it may take seconds to finish its shape
        const auto isMesh = [](const PlacedCollider& placed) {
            return std::holds_alternative<MeshShape>(placed.collider->shape);
        };
        std::unordered_map<const Mesh*, Mat3> seen;
        for (const Object& object : layout->objects) {
            if (stop.stop_requested())
                return;
            for (const PlacedMesh& part : layout->meshesOf(object))
                if (part.mesh->isLarge() && !stop.stop_requested())
                    part.mesh->surface();
            if (!isDynamic(object, purpose) || object.meshes.count == 0 ||
                (object.colliders.count > 0 && std::ranges::none_of(layout->collidersOf(object), isMesh)))
                continue;
            const auto [entry, isNew] = seen.try_emplace(layout->meshesOf(object)[0].mesh.get(), object.stretch);
            if (isNew || std::exchange(entry->second, object.stretch) != object.stretch)
                BodyShape::of(*layout, object, purpose, *solids);
        }
    });
}

void Runner::rebuild(std::shared_ptr<const Layout> layout, Purpose purpose, const std::vector<NodeId>* displaced)
{
    m_hand.reset();
    auto world = std::make_unique<World>(layout, m_solids, WorldOptions{purpose});
    if (displaced)
        world->continueFrom(*m_world, *displaced);
    m_world = std::move(world);
    m_hand = std::make_unique<GrabManager>(*m_world);
    prefit(std::move(layout), purpose);
}

void Runner::reset(std::shared_ptr<const Layout> layout, Purpose purpose)
{
    enqueue([this, layout = std::move(layout), purpose] { rebuild(layout, purpose, nullptr); });
    m_resetAt = m_asked;
    m_placedAt.clear();
    m_unspentTime = 0;
}

void Runner::replaceLayout(std::shared_ptr<const Layout> layout, std::vector<NodeId> displaced,
                           std::optional<Cause> cause)
{
    std::ranges::sort(displaced);
    for (const NodeId node : displaced)
        m_placedAt[node] = m_asked + 1;
    enqueue([this, layout = std::move(layout), displaced = std::move(displaced), cause] {
        const Layout& old = m_world->layout();
        std::vector<ObjectId> vacated(cause ? displaced.size() : 0);
        std::transform(displaced.begin(), displaced.begin() + std::ssize(vacated), vacated.begin(),
                       [&](NodeId node) { return old.objectOf(node); });
        std::vector<ObjectId> riders = m_world->ridersOfAll(vacated);
        for (ObjectId& rider : riders)
            rider = layout->objectOf(old.objects[rider].node);
        rebuild(layout, Purpose::Arrange, &displaced);
        for (const ObjectId rider : riders)
            m_world->wake(rider, cause.value_or(0));
    });
}

void Runner::place(std::vector<std::pair<NodeId, Pose>> poses)
{
    m_isQuestionMoot = true;
    for (const auto& entry : poses)
        m_placedAt[entry.first] = m_asked + 1;
    post([poses = std::move(poses)](World& world, GrabManager& hand) {
        for (const auto& [node, pose] : poses) {
            const ObjectId id = world.layout().objectOf(node);
            if (id == hand.heldObject())
                hand.release();
            if (id != noObject)
                world.place(id, pose);
        }
    });
}

void Runner::post(Command command)
{
    enqueue([this, command = std::move(command)] { command(*m_world, *m_hand); });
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
        std::erase_if(question,
                      [&](const ObjectPose& entry) { return entry.object >= std::ssize(m_world->layout().objects); });
        std::vector<NodeId> answer;
        for (const ObjectId id : overlapping(*m_world, question, m_isQuestionMoot))
            answer.push_back(m_world->layout().objects[id].node);
        lock.lock();
        m_report.overlapping = std::move(answer);
    });
}

void Runner::advance(std::chrono::duration<double> elapsed)
{
    constexpr double longestAdvance = 0.1; // s
    constexpr auto longestJob = std::chrono::milliseconds(25);
    const double step = WorldOptions().step;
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
        // Under a heavy load, fewer steps at a time keep the picture and the hand's target fresh.
        const double affordable = std::chrono::duration<double>(longestJob).count() / std::max(m_stepCost * step, 1e-9);
        const int taken = static_cast<int>(std::clamp(affordable, 1.0, static_cast<double>(steps)));
        const auto start = Clock::now();
        m_hand->advance(taken);
        m_stepCost =
            glm::mix(m_stepCost, std::chrono::duration<double>(Clock::now() - start).count() / (taken * step), 0.3);
    });
}

void Runner::hurryToRest(std::chrono::milliseconds limit)
{
    post([limit](World& world, GrabManager& hand) {
        for (const auto end = Clock::now() + limit; world.awakeCount() > 0 && !hand.isHolding() && Clock::now() < end;)
            world.step();
    });
}

bool Runner::wait(std::chrono::microseconds limit)
{
    std::unique_lock lock(m_mutex);
    return m_changed.wait_for(lock, limit, [this] { return m_done == m_asked; });
}

Runner::Report Runner::takeReport()
{
    const std::scoped_lock lock(m_mutex);
    Report report = m_report;
    report.moved.clear();
    for (std::size_t i = 0; i < m_movedAt.size(); ++i) {
        const auto placed = m_placedAt.find(m_report.moved[i].node);
        if (m_movedAt[i] >= m_resetAt && (placed == m_placedAt.end() || m_movedAt[i] >= placed->second))
            report.moved.push_back(m_report.moved[i]);
    }
    if (m_done < m_resetAt)
        report = {};
    if (m_done == m_asked)
        m_placedAt.clear();
    m_report.moved.clear();
    m_report.lost.clear();
    m_report.overlapping.reset();
    m_movedAt.clear();
    return report;
}

} // namespace sandbox::physics
