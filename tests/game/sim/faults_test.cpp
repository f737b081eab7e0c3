#include "game/sim/jobs/job.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/people/life.h"
#include "game/sim/systems/region/voyages.h"
#include "game/sim/tick.h"
#include "game/world/edit/fit_to_rules.h"
#include "game/world/edit/indexing.h"
#include "game/world/invariants.h"
#include "game/worldgen/start.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <set>

namespace steading::faults_test {

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aSiteFinishesThoughTargetsAndRoadsChangeUnderIt()
    {
        TinyWorld t;
        t.provide();
        t.put(t.stockpile, "log", 16);
        t.put(t.stockpile, "stone", 6);
        for (int x = 0; x < 3; ++x)
            t.person(20 + x, 20);
        t.order(orders::SetWorkers{t.rules().builder, 1});
        const BuildingId site = t.site("cottage", 4, 4);
        for (int turn = 0; turn < 200 && !t[site].inUse(); ++turn) {
            t.order(orders::SetTarget{t.good("log"), turn % 2 * 100});
            const Area lane{Cell::at(10, 9 + turn / 2 % 16), Cell::at(13, 9 + turn / 2 % 16)};
            static_cast<void>(giveOrder(t.world, turn % 2 == 0
                                                     ? Command(orders::LayRoad{t.road("dirt_road"), lane.min, lane.max})
                                                     : orders::Demolish{lane}));
            t.run(seconds(7));
        }
        QVERIFY(t[site].inUse());
    }

    void noClaimLeaksWhicheverStepOfWhicheverJobIsInterrupted()
    {
        std::set<TaskKind> tasks;
        for (const TownSize size : {TownSize::Medium, TownSize::Large})
            interruptEveryStep(troubledTown(size), tasks);
        const TinyWorld catalogue;
        for (const TaskRule& task : catalogue.rules().tasks)
            QVERIFY2(tasks.contains(catalogue.rules().tasks.kindOf(task)), task.key.c_str());
    }

    void twoHaulersAndRoomForOneLoadLoseNothing()
    {
        TinyWorld t({.map = {"T...T"}, .mod = "[buildings.stockpile]\ncapacity = 6"});
        const BuildingId store = t.built("stockpile", 10, 10);
        const CitizenId first = t.person(0, 2);
        t.person(4, 2);
        t.order(orders::Clear{{{0, 0}, {5, 0}}});
        t.run(seconds(200));
        QCOMPARE(t.stock(store, "log"), 5);
        QCOMPARE(t.account("log").held(), 8);
        QCOMPARE(t[first].idle, Reason::NoStorage);
    }

    void nobodyWalksToANewBuildingByTheIdOfAnOldOne()
    {
        const TinyWorld catalogue;
        for (const BuildingRule& rule : catalogue.rules().buildings) {
            for (const Stage stage : {Stage::Clearing, Stage::Supplying, Stage::Raising, Stage::Finished})
                if (rule.buildable && rule.siting != Siting::Hillside && rule.siting != Siting::Span &&
                    rule.siting != Siting::Sea)
                    replaceInStage(rule.key, stage);
        }
    }

    void theDeadLeaveNothingUnsettled()
    {
        TinyWorld t;
        t.provide();
        t.put(t.stockpile, "log", 40);
        const BuildingId home = t.built("cottage", 20, 22);
        const std::vector<CitizenId> family = addFamilies(t.world, {22, 27}, 2, 1);
        t.run(seconds(30));
        const BuildingId yard = t.built("woodcutter", 4, 4);
        t.order(orders::SetPosts{t.cellOf(yard), 1});
        t.order(orders::SetTarget{t.good("firewood"), 1000});
        QVERIFY(t.runUntil([&] { return !tallyOf(t.world, yard).staff.empty(); }, seconds(30)));
        const CitizenId worker = tallyOf(t.world, yard).staff.front();
        const CitizenId widowed = t[worker].partner;
        QVERIFY(t.runUntil([&] { return t[worker].load.good == t.good("log"); }, months(1)));
        die(t.world, worker, DeathCause::Illness);
        t.audit();
        QCOMPARE(t.world.derived.piles[t.good("log")].size(), 1);
        t.run(seconds(30));
        QCOMPARE(t[home].owner, widowed);
        QCOMPARE(t[family.back()].home, home);
        QCOMPARE(t[widowed].workplace, yard);
        QCOMPARE(t.account("log").lost, 0);
    }

    void aWalkerStepsAsideForABuildingAndCannotBeWalledIn()
    {
        TinyWorld t;
        const CitizenId under = t.person(11, 7);
        t.person(11, 11);
        t.site("cottage", 10, 6, Facing::North);
        QVERIFY(passable(t.world, t[under].cell));
        t.site("cottage", 14, 10, Facing::East);
        t.site("cottage", 10, 14, Facing::South);
        QCOMPARE(t.verdict(orders::Build{t.kind("cottage"), {6, 10}, Facing::West}), refusals::cutsOff.text);
        QCOMPARE(t.verdict(orders::Build{t.kind("cottage"), {5, 10}, Facing::West}), "allowed");
    }

    void workOnAnIslandGetsAReasonAndNoRouteSearch()
    {
        TinyWorld t({{"T....~."}});
        const CitizenId man = t.person(20, 20);
        t.order(orders::Clear{{{0, 0}, {0, 0}}});
        const BuildingId site = t.site("shelter", 0, 4);
        QVERIFY(!t.runUntil([&] { return t[man].job.task == t.task("clear"); }, seconds(60)));
        QCOMPARE(t[man].idle, Reason::NoRoute);
        QCOMPARE(t[site].stall, Reason::NoRoute);
    }

    void removingTheOnlyBridgeWaitsForThoseOnIt()
    {
        TinyWorld t({{"s..===.", "...~~~."}});
        t.provide();
        const CitizenId stander = t.person(4, 0, 3);
        const CitizenId worker = t.person(6, 0);
        t[stander].wakes = t.world.state.tick + months(1);
        rebuildDerived(t.world);
        t.order(orders::Demolish{{{3, 0}, {5, 0}}});
        QVERIFY(t.runUntil([&] { return t.world.state.roadworks.empty(); }, months(1)));
        QVERIFY(connected(t.world, t[stander].cell, t[t.barn].door));
        QVERIFY(connected(t.world, t[worker].cell, t[t.barn].door));
        t.order(orders::Clear{{{0, 0}, {0, 0}}});
        QVERIFY(t.runUntil([&] { return t[worker].idle == Reason::NoRoute; }, months(1)));
    }

    void changingARecipeACropOrAHerdStopsTheOldWork()
    {
        TinyWorld t({.month = 2});
        t.provide();
        t.put(t.barn, "hide", 30);
        std::ranges::fill(t.town().seeds.values, Flag{true});
        t.town().spareAnimals[t.rules().livestock.find("sheep")] = 4;
        const auto switchesDuring = [&](std::string_view key, int x, TaskKind task, const auto& orderFor) {
            const BuildingId place = t.built(key, x, 16);
            const CitizenId worker = t.person(x, 27);
            if (!t.runUntil([&] { return t[worker].job.task == task && t[worker].job.begun; }, months(5)))
                return false;
            t.order(orderFor(t[place]));
            return t[worker].job.task == TaskKind{} && tallyOf(t.world, place).spotsTaken == 0;
        };
        QVERIFY(switchesDuring("field", 14, t.task("sow"), [&](const Building& field) {
            return orders::SetCrop{field.area.min, CropKind::of(farmOf(t.world, field).crop.index() == 0)};
        }));
        QVERIFY(switchesDuring("pasture", 26, t.task("herd"), [&](const Building& pasture) {
            return orders::SetLivestock{pasture.area.min, t.rules().livestock.find("cattle")};
        }));
        QVERIFY(switchesDuring("tailor", 38, t.task("craft"), [&](const Building& shop) {
            return orders::SetRecipe{shop.area.min, t.rules().recipes.find("wool_coat")};
        }));
        QCOMPARE(t.account("hide").used, 0);
        QVERIFY(t.town().spareAnimals[t.rules().livestock.find("sheep")] >= 4);
    }

    void nothingWrapsAtTheEndOfTimeOrAtTheLimitOfAStore()
    {
        TinyWorld t({.month = 19'000 * monthsPerYear, .mod = "[buildings.barn]\ncapacity = 1000000"});
        t.provide();
        const CitizenId man = t.person(30, 28);
        t.account("wheat").made = t.account("wheat").used = std::int64_t{1} << 59;
        t.order(orders::GrantGoods{t.good("wheat"), 100'000});
        QCOMPARE(t.stock(t.barn, "wheat"), 65'535);
        t.run(months(2));
        QCOMPARE(t.world.state.tick, lastTick);
        QVERIFY(t[man].wakes >= lastTick);
    }

    void refusalsNameTheirCause()
    {
        TinyWorld t({{"..~..^."}});
        t.site("cottage", 10, 10);
        t.order(orders::LayRoad{t.road("dirt_road"), {20, 0}, {20, 9}});
        const auto cottage = [&](int x, int y, Facing facing = Facing::South) {
            return t.verdict(orders::Build{t.kind("cottage"), Cell::at(x, y), facing});
        };
        QCOMPARE(cottage(0, 4), refusals::onWater.text);
        QCOMPARE(cottage(3, 4), refusals::tooSteep.text);
        QCOMPARE(cottage(12, 12), refusals::occupied.text);
        QCOMPARE(cottage(10, 14), refusals::blocksDoor.text);
        QCOMPARE(cottage(10, 6), refusals::doorBlocked.text);
        QCOMPARE(cottage(18, 2), refusals::onRoad.text);
        QCOMPARE(cottage(62, 2), refusals::offMap.text);
        QCOMPARE(cottage(32'767, 32'767), refusals::offMap.text);
        QCOMPARE(t.verdict(orders::Build{t.kind("mine"), {30, 30}}), refusals::needsHillside.text);
        QCOMPARE(t.verdict(orders::Build{t.kind("field"), {30, 30}, Facing::South, {2, 40}}), refusals::badSize.text);
        QCOMPARE(t.verdict(orders::Build{BuildingKind::of(200), {30, 30}}), refusals::unknownKind.text);
        QCOMPARE(t.verdict(orders::SetCrop{{10, 10}}), refusals::wrongBuilding.text);
        QCOMPARE(t.verdict(orders::Upgrade{{10, 10}}), "the building is not finished");
        QCOMPARE(t.verdict(orders::NameTown{"two\nlines"}), refusals::badName.text);
    }

    void changingTheCropOverAndOverDoesNotMendTheSoil()
    {
        TinyWorld t({.month = 2});
        t.provide();
        t.person(12, 20);
        const BuildingId field = t.built("field", 10, 10);
        t.farm(field).soil = 40;
        fitToRules(t.world.state, t.rules());
        for (const std::string_view key : {"bean", "turnip", "bean", "turnip", "bean", "wheat"}) {
            const CropKind crop = t.rules().crops.find(key);
            t.town().seeds[crop] = {true};
            t.order(orders::SetCrop{{10, 10}, crop});
            QVERIFY(t.runUntil([&] { return t.farm(field).crop == crop; }, seconds(30)));
        }
        QCOMPARE(t.farm(field).soil, 40);
    }

    void aBrokenStateIsNamedByItsPath()
    {
        const auto faultAfter = [](const std::function<void(State&)>& damage) {
            TinyWorld t({{"^."}});
            t.provide();
            t.person(5, 5);
            damage(t.world.state);
            const Result<> sound = checkState(t.rules(), t.world.state);
            return sound ? std::string() : sound.error().english();
        };
        QCOMPARE(faultAfter([](State& s) { s.citizens.rows[0].cell = {0, 0}; }), "citizens[0].cell is blocked");
        QCOMPARE(faultAfter([](State& s) { s.citizens.rows[0].job.spot = {-1, 0}; }),
                 "citizens[0].job.spot is off the map");
        QCOMPARE(faultAfter([](State& s) { s.buildings.freeSlots = {9}; }), "buildings has a broken free list");
        QCOMPARE(faultAfter([](State& s) { s.claims.add({}); }), "claims[0] has no live job");
        QVERIFY(faultAfter([](State& s) {
                    s.buildingParts.stock[0].add(GoodKind::of(0), 1);
                }).starts_with("town.accounts: log is not conserved"));
    }

private:
    /// A ready-made town with work of every sort to do.
    static World troubledTown(TownSize size)
    {
        World world = *foundWorld({.town = size});
        const Rules& rules = *world.rules;
        const Cell centre = world.state.town.centre;
        const Area home = world.state.buildings[buildingsOf(world, rules.buildings.find("cottage")).back()].area;
        for (const Command& order : std::initializer_list<Command>{
                 *nearestSite(world, rules.buildings.find("cottage")),
                 orders::Clear{Area::around(centre, 40), Clearable::Stone},
                 orders::LayRoad{rules.roads.find("stone_road"), centre + Cell{12, -12}, centre + Cell{12, 12}},
                 orders::Demolish{home}, orders::StartDisaster{Disaster::Fire, centre},
                 orders::StartDisaster{Disaster::Disease, centre}})
            if (const auto given = giveOrder(world, order); !given)
                throw std::runtime_error(given.error().reason.english());

        const BuildingId worn = buildingsOf(world, rules.buildings.find("barn")).front();
        world.state.buildingParts.upkeep[worn].wear = 90;
        reindex(world, worn);
        giveYardsWork(world);
        return world;
    }

    /// A barge to build, and an ox wagon to drive.
    static void giveYardsWork(World& world)
    {
        const Rules& rules = *world.rules;
        std::vector<Command> staged;
        for (const BuildingId yard : buildingsOf(world, rules.buildings.find("boatyard"))) {
            convoyAt(world, yard).vessels = 0;
            for (const Goods& material : rules[rules[world.state.buildings[yard].kind].vessel].cost)
                staged.emplace_back(orders::GrantGoods{material.good, 4 * material.amount});
        }
        if (const auto& yards = buildingsOf(world, rules.buildings.find("carters_yard")); !yards.empty()) {
            const Cell yard = world.state.buildings[yards.front()].footprint.middleCell();
            staged.insert(staged.end(), {orders::Upgrade{yard}, orders::FinishBuilding{yard}});
        }
        for (const Command& order : staged)
            if (const auto given = giveOrder(world, order); !given)
                throw std::runtime_error(given.error().reason.english());
    }

    /// Once for each step of each task in a year, which it adds to `tasks`.
    static void interruptEveryStep(World world, std::set<TaskKind>& tasks)
    {
        std::set<std::pair<TaskKind, int>> tried;
        for (Ticks tick = 0; tick < ticksPerYear; ++tick) {
            runTick(world);
            if (tick % 20 != 0)
                continue;
            for (const Citizen& citizen : world.state.citizens) {
                const Job& job = citizen.job;
                if (job.task == TaskKind{} || !tried.emplace(job.task, job.step).second)
                    continue;
                tasks.insert(job.task);
                interrupt(world, world.state.citizens.idOf(citizen));
                const Result<> sound = checkInvariants(world);
                QVERIFY2(sound, sound ? "" : sound.error().english().c_str());
            }
        }
    }

    /// Demolishes a building while people are busy with it, and puts another in its slot.
    static void replaceInStage(const std::string& key, Stage stage)
    {
        TinyWorld t({.map = {"~~.", "~~T", "~~.T"},
                     .mod = "schema = 2\n[buildings." + key +
                            "]\ncost = { log = 9 }\nbuild_seconds = 20\ntiers = 1\nlode = \"none\""});
        t.provide();
        t.order(orders::GrantRank{5});
        t.put(t.stockpile, "log", 30);
        t.town().workers[t.rules().builder] = 1;
        for (int x = 0; x < 3; ++x)
            t.person(30 + x, 28);
        const BuildingId old = t.site(key, 2, 1, Facing::East);
        QVERIFY2(t.runUntil([&] { return t[old].stage == stage; }, months(2)), key.c_str());
        t.run(seconds(stage == Stage::Finished ? 20 : 2));
        t.order(orders::Demolish{t[old].area});
        QVERIFY2(t.runUntil([&] { return !t.world.state.buildings.contains(old); }, months(1)), key.c_str());
        const BuildingId newcomer = t.site("well", 40, 4);
        QCOMPARE(newcomer.index(), old.index());
        for (const Citizen& citizen : t.world.state.citizens)
            QVERIFY(citizen.job.site() != old && citizen.job.source != old && citizen.home != old &&
                    citizen.workplace != old);
    }
};
STEADING_SUITE(FaultsTest);

} // namespace steading::faults_test

#include "faults_test.moc"
