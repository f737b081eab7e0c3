#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>
#include <QXmlStreamReader>

namespace steading::command_line_test {

using steading::Outcome;

class CommandLineTest : public QObject, steading::Program {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(QDir(pathOf(".")).mkdir("replays"));
        write("a.txt", "wait 2000\n");
        write("b.txt", "\uFEFFwait 700\r\nbuild cottage auto\r\nwait 1300\r\n");
        QCOMPARE(call("run --seed 3 --script a.txt --record replays/a.steading").status, 0);
        QCOMPARE(call("run --seed 3 --script a.txt --save replays/save.steading").status, 0);
        QCOMPARE(call("run --seed 3 --script b.txt --record replays/b<&>.steading").status, 0);
    }

    void badArgumentsAreNamed_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("named");
        for (const auto& [arguments, named] :
             {std::pair{"run", "--seed N"},
              {"rnu", "did you mean 'run'"},
              {"run --seed -1", "'-1'"},
              {"run --seed 1 --ticks 1e3", "'1e3'"},
              {"run --seed 1 --map endless", "endless"},
              {"run --seed 1 --tikcs 3", "--tikcs"},
              {"run --seed 1 --at 3", "--at"},
              {"run --seed 1 --load x", "--load"},
              {"run --seed 1 --script none.txt", "none.txt"},
              {"run --seed 1 --save no/such.steading", "no/such.steading"},
              {"run --load replays/a.steading --at 2001", "2001"},
              {"run --load a.txt", "a.txt: this is not a Steading"},
              {"--steward run --seed 1", "--steward"},
              {"bench-history --seed 1 --no-rewind --ticks 1", "without rewinding"},
              {"verify replays --shard 0/2", "0/2"},
              {"verify replays/save.steading", "without history"},
              {"inspect replays/a.steading --path citizen", "did you mean 'citizens'"}})
            QTest::newRow(arguments) << arguments << named;
    }

    void badArgumentsAreNamed()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, named);
        const Outcome outcome = call(arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains(named), qPrintable(outcome.errors));
        QVERIFY(outcome.output.isEmpty());
    }

    void noOptionOfCheckingOrHistoryChangesTheHash()
    {
        const QString start = "run --seed 3 --steward --ticks 2000 --json ";
        const QJsonValue hash = call(start).json().value("hash");
        QCOMPARE(hash.toString().size(), 16);
        for (const char* option : {"--check", "--threads 1", "--history-mb 0", "--profile all"})
            QCOMPARE(call(start + option).json().value("hash"), hash);
    }

    void aFailedCheckStillPrintsItsSummaryAndWritesItsReplay()
    {
        write("fails.txt", "wait 5\nexpect population == 0\n");
        const Outcome outcome = call("run --seed 3 --script fails.txt --record failed.steading --json");
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.json().value("failure").toString().startsWith("fails.txt:2: expected"));
        QCOMPARE(call("run --load failed.steading --json").json().value("hash"), outcome.json().value("hash"));
    }

    void aReplayPlaysOnFromAnyTick()
    {
        QCOMPARE(call("run --load replays/b<&>.steading --at 100 --ticks 1900 --steward --json").json().value("hash"),
                 call("run --seed 3 --script b.txt --json").json().value("hash"));
    }

    void verifyTakesFoldersAndShardsAndWritesJUnit()
    {
        const auto replaysOf = [&](const QString& shard) {
            return call("verify replays --json --shard " + shard).json().value("replays").toArray();
        };
        QCOMPARE(replaysOf("1/2").size() + replaysOf("2/2").size(), 3);
        QCOMPARE(replaysOf("3/3").at(0)["outcome"], "skipped");

        QCOMPARE(call("verify replays absent.steading --junit report.xml").status, 2);
        QFile report(pathOf("report.xml"));
        QVERIFY(report.open(QIODevice::ReadOnly));
        QStringList elements;
        QXmlStreamReader xml(&report);
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement)
                elements.append(xml.name().toString());
        QVERIFY(!xml.hasError());
        QCOMPARE(elements.join(' '), "testsuite testcase error testcase testcase testcase skipped");
    }

    void diffNamesTheTickAndTheFields()
    {
        QCOMPARE(call("diff replays/a.steading replays/save.steading").status, 0);
        const Outcome outcome = call("diff replays/a.steading replays/b<&>.steading --json");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.json().value("tick"), 701);
        QVERIFY(outcome.output.contains("\"buildings["));
    }

    void aTrimmedReplayVerifiesAndItsScriptRepeatsIt()
    {
        QCOMPARE(call("trim replays/b<&>.steading --from 600 --to 900 --out cut.steading --script cut.script").status,
                 0);
        QVERIFY(call("verify cut.steading").output.contains("over 300 ticks"));
        const QJsonValue hash = call("run --load replays/b<&>.steading --at 900 --json").json().value("hash");
        QCOMPARE(call("run --load cut.start.steading --script cut.script --json").json().value("hash"), hash);
        QCOMPARE(call("trim replays/a.steading --to 2001 --out cut.steading").status, 2);
    }

    void aShrunkScriptStillFails()
    {
        QCOMPARE(call("shrink replays/b<&>.steading --expect \"tick < 800\" --script short.script").output,
                 "1 orders over 2000 ticks became 0 over 800, of which 0 are refused\n");
        QCOMPARE(call("run --seed 3 --script short.script").status, 1);
    }

    void aRenewedReplayKeepsItsOrdersAndVerifies()
    {
        QCOMPARE(call("renew replays/b<&>.steading --out renewed.steading").status, 0);
        QCOMPARE(call("verify renewed.steading").status, 0);
        QCOMPARE(call("diff renewed.steading replays/b<&>.steading").status, 0);
    }

    /// Any NAME.script under tests/ is a test. Its first line gives its start.
    void scriptsInTheTestsFolderPass_data()
    {
        QTest::addColumn<QString>("path");
        QDirIterator scripts(qEnvironmentVariable("STEADING_SOURCE") + "/tests", {"*.script"}, QDir::Files,
                             QDirIterator::Subdirectories);
        while (scripts.hasNext()) {
            const QFileInfo script = scripts.nextFileInfo();
            QTest::newRow(qPrintable(script.fileName())) << script.filePath();
        }
    }

    void scriptsInTheTestsFolderPass()
    {
        QFETCH(const QString, path);
        QFile script(path);
        QVERIFY(script.open(QIODevice::ReadOnly));
        const QString firstLine = QString::fromUtf8(script.readLine()).trimmed();
        const QString lead = "# steading ";
        QVERIFY2(firstLine.startsWith(lead), "its first line must be like '# steading run --seed 1'");
        const Outcome outcome = call(firstLine.mid(lead.size()) + " --script \"" + path + '"', QFileInfo(path).path());
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
    }

    void inspectPrintsAnyPartAtAnyTick()
    {
        QCOMPARE(call("inspect replays/a.steading --at 12 --path tick").output, "tick: 12\n");
        QVERIFY(
            call("inspect replays/a.steading --path citizens[0] --json").json().value("value")["cell"]["x"].isDouble());
        QCOMPARE(call("inspect replays/b<&>.steading --orders --json").json().value("orders")[0]["tick"], 700);
    }
};
STEADING_SUITE(CommandLineTest);

} // namespace steading::command_line_test

#include "command_line_test.moc"
