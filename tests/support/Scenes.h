#pragma once

#include "content/Props.h"
#include "content/SceneWriter.h"
#include "document/Transaction.h"
#include "physics/GrabManager.h"

#include <QScopeGuard>
#include <QTest>
#include <qfloat16.h> // QCOMPARE asks whether JSON converts to it

#include <random>

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        if (!sandbox::test::verifyNear(actual, expected, tolerance, __FILE__, __LINE__))                               \
            return;                                                                                                    \
    } while (false)

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

/// The public test files lie beside the checkout, and need not be there.
#define REQUIRE_SHARED_FILES()                                                                                         \
    if (!QFileInfo::exists(sandbox::test::sharedPath("")))                                                             \
    QSKIP("the public test files are not in ../shared/data")

namespace sandbox::test {

using gltf::Json;
namespace props = content::props;

inline double gap(double a, double b)
{
    return std::abs(a - b);
}

inline double gap(const Vec3& a, const Vec3& b)
{
    return glm::distance(a, b);
}

QString show(double value);
QString show(const Vec3& value);
template <typename A, typename B>
bool verifyNear(const A& actual, const B& expected, double tolerance, const char* file, int line)
{
    return QTest::qVerify(gap(actual, expected) <= tolerance, "near",
                          qPrintable(show(actual) + " is not " + show(expected)), file, line);
}

QString sharedPath(const QString& relative);
/// Every .gltf and .glb under a shared folder.
QStringList sharedScenes(const QString& folder);

QByteArray readBytes(const QString& path);
QString writeBytes(const QString& path, const QByteArray& bytes);
gltf::SharedAsset read(const QString& path);
gltf::SharedAsset parse(const QByteArray& text);
Json jsonOf(const QString& path);
QByteArray pngBytes(const QColor& colour);
/// A valid .gltf with one triangle, its data inline.
Json triangleJson();

template <typename Call>
QString errorOf(Call&& call)
{
    try {
        call();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "no error";
}

/// Builds small scenes. Positions are those of the middle of each model's underside.
class Builder : public content::SceneWriter {
public:
    /// With a mass, it is a dynamic body in the file; otherwise the editor guesses.
    NodeId add(const QString& name, const content::Model& model, const Pose& pose, std::optional<double> mass = {},
               std::optional<int> parent = {});
    NodeId box(const QString& name, const Vec3& size, const Vec3& position, std::optional<double> mass = {})
    {
        return add(name, props::block(size, 0xD03020), {position}, mass);
    }
    /// Its top is at `top`.
    NodeId floor(const Vec3& top = Vec3(0), double side = 40);
    NodeId withRole(NodeId id, const char* role);
    gltf::SceneFile file() { return gltf::SceneFile(finish("test")); }
    QString save(const QString& path);
};

/// A scene with a world and a hand, stepped directly.
struct Rig {
    explicit Rig(const gltf::SceneFile& source,
                 const std::shared_ptr<physics::SolidCache>& solids = std::make_shared<physics::SolidCache>());

    ObjectId object(NodeId node) const { return world.placed().objectOf(node); }
    Pose pose(NodeId node) const { return world.pose(object(node)); }
    Vec3 centre(NodeId node) const { return pose(node) * world.placed().object(object(node)).bounds.centre(); }
    /// The height of its lowest vertex.
    double bottom(NodeId node) const;
    void run(double seconds) { hand.advance(qRound(seconds / world.stepLength())); }
    /// Leads the hand along a path, reporting `rate` times a second. Returns how far behind it was at each report.
    std::vector<double> lead(double seconds, const std::function<Vec3(double)>& path, int rate = 60);
    void leadTo(const Vec3& target, double seconds);

    physics::World world;
    physics::GrabManager hand{world};
};

/// The first that is present.
NodeId nodeNamed(const Scene& scene, std::string_view name);
/// Each mesh of each object, hidden ones too, with the world as its object.
std::vector<PlacedMesh> meshesOf(const Scene& scene);
/// What a scene shows, and each object's role, whatever its nodes' numbers.
QStringList appearance(const Scene& scene, const PlacedObjects& placed);
inline QStringList appearance(const Scene& scene)
{
    return appearance(scene, PlacedObjects(scene));
}

/// Runs a command on a file, with no history, and returns what it does.
template <typename Command>
auto applyTo(gltf::SceneFile& file, Command&& command)
{
    Transaction edit({file, NameIndex(file.scene), PlacedObjects(file.scene)});
    const auto keep = qScopeGuard([&] { file = edit.file(); });
    return command(edit);
}

/// The height of the lowest vertex of a node's object.
double bottomOf(const Scene& scene, NodeId node);

class Random {
public:
    explicit Random(unsigned seed) : m_engine(seed) {}
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(m_engine); }
    int below(std::size_t count) { return static_cast<int>(m_engine() % count); }
    Vec3 within(double half) { return {between(-half, half), between(-half, half), between(-half, half)}; }
    Quat rotation() { return glm::angleAxis(between(-pi, pi), unitOr(within(1), up)); }

private:
    std::mt19937 m_engine;
};

} // namespace sandbox::test
