#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace steading::bench_test {

/// The bench and paths commands, through the real program.
class BenchTest : public QObject, Program {
    Q_OBJECT

private slots:
    void measuringChangesNothingAndCountsRepeat()
    {
        const QJsonObject first = call("bench --town small --warmup 100 --ticks 900 --json").json();
        const QJsonObject second = call("bench --town small --warmup 100 --ticks 900 --speed 7 --json").json();
        QCOMPARE(first["hash"], call("run --town small --ticks 1000 --json").json()["hash"]);
        QCOMPARE(first["ticks_measured"].toInt(), 900);
        QVERIFY(first["counters"].toObject().size() >= 5);
        QCOMPARE(first["counters"], second["counters"]);
        QVERIFY(first["phases"]["tick"]["p50"].toDouble() > 0 && first["snapshot"]["bytes"].toInt() > 0);
    }

    void explainingNamesTheSameWorkTwiceAndLinesThatExist()
    {
        const QString command = "bench --town small --steward --warmup 600 --ticks 300 --speed 10 --explain";
        const QJsonObject first = call(command + " --json").json();
        QCOMPARE(first["hash"], call("run --town small --steward --ticks 900 --json").json()["hash"]);
        QVERIFY(first["costliest"].toArray().size() >= 5);
        for (const QJsonValue update : first["explained"].toArray())
            QVERIFY(update["same_work"].toBool());
        const QJsonArray functions = first["functions"].toArray();
        const auto tick = std::find_if(functions.begin(), functions.end(),
                                       [](const QJsonValue& row) { return row["name"] == "runTick"; });
        QVERIFY(tick != functions.end());
        QCOMPARE(tick->toObject()["file"].toString(), "game/sim/tick.cpp");
        QVERIFY(tick->toObject()["line"].toInt() > 0);
        QCOMPARE(call(command + " --json").json()["costliest"], first["costliest"]);
    }

    void anOverrunIsListedAndFails()
    {
        QCOMPARE(call("bench --seed 1 --ticks 60 --limit ticks_measured=60").status, 0);
        write("budget.toml", "population = 1\nframe_ms.p95 = 1\n");
        const Outcome over = call("bench --seed 1 --ticks 60 --limit ticks_measured=59 --budget budget.toml --json");
        QCOMPARE(over.status, 1);
        QCOMPARE(over.json()["overruns"].toArray().size(), 2);
        QVERIFY(over.errors.contains("'frame_ms.p95' is not a figure of this run"));
    }

    void mistakesAreNamed()
    {
        write("bad.toml", "tock_us.p95 = 1\n");
        QVERIFY(call("bench --seed 1 --ticks 9 --limit tock_us.p95=1").refuses("did you mean 'tick_us.p95'"));
        QVERIFY(call("bench --seed 1 --ticks 9 --limit tick_us.p95").refuses("FIELD=MAX"));
        QVERIFY(call("bench --seed 1 --ticks 9 --budget bad.toml").refuses("bad.toml"));
        QVERIFY(call("bench --seed 1 --ticks 9 --against bad.toml").refuses("not a Steading profile"));
        QVERIFY(call("bench --seed 1 --ticks 9 --trace missing/t.json").refuses("missing/t.json"));
        QVERIFY(call("bench --seed 1").refuses("nothing to measure"));
    }

    void hashesTellWhetherTwoProfilesPlayedAlike()
    {
        QCOMPARE(call("bench --seed 1 --ticks 300 --profile-out a.profile").status, 0);
        const QJsonValue same =
            call("bench --seed 1 --ticks 300 --against a.profile --runs 2 --json").json().value("against");
        QVERIFY(same["hashes_compared"].toInt() > 0 && same["first_different_tick"].isNull());
        QVERIFY(same["counters"].toArray().isEmpty() && same["tick"][0]["noise_us"].toDouble() > 0);
        QVERIFY(call("bench --seed 2 --ticks 300 --against a.profile --runs 2").output.contains("Behaviour DIFFERS"));
    }

    void aReplayIsMeasuredToItsEnd()
    {
        const QJsonObject recorded = call("run --seed 1 --steward --ticks 500 --record r.steading --json").json();
        const QJsonObject measured = call("bench --load r.steading --at 200 --json").json();
        QCOMPARE(measured["ticks_measured"].toInt(), 300);
        QCOMPARE(measured["hash"], recorded["hash"]);
    }

    void drawingAddsAFrameToEachUpdate()
    {
        const QJsonObject drawn =
            call("bench --seed 1 --ticks 6 --speed 2 --draw --size 160x100 --quality low --csv t.csv --json").json();
        QVERIFY(drawn["frame_ms"]["p50"].toDouble() > 0 && drawn["passes"]["scene"]["triangles"].toInt() > 0);
        QCOMPARE(read("t.csv").count("\nframe,"), 3);
    }

    void pathsAnswersEachQuery()
    {
        write("a.map", "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.T@.\r\n..@.\r\n");
        write("a.scen", "version 1\n0\tmy map\t4\t2\t0\t0\t1\t1\t2\n0 a.map 4 2 0 0 3 0 0\n\n");
        QCOMPARE(call("paths a.map a.scen --json").json().value("paths").toArray(),
                 QJsonDocument::fromJson("[[[0,0],[0,1],[1,1]],null]").array());

        write("outside.scen", "version 1\n0 a.map 4 2 0 0 4 0 4\n");
        write("short.map", "type octile\nheight 2\nwidth 4\nmap\n....\n");
        QVERIFY(call("paths a.map outside.scen").refuses("outside.scen:2"));
        QVERIFY(call("paths short.map a.scen").refuses("short.map:6"));
    }
};
STEADING_SUITE(BenchTest);

} // namespace steading::bench_test

#include "bench_test.moc"
