// The figures of workplaces and goods: against a count of every tick, against the accounts, and through history.
#include "game/history/files/game_file.h"
#include "game/play/game.h"
#include "game/protocol/reports/lists.h"
#include "game/reports/output.h"
#include "game/reports/production/chains.h"
#include "game/reports/production/good_years.h"
#include "game/reports/production/time_left.h"
#include "game/sim/jobs/choose.h"
#include "game/sim/jobs/job.h"
#include "game/sim/systems/buildings/timekeeping.h"
#include "game/sim/tick.h"
#include "game/world/figures/flows.h"
#include "game/world/figures/time_sheet.h"
#include "game/world/invariants.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <cstring>
#include <map>
#include <numeric>

namespace steading::work_figures_test {
namespace {

using protocol::percentOn;

int amountIn(const std::vector<protocol::Amount>& amounts, GoodKind good)
{
    const auto found = std::ranges::find(amounts, good, &protocol::Amount::good);
    return found != amounts.end() ? found->amount : 0;
}

int percentLost(const protocol::TimeShares& shares, Reason reason, GoodKind good = {})
{
    const auto found = std::ranges::find_if(
        shares, [&](const protocol::TimeShare& share) { return share.reason == reason && share.good == good; });
    return found != shares.end() ? found->percent : 0;
}

/// Two woodcutters with two workers each: one beside the logs, and one across the map.
struct TwoYards : TinyWorld {
    TwoYards() : TinyWorld({.month = 1})
    {
        provide();
        close = built("woodcutter", 31, 24);
        distant = built("woodcutter", 2, 2);
        put(stockpile, "log", 150);
        built("stockpile", 45, 22);
        order(orders::SetTarget{good("firewood"), 30'000});
        for (int person = 0; person < 4; ++person) {
            this->person(30 + person, 28);
        }
    }

    BuildingId close;
    BuildingId distant;
};

struct TickCount {
    int batches = 0;
    std::int64_t working = 0;
    std::int64_t onFoot = 0;
    std::int64_t all = 0;
};

/// Runs a year, and looks at every worker on every tick.
std::map<BuildingId, TickCount> countEveryTick(TinyWorld& t)
{
    std::map<BuildingId, TickCount> counts;
    for (Ticks tick = 0; tick < ticksPerYear; ++tick) {
        for (const Citizen& citizen : t.world.state.citizens) {
            const bool crafting = citizen.job.recipe && verbOf(t.rules(), citizen) == TaskVerb::Work;
            if (crafting && citizen.job.begun && citizen.wakes == t.world.state.tick) {
                ++counts[citizen.job.site()].batches;
            }
            if (!citizen.workplace) {
                continue;
            }
            const bool forWork = citizen.job.site() == citizen.workplace || citizen.job.task == t.task("stow");
            TickCount& count = counts[citizen.workplace];
            count.working += crafting && citizen.job.site() == citizen.workplace ? 1 : 0;
            count.onFoot += forWork && isWalking(citizen) ? 1 : 0;
            ++count.all;
        }
        runTick(t.world);
    }
    return counts;
}

/// All that a player can be shown of production.
struct Shown {
    protocol::ChainsReport chains;
    std::vector<std::optional<protocol::WorkCard>> cards;
    std::vector<std::vector<protocol::YearOfGood>> years;

    bool operator==(const Shown&) const = default;
};

Shown shownBy(const history::History& history)
{
    const World& world = history.world();
    Shown shown{reports::chainsOf(world)};
    for (const Building& building : world.state.buildings) {
        shown.cards.push_back(reports::workCardOf(world, world.state.buildings.idOf(building)));
    }
    for (const GoodRule& good : world.rules->goods) {
        shown.years.push_back(reports::yearsOf(history, world.rules->goods.kindOf(good)));
    }
    return shown;
}

Account sumOf(const std::vector<protocol::YearOfGood>& years)
{
    Account sum;
    for (const protocol::YearOfGood& year : years) {
        for (const auto& [key, amount] : year.flows) {
            (key.type == FlowType::Brought ? sum.brought
             : key.type == FlowType::Sold  ? sum.sold
             : key.type == FlowType::Lost  ? sum.lost
             : isSource(key.type)          ? sum.made
                                           : sum.used) += amount;
        }
    }
    return sum;
}

} // namespace

class WorkFiguresTest : public QObject {
    Q_OBJECT

private slots:
    void aYearAgreesWithACountOfEveryTick()
    {
        TwoYards t;
        const std::map<BuildingId, TickCount> counts = countEveryTick(t);
        t.audit();
        int firewood = 0;
        for (const BuildingId yard : {t.close, t.distant}) {
            const TickCount& count = counts.at(yard);
            const protocol::YearOfWork year = reports::lastYearOf(t.world, yard).value();
            QVERIFY(count.batches > 5);
            QCOMPARE(amountIn(year.used, t.good("log")), 4 * count.batches);
            QCOMPARE(amountIn(year.made, t.good("firewood")), 20 * count.batches);
            firewood += amountIn(year.made, t.good("firewood"));

            const int onFoot = percentOn(year.time, TimeUse::Walking) + percentOn(year.time, TimeUse::Fetching) +
                               percentOn(year.time, TimeUse::Storing);
            QCOMPARE_LE(std::abs(percentOn(year.time, TimeUse::Working) - count.working * 100 / count.all), 2);
            QCOMPARE_LE(std::abs(onFoot - count.onFoot * 100 / count.all), 2);
            QCOMPARE(std::accumulate(year.time.begin(), year.time.end(), 0,
                                     [](int sum, const protocol::TimeShare& share) { return sum + share.percent; }),
                     100);
            QVERIFY(!reports::thisYearOf(t.world, yard));
        }
        QCOMPARE(firewood, t.account("firewood").made);

        const protocol::WorkRanking worse = reports::workCardOf(t.world, t.distant)->ranking.value();
        QVERIFY(worse.place == 2 && worse.among == 2 && worse.percentOfAverage < 95);
        QVERIFY(worse.best.id<Building>() == t.close);
        QCOMPARE(reports::workCardOf(t.world, t.close)->ranking->place, 1);

        const auto list =
            protocol::BuildingListReport::maker().make(history::History(makeWorld(t.world.rules, t.world.state), {}));
        const protocol::BuildingRow& row = *std::ranges::find(
            list->rows, EntityRef::of(EntityKind::Building, t.distant), &protocol::BuildingRow::entity);
        QCOMPARE(row.output.amount + row.otherOutput, 20 * counts.at(t.distant).batches);
        QCOMPARE(row.ofAverage, worse.percentOfAverage);
        QCOMPARE(row.working, percentOn(reports::lastYearOf(t.world, t.distant)->time, TimeUse::Working));
    }

    void lostTimeSaysWhatWasWaitedFor()
    {
        TinyWorld t;
        t.provide();
        const BuildingId yard = t.built("woodcutter", 31, 24);
        t.person(30, 28);
        t.order(orders::SetTarget{t.good("firewood"), 1000});
        t.run(months(1));
        protocol::TimeShares time = reports::thisYearOf(t.world, yard)->time;
        QCOMPARE_LE(std::abs(percentLost(time, Reason::NoWorkers) - 50), 2);
        QCOMPARE_GE(percentLost(time, Reason::NoMaterials, t.good("log")) + percentOn(time, TimeUse::Living), 48);
        QCOMPARE_LE(percentOn(time, TimeUse::Living), 15);
        QVERIFY(reports::workCardOf(t.world, yard)->targets.empty());

        t.put(t.stockpile, "log", 50);
        t.order(orders::SetTarget{t.good("firewood"), 100});
        t.run(months(1));
        time = reports::thisYearOf(t.world, yard)->time;
        QCOMPARE_GE(percentLost(time, Reason::TargetMet, t.good("firewood")), 18);
        const std::vector<protocol::MetTarget> met{{t.good("firewood"), t.stock(t.stockpile, "firewood"), 100}};
        QVERIFY(reports::workCardOf(t.world, yard)->targets == met);

        t.order(orders::SetPaused{t.cellOf(yard), true});
        t.run(months(2));
        QCOMPARE_LE(std::abs(percentLost(reports::thisYearOf(t.world, yard)->time, Reason::Paused) - 50), 3);
        QVERIFY(!reports::workCardOf(t.world, t.barn) && !reports::lastYearOf(t.world, yard));
    }

    void aLoadWithNowhereToGoIsNotTheWorkplacesFault()
    {
        TinyWorld t;
        t.provide();
        const BuildingId yard = t.built("woodcutter", 31, 24);
        const CitizenId worker = t.person(30, 28);
        t.order(orders::SetTarget{t.good("firewood"), 1000});
        t.run(months(1));
        QVERIFY(t.runUntil([&] { return t[worker].idle == Reason::NoMaterials; }, months(1)));
        t.order(orders::SetStoreLimit{t.cellOf(t.stockpile), t.good("stone"), 0, 0});
        endJob(t.world, worker);
        t[worker].load = {t.good("stone"), 5};
        t[worker].hunger = t[worker].chill = 0;
        t[yard].stall = Reason::None;
        chooseJob(t.world, worker);
        QCOMPARE(t[worker].idle, Reason::Refused);
        QCOMPARE(t[yard].stall, Reason::NoMaterials);
        keepTime(t.world, yard, 10'000);
        const protocol::TimeShares time = reports::thisYearOf(t.world, yard)->time;
        QCOMPARE_GE(percentLost(time, Reason::NoMaterials, t.good("log")), 48);
    }

    void aChiefReasonIsKeptAmongManySmallOnes()
    {
        TimeSheet sheet;
        for (std::size_t good = 0; good < 20; ++good) {
            addTime(sheet, {1, GoodKind::of(good), Reason::NoStorage});
        }
        for (int look = 0; look < 80; ++look) {
            addTime(sheet, {1, GoodKind::of(3), Reason::NoMaterials});
        }
        QCOMPARE(percentLost(reports::sharesOf(sheet), Reason::NoMaterials, GoodKind::of(3)), 80);
        QCOMPARE(percentOn(reports::sharesOf(sheet), TimeUse::Waiting), 100);
    }

    void aTownsYearsAddUpToItsAccountsAndItsWorkplaces()
    {
        play::Game game = *play::Game::start({.seed = 2, .town = "small"}, {});
        game.advance(ticksPerYear + months(2) + 777);
        const World& world = game.world();
        std::map<FlowKey, std::int64_t> byWorkplaces;
        for (const Building& building : world.state.buildings) {
            const auto year = reports::lastYearOf(world, world.state.buildings.idOf(building));
            for (const auto& [good, amount] : year.value_or(protocol::YearOfWork{}).made) {
                byWorkplaces[{good, building.kind, FlowType::Made}] += amount;
            }
            for (const auto& [good, amount] : year.value_or(protocol::YearOfWork{}).used) {
                byWorkplaces[{good, building.kind, FlowType::Input}] += amount;
            }
        }
        std::map<FlowKey, std::int64_t> byChronicle;
        for (const GoodRule& rule : world.rules->goods) {
            const GoodKind good = world.rules->goods.kindOf(rule);
            const std::vector<protocol::YearOfGood> years = reports::yearsOf(game.history(), good);
            const Account sum = sumOf(years);
            QCOMPARE(years.size(), 2U);
            QVERIFY2(std::memcmp(&sum, &world.state.town.accounts[good], sizeof sum) == 0, rule.key.c_str());
            for (const auto& [key, amount] : years.front().flows) {
                QVERIFY2(key.type != FlowType::OtherSource, rule.key.c_str());
                if (key.kind) {
                    byChronicle[key] = amount;
                }
            }
        }
        QVERIFY(byChronicle.size() > 10 && byChronicle == byWorkplaces);
    }

    void flowsAreThoseOfTheLastWholeMonths()
    {
        TwoYards t;
        const FlowKey key{t.good("firewood"), t.kind("woodcutter"), FlowType::Made};
        const auto flowOver = [&](int months) {
            const std::vector<protocol::FlowRow> flows = reports::chainsOf(t.world, months).flows;
            const auto found = std::ranges::find(flows, key, &protocol::FlowRow::key);
            return found != flows.end() ? found->amount : 0;
        };
        QCOMPARE(reports::chainsOf(t.world).counted, 0);
        t.run(months(1));
        const std::int64_t first = t.account("firewood").made;
        t.run(months(1));
        const std::int64_t both = t.account("firewood").made;
        t.run(months(1) / 2);
        QVERIFY(first > 0 && both > first && t.account("firewood").made > both);
        QCOMPARE(flowOver(1), 12 * (both - first));
        QCOMPARE(flowOver(12), 6 * both);
        // What the town began with is no flow.
        QVERIFY(std::ranges::none_of(reports::chainsOf(t.world).flows,
                                     [](const protocol::FlowRow& flow) { return flow.key.type == FlowType::Brought; }));
    }

    void theFiguresAreTheSameAfterASeekABranchAndALoad()
    {
        TwoYards t;
        t.put(t.stockpile, "log", 100);
        play::Game game(makeWorld(t.world.rules, t.world.state), {.keyframeBytes = 16U << 20U});
        history::History& history = game.history();
        std::map<Tick, Shown> shown;
        for (const Ticks tick :
             {Ticks{12'345}, ticksPerYear - 1, ticksPerYear, ticksPerYear + 1, ticksPerYear + 20'011}) {
            game.advance(tick - game.now().value);
            shown[game.now()] = shownBy(history);
        }
        const Tick end = game.now();
        for (auto at = shown.rbegin(); at != shown.rend(); ++at) {
            QVERIFY(history.seek(at->first) && shownBy(history) == at->second);
        }

        QVERIFY(history.seek(Tick::of(months(10))) && game.order(orders::SetPaused{t.cellOf(t.close), true}));
        game.advance(end - game.now());
        const Shown onBranch = shownBy(history);
        const std::size_t firewood = t.good("firewood").index();
        QCOMPARE(history.branch().chronicle.years.size(), 1U);
        QCOMPARE(sumOf(onBranch.years[firewood]).made, game.world().state.town.accounts.values[firewood].made);
        QVERIFY(onBranch.years[firewood].front() != shown[end].years[firewood].front());

        const QTemporaryDir folder;
        const std::string path = folder.filePath("town.steading").toStdString();
        QVERIFY(history::writeGameFile(path, history.toFile(history::Extent::Present)));
        QVERIFY(shownBy(play::Game::start({.load = path}, {})->history()) == onBranch);
        QVERIFY(history::writeGameFile(path, history.toFile(history::Extent::AllBranches)));
        play::Game loaded = *play::Game::start({.load = path}, {});
        QVERIFY(shownBy(loaded.history()) == onBranch);
        QVERIFY(loaded.history().switchBranch(0) && loaded.history().continueSeek(lastTick.value));
        QVERIFY(shownBy(loaded.history()) == shown[end]);
    }

    void centuriesAreThinnedAndLoseNoAmount()
    {
        constexpr int years = 1000;
        TinyWorld t({.month = 1});
        const FlowKey key{t.good("log"), t.kind("forester"), FlowType::Made};
        t.world.state.tick = Tick::of(years * ticksPerYear);
        t.account("log") = {.made = 7 * years, .lost = 7 * years};
        t.town().flows.lines = {{.key = key, .total = 7 * years}};
        history::GameFile file =
            history::History(makeWorld(t.world.rules, t.world.state), {}).toFile(history::Extent::Present);
        history::Chronicle& chronicle = file.tree.branches.front().chronicle;
        for (std::uint64_t year = 1; year <= years; ++year) {
            chronicle.years.push_back({Tick::of(static_cast<Ticks>(year) * ticksPerYear), {{key, 7 * year}}});
            history::trim(chronicle);
            QVERIFY(chronicle.years.size() <= history::mostYears);
        }
        const auto rows = reports::yearsOf(history::History(std::move(file), {}), key.good);
        QCOMPARE(sumOf(rows).made, 7 * years);
        for (const protocol::YearOfGood& row : std::span(rows).first(rows.size() - 1)) {
            QCOMPARE(row.flows.front().amount, 7 * (row.to - row.from) / ticksPerYear);
            QVERIFY(row.to - row.from == ticksPerYear || yearOf(row.to) <= years - 90);
        }
    }

    void aBranchKeepsOnlyTheYearsThatItCloses()
    {
        TinyWorld t({.month = 12});
        play::Game game(makeWorld(t.world.rules, t.world.state), {.keyframeBytes = 16U << 20U});
        game.advance(months(13) + 5);
        for (int branch = 0; branch < 20; ++branch) {
            QVERIFY(game.history().seek(Tick::of(2 * ticksPerYear - 1)));
            QVERIFY(game.order(orders::SetTarget{t.good("log"), branch}));
            game.advance(1);
        }
        const history::BranchTree tree = game.history().toFile(history::Extent::AllBranches).tree;
        QCOMPARE(tree.branches.size(), 21U);
        for (std::size_t index = 1; index < tree.branches.size(); ++index) {
            QCOMPARE(tree.branches[index].chronicle.years.size(), 1U);
            QCOMPARE(tree.whole(index).chronicle.years.size(), 2U);
        }
    }

    void foodAndFuelLastAsLongAsIsSaid()
    {
        TinyWorld t({.month = 6});
        const BuildingId barn = t.built("barn", 24, 30, Facing::North);
        t.put(t.built("stockpile", 31, 30, Facing::North), "firewood", t.rules().town.fuelPerMonth * 5);
        t.put(barn, "bean", t.rules().body.foodPerYear * 3);
        t.built("cottage", 38, 30, Facing::North);
        for (int person = 0; person < 4; ++person) {
            t.person(30 + person, 28);
        }
        t.run(seconds(30));
        const Tick start = t.world.state.tick;
        const Ticks food = reports::timeLeftOf(t.world, Use::Food).value();
        const Ticks fuel = reports::timeLeftOf(t.world, Use::Fuel).value();
        QVERIFY(!reports::timeLeftOf(t.world, t.good("stone")));
        std::map<std::string_view, Ticks> lasted;
        t.runUntil(
            [&] {
                for (const std::string_view key : {"bean", "firewood"}) {
                    if (t.world.state.tick.value % seconds(5) == 0 && t.account(key).held() == 0) {
                        lasted.try_emplace(key, t.world.state.tick - start);
                    }
                }
                return lasted.size() == 2;
            },
            ticksPerYear);
        QCOMPARE_LE(std::abs(lasted["bean"] - food), months(1));
        QCOMPARE_LE(std::abs(lasted["firewood"] - fuel), months(1));
    }

    void anyCountsFromAFileAreSafeToShowAndToPlayOn()
    {
        TwoYards t;
        t.run(months(1));
        State& state = t.world.state;
        for (WorkLog& log : state.buildingParts.work.parts) {
            log.thisYear.looksOpen = UINT32_MAX;
            log.thisYear.goods.fill({UINT32_MAX, t.good("plate")});
            log.lately.lost.fill({UINT32_MAX, t.good("firewood"), Reason::NoMaterials});
            log.thisYear.time.looks.fill(UINT32_MAX);
        }
        for (GoodsFlow& line : state.town.flows.lines) {
            line.closed = UINT64_MAX;
            line.months.fill(UINT32_MAX);
        }
        state.town.flows.since = lastTick;
        for (int month = 0; month < 2; ++month) {
            t.audit();
            const Shown shown = shownBy(history::History(makeWorld(t.world.rules, t.world.state), {}));
            QVERIFY(std::ranges::all_of(shown.chains.flows, [](const auto& flow) { return flow.amount >= 0; }));
            QVERIFY(reports::thisYearOf(t.world, t.close)->worthPerWorker >= 0);
            t.run(months(1));
        }
        std::ranges::reverse(state.town.flows.lines);
        QVERIFY(checkState(t.rules(), state).error().english().starts_with("town.flows"));
    }
};

STEADING_SUITE(WorkFiguresTest);

} // namespace steading::work_figures_test

#include "work_figures_test.moc"
