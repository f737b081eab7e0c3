// What the player is shown of production, against a count that reads neither the accounts nor the figures: of the
// batches that workers finish, tick by tick, and of the goods that lie about.
#include "game/history/files/game_file.h"
#include "game/play/game.h"
#include "game/reports/output.h"
#include "game/reports/production/chains.h"
#include "game/reports/production/good_years.h"
#include "game/sim/jobs/job.h"
#include "tests/game/history/with_mod.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace steading::independent_count_test {
namespace {

using Amounts = std::map<FlowKey, std::int64_t>;

struct Batch {
    Tick tick;
    BuildingId workshop;
    BuildingKind kind;
    std::vector<Goods> inputs;
    std::vector<Goods> outputs;
};

/// Logs are split for a bakery that bakes a mill's flour, from two months before the year ends.
play::Game workshops()
{
    TinyWorld t({.month = 11});
    t.provide();
    t.order(orders::GrantRank{3});
    t.built("woodcutter", 31, 24);
    t.built("woodcutter", 38, 24);
    t.built("mill", 17, 24);
    t.built("bakery", 24, 24);
    t.put(t.built("stockpile", 45, 22), "log", 200);
    t.put(t.built("barn", 17, 30, Facing::North), "wheat", 900);
    for (const std::string_view good : {"firewood", "flour", "bread"}) {
        t.order(orders::SetTarget{t.good(good), 30'000});
    }
    for (int person = 0; person < 11; ++person) {
        t.person(25 + person, 28);
    }
    return {makeWorld(t.world.rules, t.world.state), {.keyframeBytes = 16U << 20U}};
}

void playCounting(play::Game& game, Ticks ticks, std::vector<Batch>& batches)
{
    for (; ticks > 0; --ticks) {
        const World& world = game.world();
        for (const Citizen& citizen : world.state.citizens) {
            const Job& job = citizen.job;
            if (citizen.wakes == game.now() && job.recipe && job.begun && job.site() != citizen.home &&
                verbOf(*world.rules, citizen) == TaskVerb::Work) {
                const RecipeRule& recipe = (*world.rules)[job.recipe];
                batches.push_back(
                    {game.now(), job.site(), world.state.buildings[job.site()].kind, recipe.inputs, recipe.outputs});
            }
        }
        game.runTick();
    }
}

/// Of one workshop, or else of all.
Amounts countedIn(const std::vector<Batch>& batches, Tick from, Tick to, BuildingId workshop = {})
{
    Amounts amounts;
    for (const Batch& batch : batches) {
        if (batch.tick >= from && batch.tick < to && (!workshop || batch.workshop == workshop)) {
            for (const auto& [good, amount] : batch.inputs) {
                amounts[{good, batch.kind, FlowType::Input}] += amount;
            }
            for (const auto& [good, amount] : batch.outputs) {
                amounts[{good, batch.kind, FlowType::Made}] += amount;
            }
        }
    }
    return amounts;
}

Amounts onCard(const std::optional<protocol::YearOfWork>& year, BuildingKind kind)
{
    const protocol::YearOfWork shown = year.value_or(protocol::YearOfWork{});
    Amounts amounts;
    for (const auto& [good, amount] : shown.used) {
        amounts[{good, kind, FlowType::Input}] = amount;
    }
    for (const auto& [good, amount] : shown.made) {
        amounts[{good, kind, FlowType::Made}] = amount;
    }
    return amounts;
}

void addWorkshopFlows(Amounts& amounts, const std::vector<protocol::FlowRow>& flows)
{
    for (const auto& [key, amount] : flows) {
        if (key.kind) {
            amounts[key] += amount;
        }
    }
}

/// In buildings and in hands. Nothing is dropped in this town.
std::int64_t lyingAbout(const World& world, GoodKind good)
{
    std::int64_t found = 0;
    for (const Building& building : world.state.buildings) {
        found += stockOf(world, world.state.buildings.idOf(building))[good];
    }
    for (const Citizen& citizen : world.state.citizens) {
        found += citizen.load.good == good ? citizen.load.amount : 0;
    }
    return found;
}

/// Names the first figure that is not as counted. Batches after the playhead are passed over.
std::string firstMismatch(const history::History& history, const std::vector<Batch>& batches)
{
    const World& world = history.world();
    const Tick now = history.now();
    const Tick newYear = Tick::of(now.value / ticksPerYear * ticksPerYear);
    for (const Building& building : world.state.buildings) {
        const BuildingId id = world.state.buildings.idOf(building);
        if (onCard(reports::thisYearOf(world, id), building.kind) != countedIn(batches, newYear, now, id) ||
            onCard(reports::lastYearOf(world, id), building.kind) != countedIn(batches, {}, newYear, id)) {
            return "the card of a " + (*world.rules)[building.kind].key;
        }
    }
    std::map<std::pair<Tick, Tick>, Amounts> years;
    for (const GoodRule& rule : world.rules->goods) {
        const GoodKind good = world.rules->goods.kindOf(rule);
        std::int64_t left = 0;
        for (const protocol::YearOfGood& year : reports::yearsOf(history, good)) {
            addWorkshopFlows(years[{year.from, year.to}], year.flows);
            for (const auto& [key, amount] : year.flows) {
                left += isSource(key.type) ? amount : -amount;
            }
        }
        if (left != lyingAbout(world, good)) {
            return "what the years leave of " + rule.key;
        }
    }
    for (const auto& [span, amounts] : years) {
        if (amounts != countedIn(batches, span.first, span.second)) {
            return "a year of the chronicle";
        }
    }
    const Ticks month = now.value / ticksPerMonth;
    Amounts expected = countedIn(batches, Tick::of((month - 1) * ticksPerMonth), Tick::of(month * ticksPerMonth));
    for (auto& entry : expected) {
        entry.second *= monthsPerYear;
    }
    Amounts arrows;
    addWorkshopFlows(arrows, reports::chainsOf(world, 1).flows);
    return arrows == expected ? "" : "the arrows of the map";
}

} // namespace

class IndependentCountTest : public QObject {
    Q_OBJECT

    const Tick m_beforeNewYear = Tick::of(months(11) + 4321);
    const Tick m_afterNewYear = Tick::of(months(13) + 777);
    play::Game m_game = workshops();
    std::vector<Batch> m_batches;

    play::Game copyOfGame() const
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("town.steading").toStdString();
        std::ignore = history::writeGameFile(path, m_game.history().toFile(history::Extent::AllBranches));
        return *play::Game::start({.load = path}, {.keyframeBytes = 16U << 20U});
    }

private slots:
    void initTestCase() { playCounting(m_game, m_afterNewYear - m_game.now(), m_batches); }

    void inPlay()
    {
        QCOMPARE_GE(countedIn(m_batches, {}, m_beforeNewYear).size(), 7U);
        QCOMPARE(firstMismatch(m_game.history(), m_batches), "");
        QCOMPARE_NE(firstMismatch(m_game.history(), {m_batches.begin() + 1, m_batches.end()}), "");
    }

    void afterALoadAndAtEachRewind()
    {
        play::Game game = copyOfGame();
        for (const Tick tick : {m_afterNewYear, Tick::of(ticksPerYear), Tick::of(ticksPerYear - 1), m_beforeNewYear}) {
            QVERIFY(game.history().seek(tick));
            QCOMPARE(firstMismatch(game.history(), m_batches), "");
        }
    }

    void onABranchAndBackOnTheFirst()
    {
        play::Game game = copyOfGame();
        QVERIFY(game.history().seek(m_beforeNewYear) && game.order(orders::SetPaused{{32, 25}, true}));
        std::vector<Batch> batches = m_batches;
        std::erase_if(batches, [&](const Batch& batch) { return batch.tick >= m_beforeNewYear; });
        playCounting(game, m_afterNewYear - game.now(), batches);
        QVERIFY(countedIn(batches, {}, m_afterNewYear) != countedIn(m_batches, {}, m_afterNewYear));
        QCOMPARE(firstMismatch(game.history(), batches), "");
        QVERIFY(game.history().switchBranch(0) && game.history().continueSeek(lastTick.value));
        QCOMPARE(firstMismatch(game.history(), m_batches), "");
    }

    void whenARecipeComesToMakeANewGood()
    {
        play::Game game = copyOfGame();
        QVERIFY(game.history().changeRules(
            withMod(*game.world().rules, "[goods.bark]\nname = 'Bark'\nstorage = 'bulk'\nweight = 1\nvalue = 1\n"
                                         "target = 900\n[recipes.firewood]\noutputs = { bark = 7 }\n")));
        QCOMPARE(firstMismatch(game.history(), m_batches), "");
        std::vector<Batch> batches = m_batches;
        playCounting(game, months(1), batches);
        QVERIFY(lyingAbout(game.world(), game.world().rules->goods.find("bark")) > 0);
        QCOMPARE(firstMismatch(game.history(), batches), "");
        QVERIFY(game.history().seek(m_beforeNewYear));
        QCOMPARE(firstMismatch(game.history(), batches), "");
    }
};

STEADING_SUITE(IndependentCountTest);

} // namespace steading::independent_count_test

#include "independent_count_test.moc"
