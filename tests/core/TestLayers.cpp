#include "support/Scenes.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sandbox;
using namespace sandbox::test;

class TestLayers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFolderIncludesOnlyThoseBelowIt()
    {
        const QMap<QString, QStringList> uses{
            {"scene", {}},
            {"importer", {}},
            {"gltf", {"scene"}},
            {"physics", {"scene"}},
            {"viewport", {"scene"}},
            {"content", {"scene", "gltf"}},
            {"state", {"scene", "gltf"}},
            {"toolbar", {"state"}},
            {"interaction", {"scene", "state", "physics"}},
            {"cli", {"scene", "gltf", "physics", "viewport", "content", "state"}},
            {"app", {"scene", "gltf", "physics", "viewport", "content", "state", "toolbar", "interaction", "cli"}}};
        const QRegularExpression ownInclude("#include .([a-z]+)/[A-Za-z/]+\\.h\"");
        const QRegularExpression bullet("#include .(Bullet|LinearMath|physics/dynamics)");
        const QRegularExpression qt("#include <Q");
        const QRegularExpression widgets("#include <Q(Widget|Application)>");
        int checked = 0;
        for (const QString& layer : QDir(SANDBOX_SOURCE_DIR "/src").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QVERIFY2(uses.contains(layer), qPrintable(layer));
            for (QDirIterator files(SANDBOX_SOURCE_DIR "/src/" + layer, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext(); ++checked) {
                const QString path = files.next();
                const QString text = readBytes(path);
                for (const QRegularExpressionMatch& match : ownInclude.globalMatch(text))
                    QVERIFY2(match.captured(1) == layer || uses[layer].contains(match.captured(1)),
                             qPrintable(path + ": " + match.captured()));
                const bool mayUseBullet = layer == "physics" && (path.endsWith(".cpp") || path.contains("/dynamics/"));
                QVERIFY2(mayUseBullet || !text.contains(bullet), qPrintable(path));
                QVERIFY2((layer != "scene" && layer != "physics") || !text.contains(qt), qPrintable(path));
                QVERIFY2((layer != "state" && layer != "interaction") || !text.contains(widgets), qPrintable(path));
            }
        }
        QVERIFY(checked > 100);
    }
};

QTEST_GUILESS_MAIN(TestLayers)
#include "TestLayers.moc"
