#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QFile>
#include <QRegularExpression>
#include <QSet>
#include <QTest>

namespace steading::manual_test {

/// Holds the manual to the program.
class ManualTest : public QObject, Program {
    Q_OBJECT

    static QString page(const QString& name)
    {
        QFile file(qEnvironmentVariable("STEADING_SOURCE") + "/docs/" + name);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    static QByteArray firstBlock(const QString& text, const QString& language)
    {
        return text.section("```" + language + '\n', 1, 1).section("```", 0, 0).toUtf8();
    }

    static QSet<QString> matches(const QString& pattern, const QString& text)
    {
        QSet<QString> found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found << match.captured(1);
        return found;
    }

private slots:
    void theManPageHasTheCommandsAndOptionsOfTheHelp()
    {
        const QString manPage = page("../resources/package/steading.6").replace("\\-", "-");
        QString help = call("--help").output;
        const QSet<QString> commands = matches("^  ([a-z-]+)", help.section("Subcommands:", 1));
        QVERIFY(commands.contains("capture"));
        QCOMPARE(matches("^.SS .([a-z-]+) ", manPage), commands);

        for (const QString& command : commands)
            help += call(command + " --help").output;
        const QString option = "(--[a-z][a-z-]*)";
        const QSet<QString> described = matches(option, manPage);
        const QSet<QString> offered = matches(option, help);
        QCOMPARE((offered - described).values(), QStringList());
        QCOMPARE((described - offered).values(), QStringList());
    }

    void theTablesAreThoseOfTheRules()
    {
        const auto [status, tables, errors] = call("rules --tables");
        QCOMPARE(status, 0);
        QVERIFY(tables.contains("`cottage`"));
        QVERIFY2(page("playing.md").endsWith(tables), "end docs/playing.md with what `steading rules --tables` prints");
    }

    void theModdingExampleRearsPigeonsAndItsSaveOpensWithoutIt()
    {
        write("my-mod/dovecote.toml", firstBlock(page("modding.md"), "toml"));
        write("pigeons.txt", firstBlock(page("modding.md"), "text"));
        write("more.txt", "expect buildings.dovecote == 1\nwait 1 month\n");
        const auto [status, output, errors] =
            call("run --seed 1 --rules my-mod --script pigeons.txt --check --save pigeons.steading");
        QVERIFY2(status == 0, qPrintable(errors));
        QCOMPARE(call("run --load pigeons.steading --script more.txt").status, 0);
        QCOMPARE(call("run --seed 1 --script pigeons.txt").status, 2);
    }

    void theExampleNeedIsMet()
    {
        write("my-need/song.toml", firstBlock(page("modding.md").section("## Example: a new need", 1), "toml"));
        QByteArray script = "wait 6 months\n";
        for (int citizen = 0; citizen < 40; ++citizen)
            script += "print citizens[" + QByteArray::number(citizen) + "].memories.song\n";
        write("sing.txt", script);
        const auto [status, output, errors] = call("run --town medium --rules my-need --script sing.txt --check");
        QVERIFY2(status == 0, qPrintable(errors));
        QVERIFY2(errors.count(QRegularExpression("song: [1-4]")) >= 10, qPrintable(errors));
    }

    void theExampleScenarioIsWonAndItsSaveOpensWithoutIt()
    {
        const QString goals = page("modding.md").section("## Achievements and scenarios", 1);
        write("my-goals/woodpile.toml", firstBlock(goals, "toml"));
        write("win.txt", firstBlock(goals, "text"));
        write("won.txt", "expect scenario.won == 1\n");
        const auto [status, output, errors] =
            call("run --rules my-goals --scenario woodpile --script win.txt --save won.steading");
        QVERIFY2(status == 0, qPrintable(errors));
        QCOMPARE(call("run --load won.steading --script won.txt").status, 0);
        QCOMPARE(call("run --scenario woodpile").status, 2);
    }
};
STEADING_SUITE(ManualTest);

} // namespace steading::manual_test

#include "manual_test.moc"
