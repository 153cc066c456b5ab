#include "support/Scenes.h"
#include "viewport/detail/Paint.h"
#include "viewport/detail/StandIns.h"

using namespace sandbox;
using namespace sandbox::test;

namespace {

constexpr int paletteSide = 64;

/// Red on the left and blue on the right or, with `isChequered`, by turns.
std::shared_ptr<const Material> paletteMaterial(bool isChequered)
{
    const auto texels = std::make_shared<std::vector<glm::u8vec4>>();
    for (int y = 0; y < paletteSide; ++y)
        for (int x = 0; x < paletteSide; ++x)
            texels->push_back((isChequered ? (x / 8 + y / 8) % 2 == 0 : x < paletteSide / 2)
                                  ? glm::u8vec4(255, 0, 0, 255)
                                  : glm::u8vec4(0, 0, 255, 255));
    Material material{.metallic = 0};
    material.maps[Material::BaseColour].image =
        std::make_shared<const Image>(Image{paletteSide, paletteSide, {texels, &texels->front().r}});
    return std::make_shared<const Material>(material);
}

/// Red above its middle and blue below. No two triangles share a vertex, so every edge is a seam.
Mesh seamedBall(const Vec3& radii, bool isChequered = false)
{
    constexpr int rings = 16;
    Geometry geometry;
    for (int ring = 0; ring < rings; ++ring) {
        for (int slice = 0; slice < 2 * rings; ++slice) {
            for (const Vec2& step : {Vec2(0, 0), Vec2(1, 1), Vec2(0, 1), Vec2(0, 0), Vec2(1, 0), Vec2(1, 1)}) {
                const Vec2 angles = (Vec2(slice, ring) + step) * (pi / rings);
                const Vec3 way(std::sin(angles.y) * std::cos(angles.x), std::cos(angles.y),
                               std::sin(angles.y) * std::sin(angles.x));
                geometry.indices.push_back(static_cast<std::uint32_t>(geometry.vertices.size()));
                geometry.vertices.push_back(
                    {way * radii, glm::normalize(way / radii), step * 0.3 + Vec2(ring < rings / 2 ? 0.1 : 0.6, 0.1)});
            }
        }
    }
    geometry.primitives = {
        {Topology::Triangles, {0, static_cast<std::uint32_t>(geometry.indices.size())}, paletteMaterial(isChequered)}};
    return Mesh(std::move(geometry));
}

/// As it is seen from far off along an axis.
double areaAlong(const Mesh& mesh, int axis)
{
    double area = 0;
    for (std::size_t i = 0; i < mesh.surface().size(); ++i)
        area += std::max(areaVector(mesh.surface().triangle(i))[axis], 0.0) / 2;
    return area;
}

} // namespace

class TestStandIns : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPaletteBecomesVertexColoursAndAPatternDoesNot()
    {
        const std::shared_ptr<const Mesh> painted = withPaintedVertices(seamedBall(Vec3(1)));
        QVERIFY(painted);
        QVERIFY(!painted->geometry().primitives[0].material->maps[Material::BaseColour].image);
        QCOMPARE(painted->geometry().vertices.front().colour, glm::u8vec4(255, 0, 0, 255));
        QCOMPARE(painted->geometry().vertices.back().colour, glm::u8vec4(0, 0, 255, 255));
        QVERIFY(!withPaintedVertices(seamedBall(Vec3(1), true)));
    }

    void seamsDoNotStopThemAndColoursStayInPlace()
    {
        const Mesh ball = seamedBall(Vec3(1));
        const std::vector<StandIn> standIns = StandIn::allOf(ball, MeshDetail::of(ball));
        QVERIFY(standIns.size() >= 2);
        QVERIFY(std::ranges::is_sorted(standIns, {}, &StandIn::error));
        QVERIFY(standIns.back().mesh->triangleCount() <= 16);
        for (const StandIn& standIn : standIns) {
            QCOMPARE(standIn.faceted->triangleCount(), standIn.mesh->triangleCount());
            QVERIFY(ball.bounds().grown(1e-5).contains(standIn.mesh->bounds()));
            for (const Vertex& vertex : standIn.mesh->geometry().vertices)
                if (std::abs(vertex.position.y) > 0.7F)
                    QCOMPARE(vertex.colour.r > vertex.colour.b, vertex.position.y > 0);
        }
    }

    void nothingThinFadesAway()
    {
        for (const Vec3& radii : {Vec3(1, 0.02, 1), Vec3(1, 0.03, 0.03), Vec3(1)}) {
            const Mesh thing = seamedBall(radii);
            const std::vector<StandIn> standIns = StandIn::allOf(thing, {});
            QVERIFY(!standIns.empty());
            for (const StandIn& standIn : standIns)
                QVERIFY(areaAlong(*standIn.mesh, 1) > areaAlong(thing, 1) * 0.6);
        }
    }

    void aPatternIsKeptUntilItIsTooSmallToSee()
    {
        const auto sheet = [](bool isChequered) {
            Geometry geometry{{}, {0, 1, 2, 0, 2, 3}, {{Topology::Triangles, {0, 6}, paletteMaterial(isChequered)}}};
            for (const Vec2& corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)})
                geometry.vertices.push_back({Vec3(corner, 0), {0, 0, 1}, corner * 0.49});
            return StandIn::allOf(Mesh(std::move(geometry)), {}).at(0).error;
        };
        QVERIFY(sheet(true) > sheet(false) * 4);
    }
};

QTEST_GUILESS_MAIN(TestStandIns)
#include "TestStandIns.moc"
