#include "app/desktop/language.h"
#include "panels/models/words/text.h"
#include "panels/models/words/words.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QMutex>
#include <QTranslator>

#include <algorithm>

namespace steading::desktop::language_test {
namespace {

/// Installed before the others it is asked last, so it hears of every text that none of them knows.
class LastResort : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }

    [[nodiscard]] QString translate(const char* context, const char* text, const char* /*comment*/,
                                    int /*n*/) const override
    {
        // Qt's own texts are Qt's affair, and people's names and numbers pass through the other two.
        const QString name = QString::fromUtf8(context);
        if (!name.startsWith(u'Q') && name != u"Rules" && name != u"Game" && *text != '\0') {
            const QMutexLocker lock(&m_mutex);
            m_missed << name + ": " + text;
        }
        return {};
    }

    [[nodiscard]] QString missed() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_missed.values().join(u'\n');
    }

private:
    mutable QMutex m_mutex;
    mutable QSet<QString> m_missed;
};

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        applyLanguage("en");
        PrivateHome::wipe();
    }

    void eachLanguageIsListedByItsOwnName()
    {
        QStringList listed;
        for (const Language& language : languages()) {
            listed << language.code + ' ' + language.name;
        }
        for (const char* expected : {"en English", "de Deutsch", "es Español", "fr Français"}) {
            QVERIFY2(listed.contains(QString::fromUtf8(expected)), expected);
        }
        QVERIFY(hasLanguage("de_AT") && !hasLanguage("tlh"));
    }

    void amountsHavePluralsAndTheLocalesNumbers_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        QTest::newRow("English") << "en" << "1 log, 12,000 logs, 2 raw amber";
        QTest::newRow("German") << "de" << "1 Stamm, 12.000 Stämme, 2 Raw amber";
        QTest::newRow("Swiss German") << "de_CH" << "1 Stamm, 12’000 Stämme, 2 Raw amber";
        QTest::newRow("French") << "fr" << "1 rondin, 12\u202F000 rondins, 2 raw amber";
        QTest::newRow("no translation") << "nl" << "1 log, 12.000 logs, 2 raw amber";
    }
    void amountsHavePluralsAndTheLocalesNumbers()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, expected);
        applyLanguage(code);
        const protocol::Catalogue catalogue{.goods = {{"log", "Logs"}, {"amber", "Raw amber"}}};
        QCOMPARE(amountsText({{GoodKind::of(0), 1}, {GoodKind::of(0), 12'000}, {GoodKind::of(1), 2}}, catalogue),
                 expected);
    }

    void theGamesErrorsKeepTheirNamesAndNumbers_data()
    {
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("german");
        QTest::newRow("chain") << "/a: b/%2.steading: the file is cut short"
                               << "/a: b/%2.steading: die Datei ist abgeschnitten";
        QTest::newRow("system") << "%2.png: cannot write: No space left on device"
                                << "%2.png: Schreiben nicht möglich: Der Datenträger ist voll";
        QTest::newRow("nested") << "'a name' was refused: that is in the water"
                                << "„a name“ wurde abgelehnt: das liegt im Wasser";
        QTest::newRow("hint") << "a.txt:1: 'bild' is not a verb; did you mean 'build'?"
                              << "a.txt:1: „bild“ ist kein Verb; war „build“ gemeint?";
        QTest::newRow("help") << "quit     Ends the run\nhelp     Lists the verbs"
                              << "quit     Beendet den Lauf\nhelp     Listet die Verben auf";
        QTest::newRow("unknown") << "the moon fell" << "the moon fell";
    }
    void theGamesErrorsKeepTheirNamesAndNumbers()
    {
        QFETCH(const QString, english);
        QFETCH(const QString, german);
        QCOMPARE(gameText(english.toStdString()), english);
        applyLanguage("de");
        QCOMPARE(gameText(english.toStdString()), german);
    }

    void everyDockAndAModAreInGerman()
    {
        const QTemporaryDir mod;
        QFile rules(mod.filePath("mod.toml"));
        QVERIFY(rules.open(QIODevice::WriteOnly));
        rules.write("[buildings.cottage]\nname = 'Croft'\n[translations.de]\nCroft = 'Kotten'\n");
        rules.close();

        LastResort lastResort;
        QCoreApplication::installTranslator(&lastResort);
        applyLanguage("de");
        runtime::WindowOptions options = DrivenWindow::pausedIn("play");
        options.play.start.rulesFolder = mod.path().toStdString();
        DrivenWindow window(options);
        QVERIFY(window.open());
        QVERIFY(window.run("build cottage auto\nwait 600"));
        QVERIFY(window.click("homes"));
        QVERIFY(eventually([&] { return window.part<QAbstractButton>("cottage") != nullptr; }));
        QCOMPARE(window.part<QAbstractButton>("cottage")->accessibleName(), "Kotten");

        const QList<QDockWidget*> docks = window.findChildren<QDockWidget*>();
        QVERIFY(docks.size() > 15);
        for (const QDockWidget* dock : docks) {
            emit window.context().reveal(dock->objectName());
            QVERIFY(window.run("wait 1"));
            window.context().presentNow();
        }
        QCOMPARE(lastResort.missed(), QString());
    }
};
STEADING_SUITE(LanguageTest);

} // namespace steading::desktop::language_test

#include "language_test.moc"
