// why, hunt and odds, as a user runs them.
#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QJsonArray>
#include <QProcess>
#include <QTest>

namespace steading::hunting_test {

class HuntingTest : public QObject, Program {
    Q_OBJECT

    /// By its first line.
    Outcome runFind(const QJsonValue& find) const
    {
        const QString script = find["script"].toString();
        return call(QString(read(script)).section('\n', 0, 0).remove("# steading ") + " --json --script " + script);
    }

    QJsonArray findsOf(const QString& arguments) const
    {
        return call("hunt --json " + arguments).json()["finds"].toArray();
    }

private slots:
    void initTestCase()
    {
        write("edit.txt", "build stockpile auto\nwait 500\nset citizens[3].hunger 41\n");
        QCOMPARE(call("run --seed 7 --script edit.txt --record r.steading").status, 0);
    }

    void whyNamesAnOrderAndTheChangeBeforeIt()
    {
        const QJsonObject why = call("why r.steading --path citizens[3].hunger --count 2 --json").json();
        QVERIFY(why["tick"] == 500 && why["after"] == 41 && why["actor"] == "order");
        QCOMPARE(why["order"]["author"], "inspector");
        const QJsonObject earlier = call("why r.steading --path citizens[3].hunger --at 500 --json").json();
        QVERIFY(earlier["actor"] == "citizens[3]" && earlier["tick"] == why["changes"][1]["tick"]);
        QVERIFY(call("why r.steading --path seed").output.startsWith("seed was 7 from tick 0"));
        QVERIFY(call("why r.steading --path citizens[3].hungr").refuses("did you mean 'hunger'"));
    }

    void aFindIsShrunkToTheOrderThatItTakes()
    {
        const QString hunt = R"(--seeds 1..3 --steward --ticks 3000 --always "count(buildings) < 2" --out )";
        const QJsonArray finds = findsOf(hunt + "all --jobs 2 --junit j.xml");
        QCOMPARE(finds.size(), 3);
        for (const QJsonValue find : finds) {
            QVERIFY(find["orders"] == 1 && find["fully_shrunk"] == true);
            const Outcome ran = runFind(find);
            QVERIFY(ran.status == 1 && ran.json()["tick"] == find["script_tick"]);
        }
        QVERIFY(read("j.xml").contains(R"(tests="3" failures="3")"));

        const QJsonArray shard = findsOf(hunt + "shard --jobs 1 --shard 2/2");
        QVERIFY(shard.size() == 1 && shard[0]["seed"] == 2);
        QCOMPARE(read("shard/seed-2.script"), read("all/seed-2.script"));
    }

    void anInterruptKeepsTheFindsSoFar()
    {
        QProcess hunt;
        hunt.setWorkingDirectory(pathOf("."));
        hunt.start(
            qEnvironmentVariable("STEADING_PROGRAM"),
            QProcess::splitCommand(u"hunt --seeds 1..2 --always seed!=1 --years 5000 --out cut --junit cut.xml"));
        QVERIFY(hunt.waitForReadyRead(-1));
        hunt.terminate();
        QVERIFY(hunt.waitForFinished(-1) && hunt.readAllStandardError().contains("interrupted after 1 of 2 seeds"));
        QVERIFY(read("cut/seed-1.script").contains("always seed!=1") && read("cut.xml").contains(R"(failures="1")"));
    }

    void noFileIsReplaced()
    {
        write("kept/seed-1.script", "mine");
        for (int again = 0; again < 2; ++again)
            QCOMPARE(findsOf(R"(--seeds 1..1 --always "tick < 3" --out kept)").at(0)["script"], "kept/seed-1-2.script");
        QCOMPARE(read("kept/seed-1.script"), "mine");
    }

    void aLoadedTownAndItsSetupGoIntoTheScript()
    {
        write("setup.txt", "name \"Two Words\"\nwait 10\nalways tick < 530\n");
        const QJsonArray finds = findsOf("--load r.steading --seeds 5..6 --script setup.txt --check --out loaded");
        QCOMPARE(finds.size(), 2);
        const Outcome first = runFind(finds[0]);
        QVERIFY(first.status == 1 && first.json()["tick"] == 530);
        QVERIFY(first.json()["hash"] != runFind(finds[1]).json()["hash"]);
    }

    void aSoundHuntFindsNothing()
    {
        const Outcome hunt =
            call("hunt --seeds 1..1 --ticks 6100 --random-orders --check --check-saves --out none --json");
        QVERIFY2(hunt.status == 0 && hunt.json()["runs"] == 1 && hunt.json()["ticks"] == 6100, hunt.output.constData());
    }

    void mistakesAreNamed()
    {
        write("quits.txt", "quit\n");
        QVERIFY(call("hunt --seeds 2..1 --check --out o").refuses("'2..1'"));
        QVERIFY(call("hunt --seeds 1..2 --out o").refuses("--always"));
        QVERIFY(call("hunt --seeds 1..2 --out o --always poplation>1").refuses("did you mean 'population'"));
        QVERIFY(call("hunt --seeds 1..2 --out o --script quits.txt").refuses("quits.txt:1"));
        QVERIFY(call("hunt --seeds 1..2 --check --out r.steading").refuses("r.steading"));
        QVERIFY(call("hunt --seeds 1..2 --out o --script edit.txt --junit edit.txt").refuses("edit.txt"));
        QVERIFY(call("odds r.steading --of tick>1 --every 0").refuses("--every"));
        QVERIFY(call("odds r.steading --of tick>1 --to 501").refuses("501"));
    }

    void oddsGoFromTickZero()
    {
        const QJsonArray odds = call(R"(odds r.steading --of "tick > 300" --within "1 s" --every 250 --runs 2 --json)")
                                    .json()["odds"]
                                    .toArray();
        QCOMPARE(odds.size(), 3);
        QVERIFY(odds[0]["tick"] == 0 && odds[0]["chance"] == 0 && odds[1]["tick"] == 250 && odds[1]["chance"] == 1);
    }
};
STEADING_SUITE(HuntingTest);

} // namespace steading::hunting_test

#include "hunting_test.moc"
