#include "commands/FitFolder.h"
#include "physics/Settings.h"
#include "physics/shapes/Solid.h"
#include "support/Scenes.h"

#include <QTemporaryDir>

using namespace sandbox;
using namespace sandbox::test;
using content::Piece;

class TestPieces : public QObject {
    Q_OBJECT

    static physics::ScaledSolid solidOf(const content::Model& model,
                                        physics::SolidCache&& cache = physics::SolidCache())
    {
        Builder b;
        b.add("thing", model, {});
        return cache.solidOf(PlacedObjects(b.file().scene).object(0).meshes, false);
    }

    /// `margin` is in metres.
    static bool isInAPiece(const physics::ScaledSolid& fitted, const Vec3& point, double margin)
    {
        return std::ranges::any_of(fitted.solid->pieces(), [&](const physics::Convex& piece) {
            return piece.contains(point / fitted.scale, -margin / fitted.scale);
        });
    }

private Q_SLOTS:
    void blocksComeApartAsTheyWereBuilt()
    {
        QCOMPARE(solidOf(props::apple(0)).solid->pieces().size(), 1U);
        QCOMPARE(solidOf(props::table()).solid->pieces().size(), 5U);
        QCOMPARE(
            solidOf({{Piece({}).box({0, 0, 0}, {1, 0.2, 1}).box({0, 0.2, 0}, {0.2, 1, 1})}}).solid->pieces().size(),
            2U);
    }

    void piecesEncloseTheSurfaceAndLeaveTheAirFree()
    {
        for (const content::Model& model :
             {props::bowl(), props::mug(0), props::openCrate(), props::stool(), props::skittle()}) {
            const physics::ScaledSolid fitted = solidOf(model);
            const physics::Solid& solid = *fitted.solid;
            QVERIFY(solid.pieces().size() > 1 && solid.pieces().size() <= physics::settings::mostPieces);
            for (const glm::vec3& corner : solid.surface().points())
                QVERIFY2(isInAPiece(fitted, Vec3(corner) * fitted.scale, fitted.scale * 0.004),
                         qPrintable(show(corner)));
            Random random(3);
            for (int i = 0; i < 3000; ++i)
                if (const Vec3 point = solid.bounds().centre() + solid.bounds().size() * random.within(0.5);
                    solid.field().nearest(point).distance > 0.03)
                    QVERIFY2(!isInAPiece(fitted, point * fitted.scale, 0), qPrintable(show(point)));
        }
    }

    void aBowlOfOneSheetKeepsItsCavity()
    {
        const physics::ScaledSolid fitted = solidOf({{Piece({}).lathe({{0, 0}, {0.1, 0}, {0.2, 0.15}}, 24)}});
        QVERIFY(isInAPiece(fitted, {0.15, 0.075, 0}, 0.001));
        QVERIFY(!isInAPiece(fitted, {0, 0.03, 0}, 0) && !isInAPiece(fitted, {0.1, 0.12, 0}, 0));
    }

    void aShapeIsFittedOnceAndADamagedFileIsNotUsed()
    {
        struct CountingStore : physics::FitStore {
            explicit CountingStore(const QString& path) : folder(path) {}
            std::optional<std::string> load(std::string_view key) override { return folder.load(key); }
            void store(std::string_view key, std::string_view bytes) override
            {
                ++fits;
                folder.store(key, bytes);
            }
            commands::FitFolder folder;
            int fits = 0;
        };
        const QTemporaryDir folder;
        const auto store = std::make_shared<CountingStore>(folder.path());
        const auto corners = [&] {
            const physics::ScaledSolid fitted = solidOf(props::bowl(), physics::SolidCache(store));
            std::vector<Vec3> points;
            for (const physics::Convex& piece : fitted.solid->pieces())
                points.insert(points.end(), piece.points.begin(), piece.points.end());
            return points;
        };
        const std::vector<Vec3> first = corners();
        QVERIFY(corners() == first);
        QCOMPARE(store->fits, 1);
        const QString file = QDir(folder.path()).entryInfoList(QDir::Files).at(0).filePath();
        writeBytes(file, readBytes(file).chopped(24));
        QVERIFY(corners() == first);
        QCOMPARE(store->fits, 2);
    }

    void theFolderKeepsToItsBudget()
    {
        const QTemporaryDir folder;
        constexpr qint64 budget = 1 << 20;
        commands::FitFolder fits(folder.path(), budget);
        for (int i = 0; i < 60; ++i) {
            fits.store(std::to_string(i), std::string(50'000, 'x'));
            qint64 used = 0;
            for (const QFileInfo& file : QDir(folder.path()).entryInfoList(QDir::Files))
                used += file.size();
            QVERIFY(used > 0 && used <= budget);
        }
    }
};

QTEST_GUILESS_MAIN(TestPieces)
#include "TestPieces.moc"
