#include "game/analysis/moments.h"
#include "game/history/state_reader.h"
#include "game/play/game.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace steading::analysis::moments_test {
namespace {

constexpr Tick orderTick = Tick::of(300);
constexpr play::GameSettings withHistory{.keyframeBytes = std::size_t{64} << 20U};

/// Six hundred ticks of a new game, with one order in the middle.
play::Game playedGame()
{
    play::Game game = *play::Game::start({.seed = 1}, withHistory);
    game.advance(orderTick.value);
    std::ignore = game.order(orders::Clear{{{0, 0}, {255, 255}}});
    game.advance(300);
    return game;
}

protocol::RunAgainAnswer again(const play::Game& game, protocol::RunAgain request, const std::stop_token& stop = {})
{
    return runAgain(excerptForRunningAgain(game.history(), request), request, stop);
}

bool hasPhase(const protocol::RunAgainAnswer& answer, std::string_view name)
{
    return std::ranges::count(answer.phases, name, &protocol::CostRow::name) == 1;
}

} // namespace

class MomentsTest : public QObject {
    Q_OBJECT

private slots:
    void ticksAreRunAgainWithTheirOrdersAndNoOthers()
    {
        QVERIFY(hasPhase(again(m_game, {orderTick, 1}), "apply order"));
        QVERIFY(!hasPhase(again(m_game, {orderTick - 1, 1}), "apply order"));
        QVERIFY(!hasPhase(again(m_game, {orderTick + 1, 1}), "apply order"));
    }

    void aPausedUpdateRepeatsOnlyItsOrders()
    {
        const protocol::RunAgainAnswer answer = again(m_game, {orderTick, 0});
        QVERIFY(hasPhase(answer, "apply order") && !hasPhase(answer, "tick"));
    }

    void costsLinkToLivingEntitiesAndAddUp()
    {
        const protocol::RunAgainAnswer answer = again(m_game, {Tick::of(0), 600});
        QCOMPARE(answer.runsUs.size(), 5U);
        const auto citizens = std::ranges::find(answer.kinds, "citizens", &protocol::CostRow::name);
        QVERIFY(m_game.world().state.citizens.contains(citizens->entity.id<Citizen>()));
        QVERIFY(std::ranges::is_sorted(answer.entities, std::greater(), &protocol::CostRow::microseconds));

        std::int64_t calls = 0;
        for (const protocol::CostRow& job : answer.jobs)
            calls += job.name.ends_with("(citizens)") ? job.calls : 0;
        QCOMPARE(calls, citizens->calls);
    }

    void aTickOutsideTheHistoryIsNamed()
    {
        QVERIFY(again(m_game, {Tick::of(9000), 1}).failure.english().starts_with("tick 9000"));
    }

    void aCancelledRunGivesNoFigures()
    {
        static std::stop_source source; // at -Og, g++ 12 takes a local one for uninitialised
        source.request_stop();
        QVERIFY(again(m_game, {orderTick, 100}, source.get_token()).runsUs.empty());
    }

    void anExportedMomentPlaysAsTheGameDid()
    {
        const QTemporaryDir folder;
        profile::Profile timings;
        timings.machine.cpu = "another";
        protocol::ExportMoment request{folder.filePath("hitch.steading").toStdString(), orderTick, Tick::of(600),
                                       std::make_shared<profile::Profile>(timings)};
        const history::Excerpt excerpt = m_game.history().excerptFrom(request.from);
        QVERIFY(std::holds_alternative<protocol::MomentExported>(
            exportMoment(excerpt, {.noRewind = true, .readyMade = true}, request)));

        play::Game opened = *play::Game::start({.load = request.file}, withHistory);
        QCOMPARE(opened.now(), orderTick);
        QVERIFY(opened.history().terms().readyMade && !opened.history().terms().noRewind);
        QVERIFY(*std::get<protocol::TimingsLoaded>(*timingsOf(opened)).timings == timings);
        opened.advance(300);
        QCOMPARE(history::stateHash(opened.world().state), history::stateHash(m_game.world().state));

        request.file = folder.filePath("missing/hitch.steading").toStdString();
        QVERIFY(std::get<protocol::Failure>(exportMoment(excerpt, {}, request)).text.english().find("missing") !=
                std::string::npos);
    }

private:
    const play::Game m_game = playedGame();
};
STEADING_SUITE(MomentsTest);

} // namespace steading::analysis::moments_test

#include "moments_test.moc"
