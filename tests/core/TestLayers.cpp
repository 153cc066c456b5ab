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
            {"base", {}},
            {"scene", {}},
            {"importer", {"scene"}},
            {"gltf", {"base", "scene"}},
            {"physics", {"base", "scene"}},
            {"viewport", {"base", "scene"}},
            {"state", {"base", "scene"}},
            {"toolbar", {"state"}},
            {"content", {"base", "scene", "gltf"}},
            {"document", {"base", "scene", "gltf"}},
            {"commands", {"base", "scene", "gltf", "physics", "document"}},
            {"session", {"base", "scene", "gltf", "physics", "document", "commands"}},
            {"interaction", {"base", "scene", "physics", "document", "commands", "session", "state"}},
            {"cli", {"base", "scene", "gltf", "physics", "viewport", "content", "document", "commands"}},
            {"app",
             {"base", "scene", "gltf", "physics", "viewport", "content", "document", "commands", "session", "state",
              "toolbar", "interaction"}},
            {"launch", {"base", "viewport", "state", "cli", "app"}}};
        const QStringList withWidgets{"viewport", "toolbar", "app", "launch"};
        const QRegularExpression ownInclude("#include .([a-z]+)/[A-Za-z/]+\\.h\"");
        const QRegularExpression bullet("#include .(Bullet|LinearMath|physics/dynamics|physics/BulletMath)");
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
                const bool mayUseBullet =
                    layer == "physics" && (path.endsWith(".cpp") || path.contains("/dynamics/") ||
                                           path.contains("/policy/") || path.endsWith("/BulletMath.h"));
                QVERIFY2(mayUseBullet || !text.contains(bullet), qPrintable(path));
                QVERIFY2((layer != "scene" && layer != "physics") || !text.contains(qt), qPrintable(path));
                QVERIFY2(withWidgets.contains(layer) || !text.contains(widgets), qPrintable(path));
            }
        }
        QVERIFY(checked > 100);
    }
};

QTEST_GUILESS_MAIN(TestLayers)
#include "TestLayers.moc"
