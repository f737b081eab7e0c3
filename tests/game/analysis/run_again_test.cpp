#include "game/analysis/again/explain.h"
#include "game/analysis/again/exported_moment.h"
#include "game/history/state_reader.h"
#include "game/play/game.h"
#include "game/profile/stacks/function_costs.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>
#include <fmt/ranges.h>

namespace steading::analysis::run_again_test {
namespace {

constexpr Tick orderTick = Tick::of(300);
constexpr Ticks ticksOfAnUpdate = 10;
constexpr play::GameSettings withHistory{.keyframeBytes = std::size_t{64} << 20U};

/// Plays as the window does at speed 10, under the profiler.
struct RecordedGame {
    explicit RecordedGame(play::Game started) : game(std::move(started)) {}

    void play(Ticks ticks, const std::optional<Command>& order = {})
    {
        profile::Recorder recorder(recording, "test");
        for (const Tick end = game.now() + ticks; game.now() < end;) {
            const Tick first = game.now();
            recorder.begin();
            if (order && end - first == ticks)
                std::ignore = game.order(*order);
            game.advance(ticksOfAnUpdate);
            recorder.end(profile::IterationKind::Update, play::momentSince(first, game));
        }
    }

    profile::Profile timings() const
    {
        return recording.read([](const profile::Profile& live) { return live; });
    }

    profile::Rerun rerunAt(Tick tick) const
    {
        return recording.read([&](const profile::Profile& live) {
            return rerunOf(
                live, *std::ranges::find(live.updates.iterations, tick.value,
                                         [](const profile::Iteration& update) { return update.moment.firstTick; }));
        });
    }

    Result<profile::Explanation> again(const profile::Rerun& rerun, ExplainOptions options = {.samples = 1}) const
    {
        return runAgain(game.history().excerptFrom(warmingStart(rerun)), rerun, std::move(options));
    }

    play::Game game;
    profile::Recording recording;
};

bool hasPhase(const Result<profile::Explanation>& explanation, std::string_view name)
{
    return std::ranges::count(explanation->phases, name, &profile::Cost::name) == 1;
}

} // namespace

class RunAgainTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_town.game.setSteward(true);
        m_town.play(orderTick.value);
        m_town.play(600, orders::Clear{{{0, 0}, {255, 255}}});
    }

    void ticksAreRunAgainWithTheirOrdersAndNoOthers()
    {
        QVERIFY(hasPhase(m_town.again({{orderTick.value, 1}}), "apply order"));
        QVERIFY(!hasPhase(m_town.again({{orderTick.value - 1, 1}}), "apply order"));
        QVERIFY(!hasPhase(m_town.again({{orderTick.value + 1, 1}}), "apply order"));
    }

    void aPausedUpdateRepeatsOnlyItsOrders()
    {
        const auto explanation = m_town.again({{orderTick.value, 0}});
        QVERIFY(hasPhase(explanation, "apply order") && !hasPhase(explanation, "tick"));
    }

    void theStewardTheHistoryAndThePresenterAreRepeatedToo()
    {
        QVERIFY(hasPhase(m_town.again(m_town.rerunAt(Tick::of(360))), "steward"));
        const auto present = [](const play::Game& /*game*/) { STEADING_ZONE("present"); };
        const auto explanation =
            m_town.again(m_town.rerunAt(Tick::of(390)), {.samples = 1, .presenter = {.present = present}});
        QVERIFY(hasPhase(explanation, "keyframe") && hasPhase(explanation, "present"));
    }

    /// Repeating a moment on one world would find its own routes in the caches, and call the first search a one-off.
    void everyRunDoesExactlyTheRecordedWork()
    {
        std::int64_t tablesBuilt = 0;
        for (Tick tick = Tick::of(0); tick < m_town.game.now(); tick = tick + 60) {
            const profile::Rerun rerun = m_town.rerunAt(tick);
            const RepeatedMoment moment = *warmUpTo(m_town.game.history().excerptFrom(warmingStart(rerun)), rerun);
            Repeater repeater(moment, {}, {});
            for (int run = 0; run < 2; ++run)
                QCOMPARE(fmt::format("{}: {}", tick.value, repeater.run().counts).c_str(),
                         fmt::format("{}: {}", tick.value, rerun.counts).c_str());
            tablesBuilt += std::ssize(rerun.routeTablesBuilt);
        }
        QVERIFY(tablesBuilt > 0);
    }

    void routeTablesAreAsTheyWereHoweverShortTheWarming()
    {
        const profile::Profile timings = m_town.timings();
        const profile::IterationRange last = iterationsBetween(
            timings.updates, timings.routeTablesBuilt.back().endNs - 1, timings.routeTablesBuilt.back().endNs);
        profile::Rerun rerun = rerunOf(timings, timings.updates.iterations[last.first]);
        rerun.playedSince = rerun.subject.firstTick;
        QCOMPARE(m_town.again(rerun)->counts.at("route tables built"), rerun.counts.at("route tables built"));
    }

    void costsLinkToEntitiesAndSamplesToLines()
    {
        const profile::Explanation explanation = *m_town.again({{0, 600}}, {.samples = 300});
        QVERIFY(!explanation.runs.empty());
        QVERIFY(std::ranges::is_sorted(explanation.entities, std::greater(),
                                       [](const profile::EntityCost& entity) { return entity.cost.microseconds; }));
        const auto walker = std::ranges::find_if(explanation.entities, [](const profile::EntityCost& entity) {
            return entity.kind == "citizens" && !entity.calls.empty();
        });
        QVERIFY(m_town.game.world().state.citizens.contains(CitizenId::of(walker->index, walker->generation)));
        QVERIFY(!walker->title.empty() && walker->calls.front().arguments.front().isCell);

        std::int64_t turns = 0;
        for (const profile::Cost& job : explanation.jobs)
            turns += job.name.ends_with("(citizens)") ? job.calls : 0;
        QCOMPARE(turns, std::ranges::find(explanation.kinds, "citizens", &profile::Cost::name)->calls);
        QVERIFY(std::ranges::count(explanation.stacks.functions, profile::Function{"runTick", "game/sim/tick.cpp"}) ==
                1);
        QVERIFY(!lineCosts(explanation.stacks, "game/sim/tick.cpp").empty());
    }

    void aTickOutsideTheHistoryIsNamed()
    {
        QVERIFY(m_town.again({{9000, 1}}).error().english().starts_with("tick 9000"));
    }

    void aCancelledRunGivesNoFigures()
    {
        static std::stop_source source; // at -Og, g++ 12 takes a local one for uninitialised
        const auto stopHalfWay = [](double share) { std::ignore = share > 0.3 && source.request_stop(); };
        QVERIFY(!m_town.again({{orderTick.value, 100}}, {.stop = source.get_token(), .onProgress = stopHalfWay}));
    }

    void anExportedMomentPlaysAsTheGameDidWithCachesAsWarm()
    {
        const QTemporaryDir folder;
        constexpr Tick tick = Tick::of(720);
        protocol::ExportMoment request{folder.filePath("hitch.steading").toStdString(), m_town.rerunAt(tick),
                                       std::make_shared<profile::Profile>(m_town.timings())};
        const history::Excerpt excerpt = m_town.game.history().excerptFrom(warmingStart(request.rerun));
        QVERIFY(std::holds_alternative<protocol::MomentExported>(
            exportMoment(excerpt, {.noRewind = true, .readyMade = true}, request)));

        RecordedGame opened(*play::Game::start({.load = request.file}, withHistory));
        QCOMPARE(opened.game.now(), tick);
        QVERIFY(opened.game.history().terms().readyMade && !opened.game.history().terms().noRewind);
        QVERIFY(*std::get<protocol::TimingsLoaded>(*timingsOf(opened.game)).timings == *request.timings);
        QCOMPARE(opened.again(request.rerun)->counts, request.rerun.counts);
        QVERIFY(warmExportedMoment(opened.game)->stewardThought);
        opened.play(ticksOfAnUpdate);
        QCOMPARE(opened.rerunAt(tick).routeTablesBuilt, request.rerun.routeTablesBuilt);
        auto straight = history::Playback::open(excerpt);
        straight->runTo(opened.game.now());
        QCOMPARE(history::stateHash(opened.game.world().state), history::stateHash(straight->world().state));

        request.file = folder.filePath("missing/hitch.steading").toStdString();
        QVERIFY(std::get<protocol::Failure>(exportMoment(excerpt, {}, request)).text.english().find("missing") !=
                std::string::npos);
    }

private:
    RecordedGame m_town{*play::Game::start({.seed = 1, .town = "small"}, withHistory)};
};
STEADING_SUITE(RunAgainTest);

} // namespace steading::analysis::run_again_test

#include "run_again_test.moc"
