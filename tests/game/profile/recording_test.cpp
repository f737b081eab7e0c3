#include "game/profile/allocations.h"
#include "game/profile/analysis/statistics.h"
#include "game/profile/recorder.h"
#include "game/profile/zone_chain.h"
#include "tests/game/profile/made_up_profile.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <numeric>
#include <thread>

namespace steading::profile::recording_test {
namespace {

void work(std::int64_t microseconds)
{
    const std::int64_t end = wallNanoseconds() + microseconds * 1000;
    while (wallNanoseconds() < end) {
    }
}

template <class Value>
double totalOf(const std::vector<Column<Value>>& columns, std::string_view name)
{
    const auto found = std::ranges::find(columns, name, &Column<Value>::name);
    return found == columns.end() ? 0 : found->total;
}

void nest(int zones)
{
    STEADING_ZONE("nested");
    zones > 1 ? nest(zones - 1) : work(10);
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void marksDoNothingWithoutARecorder()
    {
        int evaluated = 0;
        STEADING_ZONE("idle");
        STEADING_COUNT("idle", ++evaluated);
        STEADING_ENTITY_ZONE("citizens", "idle", ++evaluated, 0);
        QCOMPARE(evaluated, 0);
    }

    void phasesAddUpToTheirIteration()
    {
        Recording recording;
        Recorder recorder(recording, "test");
        recorder.begin();
        work(100);
        const int line = __LINE__ + 2;
        {
            STEADING_ZONE("outer");
            work(100);
            STEADING_ZONE("inner");
            work(200);
        }
        recorder.end(IterationKind::Update, {7, 1});

        const Profile profile = profileOf(recording);
        const Iteration& iteration = profile.updates.iterations.at(0);
        const double outer = totalOf(profile.updates.phases, "outer");
        const double inner = totalOf(profile.updates.phases, "inner");
        const double unaccounted = totalOf(profile.updates.phases, unaccountedPhase);
        QVERIFY(outer > 0 && inner > 0 && unaccounted > 0);
        QVERIFY(std::abs(outer + inner + unaccounted - iteration.busyUs) < iteration.busyUs / 1000);

        const std::vector<ZoneRun> zones = zonesOf(profile, iteration);
        QCOMPARE(zones.size(), 2U);
        QCOMPARE(profile.sites[zones[0].site], (SiteInfo{"outer", "tests/game/profile/recording_test.cpp", line}));
        QCOMPARE(zones[1].depth, 1);
        QVERIFY(zones[1].startNs > zones[0].startNs && zones[1].lengthNs < zones[0].lengthNs);
    }

    void theLinksOfAChainLeaveNoGapAndOnlyBriefEmptyOnesAreUndrawn()
    {
        constexpr int chains = 200;
        Recording recording;
        Recorder recorder(recording, "test");
        recorder.begin();
        for (int chain = 0; chain < chains; ++chain) {
            ZoneChain links(STEADING_SITE("long"));
            work(20);
            links.next(STEADING_SITE("parent"));
            {
                STEADING_ZONE("child");
            }
            links.next(STEADING_SITE("brief"));
        }
        recorder.end(IterationKind::Update);

        const Profile profile = profileOf(recording);
        const std::vector<ZoneRun> zones = zonesOf(profile, profile.updates.iterations.at(0));
        const auto drawn = [&](std::string_view name) {
            return std::ranges::count(zones, name, [&](ZoneRun zone) { return profile.sites[zone.site].name; });
        };
        QCOMPARE(drawn("long"), chains);
        QCOMPARE(drawn("parent"), chains);
        QVERIFY(drawn("brief") < chains);
        QVERIFY(totalOf(profile.updates.phases, "brief") > 0);
        // The first chain had to number its sites. The second is usual.
        const auto link = std::ranges::find(zones.begin() + 1, zones.end(), zones[0].site, &ZoneRun::site);
        const auto untilNext = static_cast<double>(std::next(link)->startNs - link->startNs);
        QVERIFY(std::abs(untilNext - link->lengthNs) < 2 + untilNext / 1e6);
    }

    void zonesTooDeepOrTooManyToKeepStillAddUp()
    {
        Recording recording;
        Recorder recorder(recording, "test");
        recorder.begin();
        nest(100);
        recorder.end(IterationKind::Update);
        recorder.begin();
        {
            STEADING_ZONE("outer");
            for (int zone = 0; zone < 40'000; ++zone) {
                STEADING_ZONE("inner");
            }
        }
        recorder.end(IterationKind::Update);

        const Profile profile = profileOf(recording);
        const Track& updates = profile.updates;
        QCOMPARE(updates.iterations.at(0).zoneCount, 63U);
        QCOMPARE(updates.iterations.at(1).zoneCount, 32'769U);
        QCOMPARE(profile.sites[zonesOf(profile, updates.iterations[1]).front().site].name, "outer");
        const double busyUs = updates.iterations[0].busyUs + updates.iterations[1].busyUs;
        double inPhases = 0;
        for (const TimeColumn& phase : updates.phases) {
            inPhases += phase.total;
        }
        QVERIFY(std::abs(inPhases - busyUs) < busyUs / 1000);
    }

    void marksOfOneNameShareAColumnWheneverEachFirstRuns()
    {
        Recording recording;
        Recorder recorder(recording, "test");
        for (const auto& [first, second, other] : {std::array{0, 0, 9}, {1, 0, 0}, {1, 20, 0}, {0, 30, 8}, {0, 0, 0}}) {
            recorder.begin();
            STEADING_COUNT("shared", first);
            STEADING_COUNT("shared", second);
            STEADING_COUNT("other", other);
            recorder.end(IterationKind::Update);
        }
        QCOMPARE(profileOf(recording).updates.counters,
                 (std::vector<CountColumn>{{"other", {9, 0, 0, 8, 0}, 17}, {"shared", {0, 1, 21, 30, 0}, 52}}));
    }

    void aZoneBetweenIterationsJoinsTheNextButWaitingDoesNot()
    {
        Recording recording;
        Recorder recorder(recording, "test");
        {
            STEADING_ZONE("panel");
        }
        work(2000);
        recorder.end(IterationKind::Frame);
        const Iteration iteration = profileOf(recording).frames.iterations.at(0);
        QCOMPARE(iteration.zoneCount, 1U);
        QVERIFY(iteration.busyUs * 1000 < static_cast<float>(iteration.endNs - iteration.startNs));
    }

    void zonesBeforeALongRestAreNoPartOfTheNextFrame()
    {
        Recording recording;
        Recorder recorder(recording, "test");
        {
            STEADING_ZONE("panel");
        }
        QTest::qSleep(300);
        recorder.begin();
        recorder.end(IterationKind::Frame);
        QCOMPARE(profileOf(recording).tasks.iterations.at(0).zoneCount, 1U);
        QCOMPARE(profileOf(recording).frames.iterations.at(0).zoneCount, 0U);
    }

    void aZoneOpenAcrossIterationsIsChargedToEach()
    {
        Recording recording;
        Recorder recorder(recording, "test");
        STEADING_ZONE("script");
        for (int iteration = 0; iteration < 2; ++iteration) {
            recorder.begin();
            work(10);
            recorder.end(IterationKind::Update);
        }
        const Track updates = profileOf(recording).updates;
        const auto script = std::ranges::find(updates.phases, "script", &TimeColumn::name);
        QVERIFY(script->values.at(0) > 0 && script->values.at(1) > 0);
    }

    void countersAndAllocationsAreExact()
    {
        Recording recording;
        Recorder recorder(recording, "test");
        recorder.begin();
        STEADING_COUNT("cells", 3);
        STEADING_COUNT("cells", 4U);
        ::operator delete(::operator new(8));
        recorder.end(IterationKind::Update);
        STEADING_MEMORY("trees", 99);
        const Profile profile = profileOf(recording);
        QCOMPARE(totalOf(profile.updates.counters, "cells"), 7.0);
        QCOMPARE(profile.updates.iterations[0].allocations, 1U);
        QCOMPARE(profile.memoryBytes.at("trees"), 99);
    }

    void threadsRecordSideBySide()
    {
        Recording recording;
        const auto task = [&] {
            const BackgroundTask background(&recording, "loader");
            STEADING_ZONE("meshing");
            STEADING_COUNT("meshes", 1);
        };
        const BackgroundTask held(&recording, "loader");
        std::thread(task).join();
        std::thread(task).join();
        const Profile profile = profileOf(recording);
        QCOMPARE(profile.threads, (std::vector<std::string>{"loader", "loader 2"}));
        QCOMPARE(totalOf(profile.tasks.counters, "meshes"), 2.0);
    }

    void oldIterationsAreForgottenButMonthsAndHitchesStay()
    {
        Recording recording({.iterationsPerTrack = 50, .zoneBytes = 20 * sizeof(ZoneRun)});
        addUpdates(recording, 10);
        addUpdates(recording, 1, {.walkingUs = 40'000});
        addUpdates(recording, 289);
        const Profile profile = profileOf(recording);
        QCOMPARE(profile.updates.iterations.size(), 50U);
        QCOMPARE(profile.zones.size(), 20U);
        QVERIFY(zonesOf(profile, profile.updates.iterations.front()).empty());
        QCOMPARE(zonesOf(profile, profile.hitches.at(0).iteration).size(), 2U);
        QCOMPARE(profile.updates.months.at(1).phasesUs, (std::vector<double>{1000, 500}));
    }

    void aLongerLimitSetsNoMoreMemoryAside()
    {
        QCOMPARE(RecordingLimits{.iterationsPerTrack = 216'000}.bytesSetAside(), RecordingLimits().bytesSetAside());
        QVERIFY(RecordingLimits().bytesSetAside() < std::size_t{42} << 20U);
    }

    void aHitchIsLongAndUnusual()
    {
        Recording recording;
        addUpdates(recording, 20, {.walkingUs = 20'000});
        addUpdates(recording, 1, {.walkingUs = 30'000});
        QVERIFY(profileOf(recording).hitches.empty());

        addUpdates(recording, 1, {.walkingUs = 20'000, .growingUs = 25'000, .steps = 900});
        const Hitch hitch = profileOf(recording).hitches.at(0);
        QCOMPARE(hitch.iteration.moment.firstTick, 21);
        QCOMPARE(hitch.phases, (std::vector<Outlier>{{"growing", 25'000, 5}}));
        QCOMPARE(hitch.counters, (std::vector<Outlier>{{"steps", 900, 3}}));
    }

    void newThresholdsJudgeThePastAgain()
    {
        Recording recording;
        addUpdates(recording, 20);
        addUpdates(recording, 1, {.walkingUs = 900});
        recording.setThresholds({.milliseconds = 0.5});
        recording.setThresholds({.milliseconds = 0.6});
        QCOMPARE(profileOf(recording).hitches.size(), 1U);
        recording.setThresholds({});
        QVERIFY(profileOf(recording).hitches.empty());
    }

    void theLogHoldsWhatItsLevelAsksFor()
    {
        for (const LogLevel level : {LogLevel::Off, LogLevel::Hitches, LogLevel::All}) {
            QString log;
            Recording recording;
            recording.setLog(level, [&](std::string_view lines) { log += std::string(lines).c_str(); });
            addUpdates(recording, 599);
            addUpdates(recording, 1, {.walkingUs = 30'000});
            QCOMPARE(log.contains("the update at tick 599 took 30.0 ms"), level != LogLevel::Off);
            QCOMPARE(log.simplified().contains("walking 10.0 us 10.0 us 30.0 ms"), level == LogLevel::All);
        }
    }

    void percentilesAreByNearestRank()
    {
        std::vector<float> values(200);
        std::iota(values.rbegin(), values.rend(), 1.0F);
        const Statistics found = statisticsOf(values);
        QCOMPARE((std::vector{found.p50, found.p95, found.p99, found.max, found.mean}),
                 (std::vector{100.0, 190.0, 198.0, 200.0, 100.5}));
        QCOMPARE(histogramOf(values, 2).counts, (std::vector{99, 101}));
        QCOMPARE(statisticsOf({}).max, 0.0);
    }
};
STEADING_SUITE(RecordingTest);

} // namespace steading::profile::recording_test

#include "recording_test.moc"
