// The figures of the town's calendar, stores, buildings and name.
#include "game/world/queries.h"
#include "game/world/town/levers.h"
#include "game/world/town/progress.h"

namespace steading {
namespace {

std::int64_t goodsSold(const World& world, std::size_t /*index*/)
{
    std::int64_t sold = 0;
    for (const Account& account : world.state.town.accounts.values)
        sold += account.sold;
    return sold;
}

std::int64_t finishedOfKind(const World& world, std::size_t kind)
{
    return std::ranges::count_if(buildingsOf(world, BuildingKind::of(kind)),
                                 [&](BuildingId id) { return world.state.buildings[id].stage == Stage::Finished; });
}

std::int64_t stagesOfKind(const World& world, std::size_t kind)
{
    int stages = 0;
    for (const BuildingId id : buildingsOf(world, BuildingKind::of(kind)))
        stages = std::max<int>(stages, world.state.buildings[id].tier);
    return stages;
}

std::int64_t beaconStages(const World& world, std::size_t /*index*/)
{
    std::int64_t stages = 0;
    for (const BuildingRule& rule : world.rules->buildings)
        if (rule.provides == Facility::Beacon)
            stages = std::max(stages, stagesOfKind(world, world.rules->buildings.kindOf(rule).index()));
    return stages;
}

std::int64_t openKinds(const World& world, std::size_t /*index*/)
{
    const Table<BuildingRule>& buildings = world.rules->buildings;
    return std::ranges::count_if(
        buildings, [&](const BuildingRule& rule) { return rule.buildable && isOpen(world, buildings.kindOf(rule)); });
}

std::int64_t entityCount(const World& world, std::size_t /*index*/)
{
    const State& state = world.state;
    return static_cast<std::int64_t>(state.citizens.size() + state.buildings.size() + state.features.size() +
                                     state.herds.size());
}

} // namespace

void registerTownFigures(Registry& registry)
{
    using Number = std::int64_t;
    using Of = const World&;
    const auto goods = [](const Rules& rules) { return rules.goods.keys(); };
    const auto buildings = [](const Rules& rules) { return rules.buildings.keys(); };
    auto& figures = registry.figures;
    figures.add("tick", {[](Of world, std::size_t) -> Number { return world.state.tick.value; }});
    figures.add("year", {[](Of world, std::size_t) -> Number { return yearOf(world.state.tick); }});
    figures.add("centre.0", {[](Of world, std::size_t) -> Number { return world.state.town.centre.x; }});
    figures.add("centre.1", {[](Of world, std::size_t) -> Number { return world.state.town.centre.y; }});
    figures.add("entities", {entityCount});
    figures.add("open", {openKinds});
    figures.add("years", {[](Of world, std::size_t) -> Number { return yearOf(world.state.tick) - 1; }});
    figures.add("month", {[](Of world, std::size_t) -> Number { return monthOf(world.state.tick); }});
    figures.add("rank", {[](Of world, std::size_t) -> Number { return world.state.town.progress.rank; }});
    figures.add("renown", {[](Of world, std::size_t) -> Number { return world.state.town.progress.renown; }});
    figures.add("months_of_food", {[](Of world, std::size_t) -> Number { return monthsOfFood(world); }});
    figures.add("seeds",
                {[](Of world, std::size_t) { return std::ranges::count(world.state.town.seeds.values, Flag{true}); }});
    figures.add("sold", {goodsSold});
    figures.add("stock.",
                {[](Of world, std::size_t good) { return world.state.town.accounts.values.at(good).held(); }, goods});
    figures.add("stored.",
                {[](Of world, std::size_t good) -> Number { return world.derived.stored.values.at(good); }, goods});
    figures.add("produced.",
                {[](Of world, std::size_t good) { return world.state.town.accounts.values.at(good).made; }, goods});
    figures.add("buildings.", {finishedOfKind, buildings});
    figures.add(
        "placed.",
        {[](Of world, std::size_t kind) { return std::ssize(buildingsOf(world, BuildingKind::of(kind))); }, buildings});
    figures.add("stages.", {stagesOfKind, buildings});
    figures.add("beacon_stages", {beaconStages});
    figures.add("effect.", {[](Of world, std::size_t effect) -> Number {
                                return isRunning(world, EffectKind::of(effect)) ? 1 : 0;
                            },
                            [](const Rules& rules) { return rules.effects.keys(); }});
}

} // namespace steading
