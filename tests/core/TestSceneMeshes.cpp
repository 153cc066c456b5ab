// Whole scenes in files that have only triangles.

#include "FileSamples.h"
#include "gltf/reading/ForeignModel.h"

using namespace sandbox;
using namespace sandbox::test;

namespace {

/// In metres with Y up, in the order of the file.
using Triangles = std::vector<Triangle>;

Triangles operator+(Triangles a, const Triangles& b)
{
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Triangles facesOf(const content::Piece& piece)
{
    Triangles triangles(piece.indices.size() / 3);
    for (std::size_t corner = 0; corner < piece.indices.size(); ++corner)
        triangles[corner / 3][corner % 3] = piece.positions[piece.indices[corner]];
    return triangles;
}

Triangles cuboid(const Vec3& size, const Vec3& foot = Vec3(0))
{
    return facesOf(content::Piece({}).box(foot - size * Vec3(0.5, 0, 0.5), foot + size * Vec3(0.5, 1, 0.5)));
}

Triangles placedAt(Triangles triangles, const Vec3& position, double yaw = 0)
{
    for (Triangle& triangle : triangles)
        triangle = transformed(triangle, Pose{position, glm::angleAxis(yaw, up)}.matrix(), false);
    return triangles;
}

Triangles topOnLegs(double width, double depth, double height)
{
    Triangles triangles = cuboid({width, 0.04, depth}, up * (height - 0.04));
    for (const double x : {-0.4, 0.4})
        for (const double z : {-0.4, 0.4})
            triangles = triangles + cuboid({0.04, height - 0.04, 0.04}, {x * width, 0, z * depth});
    return triangles;
}

Triangles backedChair()
{
    return topOnLegs(0.44, 0.44, 0.46) + cuboid({0.44, 0.45, 0.03}, {0, 0.46, -0.205});
}

Triangles floorSlab()
{
    return cuboid({6, 0.1, 5}, up * -0.1);
}

/// A table, a chair under it, a mug with a handle, and two crates whose corners meet.
Triangles furniture()
{
    return topOnLegs(1.6, 0.9, 0.75) + placedAt(backedChair(), {0, 0, -0.6}, 0.3) +
           cuboid({0.08, 0.1, 0.08}, {0.3, 0.75, 0}) + cuboid({0.05, 0.05, 0.01}, {0.35, 0.78, 0}) +
           cuboid(Vec3(0.5), {-2.5, 0, 2}) + cuboid(Vec3(0.5), {-2.5, 0.5, 2}) + cuboid({0.5, 0.3, 0.4}, {2.5, 0, -2});
}

const std::vector furnitureHeights{75, 91, 10, 50, 50, 30}; // cm

QByteArray stlOf(const Triangles& triangles, const Units& units)
{
    QByteArray bytes = QByteArray(80, ' ') + bytesOf<quint32>({static_cast<quint32>(triangles.size())});
    for (const Triangle& triangle : triangles) {
        bytes += bytesOf<float>({0, 0, 0});
        for (const glm::vec3 point : transformed(triangle, glm::inverse(units.toWorld()), false))
            bytes += bytesOf<float>({point.x, point.y, point.z});
        bytes += QByteArray(2, '\0');
    }
    return bytes;
}

QByteArray objFacesOf(const Triangles& triangles)
{
    QString text;
    for (const Triangle& triangle : triangles) {
        for (const Vec3& point : triangle)
            text += QString("v %1 %2 %3\n").arg(point.x).arg(point.y).arg(point.z);
        text += "f -3 -2 -1\n";
    }
    return text.toUtf8();
}

/// In centimetres.
std::vector<int> propHeights(const gltf::SharedAsset& model)
{
    const PlacedObjects placed(model->scene);
    std::vector<int> heights;
    for (const ObjectId id : placed.props())
        heights.push_back(qRound(placed.boundsOf(id).size().y * 100));
    return heights;
}

constexpr Units zUp{.up = Units::Axis::Z};

} // namespace

class TestSceneMeshes : public QObject {
    Q_OBJECT

    Scratch path;

    gltf::SharedAsset load(const QString& name, const QByteArray& bytes, const Units& units = {})
    {
        Task task;
        return gltf::readModel(writeBytes(path(name), bytes), gltf::Images::Skip, task, units);
    }

    gltf::SharedAsset loadStl(const Triangles& triangles) { return load("room.stl", stlOf(triangles, zUp), zUp); }

private Q_SLOTS:
    void aRoomIsItsObjectsAndItsUnitsAreNoticed()
    {
        const Triangles room = floorSlab() + cuboid({6, 2.6, 0.1}, {0, 0, -2.55}) + furniture();
        for (const Units& units : {Units{}, zUp, Units{Units::Length::Centimetre, Units::Axis::Z},
                                   Units{Units::Length::Millimetre, Units::Axis::Z}}) {
            QCOMPARE(load("room.stl", stlOf(room, units))->likelyUnits, units);
            const gltf::SharedAsset model = load("room.stl", stlOf(room, units), units);
            QVERIFY(!model->likelyUnits.isSet());
            QCOMPARE(propHeights(model), furnitureHeights);
            QCOMPARE(model->scene.roots.size(), furnitureHeights.size() + 2);
            QCOMPARE(model->scene.state(0).guess.role, Role::Locked);
            QCOMPARE(model->scene.state(1).guess.role, Role::Locked);
            COMPARE_NEAR(model->scene.worldPose(5).position, Vec3(-2.5, 0, 2), 1e-5);
        }
    }

    void theFloorMayBeMissingOrOnePieceWithTheWalls()
    {
        Triangles hollow = cuboid({7, 3, 6});
        for (Triangle& triangle : hollow)
            std::swap(triangle[1], triangle[2]);
        for (const Triangles& shell : {Triangles(), hollow}) {
            QCOMPARE(load("a.stl", stlOf(shell + furniture(), zUp))->likelyUnits, zUp);
            QCOMPARE(propHeights(loadStl(shell + furniture())), furnitureHeights);
        }
    }

    void partsThatOnlyAbutAreOneThing_data()
    {
        QTest::addColumn<Triangles>("parts");
        QTest::addColumn<std::vector<int>>("heights");
        Triangles bookcase = cuboid({0.9, 1.8, 0.02}, {0, 0, -0.16});
        for (const double x : {-0.44, 0.44})
            bookcase = bookcase + cuboid({0.02, 1.8, 0.3}, {x, 0, 0});
        for (const double y : {0.1, 0.9, 1.7})
            bookcase = bookcase + cuboid({0.86, 0.02, 0.3}, up * y);
        QTest::newRow("a bookcase, but not its books")
            << bookcase + cuboid({0.04, 0.22, 0.16}, {-0.41, 0.92, 0}) + cuboid({0.04, 0.25, 0.16}, {-0.37, 0.92, 0})
            << std::vector{180, 22, 25};
        QTest::newRow("a pole on its base")
            << cuboid({0.3, 0.03, 0.3}) + cuboid({0.02, 1.4, 0.02}, up * 0.03) << std::vector{143};
        QTest::newRow("a bottle's shoulder")
            << cuboid({0.08, 0.2, 0.08}) +
                   facesOf(content::Piece({}).lathe({{0, 0}, {0.04, 0}, {0.01, 0.05}, {0, 0.05}}, 16, up * 0.2))
            << std::vector{25};
        QTest::newRow("the head of a bed")
            << cuboid({1.4, 0.4, 2}) + cuboid({1.4, 0.9, 0.05}, {0, 0, -1.025}) << std::vector{90};
        QTest::newRow("a thick door") << cuboid({1, 1.8, 0.7}) + cuboid({1, 1.2, 0.34}, {0, 0, 0.52})
                                      << std::vector{180};
        QTest::newRow("bars that cross") << cuboid({1, 0.1, 0.1}) + cuboid({0.1, 0.06, 1}, {0.3, 0, 0})
                                         << std::vector{10};
        QTest::newRow("no box that floats") << cuboid(Vec3(0.5)) + cuboid(Vec3(0.2), up * 0.6) << std::vector{50, 20};

        const Triangle sliver{Vec3(0.3, 0, 0), Vec3(0.4, 0, 0), Vec3(0.5, 0, 0)};
        QTest::newRow("no sliver") << cuboid(Vec3(0.5)) + Triangles{sliver} << std::vector{50};

        Triangles mixed = cuboid(Vec3(0.5));
        const Triangles beside = cuboid(Vec3(0.3), {0.5, 0, 0});
        mixed.insert(mixed.begin() + 6, beside.begin(), beside.end());
        QTest::newRow("pieces that take turns in the file") << mixed << std::vector{50};
    }

    void partsThatOnlyAbutAreOneThing()
    {
        QFETCH(Triangles, parts);
        QFETCH(std::vector<int>, heights);
        heights.insert(heights.end(), {40, 40});
        const Triangles others = cuboid(Vec3(0.4), {2, 0, 2}) + cuboid(Vec3(0.4), {-2, 0, 2});
        QCOMPARE(propHeights(loadStl(floorSlab() + parts + others)), heights);
    }

    void aFrameIsPartOfItsWallButADoorOrAPictureIsNot()
    {
        const Triangles wall = cuboid({6, 2.6, 0.2}, {0, 0, -2.4});
        const Triangles frame = cuboid({1, 1, 0.3}, {-1.5, 1, -2.4});
        const Triangles picture = cuboid({0.8, 0.6, 0.03}, {1.5, 1.2, -2.285});
        const Triangles door = cuboid({0.9, 2, 0.05}, {0, 0, 2.4});
        std::vector heights{60, 200};
        heights.insert(heights.end(), furnitureHeights.begin(), furnitureHeights.end());
        QCOMPARE(propHeights(loadStl(floorSlab() + wall + frame + picture + door + furniture())), heights);
    }

    void oneModelStaysOneObject()
    {
        const Units millimetres{Units::Length::Millimetre, Units::Axis::Z};
        const Triangles bracket =
            cuboid({0.1, 0.003, 0.08}) + cuboid(Vec3(0.01), {0.03, 0.003, 0}) + cuboid(Vec3(0.01), {-0.03, 0.003, 0});
        const gltf::SharedAsset part = load("bracket.stl", stlOf(bracket, millimetres));
        QCOMPARE(part->scene.roots.size(), 1U);
        QCOMPARE(part->likelyUnits.length, millimetres.length);
        const Triangles statue = cuboid({3, 0.2, 3}) + cuboid({1, 2, 1}, {0.5, 0.2, 0});
        for (const Triangles& model : {backedChair(), topOnLegs(3, 2.5, 1), statue})
            QCOMPARE(loadStl(model)->scene.roots.size(), 1U);

        Triangles scan = floorSlab() + furniture();
        Random random(1);
        for (int scrap = 0; scrap < 50; ++scrap)
            scan = scan + cuboid(Vec3(0.01), up * 2.5 + random.within(1));
        QCOMPARE(loadStl(scan)->scene.roots.size(), 1U);
    }

    void anObjIsSeparatedUnlessItNamesAnObject()
    {
        writeBytes(path("a.mtl"), "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
        Triangles red = floorSlab() + furniture();
        const Triangles blue(red.begin() + 12, red.begin() + 14); // a side of the table's top
        red.erase(red.begin() + 12, red.begin() + 14);
        const QByteArray faces = "usemtl red\n" + objFacesOf(red) + "usemtl blue\n" + objFacesOf(blue);
        const gltf::SharedAsset model = load("a.obj", "mtllib a.mtl\n" + faces);
        QCOMPARE(propHeights(model), furnitureHeights);
        const std::vector<Primitive>& ofTable = model->scene.nodes[1].mesh->geometry().primitives;
        QCOMPARE(ofTable.size(), 2U);
        QCOMPARE(ofTable[1].material->baseColour, glm::vec4(0, 0, 1, 1));
        QCOMPARE(load("b.obj", "mtllib a.mtl\no Set\n" + faces)->scene.roots.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(TestSceneMeshes)
#include "TestSceneMeshes.moc"
