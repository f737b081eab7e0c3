// The figures of the town's hardships and upkeep.
#include "game/world/hardships/pressure.h"
#include "game/world/hardships/readiness.h"

namespace steading {
namespace {

const Hardships& hardshipsOf(const World& world)
{
    return world.state.town.hardships;
}

template <bool Begun>
std::int64_t anyIsPresent(const World& world, std::size_t /*index*/)
{
    return hardshipsOf(world).present.kind && hardshipsOf(world).present.begun == Begun ? 1 : 0;
}

template <bool Begun>
std::int64_t isPresent(const World& world, std::size_t kind)
{
    return hardshipsOf(world).present.kind == HardshipKind::of(kind) ? anyIsPresent<Begun>(world, 0) : 0;
}

std::int64_t wornBuildings(const World& world, std::size_t /*index*/)
{
    return std::ranges::count_if(world.state.buildingParts.upkeep.parts,
                                 [&](Upkeep upkeep) { return upkeep.wear >= world.rules->upkeep.wornAt; });
}

} // namespace

void registerHardshipFigures(Registry& registry)
{
    using Of = const World&;
    const auto hardships = [](const Rules& rules) { return rules.hardships.keys(); };
    auto& figures = registry.figures;
    figures.add("hardships", {[](Of world, std::size_t) { return hardshipsBegun(world); }});
    figures.add("hardships.",
                {[](Of world, std::size_t kind) -> std::int64_t { return hardshipsOf(world).begun.values.at(kind); },
                 hardships});
    figures.add("hardships_come_through",
                {[](Of world, std::size_t) -> std::int64_t { return hardshipsOf(world).comeThrough; }});
    figures.add("in_hardship", {anyIsPresent<true>});
    figures.add("hardship.", {isPresent<true>, hardships});
    figures.add("under_omen", {anyIsPresent<false>});
    figures.add("omen.", {isPresent<false>, hardships});
    figures.add("calm", {[](Of world, std::size_t) -> std::int64_t { return isCalm(world) ? 1 : 0; }});
    figures.add("months_of_fuel", {[](Of world, std::size_t) -> std::int64_t { return monthsOfFuel(world); }});
    figures.add("worn_buildings", {wornBuildings});
    figures.add("buildings_lost",
                {[](Of world, std::size_t) -> std::int64_t { return hardshipsOf(world).buildingsLost; }});
}

} // namespace steading
