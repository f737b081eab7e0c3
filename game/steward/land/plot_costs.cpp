#include "game/steward/land/plot_costs.h"

#include "game/profile/zone.h"
#include "game/sim/systems/nature/wildlife.h"
#include "game/world/queries.h"

namespace steading {
namespace {

constexpr int leastRichness = 25;

/// How far from the middle it belongs, in cells.
int ringOf(const World& world, const BuildingRule& rule)
{
    const Rules& rules = *world.rules;
    // A town of rank needs the land round its middle for homes and workshops.
    const int fields = 34 + 11 * std::min(world.state.town.progress.highestRank - 1, 3);
    const int forService = rule.service ? rules[rule.service].outskirts : 0;
    return rule.isFarm() || rule.deposit > 0 ? std::max(forService, fields) : forService;
}

/// Less where others of its kind already work.
int shareOf(int worth, const World& world, const BuildingRule& rule, Cell at)
{
    const int apart = 18 * rule.radius;
    for (const BuildingId other : buildingsOf(world, world.rules->buildings.kindOf(rule))) {
        if (worth < leastRichness)
            break;
        if (const int distance = walkingDistance(at, world.state.buildings[other].door); distance < apart)
            worth = worth * distance / apart;
    }
    return worth;
}

int wildlifeRichness(const World& world, const BuildingRule& rule, Cell at, Area around)
{
    const WildlifeRule& quarry = (*world.rules)[rule.hunts];
    const auto richnessOf = [&](const auto& counts) {
        std::int64_t animals = 0;
        world.derived.herds.forEachIn(around.within(mapArea(world)), [&](HerdId id) {
            const Herd& herd = world.state.herds[id];
            animals += herd.kind == rule.hunts && counts(herd) ? herd.animals : 0;
        });
        const std::int64_t found = animals * 100 * quarry.cellsPerHerd * (quarry.swims ? 3 : 1);
        const std::int64_t worth = std::min<std::int64_t>(found / (quarry.herdSize * around.cellCount()), 1'000'000);
        return shareOf(static_cast<int>(worth), world, rule, at);
    };
    // Which herds will stay is costly to ask, and most places are too poor even if all do.
    if (richnessOf([](const Herd&) { return true; }) < leastRichness)
        return 0;
    return richnessOf([&](const Herd& herd) { return !isCrowdedOut(world, herd); });
}

/// From every second cell of every second row.
int woodlandRichness(const World& world, const BuildingRule& rule, Cell at, Area around)
{
    const Area part = around.within(mapArea(world));
    const int samples = (part.width() + 1) / 2 * ((part.height() + 1) / 2);
    const std::uint32_t region = world.derived.router->region(at);
    if (region == 0 || shareOf(samples * 100 * 4 / around.cellCount(), world, rule, at) < leastRichness)
        return 0;
    STEADING_COUNT("cells rated", samples);
    int woodland = 0;
    for (int y = part.min.y; y <= part.max.y; y += 2)
        for (int x = part.min.x; x <= part.max.x; x += 2)
            if (const Cell cell = Cell::at(x, y);
                !occupantsOf(world, cell).building && world.derived.router->region(cell) == region)
                woodland += world.rules->ground.cells[cell].woodland;
    return shareOf(woodland * 4 / around.cellCount(), world, rule, at);
}

/// Roughly the percentage of a good site's worth that lies in a hut's radius. It is exact from `leastRichness` up.
int richness(const World& world, const BuildingRule& rule, Cell at)
{
    const Area around = Area::around(at, rule.radius * 7 / 8);
    return rule.worksOn == WorksOn::Wildlife ? wildlifeRichness(world, rule, at, around)
                                             : woodlandRichness(world, rule, at, around);
}

} // namespace

bool isKeptAsWoods(const World& world, Cell at)
{
    constexpr int leastWoodland = 50;
    if (world.rules->ground.cells[at].woodland < leastWoodland)
        return false;
    return std::ranges::any_of(world.rules->buildings, [&](const BuildingRule& rule) {
        return rule.plants &&
               std::ranges::any_of(buildingsOf(world, world.rules->buildings.kindOf(rule)), [&](BuildingId id) {
                   return squaredDistance(at, world.state.buildings[id].area.centre()) <= rule.radius * rule.radius;
               });
    });
}

std::optional<int> costOfPlot(const World& world, const BuildingRule& rule, Cell at, Cell middle)
{
    STEADING_COUNT("plots rated", 1);
    constexpr int townRoom = 260;
    const int distance = walkingDistance(at, middle);
    if (rule.roams()) {
        const int worth = richness(world, rule, at);
        const int inTown = rule.siting == Siting::Anywhere ? 4 * std::max(townRoom - distance, 0) : 0;
        return worth >= leastRichness ? std::optional(distance + inTown - 8 * worth) : std::nullopt;
    }
    // A shelter is for those who work there.
    if (rule.siting == Siting::Anywhere && rule.provides != Facility::Meals && isKeptAsWoods(world, at))
        return std::nullopt;
    int cost = distance + 3 * std::max(ringOf(world, rule) * 10 - distance, 0);
    // Wells, markets and the like do more good apart.
    if (rule.radius > 0 || rule.service)
        for (const BuildingId other : buildingsOf(world, world.rules->buildings.kindOf(rule)))
            cost += 3 * std::max(260 - walkingDistance(at, world.state.buildings[other].door), 0);
    return cost;
}

bool hasLastingWorth(const BuildingRule& rule)
{
    return rule.worksOn != WorksOn::Wildlife;
}

int reachOfWorth(const Rules& rules, const BuildingRule& rule)
{
    if (rule.roams())
        return 2 * rule.radius;
    int reach = 0;
    for (const BuildingRule& hut : rules.buildings)
        reach = std::max(reach, hut.plants ? hut.radius : 0);
    return reach;
}

} // namespace steading
