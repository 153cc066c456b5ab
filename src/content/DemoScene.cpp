#include "content/BuiltIn.h"
#include "content/Props.h"
#include "content/SceneWriter.h"
#include "content/Terrain.h"

namespace sandbox::content {
namespace {

constexpr double deckHeight = 0.1;

Pose at(double x, double y, double z, double yaw = 0)
{
    return {{x, y, z}, yaw == 0 ? unturned : glm::angleAxis(yaw, up)};
}

class Demo {
public:
    gltf::SharedAsset build()
    {
        addLandscape();
        addTable();
        addCrates();
        addTower();
        addSkittles();
        addDominoes();
        addGate();
        addWreckingBall();
        m_writer.addCamera({{1.35, 2.15, 4.5}, 0.19, -0.24, 0.9});
        return m_writer.finish({});
    }

private:
    /// What is added next stands in this group, on the deck.
    void beginGroup(const char* name, double x, double z, double yaw)
    {
        m_group = m_writer.place(name, {}, at(x, deckHeight, z, yaw));
    }

    int add(const QString& name, int mesh, const Pose& pose, std::optional<double> mass)
    {
        const int node = m_writer.place(name, mesh, pose, m_group);
        m_writer.makeSolid(node, mass);
        return node;
    }

    int add(const QString& name, const Model& model, const Pose& pose, std::optional<double> mass)
    {
        return add(name, m_writer.addMesh(model), pose, mass);
    }

    static QString numbered(const char* name, int number) { return QString("%1 %2").arg(name).arg(number); }

    void addLandscape()
    {
        const Terrain terrain(7);
        add("Terrain", terrain.model(), {}, {});
        Piece tiles({colour(0xC9C2B4), 0.85});
        for (int row = -6; row < 6; ++row) {
            for (int column = -7; column < 7; ++column) {
                const Vec3 tint(1 - 0.045 * ((row * 7 + column * 13 + row * column + 400) % 4));
                const Vec3 a(column, deckHeight, row);
                tiles.flatTriangle({a, a + Vec3(0, 0, 1), a + Vec3(1, 0, 1)}, tint)
                    .flatTriangle({a, a + Vec3(1, 0, 1), a + Vec3(1, 0, 0)}, tint);
            }
        }
        Piece kerb({colour(0x9E978A), 0.85});
        for (const double side : {-1.0, 1.0}) {
            kerb.box({side * 7.1 - 0.1, -0.1, -6.2}, {side * 7.1 + 0.1, deckHeight, 6.2});
            kerb.box({-7, -0.1, side * 6.1 - 0.1}, {7, deckHeight, side * 6.1 + 0.1});
        }
        add("Paving", {{tiles, kerb}}, {}, {});

        m_group = m_writer.place("Trees", {}, {});
        const int tree = m_writer.addMesh(props::tree());
        for (int i = 0; i < 46; ++i) {
            const double distance = 15 + i * 1.25 + 5 * std::sin(i * 12.9);
            const double x = distance * std::sin(i * 2.4);
            const double z = distance * std::cos(i * 2.4);
            const double size = 1.05 + 0.3 * std::sin(i * 5.3);
            m_writer.node(add(numbered("Tree", i + 1), tree, at(x, terrain.heightAt(x, z), z, i), {}))["scale"] =
                gltf::toJson(Vec3(size));
        }
    }

    void addTable()
    {
        constexpr double top = props::tableHeight;
        beginGroup("Picnic", 0.45, 0.75, -0.12);
        add("Table", props::table(), {}, 40);
        const int stool = m_writer.addMesh(props::stool());
        add("Stool 1", stool, at(-1.3, 0, 0.15, 0.4), 4);
        add("Stool 2", stool, at(1.28, 0, -0.05, 0.9), 4);
        add("Bowl", props::bowl(), at(-0.1, top, 0.08), 0.9);
        const std::array apples{m_writer.addMesh(props::apple(0xC8372D)), m_writer.addMesh(props::apple(0x8DB63C))};
        for (int i = 0; i < 3; ++i)
            add(numbered("Apple", i + 1), apples[i % 2],
                at(-0.1 + 0.049 * std::sin(i * 2.094), top + 0.012, 0.08 + 0.049 * std::cos(i * 2.094)), 0.15);
        add("Apple 4", apples[0], at(0.22, top, 0.3), 0.15);
        add("Blue mug", props::mug(0x3C6FB4), at(0.5, top, 0.24, -0.5), 0.3);
        add("Yellow mug", props::mug(0xE8B53A), at(-0.48, top, 0.3, 3.4), 0.3);
        const int bottle = m_writer.addMesh(props::bottle());
        add("Bottle 1", bottle, at(0.36, top, -0.2), 1.1);
        add("Bottle 2", bottle, at(0.52, top, -0.1), 1.1);
        for (int i = 0; const unsigned cover : {0x2F4F7FU, 0x9C3535U, 0x3F7A5AU}) {
            add(numbered("Book", i + 1), props::book(cover),
                at(-0.63, top + i * props::bookThickness, -0.12, 0.35 * i - 0.2), 0.7);
            ++i;
        }
    }

    void addCrates()
    {
        beginGroup("Store", -2.7, -1.5, 0.45);
        const int crate = m_writer.addMesh(props::closedCrate());
        for (int row = 0, count = 0; row < 4; ++row)
            for (int i = 0; i < 4 - row; ++i, ++count)
                add(numbered("Crate", count + 1), crate,
                    at((i + row * 0.5 - 1.5) * 0.58, row * props::crateSide, 0, 0.07 * std::sin(count * 2.3)), 8);
        const int barrel = m_writer.addMesh(props::barrel());
        add("Barrel 1", barrel, at(-2.7, 0, 0.3), 45);
        add("Barrel 2", barrel, at(-1.6, 0, 0.3), 45);
        const int plank = m_writer.addMesh(props::block({1.9, 0.04, 0.2}, props::pine));
        add("Plank 1", plank, at(-2.15, 0.85, 0.19, 0.02), 6);
        add("Plank 2", plank, at(-2.1, 0.85, 0.43, -0.01), 6);
        add("Cone", props::cone(), at(-2.1, 0.89, 0.31), 1.5);
        add("Open crate", props::openCrate(), at(-0.35, 0, 1.6, -0.3), 6);
    }

    void addTower()
    {
        constexpr double thickness = 0.1;
        beginGroup("Tower", 2.0, -1.5, 0.5);
        const std::array beams{m_writer.addMesh(props::block({0.8, thickness, 0.13}, props::pine)),
                               m_writer.addMesh(props::block({0.8, thickness, 0.13}, 0xC99A62))};
        for (int i = 0; i < 28; ++i) {
            const int layer = i / 2;
            const Pose turned = at(0, layer * thickness, 0, layer % 2 * pi / 2);
            add(numbered("Beam", i + 1), beams[layer % 2], turned * at(0, 0, i % 2 == 0 ? -0.27 : 0.27), 4);
        }
    }

    void addSkittles()
    {
        beginGroup("Skittles", -1.45, 1.05, 0.5);
        const int skittle = m_writer.addMesh(props::skittle());
        for (int row = 0, count = 0; row < 3; ++row)
            for (int i = 0; i <= row; ++i)
                add(numbered("Skittle", ++count), skittle, at((i - row * 0.5) * 0.22, 0, -row * 0.2), 1.5);
        add("Ball", props::ball(0.11, 0x3552A8), at(0.25, 0, 0.62), 6);
    }

    void addDominoes()
    {
        beginGroup("Dominoes", 3.75, 0.9, 0);
        const std::array colours{0xD9534FU, 0xF0963AU, 0xEBC83DU, 0x62AE5BU, 0x4A90D9U, 0x8E6BC9U};
        std::array<int, 6> meshes{};
        std::ranges::transform(colours, meshes.begin(), [&](unsigned rgb) {
            return m_writer.addMesh(props::block({0.17, 0.34, 0.045}, rgb, 0.35));
        });
        for (int i = 0; i < 14; ++i)
            add(numbered("Domino", i + 1), meshes[i % 6], at(0, 0, 0, 0.75 - i * 0.15) * at(-1.3, 0, 0), 1.2);
    }

    /// A joint at `pivot` in the group's frame, between the world and a body that stands at `body`.
    void hang(int node, const Pose& body, const Vec3& pivot, gltf::Json limits)
    {
        const int anchor = m_writer.place("Anchor", {}, {pivot}, m_group);
        m_writer.addJoint(anchor, m_writer.place("Pivot", {}, {body.inverse() * pivot}, node), std::move(limits));
    }

    static gltf::Json locked(const char* axesKey, std::initializer_list<int> axes)
    {
        return {{axesKey, gltf::Json(std::vector(axes))}, {"min", 0}, {"max", 0}};
    }

    static Model arch(double halfWidth, double height)
    {
        Piece beams({colour(props::walnut)});
        for (const double x : {-halfWidth, halfWidth})
            beams.box({x - 0.07, 0, -0.07}, {x + 0.07, height, 0.07});
        return {{beams.box({-halfWidth - 0.2, height, -0.09}, {halfWidth + 0.2, height + 0.14, 0.09})}};
    }

    void addGate()
    {
        beginGroup("Gate", 0.1, -4.6, 0);
        add("Gate frame", arch(0.62, 2.15), {}, {});
        const Pose pose = at(0, 0.06, 0);
        const int door = add("Door", props::block({1.0, 2.04, 0.05}, 0x3F7F8C, 0.5), pose, 20);
        hang(door, pose, {-0.5, 1, 0},
             {locked("linearAxes", {0, 1, 2}),
              locked("angularAxes", {0, 2}),
              {{"angularAxes", {1}}, {"min", -1.7}, {"max", 1.7}}});
    }

    void addWreckingBall()
    {
        beginGroup("Pendulum", 3.5, -2.75, -0.25);
        add("Pendulum frame", arch(0.9, 2.7), {}, {});
        const Model model{
            {Piece({colour(0x8A9099), 0.3, 1}).ball(0.26, 24),
             Piece({colour(0x4A4E55), 0.5, 1}).lathe({{0, 0.5}, {0.015, 0.5}, {0.015, 2.2}, {0, 2.2}}, 8)}};
        const Pose pose = at(0, 0.47, 0);
        hang(add("Wrecking ball", model, pose, 120), pose, {0, 2.68, 0},
             gltf::Json::array({locked("linearAxes", {0, 1, 2})}));
    }

    SceneWriter m_writer;
    std::optional<int> m_group;
};

} // namespace

gltf::SharedAsset demoScene()
{
    return Demo().build();
}

} // namespace sandbox::content
