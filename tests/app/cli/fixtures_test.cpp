// Files that a release wrote open, whole, in every later one. Each folder of tests/fixtures holds those of one format
// version, and is never changed.
#include "game/migrations/file_migrations.h"
#include "game/profile_files/profile_files.h"
#include "game/world/state/state.h"
#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace steading::fixtures_test {

class FixturesTest : public QObject, Program {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("folder");
        for (std::uint32_t format = 1; format <= migrations::formatVersion; ++format)
            QTest::addRow("format %u", format)
                << qEnvironmentVariable("STEADING_SOURCE") + "/tests/fixtures/format-" + QString::number(format);
    }

    void theSaveAndTheReplayHoldTheTownThatWasSaved()
    {
        QFETCH_GLOBAL(const QString, folder);
        QFile file(folder + "/summary.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject then = QJsonDocument::fromJson(file.readAll()).object();
        for (const QString name : {"save.steading", "replay.steading"}) {
            const QJsonObject now = call("run --json --load " + name, folder).json();
            for (const char* field : {"tick", "centre", "population", "entities", "stock", "produced", "buildings"})
                QCOMPARE(now.value(field), then.value(field));
            QCOMPARE(call("inspect --path names[0] " + name, folder).output.count("Älvby"), 1);
            QCOMPARE(call("run --check --ticks 600 --load " + name, folder).status, 0);
        }
    }

    void theReplayKeepsItsOrdersAndItsPast()
    {
        QFETCH_GLOBAL(const QString, folder);
        const QJsonArray orders =
            call("inspect replay.steading --orders --json", folder).json().value("orders").toArray();
        QVERIFY(orders.size() >= 4);
        QCOMPARE(orders.at(3)["tick"], 900);
        QCOMPARE(call("run --load replay.steading --at 0 --json", folder).json().value("buildings")["cottage"], 0);
        // Only the simulation that recorded it can verify it. Any other sees it at its keyframes, and can renew it.
        const QJsonObject past = call("inspect replay.steading --history --json", folder).json();
        const bool ours = past["epochs"][0]["simulation"] == static_cast<int>(simulationVersion);
        QCOMPARE(call("verify replay.steading", folder).status, ours ? 0 : 2);
        QCOMPARE(call("run --load replay.steading --at 1900 --json", folder).json().value("tick"), ours ? 1900 : 1800);
        QCOMPARE(call("renew replay.steading --out " + pathOf("renewed.steading"), folder).status, 0);
        QCOMPARE(call("verify renewed.steading").status, 0);
    }

    void theProfileKeepsItsIterationsAndZones()
    {
        QFETCH_GLOBAL(const QString, folder);
        const auto profile = profile::readProfileFile((folder + "/run.profile").toStdString());
        QVERIFY(profile);
        QCOMPARE(profile->updates.iterations.size(), 60U);
        QVERIFY(profile->zones.size() >= 600);
        QCOMPARE(std::ranges::count(profile->updates.phases, "tick", &profile::Column<float>::name), 1);
        QCOMPARE(call("bench --seed 5 --ticks 600 --speed 10 --runs 2 --against run.profile", folder).status, 0);
    }
};
STEADING_SUITE(FixturesTest);

} // namespace steading::fixtures_test

#include "fixtures_test.moc"
