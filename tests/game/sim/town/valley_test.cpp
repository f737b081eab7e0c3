#include "game/sim/orders/siting.h"
#include "game/steward/land/plots.h"
#include "game/world/edit/fit_to_rules.h"
#include "game/world/edit/survey.h"
#include "game/world/invariants.h"
#include "game/world/town/levers.h"
#include "game/world/town/valley.h"
#include "game/worldgen/start.h"
#include "game/worldgen/towns/standing.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <set>

namespace steading::valley_test {
namespace {

constexpr Cell copperLode{48, 12};

/// A village in rank, with one lode of copper.
TinyWorld copperValley()
{
    TinyWorld t;
    t.world.state.valley.lodes = {{copperLode, t.rules().minerals.find("copper")}};
    grantRank(t.world, "village");
    return t;
}

std::string refusalOf(const TinyWorld& t, std::string_view kind, Cell corner)
{
    const auto site = checkSite(t.world, {t.kind(kind), corner});
    return site ? "allowed" : site.error().reason.english();
}

/// The same land under each seed, which spares shaping it again.
Valley surveyed(const World& land, std::uint64_t seed)
{
    State state{.seed = seed, .town = land.state.town};
    surveyValley(state, *land.rules);
    return state.valley;
}

std::int64_t harvestAt(int suitability)
{
    TinyWorld t({.month = 1});
    const CropKind wheat = t.rules().crops.find("wheat");
    t.town().seeds[wheat] = {true};
    t.world.state.valley.suitability[wheat] = static_cast<std::uint8_t>(suitability);
    t.provide();
    t.person(30, 28);
    t.built("field", 26, 16);
    t.order(orders::SetTarget{t.good("wheat"), 5000});
    t.run(months(11));
    return t.account("wheat").made;
}

} // namespace

class ValleyTest : public QObject {
    Q_OBJECT

private slots:
    void valleysDifferAndNoneHasEverything()
    {
        const World land = *foundWorld({});
        const Rules& rules = *land.rules;
        std::set<ValleyKind> kinds;
        std::set<std::set<MineralKind>> endowments;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Valley valley = surveyed(land, seed);
            std::set<MineralKind> minerals;
            for (const Lode& lode : valley.lodes)
                minerals.insert(lode.mineral);
            QVERIFY(minerals.size() == 2 || minerals.size() == 3);
            kinds.insert(valley.kind);
            endowments.insert(minerals);

            bool hasStaple = false;
            for (const CropRule& crop : rules.crops) {
                const CropKind kind = rules.crops.kindOf(crop);
                const int percent = valley.suitability[kind];
                QVERIFY(percent >= (land.state.town.seeds[kind] ? 100 : 60) && percent <= 125);
                hasStaple |= percent > 100 && !crop.isTree() && rules[crop.yield.good].use == Use::Food;
            }
            QVERIFY(hasStaple);
        }
        QCOMPARE(kinds.size(), rules.valleys.size());
        QCOMPARE_GE(std::ssize(endowments), 8);
    }

    void everyLodeCanBeWorkedFromTheTown()
    {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            World world = *foundWorld({.seed = seed, .terrain = seed % 2 == 0 ? Relief::Valleys : Relief::Mountains});
            const Cell centre = world.state.town.centre;
            grantRank(world, "village");
            for (const BuildingRule& rule : world.rules->buildings) {
                const BuildingKind kind = world.rules->buildings.kindOf(rule);
                if (!rule.lode)
                    continue;
                const std::optional<orders::Build> plot = findPlot(world, kind, centre, 70);
                QCOMPARE(plot.has_value(), valleyAllows(world, kind));
                QCOMPARE(static_cast<bool>(nearestSite(world, kind)), plot.has_value());
                QVERIFY(!plot || walkingDistance(centre, plot->corner) < world.rules->body.longestWalk * 10);
            }
        }
    }

    void aMineMustStandOnItsOwnLode()
    {
        const TinyWorld t = copperValley();
        QCOMPARE(refusalOf(t, "copper_mine", {46, 10}), "allowed");
        QCOMPARE(refusalOf(t, "copper_mine", {40, 10}), "allowed");
        QCOMPARE(refusalOf(t, "copper_mine", {39, 10}),
                 "it must stand on its lode; the nearest lies 7 cells to the east");
        QCOMPARE(refusalOf(t, "copper_mine", {26, 30}),
                 "it must stand on its lode; the nearest lies 28 cells to the north-east");
        QCOMPARE(refusalOf(t, "tin_mine", {46, 10}), refusals::noLode.text);
        QCOMPARE(nearestSite(t.world, t.kind("salt_pan")).error().reason.key(), refusals::noLode.text);
    }

    void searchesFillALodeAndThenSaySo()
    {
        TinyWorld t = copperValley();
        int mines = 0;
        for (; const auto site = nearestSite(t.world, t.kind("copper_mine")); ++mines)
            t.order(*site);
        QCOMPARE_GE(mines, 4);
        QVERIFY(!findPlot(t.world, t.kind("copper_mine"), t.town().centre, 70));
        QCOMPARE(nearestSite(t.world, t.kind("copper_mine")).error().reason.english(),
                 "its lodes have no room for it, or are worked out");
    }

    void theStewardKeepsOtherBuildingsOffALode()
    {
        TinyWorld t = copperValley();
        while (const std::optional<orders::Build> plot = findPlot(t.world, t.kind("cottage"), t.town().centre, 70)) {
            QVERIFY(!touchesLode(t.world, placementOf(t.rules(), *plot).area));
            t.order(*plot);
        }
        QVERIFY(findPlot(t.world, t.kind("copper_mine"), t.town().centre, 70));
    }

    void aHarvestFollowsItsSuitability()
    {
        const std::int64_t usual = harvestAt(100);
        for (const int percent : {60, 125})
            QCOMPARE_LE(std::abs(harvestAt(percent) * 100 / usual - percent), 2);
    }

    void farmersWhoMayChoosePreferWhatSuits()
    {
        for (const std::string_view suited : {"wheat", "barley"}) {
            TinyWorld t({.month = 1});
            for (const std::string_view key : {"wheat", "barley"}) {
                const CropKind crop = t.rules().crops.find(key);
                t.town().seeds[crop] = {true};
                t.world.state.valley.suitability[crop] = key == suited ? 110 : 65;
            }
            t.provide();
            t.person(30, 28);
            const BuildingId field = t.built("field", 26, 16);
            QVERIFY(t.runUntil([&] { return t.farm(field).sown > 0; }, months(4)));
            QCOMPARE(t.rules()[t.farm(field).crop].key, suited);
        }
    }

    void aScenariosRulesFixWhatTheSeedWouldDraw()
    {
        const World world =
            *foundWorld({.ownRules = {"scenario", "schema = 2\n[valley]\nkind = 'wool_downs'\n"
                                                  "minerals = ['salt']\nsuitability = { barley = 40 }"}});
        const Rules& rules = *world.rules;
        const auto figure = [&](std::string_view name) {
            const std::vector<Figure> figures = figuresOf(rules);
            return std::ranges::find(figures, name, &Figure::name)->of(world);
        };
        QCOMPARE(figure("valley.wool_downs"), 1);
        QCOMPARE(figure("valley.ore_hills"), 0);
        QCOMPARE(figure("lodes.salt"), 1);
        QCOMPARE(figure("lodes.tin"), 0);
        QCOMPARE(figure("suitability.barley"), 40);
        QCOMPARE_GT(world.derived.levers.yields[rules.goods.find("wool").index()], 0);
    }

    void whatAValleyHoldsLeavesItsGroundAndLuckAlone()
    {
        const auto under = [](const char* kind) {
            return *foundWorld({.ownRules = {"scenario", std::string("[valley]\nkind = '") + kind + "'"}});
        };
        const World hills = under("ore_hills");
        const World meadows = under("water_meadows");
        QCOMPARE(hills.state.groundDigest, meadows.state.groundDigest);
        QCOMPARE(hills.state.features.size(), meadows.state.features.size());
        QCOMPARE(hills.state.random.people.position, meadows.state.random.people.position);
    }

    void aTownThatIsSurveyedLateLosesNoHarvestAndGetsFreeLodes()
    {
        World town = *foundWorld({.town = TownSize::Medium, .ownRules = {"scenario", "[valley]\nkind = 'ore_hills'"}});
        State state = town.state;
        state.valley = {};
        fitToRules(state, *town.rules);
        town = makeWorld(town.rules, std::move(state));
        QVERIFY(checkInvariants(town));
        QCOMPARE(std::ssize(town.state.valley.lodes), 6);
        QCOMPARE_GE(std::ranges::min(town.state.valley.suitability.values), 100);
        for (const Building& building : town.state.buildings)
            QVERIFY(!touchesLode(town, building.area));
    }
};
STEADING_SUITE(ValleyTest);

} // namespace steading::valley_test

#include "valley_test.moc"
