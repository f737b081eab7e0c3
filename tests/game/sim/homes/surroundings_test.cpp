#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/sim/systems/homes/households.h"
#include "game/sim/systems/people/housing.h"
#include "game/steward/advice/beauty_advice.h"
#include "game/world/people/wellbeing.h"
#include "game/world/town/surroundings.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <algorithm>
#include <functional>
#include <set>

namespace steading::surroundings_test {
namespace {

constexpr std::string_view roundNumbers = R"(
schema = 2
buildings.runestone.beauty = { points = 40, reach = 10 }
buildings.sundial.beauty = { points = 40, reach = 10 }
buildings.smokehouse.smoke = { points = 40, reach = 8 }
buildings.woodcutter.noise = { points = 40, reach = 12 }
surroundings.smoke_carry = 200
)";

Cell times(Cell step, int count)
{
    return Cell::at(step.x * count, step.y * count);
}

struct Lane : TinyWorld {
    explicit Lane(const TinyLand& land = {.mod = std::string(roundNumbers)}) : TinyWorld(land)
    {
        order(orders::GrantRank{4});
    }

    BuildingId homeOf(std::string_view standing, int x, int y)
    {
        const BuildingId home = built("cottage", x, y);
        moveTo(world, person(x, y + 6), home);
        order(orders::GrantStanding{cellOf(home), rules().standings.find(standing)});
        return home;
    }

    bool lacks(BuildingId home, std::string_view want)
    {
        reviewHousehold(world, home);
        return world.state.buildingParts.household[home].unmet.has(rules().wants.find(want));
    }

    int happinessIn(BuildingId home)
    {
        reviewHousehold(world, home);
        return happinessLevel(world, tallyOf(world, home).residents.front());
    }

    std::uint8_t costAt(int x, int y) const { return world.derived.router->cost(Cell::at(x, y)); }
};

double candidatesExaminedBy(const std::function<void()>& work)
{
    profile::Recording recording;
    profile::Recorder recorder(recording, "test");
    recorder.begin();
    work();
    recorder.end(profile::IterationKind::Update);
    double examined = 0;
    recording.read([&](const profile::Profile& measured) {
        for (const profile::CountColumn& counter : measured.updates.counters)
            examined += counter.name == "candidates examined" ? counter.total : 0;
    });
    return examined;
}

} // namespace

class SurroundingsTest : public QObject {
    Q_OBJECT

private slots:
    void beautyFadesToNothingAtItsReach()
    {
        Lane t;
        const BuildingId stone = t.site("runestone", 20, 20);
        QCOMPARE(beautyAt(t.world, {20, 20}), 0);
        t.order(orders::FinishBuilding{t.cellOf(stone)});
        QCOMPARE(beautyAt(t.world, {20, 20}), 40);
        QCOMPARE(beautyAt(t.world, {25, 20}), 30);
        QCOMPARE(beautyAt(t.world, {20, 15}), 30);
        QCOMPARE(beautyAt(t.world, {30, 20}), 0);
        QCOMPARE(nuisanceAt(t.world, {20, 20}), 0);
        t.audit();
    }

    void manyOfOneKindNeverCountForTwoButAMixtureAddsUp()
    {
        Lane t;
        t.built("runestone", 25, 20);
        t.built("runestone", 15, 20);
        QCOMPARE(beautyAt(t.world, {20, 20}), 45);
        t.built("sundial", 20, 25);
        QCOMPARE(beautyAt(t.world, {20, 20}), 75);
        for (int y = 10; y < 30; ++y)
            t.built("runestone", 26, y);
        QVERIFY(beautyAt(t.world, {20, 20}) > 75 && beautyAt(t.world, {20, 20}) < 90);
    }

    void theWindCarriesSmokeButNotNoise()
    {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            Lane t;
            t.world.state.seed = seed;
            const Cell wind = prevailingWind(t.world);
            const Cell source = heartOf(t[t.built("smokehouse", 30, 22)]);
            QCOMPARE(nuisanceAt(t.world, source), 40);
            QVERIFY(nuisanceAt(t.world, source + times(wind, 10)) > 0);
            QCOMPARE(nuisanceAt(t.world, source + times(wind, -4)), 0);
            QCOMPARE(nuisanceAt(t.world, source + times(Cell::at(-wind.y, wind.x), 8)), 0);
            const BuildingRule& noisy = t.rules()[t.kind("woodcutter")];
            QCOMPARE(nuisanceFrom(t.world, noisy, source, source + times(wind, 5)),
                     nuisanceFrom(t.world, noisy, source, source + times(wind, -5)));
        }
    }

    void valleysHaveWindsFromEverySide()
    {
        Lane t;
        std::set<Cell> winds;
        for (t.world.state.seed = 0; t.world.state.seed < 64; ++t.world.state.seed)
            winds.insert(prevailingWind(t.world));
        QCOMPARE(winds.size(), neighbourSteps.size());
    }

    void aPausedWorkshopGivesOffNothing()
    {
        Lane t;
        const BuildingId shop = t.built("woodcutter", 20, 20);
        t.order(orders::SetPaused{t.cellOf(shop), true});
        QCOMPARE(nuisanceAt(t.world, heartOf(t[shop])), 0);
        t.order(orders::SetPaused{t.cellOf(shop), false});
        QCOMPARE(nuisanceAt(t.world, heartOf(t[shop])), 40);
        t.audit();
    }

    void treesAndWaterGiveALittle()
    {
        const Lane t({.map = {"~.........TTTT.", "~.........TTTT.", "~.........TTTT.", "~.............."}});
        QCOMPARE(surroundingsAt(t.world, {11, 5}).trees, 4);
        QCOMPARE(surroundingsAt(t.world, {11, 20}).trees, 0);
        QCOMPARE(beautyAt(t.world, {1, 30}), t.rules().surroundings.water);
        QCOMPARE(beautyAt(t.world, {8, 30}), 1);
        QCOMPARE(beautyAt(t.world, {9, 30}), 0);
    }

    void theHigherTheStandingTheMoreItCares()
    {
        std::vector<int> losses;
        for (const std::string_view standing : {"settlers", "villagers", "townsfolk", "burghers"}) {
            Lane t;
            const BuildingId home = t.homeOf(standing, 20, 20);
            const int before = t.happinessIn(home);
            t.built("woodcutter", 25, 20);
            losses.push_back(before - t.happinessIn(home));
        }
        QVERIFY(losses.front() <= 1 && losses.back() >= 8);
        QVERIFY(std::ranges::adjacent_find(losses, std::greater_equal()) == losses.end());
    }

    void aGardenContentsTownsfolkUntilATanneryComes()
    {
        Lane t(TinyLand{});
        const BuildingId home = t.homeOf("townsfolk", 20, 20);
        QVERIFY(t.lacks(home, "surroundings"));
        t.built("garden", 30, 20);
        QVERIFY(!t.lacks(home, "surroundings") && t.lacks(home, "fine_surroundings"));
        t.built("tanner", 20, 14);
        QVERIFY(t.lacks(home, "surroundings"));
    }

    void ornamentsAreBuiltWithoutNewsAndNeedNoUpkeep()
    {
        Lane t;
        t.provide();
        t.put(t.stockpile, "stone", 10);
        t.person(20, 30);
        t.person(21, 30);
        t.order(orders::SetWorkers{t.rules().builder, 1});
        const int news = t.count(EventKind::Built);
        const BuildingId wall = t.site("field_wall", 20, 26);
        QVERIFY(t.runUntil([&] { return t[wall].inUse(); }, months(1)));
        QCOMPARE(t.count(EventKind::Built), news);
        for (const BuildingRule& rule : t.rules().buildings)
            QVERIFY2(!rule.isOrnament() || (rule.lifeYears == 0 && rule.emitsAny() && !rule.about.empty()),
                     rule.key.c_str());
        QVERIFY(std::ranges::count_if(t.rules().buildings, &BuildingRule::isOrnament) >= 30);
        t.order(orders::Demolish{t[wall].area});
        QVERIFY(t.runUntil([&] { return !t.world.state.buildings.contains(wall); }, months(1)));
        QCOMPARE(t.costAt(20, 26), openGroundCost);
    }

    void anAnswerLooksOnlyAtWhatIsNear()
    {
        Lane t;
        for (const Cell cell : Area{{40, 5}, {59, 24}})
            t.built("flower_tub", cell.x, cell.y);
        t.built("flower_tub", 12, 10);
        QCOMPARE(candidatesExaminedBy([&] { beautyAt(t.world, {10, 10}); }), 1.0);
    }

    void aHomeKeepsItsStyleAsItRises()
    {
        Lane t;
        const BuildingId home = t.homeOf("settlers", 20, 20);
        const HouseStyleKind red = t.rules().houseStyles.find("redwood");
        t.order(orders::SetHouseStyle{t.cellOf(home), red});
        t.order(orders::GrantStanding{t.cellOf(home), t.rules().standings.find("burghers")});
        QCOMPARE(t.world.state.buildingParts.aspect[home].style, red);
        QCOMPARE(t.verdict(orders::SetHouseStyle{t.cellOf(t.built("barn", 40, 20)), red}),
                 refusals::wrongBuilding.text);
        QCOMPARE(t.verdict(orders::SetTownStyle{HouseStyleKind::of(99)}), refusals::unknownKind.text);
    }

    void aHomeKeepsItsStyleThroughAnUpgrade()
    {
        Lane t;
        const Cell cell = t.cellOf(t.built("cottage", 20, 20));
        const HouseStyleKind red = t.rules().houseStyles.find("redwood");
        t.order(orders::SetHouseStyle{cell, red});
        t.order(orders::Upgrade{cell});
        t.order(orders::FinishBuilding{cell});
        QCOMPARE(buildingAt(t.world, cell)->kind, t.kind("stone_house"));
        QCOMPARE(t.world.state.buildingParts.aspect[occupantsOf(t.world, cell).building].style, red);
    }

    void theStewardBeautifiesUntilBurghersAreContentAndThenStops()
    {
        Lane t(TinyLand{});
        t.provide();
        const std::array homes{t.homeOf("burghers", 20, 16), t.homeOf("burghers", 26, 16)};
        int placed = 0;
        for (std::uint64_t turn = 0; turn < 40; ++turn) {
            for (const BuildingId home : homes)
                reviewHousehold(t.world, home);
            if (const std::optional<Suggestion> suggestion = advice::beautySuggestion(t.world, turn)) {
                const auto build = std::get<orders::Build>(suggestion->orders.front());
                // The stores hold no materials.
                QVERIFY(t.rules()[build.kind].cost.empty());
                t.order(build);
                t.order(orders::FinishBuilding{t[buildingsOf(t.world, build.kind).back()].footprint.middleCell()});
                ++placed;
            }
        }
        QVERIFY(!t.lacks(homes[0], "fine_surroundings") && !t.lacks(homes[1], "fine_surroundings"));
        QVERIFY2(placed <= 12, qPrintable(QString::number(placed)));
    }

    void theStewardLeavesSettlersAndHopelessPlacesAlone()
    {
        Lane t;
        const BuildingId plain = t.homeOf("settlers", 5, 5);
        const BuildingId foul = t.homeOf("burghers", 40, 20);
        t.built("woodcutter", 45, 20);
        QVERIFY(advice::beautyLackedBy(t.world, plain) == 0 && advice::beautyLackedBy(t.world, foul) > 50);
        QVERIFY(!advice::ornamentFor(t.world, plain, advice::Means::Unlimited));
        QVERIFY(!advice::ornamentFor(t.world, foul, advice::Means::Unlimited));
    }

    void aModsOrnamentMayNotBlockARoad()
    {
        try {
            const TinyWorld t({.mod = "schema = 2\nbuildings.hedge.on_roads = true"});
            QFAIL("it was accepted");
        } catch (const std::exception& refusal) {
            QVERIFY2(QString(refusal.what()).contains("of what is solid"), refusal.what());
        }
    }
};
STEADING_SUITE(SurroundingsTest);

} // namespace steading::surroundings_test

#include "surroundings_test.moc"
