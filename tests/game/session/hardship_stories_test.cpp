// What a player is told of a hardship and of wear: the report, the forecast, the card, and the story of a death.
#include "game/analysis/forecast.h"
#include "game/protocol/death_story.h"
#include "game/reports/town/hardships.h"
#include "game/world/edit/indexing.h"
#include "game/world/hardships/pressure.h"
#include "tests/game/session/driven_session.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <algorithm>

namespace steading::session::hardship_stories_test {

using namespace protocol;

class HardshipStoriesTest : public QObject {
    Q_OBJECT

    /// Twenty people who live on the river's bank.
    static TinyWorld riverside()
    {
        TinyWorld t({.map = {"~~~."},
                     .mod = "[pressures.normal]\ngrace_years = 0\n[hardships.flood]\nneeds.population.at_least = 1"});
        t.put(t.built("barn", 50, 14), "smoked_meat", 3000);
        t.put(t.built("lodging_house", 5, 4), "firewood", 400);
        for (int person = 0; person < 20; ++person)
            t.person(6, 11);
        t.run(seconds(30));
        return t;
    }

private slots:
    void theReportFollowsAHardshipFromItsOmenToItsReckoning()
    {
        TinyWorld t = riverside();
        QVERIFY(!reports::hardshipReport(t.world).kind);
        t.order(orders::StartHardship{t.rules().hardships.find("flood"), 1});
        HardshipReport report = reports::hardshipReport(t.world);
        QVERIFY(report.phase == HardshipPhase::Foretold && report.floods);
        QVERIFY(!report.precautions.back().open);
        t.run(months(4));
        report = reports::hardshipReport(t.world);
        QVERIFY(report.phase == HardshipPhase::Over && !report.toll.cameThrough);
        QCOMPARE(report.toll.people, 20);
        QCOMPARE(report.toll.dead, 20 - population(t.world));
    }

    void theForecastCountsWhatAForetoldHardshipWouldCost()
    {
        TinyWorld t = riverside();
        const HardshipKind flood = t.rules().hardships.find("flood");
        t.order(orders::StartHardship{flood, 2});
        const std::vector<Event> warnings = analysis::forecast(t.world.rules, t.world.state, false).warnings;
        const auto drowned = std::ranges::find(warnings, DeathCause::Drowning, &Event::cause);
        QVERIFY(drowned != warnings.end() && drowned->amount > 1 && drowned->hardship == flood);
        QCOMPARE(std::ranges::count(warnings, EventKind::Destroyed, &Event::kind), 1);
    }

    void theForecastMakesUpNoHardshipAndSeesABuildingFall()
    {
        TinyWorld t = riverside();
        t.order(orders::SetPressure{t.rules().pressures.find("normal")});
        const BuildingId shed = t.built("smokehouse", 40, 30);
        t.world.state.buildingParts.upkeep[shed].wear = 98;
        reindex(t.world, shed);
        const UpkeepCard card = reports::upkeepCardOf(t.world, shed).value();
        QVERIFY(card.slowing > 30 && card.yearsLeft == 1 && card.delay == Reason::NoMaterials);

        const std::vector<Event> warnings = analysis::forecast(t.world.rules, t.world.state, false).warnings;
        QCOMPARE(std::ranges::count(warnings, EventKind::Collapsed, &Event::kind), 1);
        QVERIFY(
            std::ranges::none_of(warnings, [](const Event& warning) { return static_cast<bool>(warning.hardship); }));
    }

    void theStoryOfADeathTellsOfTheOmenThatWentUnheeded()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{"wait 5 months\nhardship hard_winters 2\nwait 6 months"});
        std::optional<Event> death;
        for (const auto& [at, event] : session.game().history().branch().chronicle.events)
            death = !death && event.kind == EventKind::Died && event.hardship ? event : death;
        const auto story = session.answerTo<DeathAnswer>(ExplainDeath{death.value()}).story;
        const auto kindOf = [](const EventRow& step) { return step.event.kind; };
        const auto omen = std::ranges::find(story->steps, EventKind::Omen, kindOf);
        const auto onset = std::ranges::find(story->steps, EventKind::HardshipBegan, kindOf);
        QVERIFY(omen < onset && onset != story->steps.end() && story->began <= onset->event.tick);
        QVERIFY(story->findings.front().lack == Lack::Readiness && story->findings.front().figure < 100);
    }
};
STEADING_SUITE(HardshipStoriesTest);

} // namespace steading::session::hardship_stories_test

#include "hardship_stories_test.moc"
