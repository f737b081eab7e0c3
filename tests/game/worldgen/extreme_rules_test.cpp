#include "game/base/fields.h"
#include "game/base/text.h"
#include "game/sim/behaviours/registry.h"
#include "game/sim/tick.h"
#include "game/steward/steward.h"
#include "game/world/invariants.h"
#include "game/worldgen/start.h"
#include "tests/game/sim/random_orders.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <fmt/format.h>

namespace steading::extreme_rules_test {

/// Settings that can be made of any entry of a table. Those on one line go together.
struct Extremes {
    std::string_view table;
    std::vector<std::string> entries;
    std::vector<std::string_view> settings;
};

// clang-format off
const std::vector<std::string_view> ofBuildings{
    "beds = 0", "beds = 200", "shared = true", "solid = false", "solid = true", "buildable = false", "buildable = true",
    "unique = true", "size = [1, 1]\nmin_size = [1, 1]\nmax_size = [1, 1]", "siting = 'hillside'", "siting = 'shore'",
    "size = [24, 24]\nmin_size = [24, 24]\nmax_size = [24, 24]", "min_size = [1, 1]\nmax_size = [24, 24]", "cost = {}",
    "cost = { log = 10000 }", "build_seconds = 0\ncost = {}", "build_seconds = 1000000", "tiers = 20",
    "flammability = 500", "fuel_use = 0", "fuel_use = 1000", "comfort = -50", "capacity = 0\nstores = []",
    "capacity = 1", "capacity = 100\nstores = ['bulk', 'food', 'wares']", "capacity = 1000000\nstores = ['food']",
    "spoilage = 1000", "supplies = { log = 10000, bread = 10000 }", "radius = 1", "radius = 64", "posts = 50",
    "service = 'school'\nplaces = 1000", "service = 'trade'", "service = 'burial'", "service = 'shelter'",
    "service = 'healing'", "service = 'none'", "stint_seconds = 0", "deposit = 1", "first_at = 1\none_per = 1",
    "work = 'craft'\nprofession = 'smith'\nposts = 3\nrecipes = ['firewood']", "gathers = 'iron'\nplants = true",
    "work = 'herd'\nsolid = false\nprofession = 'herder'\nposts = 1\nstint_seconds = 1"};
const std::vector<std::string_view> ofGoods{
    "weight = 1", "weight = 100", "value = 1000", "spoilage = 100", "target = 0", "target = 1000000",
    "target_per_head = 10000", "storage = 'bulk'", "storage = 'food'", "use = 'food'\ngroup = 'fruit'", "use = 'none'",
    "use = 'fuel'\nquality = 1", "use = 'tool'\nquality = 1000\nlasts = 1", "use = 'coat'\nquality = 95\nlasts = 1"};
const std::vector<std::string_view> ofFeatures{
    "type = 'pile'", "type = 'stump'", "type = 'tree'\nyields = { log = 255 }\nshare = 1000", "share = 0", "seconds = 0",
    "type = 'herb'\nyields = { herbs = 1 }\nshare = 1000", "grow_months = 0", "grow_months = 250", "life_months = 1"};
const std::vector<std::string_view> ofJobs{
    "steps = ['finish']", "steps = ['take']", "steps = ['put', 'take', 'put', 'finish']", "steps = ['stay']",
    "steps = ['take', 'go_to_source', 'go_to_site', 'go_to_spot', 'work', 'work', 'finish']", "seconds = 0"};
const std::vector<std::string> tasks{
    "haul", "stow", "clear", "pave", "build", "demolish", "gather", "plant", "hunt", "craft", "sow", "herd", "serve",
    "eat", "warm", "equip", "study", "rest", "stroll"};

std::vector<Extremes> extremesOf(const Rules& rules)
{
    return {
        {"buildings", rules.buildings.keys(), ofBuildings},
        {"buildings", rules.buildings.keys(), ofBuildings},
        {"buildings", {"cart", "cottage", "stone_house", "barn", "stockpile"}, ofBuildings},
        {"goods", rules.goods.keys(), ofGoods},
        {"features", rules.features.keys(), ofFeatures},
        {"jobs", tasks, ofJobs},
        {"roads", rules.roads.keys(), {"step_cost = 2", "step_cost = 20", "bridge = true", "bridge = false", "seconds = 0"}},
        {"recipes", rules.recipes.keys(), {"inputs = {}", "outputs = { log = 1000, ale = 1000 }", "seconds = 0"}},
        {"crops", rules.crops.keys(), {"yields = { log = 100 }", "grow_months = 1", "soil_change = 100", "bears_after_years = 15"}},
        {"livestock", rules.livestock.keys(), {"cells_each = 1", "cells_each = 100", "breeding = 1000", "produce = {}"}},
        {"wildlife", rules.wildlife.keys(), {"herd_size = 2", "herd_size = 1000", "cells_per_herd = 25", "cells_per_herd = 100000", "swims = true", "swims = false"}},
        {"climates", {"fair"}, {"summer = -50\nwinter = -50\nswing = 20", "summer = 50\nwinter = 50", "wetness = 100"}},
        {"starts", {"normal"}, {"families = 1\nchildren = 400", "families = 100", "goods = {}", "goods = { log = 20000 }"}}};
}
// clang-format on

template <class List>
const auto& anyOf(const List& list, RandomStream& random)
{
    return list[static_cast<std::size_t>(random.below(static_cast<int>(list.size())))];
}

/// A few of the numbers of one table of the tuning, each at one end of its range.
template <class Tuning>
std::string extremeTuning(std::string_view table, int most, RandomStream& random)
{
    std::string text = fmt::format("[{}]\n", table);
    boost::mp11::mp_for_each<FieldsOf<Tuning>>([&](auto field) {
        if (random.chance(1, 6))
            text += fmt::format("{} = {}\n", snakeCase(field.name), random.chance(1, 2) ? 1 : most);
    });
    return text;
}

/// Settings that the rules refuse are left out.
std::string extremeMod(const std::vector<Extremes>& extremes, RandomStream& random)
{
    std::string mod = extremeTuning<BodyTuning>("body", 255, random);
    mod = rulesOf({.ownRules = {"mod.toml", mod}}) ? mod : "";
    mod += extremeTuning<LifeTuning>("life", 250, random);
    mod += extremeTuning<TownTuning>("town", 1000, random);
    for (int tries = 0; tries < 20; ++tries) {
        const Extremes& among = anyOf(extremes, random);
        const std::string& entry = anyOf(among.entries, random);
        const std::string more = fmt::format("{}[{}.{}]\n{}\n", mod, among.table, entry, anyOf(among.settings, random));
        mod = rulesOf({.ownRules = {"mod.toml", more}}) ? more : mod;
    }
    return mod;
}

/// Founds a town and lets the steward and chance play it. Returns the first fault, or nothing.
std::string faultUnder(const std::string& mod, std::optional<TownSize> town, std::uint64_t seed, Ticks ticks)
{
    Result<World> world = foundWorld({.seed = seed, .town = town, .ownRules = {"mod.toml", mod}}, 1);
    if (!world)
        return world.error().english();
    RandomStream random = RandomStream::of(seed, 1);
    for (Ticks tick = 0; tick <= ticks; ++tick) {
        if (tick % 1000 == 0) {
            if (const Result<> sound = checkInvariants(*world); !sound)
                return fmt::format("at tick {}, {}", tick, sound.error().english());
            std::ignore = giveOrder(*world, randomOrder(*world, random));
        }
        for (const Command& order : stewardOrders(*world))
            std::ignore = giveOrder(*world, order);
        runTick(*world);
    }
    return {};
}

class ExtremeRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aModThatOnceBrokeATownPlaysSoundly_data()
    {
        QTest::addColumn<QString>("mod");
        QTest::newRow("no beds") << "[buildings.cottage]\nbeds = 0\n[buildings.stone_house]\nbeds = 0";
        QTest::newRow("piles that grow") << "[features.pile]\ntype = 'tree'\nyields = { log = 1 }\nshare = 9";
    }

    void aModThatOnceBrokeATownPlaysSoundly()
    {
        QFETCH(const QString, mod);
        QCOMPARE(faultUnder(mod.toStdString(), std::nullopt, 1, 3000), "");
        QCOMPARE(faultUnder(mod.toStdString(), TownSize::Medium, 1, 3000), "");
    }

    void noModThatTheRulesAcceptLeadsToAnUnsoundTown()
    {
        const std::vector<Extremes> extremes = extremesOf(*loadRules());
        for (int round = 0; round < roundsToRun(8); ++round) {
            const auto seed = static_cast<std::uint64_t>(round);
            RandomStream random = RandomStream::of(seed, 2);
            const std::string mod = extremeMod(extremes, random);
            const std::string fault =
                faultUnder(mod, round % 2 == 0 ? std::nullopt : std::optional(TownSize::Small), seed, 20'000);
            QVERIFY2(fault.empty() || fault == "the land has no room for a ready-made town",
                     fmt::format("round {}: {}, under\n{}", round, fault, mod).c_str());
        }
    }
};
STEADING_SUITE(ExtremeRulesTest);

} // namespace steading::extreme_rules_test

#include "extreme_rules_test.moc"
