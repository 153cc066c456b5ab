// bench-bullet hold|settle SCENE.glb: a reference scene's boxes and cylinders in a default Bullet world.

#include <btBulletDynamicsCommon.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>
#include <memory>

namespace {

using Clock = std::chrono::steady_clock;
constexpr btScalar step = 1.0F / 60;

nlohmann::json jsonChunkOf(const char* path)
{
    constexpr int glbHeaderBytes = 20;
    std::ifstream file(path, std::ios::binary);
    file.seekg(glbHeaderBytes);
    nlohmann::json document;
    file >> document;
    return document;
}

btVector3 vectorOf(const nlohmann::json& values)
{
    return {values.at(0).get<btScalar>(), values.at(1).get<btScalar>(), values.at(2).get<btScalar>()};
}

std::unique_ptr<btCollisionShape> shapeOf(const nlohmann::json& shape)
{
    if (shape.at("type") == "box")
        return std::make_unique<btBoxShape>(vectorOf(shape["box"]["size"]) / 2);
    const btScalar radius = shape["cylinder"]["radiusTop"];
    return std::make_unique<btCylinderShape>(
        btVector3(radius, shape["cylinder"]["height"].get<btScalar>() / 2, radius));
}

double millisecondsSince(Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

class Simulation {
public:
    explicit Simulation(const nlohmann::json& scene)
    {
        m_world.setGravity({0, -9.81F, 0});
        for (const nlohmann::json& shape : scene.at("extensions").at("KHR_implicit_shapes").at("shapes"))
            m_shapes.push_back(shapeOf(shape));
        for (const nlohmann::json& node : scene.at("nodes"))
            if (node.contains("mesh"))
                add(node);
    }

    /// Milliseconds for each step, once the rest is asleep and the last prop is led round a circle.
    double hold()
    {
        for (const auto& body : m_bodies)
            body->setActivationState(ISLAND_SLEEPING);
        btRigidBody& held = *m_bodies.back();
        held.forceActivationState(DISABLE_DEACTIVATION);
        const btVector3 start = held.getCenterOfMassPosition();
        btPoint2PointConstraint hand(held, {0, 0.25F, 0});
        m_world.addConstraint(&hand);
        constexpr int warmUp = 10;
        constexpr int steps = 40;
        Clock::time_point begin;
        for (int i = 0; i < warmUp + steps; ++i) {
            if (i == warmUp)
                begin = Clock::now();
            const btScalar time = static_cast<btScalar>(i) * step;
            hand.setPivotB(start + btVector3(btSin(3 * time), std::min(12 * time, 2.0F) + 0.25F, 0));
            m_world.stepSimulation(step, 0);
        }
        m_world.removeConstraint(&hand);
        return millisecondsSince(begin) / steps;
    }

    /// Milliseconds until all sleeps, or a minute has been simulated.
    double settle()
    {
        const Clock::time_point begin = Clock::now();
        for (int i = 0; i < 3600 && std::ranges::any_of(m_bodies, &btRigidBody::isActive); ++i)
            m_world.stepSimulation(step, 0);
        return millisecondsSince(begin);
    }

private:
    void add(const nlohmann::json& node)
    {
        const nlohmann::json& physics = node.at("extensions").at("KHR_physics_rigid_bodies");
        btCollisionShape* shape = m_shapes.at(physics.at("collider").at("geometry").at("shape")).get();
        const btScalar mass = physics.value("/motion/mass"_json_pointer, 0.0F);
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape);
        shape->calculateLocalInertia(mass, info.m_localInertia);
        info.m_startWorldTransform.setOrigin(vectorOf(node.at("translation")));
        m_world.addRigidBody(m_bodies.emplace_back(std::make_unique<btRigidBody>(info)).get());
    }

    std::vector<std::unique_ptr<btCollisionShape>> m_shapes;
    std::vector<std::unique_ptr<btRigidBody>> m_bodies;
    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btDbvtBroadphase m_broadphase;
    btSequentialImpulseConstraintSolver m_solver;
    btDiscreteDynamicsWorld m_world{&m_dispatcher, &m_broadphase, &m_solver, &m_configuration};
};

} // namespace

int main(int argc, char** argv)
try {
    if (argc != 3)
        throw std::invalid_argument("usage: bench-bullet hold|settle SCENE.glb");
    Simulation simulation(jsonChunkOf(argv[2]));
    std::cout << nlohmann::json{{"ms", std::string_view(argv[1]) == "hold" ? simulation.hold() : simulation.settle()}}
              << std::endl;
    std::_Exit(0); // taking a big world apart is slow, and is not what is measured
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
