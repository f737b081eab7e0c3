#include "app/desktop/language.h"
#include "game/base/system/system_cause.h"
#include "game/base/text.h"
#include "panels/words/text.h"
#include "panels/words/words.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QMutex>
#include <QPlainTextEdit>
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
        // Qt's own texts are Qt's affair, and people's names pass through that of the rules.
        const QString name = QString::fromUtf8(context);
        if (!name.startsWith(u'Q') && name != u"Rules" && *text != '\0') {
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
        QTest::addColumn<Message>("message");
        QTest::addColumn<QString>("german");
        const Message full = systemCause(std::make_error_code(std::errc::no_space_on_device));
        const Message noVerb{"'%1' is not a verb", "bild"};
        QTest::newRow("chain") << Message{"%1: %2", "/a: b/%2.steading", Message{"the file is cut short"}}
                               << "/a: b/%2.steading: die Datei ist abgeschnitten";
        QTest::newRow("system") << Message{"%1: cannot write: %2", "%2.png", full}
                                << "%2.png: Schreiben nicht möglich: Der Datenträger ist voll";
        QTest::newRow("nested") << Message{"'%1' was refused: %2", "a name", Message{refusals::onWater}}
                                << "„a name“ wurde abgelehnt: das liegt im Wasser";
        QTest::newRow("hint") << Message{"%1:%2: %3", "a.txt", 1, withSuggestion(noVerb, "build")}
                              << "a.txt:1: „bild“ ist kein Verb; war „build“ gemeint?";
        QTest::newRow("order") << Message{"%1 must follow '%2'", Message{"a file name"}, "load"}
                               << "auf „load“ muss ein Dateiname folgen";
        QTest::newRow("the user's") << Message::verbatim("the file is cut short") << "the file is cut short";
    }

    void theGamesErrorsKeepTheirNamesAndNumbers()
    {
        QFETCH(const Message, message);
        QFETCH(const QString, german);
        QCOMPARE(messageText(message), toQString(message.english()));
        applyLanguage("de");
        QCOMPARE(messageText(message), german);
    }

    void theGameSpeaksGermanInTheConsole()
    {
        LastResort lastResort;
        QCoreApplication::installTranslator(&lastResort);
        applyLanguage("de");
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        emit window.context().reveal("console");
        const auto* console = window.findChild<QDockWidget*>("console")->findChild<QPlainTextEdit*>();

        const std::vector<std::pair<const char*, const char*>> answers{
            {"help", "Listet die Verben auf"},
            {"bild", "„bild“ ist kein Verb; war „build“ gemeint?"},
            {"build cottage -5 -5", "wurde abgelehnt"},
            {"load /nowhere/a.steading", "Datei oder Ordner nicht gefunden"},
            {"expect tick < 0", "tick ist 0"},
            {"name 3 items\nprint names", "[0]: 3 items"},
        };
        for (const auto& [line, answer] : answers) {
            window.context().send(protocol::RunScript{line});
            const QString wanted = QString::fromUtf8(answer);
            QVERIFY2(eventually([&] { return console->toPlainText().contains(wanted); }),
                     qPrintable(console->toPlainText()));
        }
        QCOMPARE(lastResort.missed(), QString());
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
        play::WindowOptions options = DrivenWindow::pausedIn("play");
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
