#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QTranslator>
#include <QXmlStreamReader>

#include <vector>

class TestTranslations : public QObject {
    Q_OBJECT

    struct Text {
        QString context;
        QString source;
        QString disambiguation;
        bool isPlural = false;
    };

    std::vector<Text> m_texts;

    static QStringList placeholdersIn(const QString& text)
    {
        static const QRegularExpression placeholder(R"(%L?(\d\d?|n))");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

private Q_SLOTS:
    void initTestCase()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("texts.ts"));
        QProcess lupdate;
        lupdate.setWorkingDirectory(SANDBOX_SOURCE_DIR);
        lupdate.start(SANDBOX_LUPDATE, {"src", "-I", "src", "-locations", "none", "-ts", file.fileName()});
        QVERIFY2(lupdate.waitForFinished(300'000), qPrintable(lupdate.errorString()));
        QVERIFY2(lupdate.exitStatus() == QProcess::NormalExit && lupdate.exitCode() == 0,
                 lupdate.readAllStandardError().constData());

        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&file);
        QString context;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.name() == u"message")
                m_texts.push_back({context, {}, {}, xml.attributes().value("numerus") == u"yes"});
            else if (xml.name() == u"source")
                m_texts.back().source = xml.readElementText();
            else if (xml.name() == u"comment")
                m_texts.back().disambiguation = xml.readElementText();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(m_texts.size() > 100);
    }

    void everyTextIsTranslatedWithItsPlaceholders_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("German") << "de";
        QTest::newRow("Japanese") << "ja";
    }

    void everyTextIsTranslatedWithItsPlaceholders()
    {
        QFETCH(QString, language);
        QTranslator translator;
        QVERIFY(translator.load(":/translations/sandbox-editor_" + language));
        int faults = 0;
        for (const Text& text : m_texts) {
            for (const int count : text.isPlural ? std::vector{1, 2} : std::vector{-1}) {
                const QString translated =
                    translator.translate(qUtf8Printable(text.context), qUtf8Printable(text.source),
                                         qUtf8Printable(text.disambiguation), count);
                if (!translated.isEmpty() && placeholdersIn(translated) == placeholdersIn(text.source))
                    continue;
                qWarning() << (translated.isEmpty() ? "Not translated:" : "Placeholders differ:") << text.context
                           << text.source;
                ++faults;
            }
        }
        QVERIFY2(faults == 0, "Run scripts/update-translations, and translate the texts listed above.");
    }
};

QTEST_GUILESS_MAIN(TestTranslations)
#include "TestTranslations.moc"
