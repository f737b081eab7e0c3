#include "game/history/history.h"
#include "game/protocol/reports/standing.h"
#include "game/reports/hud.h"
#include "game/reports/ledger.h"
#include "game/reports/standing/household.h"
#include "game/reports/standing/rank.h"
#include "game/sim/systems/homes/households.h"
#include "game/sim/systems/people/housing.h"
#include "game/sim/systems/people/staffing.h"
#include "game/sim/systems/town/ranks.h"
#include "game/world/town/progress.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <numeric>

namespace steading::standing_reports_test {
namespace {

using protocol::Unmet;

struct Hamlet : TinyWorld {
    Hamlet()
    {
        provide();
        order(orders::GrantRank{2});
    }

    BuildingId household(int x, std::string_view standing = "settlers")
    {
        const BuildingId home = built("cottage", x, 10);
        moveTo(world, person(x, 16), home);
        order(orders::GrantStanding{cellOf(home), rules().standings.find(standing)});
        return home;
    }

    protocol::HouseholdCard card(BuildingId home) const { return *reports::householdCardOf(world, home); }

    protocol::WantRow row(BuildingId home, std::string_view want) const
    {
        const std::vector<protocol::WantRow> rows = card(home).wants;
        return rows.at(static_cast<std::size_t>(
            std::ranges::find(rows, rules().wants.find(want), &protocol::WantRow::want) - rows.begin()));
    }
};

} // namespace

class StandingReportsTest : public QObject {
    Q_OBJECT

private slots:
    void aHomeSaysWhyItLacksAService()
    {
        Hamlet t;
        const BuildingId home = t.household(4);
        QVERIFY(t.card(home).ascent == Ascent::Wanting && t.row(home, "chapel").lack == Unmet::NoneNear);
        const BuildingId chapel = t.built("chapel", 20, 10);
        QCOMPARE(t.row(home, "chapel").lack, Unmet::Unstaffed);
        fillPost(t.world, chapel);
        QCOMPARE(t.row(home, "chapel").lack, Unmet::None);
    }

    void aHomeSaysWhyItLacksAGood()
    {
        Hamlet t;
        const BuildingId home = t.household(4);
        const BuildingId risen = t.household(10, "villagers");
        const WantKind pottery = t.rules().wants.find("pottery");
        QCOMPARE(t.row(home, "pottery").lack, Unmet::NoneInStore);
        t.put(t.barn, "pottery", 1);
        QCOMPARE(t.row(risen, "pottery").lack, Unmet::BeingFetched);
        QCOMPARE(t.row(home, "pottery").lack, Unmet::KeptInReserve);
        QCOMPARE(t.row(home, "pottery").needed, reserveFor(t.world, pottery) + keptAtHome(t.rules()[pottery]));
        t.put(t.barn, "pottery", 50);
        QCOMPARE(t.row(home, "pottery").lack, Unmet::NotYetSought);
        t.put(home, "pottery", 1);
        QCOMPARE(t.row(home, "pottery").lack, Unmet::None);
    }

    void whatTheStoresCanSpareHoldsNobodyBack()
    {
        Hamlet t;
        const BuildingId home = t.household(4);
        t.put(t.barn, "pottery", 50);
        reviewHousehold(t.world, home);
        const WantKind pottery = t.rules().wants.find("pottery");
        QVERIFY(t.world.state.buildingParts.household[home].unmet.has(pottery));
        const history::History history(makeWorld(t.world.rules, t.world.state), std::nullopt);
        const auto report = protocol::StandingReport::maker().make(history);
        const auto heldBack = [&](WantKind want) {
            return std::ranges::find(report->wants, want, &protocol::WantTally::want)->heldBack;
        };
        QCOMPARE(heldBack(pottery), 0);
        QCOMPARE(heldBack(t.rules().wants.find("linen")), 1);
    }

    void aNarrowDietNamesWhatIsMissing()
    {
        Hamlet t;
        const BuildingId home = t.household(4);
        auto& diet = t[tallyOf(t.world, home).residents.front()].memories.diet;
        diet.at(indexOf(FoodGroup::Grain)) = diet.at(indexOf(FoodGroup::Fruit)) = 0;
        QCOMPARE(t.row(home, "diet").uneaten, (std::vector<std::string>{"grain", "fruit"}));
    }

    void aHouseholdFallsInTheMonthThatItsCardForetold()
    {
        Hamlet t;
        const BuildingId home = t.household(4, "villagers");
        const StandingKind villagers = t.card(home).standing;
        reviewHousehold(t.world, home);
        for (int months = *t.card(home).monthsToFall; months > 0; --months) {
            QCOMPARE(t.card(home).standing, villagers);
            reviewHousehold(t.world, home);
        }
        QCOMPARE(t.card(home).next, villagers);
    }

    void aRankIsLostInTheMonthThatTheHudForetold()
    {
        Hamlet t;
        t.household(4);
        const protocol::RankReport report = reports::rankReportOf(t.world);
        QVERIFY(report.next == t.rules().ranks.find("village") && !report.needs.front().met());
        QVERIFY(report.slipping.size() == 1 && report.slipping.front().name == "People");
        for (int months = *report.monthsToLose; months > 0; --months) {
            QCOMPARE(reports::rankReportOf(t.world).rank, report.rank);
            reviewRank(t.world);
        }
        QCOMPARE(reports::rankReportOf(t.world).next, report.rank);
    }

    void theSourcesOfRenownAddUp()
    {
        Hamlet t;
        t.household(4, "villagers");
        t.household(10, "townsfolk");
        t.household(16, "townsfolk");
        t.household(22, "townsfolk");
        t.household(28, "burghers");
        const std::vector<protocol::RenownSource> sources = reports::rankReportOf(t.world).sources;
        QCOMPARE(std::transform_reduce(sources.begin(), sources.end(), 0, std::plus{},
                                       [](const protocol::RenownSource& source) { return source.points; }),
                 yearlyRenown(t.world));
    }

    void aGoodIsKnownOnceTheTownHasSomeOrMayMakeIt()
    {
        TinyWorld t;
        t.provide();
        const auto isKnown = [&](std::string_view key) {
            return reports::ledgerOf(t.world).goods.at(t.good(key).index()).known;
        };
        QVERIFY(isKnown("log") && !isKnown("pottery") && !isKnown("flax") && !isKnown("wine"));
        QCOMPARE(reports::hudReport(t.world).access.at(t.kind("potter").index()), protocol::Access::NotEarned);
        t.order(orders::GrantRank{2});
        t.put(t.barn, "wine", 1);
        QVERIFY(isKnown("pottery") && isKnown("flax") && isKnown("wine") && !isKnown("glass"));
        QCOMPARE(reports::hudReport(t.world).access.at(t.kind("potter").index()), protocol::Access::Open);
    }
};
STEADING_SUITE(StandingReportsTest);

} // namespace steading::standing_reports_test

#include "standing_reports_test.moc"
