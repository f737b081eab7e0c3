#include "game/world/hardships/pressure.h"

#include <numeric>

namespace steading {

const PressureRule* pressureOf(const World& world)
{
    const PressureKind kind = world.state.town.hardships.pressure;
    return kind ? &(*world.rules)[kind] : nullptr;
}

bool isCalm(const World& world)
{
    const PressureRule* pressure = pressureOf(world);
    return !pressure || pressure->monthsBetween == 0;
}

bool isPastGrace(const World& world)
{
    const PressureRule* pressure = pressureOf(world);
    return pressure && world.state.tick - world.state.town.hardships.since >= pressure->graceYears * ticksPerYear;
}

const HardshipRule* hardshipOf(const World& world)
{
    const HardshipKind kind = world.state.town.hardships.present.kind;
    return kind ? &(*world.rules)[kind] : nullptr;
}

Hardship latestHardship(const World& world)
{
    const Hardships& hardships = world.state.town.hardships;
    const bool isFresh = world.state.tick - hardships.last.ends < ticksPerYear / 2;
    return !hardships.present.kind && isFresh ? hardships.last : hardships.present;
}

HardshipKind hardshipBehind(const World& world, DeathCause cause)
{
    const Hardship hardship = latestHardship(world);
    const bool kills =
        hardship.kind && hardship.begun && std::ranges::count((*world.rules)[hardship.kind].kills, cause) > 0;
    return kills ? hardship.kind : HardshipKind{};
}

int usualStrength(const World& world)
{
    const PressureRule* pressure = pressureOf(world);
    const int ranksGained = world.state.town.progress.rank - 1;
    return pressure ? std::min(pressure->strength + ranksGained * pressure->strengthPerRank, greatestStrength) : 100;
}

std::int64_t hardshipsBegun(const World& world)
{
    const std::vector<std::uint32_t>& begun = world.state.town.hardships.begun.values;
    return std::accumulate(begun.begin(), begun.end(), std::int64_t{0});
}

Losses lossesOf(const World& world)
{
    const Census& census = world.state.town.census;
    const std::uint32_t deaths = std::accumulate(census.deaths.begin(), census.deaths.end(), 0U);
    return {deaths - census.deaths[indexOf(DeathCause::OldAge)], census.departures,
            world.state.town.hardships.buildingsLost};
}

Losses lossesIn(const World& world, const Hardship& hardship)
{
    const Losses now = lossesOf(world);
    const Losses& before = hardship.begun ? hardship.lostBefore : now;
    const auto since = [&](std::uint32_t Losses::* count) { return now.*count - std::min(before.*count, now.*count); };
    return {since(&Losses::dead), since(&Losses::departed), since(&Losses::buildings)};
}

bool cameThrough(const Hardship& hardship, Losses lost)
{
    return std::int64_t{lost.dead} * 20 <= hardship.people;
}

int renownFor(const HardshipRule& rule, const Hardship& hardship)
{
    return rule.renown * hardship.strength / 100;
}

} // namespace steading
