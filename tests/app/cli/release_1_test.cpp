// Files as players and testers left them with 0.1.0. contents.json holds what that release said of each.
#include "game/history/files/game_file.h"
#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace steading::release_1_test {
namespace {

QByteArray testFile(const QString& path)
{
    QFile file(qEnvironmentVariable("STEADING_SOURCE") + "/tests/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray fixture(const QString& name)
{
    return testFile("fixtures/format-1/" + name);
}

/// What became of some of the towns in three years with no orders, under the last simulation that had no ranks.
QJsonObject threeYearsOn()
{
    return QJsonDocument::fromJson(testFile("app/cli/release_1_three_years_on.json")).object();
}

QJsonObject contents()
{
    return QJsonDocument::fromJson(fixture("contents.json")).object();
}

/// Whether `now` has every value that `then` had.
bool holdsAllOf(const QJsonValue& now, const QJsonValue& then)
{
    if (!then.isObject())
        return now == then;
    return std::ranges::all_of(then.toObject().keys(),
                               [&](const QString& key) { return holdsAllOf(now[key], then[key]); });
}

} // namespace

class Release1Test : public QObject, Program {
    Q_OBJECT

    QJsonObject pastOf(const QString& file) const { return call("inspect --history --json " + file).json(); }

private slots:
    void init()
    {
        for (const QString& name : contents().keys() + QStringList{"crashed/122.steading"})
            write(name, fixture(name));
    }

    void everyGameOpensWholeAndPlaysOn()
    {
        const QJsonObject all = contents();
        QCOMPARE(all.size(), 6);
        for (const QString& name : all.keys()) {
            const Outcome opened = call("run --json --load " + name);
            QVERIFY2(holdsAllOf(opened.json(), all[name]["summary"]) && opened.errors.isEmpty(), qPrintable(name));
            QJsonArray orders;
            for (const QJsonValue order : call("inspect --orders --json " + name).json().value("orders").toArray())
                orders << QJsonArray{order["tick"], order["author"], order["order"].toString().section(' ', 0, 0)};
            QCOMPARE(orders, all[name]["orders"].toArray());

            const Outcome played = call("run --json --steward --check --ticks 1300 --save on.steading --load " + name);
            QVERIFY2(played.status == 0, qPrintable(played.errors));
            QCOMPARE(call("run --json --load on.steading").json().value("hash"), played.json().value("hash"));
        }
    }

    void itsPastIsAnEpochThatIsSeenAtKeyframes()
    {
        const QJsonObject past = pastOf("branched.steading");
        QCOMPARE(past["branches"].toArray().size(), 2);
        QCOMPARE(past["bookmarks"][0]["note"], "before the barn");
        QCOMPARE(past["epochs"].toArray().size(), 1);
        QCOMPARE(past["epochs"][0]["simulation"], 1);

        write("s.txt", "seek 150000\n");
        for (const QString how : {"--at 150000", "--script s.txt"}) {
            const Outcome sought = call("run --json --load branched.steading " + how);
            const QJsonValue tick = sought.json().value("tick");
            QVERIFY(past["keyframes"].toArray().contains(tick) && tick.toInt() > 100'000 && tick.toInt() < 150'000);
            QVERIFY(sought.errors.contains("tick 150000 lies in an older epoch"));
        }
        QVERIFY(call("verify branched.steading").refuses("another simulation version"));
    }

    void playingOnAndRenewingKeepThatPast()
    {
        const QJsonObject before = pastOf("branched.steading");
        QCOMPARE(call("run --load branched.steading --ticks 2000 --save branched.steading").status, 0);
        const QJsonObject after = pastOf("branched.steading");
        QCOMPARE(after["epochs"][1]["from"], 432'000);
        QCOMPARE(after["town"], before["town"]);
        for (const QJsonValue tick : before["keyframes"].toArray())
            QVERIFY(after["keyframes"].toArray().contains(tick));
        QVERIFY(call("verify branched.steading").output.contains("agree over 2000 ticks"));

        QCOMPARE(call("export branched.steading --script s.txt").status, 0);
        QCOMPARE(call("run --json --load s.start.steading --script s.txt").json().value("hash"),
                 call("run --json --load branched.steading").json().value("hash"));

        QCOMPARE(call("renew branched.steading --out branched.steading").status, 0);
        const QJsonObject renewed = pastOf("branched.steading");
        for (const char* kept : {"branches", "bookmarks", "playhead", "town"})
            QCOMPARE(renewed[kept], after[kept]);
        QVERIFY(call("verify branched.steading").output.contains("agree over 434000 ticks"));
    }

    void anExportFromAnEpochThatBeginsInTheFirstTickHasASaveToStartFrom()
    {
        write("s.txt", "build cottage auto\n");
        QCOMPARE(call("run --seed 7 --script s.txt --record first.steading").status, 0);
        history::GameFile file = *history::readGameFile(pathOf("first.steading").toStdString());
        --file.record.epochs.front().simulation;
        QVERIFY(history::writeGameFile(pathOf("first.steading").toStdString(), file));
        const Outcome played = call("run --json --load first.steading --ticks 300 --save first.steading");
        QCOMPARE(call("export first.steading --script first.txt").status, 0);
        QCOMPARE(call("run --json --load first.start.steading --script first.txt").json().value("hash"),
                 played.json().value("hash"));
    }

    void aRenewalThatComesOutOtherwiseKeepsTheOldFile()
    {
        QCOMPARE(call("run --seed 7 --ticks 300 --record odd.steading").status, 0);
        QCOMPARE(call("renew odd.steading --out odd.steading").status, 0);
        QVERIFY(!QFile::exists(pathOf("odd.steading.old")));
        history::GameFile file = *history::readGameFile(pathOf("odd.steading").toStdString());
        file.state.names.front() = "Elsewhere";
        QVERIFY(history::writeGameFile(pathOf("odd.steading").toStdString(), file));
        const QByteArray before = read("odd.steading");
        QVERIFY(call("renew odd.steading --out odd.steading").output.contains("odd.steading.old"));
        QCOMPARE(read("odd.steading.old"), before);
    }

    void aSaveThatWouldDropABookmarkIsRefused()
    {
        write("s.txt",
              "save g\nbookmark keep\nsave branched.steading\nload g\nbookmark other\nsave branched.steading\n");
        QVERIFY(call("run --load branched.steading --script s.txt").refuses("branched.steading"));
        QCOMPARE(pastOf("branched.steading").value("bookmarks")[1]["note"], "keep");
    }

    void updatingTheRulesBeginsOneEpochAndKeepsTheMod()
    {
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(call("run --load branched.steading --update-rules --save branched.steading").status, 0);
            QCOMPARE(pastOf("branched.steading").value("epochs").toArray().size(), 2);
        }
        QCOMPARE(call("run --load branched.steading --at 0 --ticks 700 --check").status, 0);
        const Outcome modded = call("run --json --load modded.steading --update-rules");
        QVERIFY(holdsAllOf(modded.json(), contents().value("modded.steading")["summary"]));
        write("s.txt", "expect buildings.apiary == 1\nbuild apiary auto\n");
        QCOMPARE(call("run --load modded.steading --update-rules --script s.txt").status, 0);
        QVERIFY(call("run --seed 1 --update-rules").refuses("--load"));
    }

    void aTownPlaysOnAsItDidUntilItsRulesAreUpdated()
    {
        const QJsonObject expected = threeYearsOn();
        QCOMPARE(expected.size(), 3);
        for (const QString& name : expected.keys())
            QVERIFY2(holdsAllOf(call("run --json --years 3 --load " + name).json(), expected[name]), qPrintable(name));
    }

    void anUpdatedTownMeetsNoSuddenRuin()
    {
        const QJsonObject asItWas = threeYearsOn();
        for (const QString& name : asItWas.keys()) {
            const QJsonObject town = call("run --json --years 5 --update-rules --load " + name).json();
            QCOMPARE_GE(town["population"].toInt() * 10, asItWas[name]["population"].toInt() * 9);
            QCOMPARE(town["homeless"], 0);
            for (const char* cause : {"starvation", "cold"})
                QCOMPARE(town["deaths"][cause], 0);
        }
    }

    void anUpdatedTownHasLodesAndTheLuckOfANewTownOfItsSeed()
    {
        const history::GameFile old = *history::readGameFile(pathOf("valley.steading").toStdString());
        QVERIFY(old.state.valley.lodes.empty());
        QCOMPARE(call("run --load valley.steading --update-rules --save updated.steading").status, 0);
        QCOMPARE(call(QString("run --seed %1 --save new.steading").arg(old.state.seed)).status, 0);
        const State updated = history::readGameFile(pathOf("updated.steading").toStdString())->state;
        const State fresh = history::readGameFile(pathOf("new.steading").toStdString())->state;
        QCOMPARE_GE(std::ssize(updated.valley.lodes), 2);
        QVERIFY(updated.valley.kind == fresh.valley.kind);
        QCOMPARE(old.state.random.levers.position, fresh.random.levers.position);
        QCOMPARE(old.state.random.council.position, fresh.random.council.position);
    }

    void aTownWhoseHistoryIsDamagedOpensAndItsFileIsKept()
    {
        const QByteArray whole = fixture("branched.steading");
        const QByteArray cut = whole.first(whole.size() - 1000);
        write("cut.steading", cut);
        const Outcome opened = call("run --json --load cut.steading");
        QVERIFY(holdsAllOf(opened.json(), contents().value("branched.steading")["summary"]));
        QVERIFY(opened.errors.contains("keyframes were left out") && opened.errors.contains("The file is unchanged"));
        for (const char* command : {"run --load cut.steading --save cut.steading", "verify cut.steading",
                                    "renew cut.steading --out cut.steading"})
            QVERIFY2(call(command).refuses("cut.steading"), command);
        QCOMPARE(read("cut.steading"), cut);
        QCOMPARE(call("run --load cut.steading --save other.steading").status, 0);
        QCOMPARE(pastOf("other.steading").value("branches").toArray().size(), 2);
    }
};
STEADING_SUITE(Release1Test);

} // namespace steading::release_1_test

#include "release_1_test.moc"
