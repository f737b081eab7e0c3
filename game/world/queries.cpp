#include "game/world/queries.h"

#include "game/rules/waterways.h"
#include "game/world/region/trade_stock.h"
#include "game/world/town/great_works.h"

#include <algorithm>
#include <utility>

namespace steading {
namespace {

constexpr std::array<std::uint8_t, enumSize<Terrain>> terrainCosts{openGroundCost, openGroundCost, 14, 0, 0, 0};
constexpr std::array<std::uint8_t, enumSize<Footing>> footingCosts{0, openGroundCost, 14, 30};

Point between(Cell from, Cell to, Ticks done, Ticks whole)
{
    const Point start = Point::centreOf(from);
    const Ticks part = std::clamp<Ticks>(done, 0, whole) * Point::perCell;
    return {start.x + static_cast<int>((to.x - from.x) * part / whole),
            start.y + static_cast<int>((to.y - from.y) * part / whole)};
}

} // namespace

const Building* buildingAt(const World& world, Cell cell)
{
    return onMap(world, cell) ? world.state.buildings.find(occupantsOf(world, cell).building) : nullptr;
}

bool isHeldForMove(const World& world, Cell cell)
{
    const Building* building = world.state.buildingParts.move.owners.empty() ? nullptr : buildingAt(world, cell);
    return building && !building->footprint.covers(cell);
}

bool blocksTheWay(const Rules& rules, const Building& building)
{
    return rules[building.kind].solid && building.stage != Stage::Clearing;
}

bool isCliff(const Rules& rules, const State& state, Cell cell)
{
    return rules.ground.cells[cell].terrain == Terrain::Cliff && state.shaped.footing[cell] == Footing::AsGenerated;
}

std::uint8_t openStepCost(const Rules& rules, const State& state, Cell cell)
{
    if (const RoadKind road = state.surface[cell].road)
        return static_cast<std::uint8_t>(rules[road].stepCost);
    const SparseGrid<Footing>& shaped = state.shaped.footing;
    const Footing footing = shaped.patches.empty() ? Footing::AsGenerated : shaped[cell];
    return footing == Footing::AsGenerated ? terrainCosts[indexOf(rules.ground.cells[cell].terrain)]
                                           : footingCosts[indexOf(footing)];
}

Grid<std::uint8_t> stepCosts(const Rules& rules, const State& state)
{
    auto costs = Grid<std::uint8_t>::filled(state.surface.width, state.surface.height);
    for (const Cell cell : costs.area())
        costs[cell] = openStepCost(rules, state, cell);
    for (const Building& building : state.buildings)
        if (blocksTheWay(rules, building))
            for (const Cell cell : building.footprint.cells())
                costs[cell] = 0;
    return costs;
}

std::optional<Cell> nearestPassable(const World& world, Cell cell, int reach)
{
    return searchOutwards(world, cell, reach, [&](Cell candidate) { return passable(world, candidate); });
}

int capacityOf(const Rules& rules, const Building& building)
{
    const BuildingRule& rule = rules[building.kind];
    return rule.capacity * (rule.dragged() ? building.footprint.size.x * building.footprint.size.y : 1);
}

bool isHeated(const World& world, const Building& building)
{
    if ((*world.rules)[building.kind].fuelUse == 0 || !building.inUse())
        return false;
    const BuildingId id = world.state.buildings.idOf(building);
    const auto inStock = [&](GoodKind fuel) { return stockOf(world, id)[fuel] > 0; };
    return std::ranges::any_of(world.rules->goodsFor(Use::Fuel), inStock) ||
           world.state.buildingParts.embers.valueOf(id) > 0;
}

int mostPosts(const Rules& rules, const Building& building)
{
    const BuildingRule& rule = rules[building.kind];
    const int usualCells = rule.size.x * rule.size.y;
    const Cell size = building.footprint.size;
    return std::min(2 * rule.posts * ((size.x * size.y + usualCells - 1) / usualCells), 200);
}

Ticks workToRaise(const Rules& rules, const Building& building)
{
    const StageRule* stage = presentStageOf(rules, building);
    return stage ? stage->work / std::ssize(stage->courses) : rules[building.kind].buildWork;
}

Ticks workToDemolish(const Rules& rules, const Building& building)
{
    return std::min(workToRaise(rules, building) / 3, 300 * ticksPerSecond);
}

Ticks workToMove(const Rules& rules, const Building& building)
{
    constexpr Ticks toCarryAStore = 60 * ticksPerSecond;
    const BuildingRule& rule = rules[building.kind];
    if (building.stage != Stage::Finished)
        return 0;
    return std::max<Ticks>(rule.buildWork * rule.tiers / 2, rule.isStore() ? toCarryAStore : 0);
}

bool isWorkedOut(const World& world, const Building& building)
{
    const int deposit = (*world.rules)[building.kind].deposit;
    return deposit > 0 && std::cmp_greater_equal(
                              world.state.buildingParts.batches.valueOf(world.state.buildings.idOf(building)), deposit);
}

int grazingLimit(const World& world, const Building& pasture)
{
    const LivestockKind kind = farmOf(world, pasture).livestock;
    return kind ? std::max(3, pasture.footprint.size.x * pasture.footprint.size.y / (*world.rules)[kind].cellsEach) : 0;
}

int storedFor(const World& world, Use use)
{
    int total = 0;
    for (const GoodKind good : world.rules->goodsFor(use))
        total += world.derived.stored[good];
    return total;
}

std::int64_t targetOf(const World& world, GoodKind good)
{
    const Policy& policy = world.state.town.policies[good];
    return std::int64_t{policy.target} * (policy.basis == TargetBasis::PerHead ? population(world) : 1) +
           setAsideForTrade(world, good);
}

bool targetMet(const World& world, GoodKind good)
{
    return world.derived.stored[good] >= targetOf(world, good);
}

int postsOf(const World& world, ProfessionKind profession)
{
    int posts = 0;
    for (const BuildingRule& rule : world.rules->buildings) {
        if (rule.profession != profession)
            continue;
        for (const BuildingId id : buildingsOf(world, world.rules->buildings.kindOf(rule)))
            if (const Building& building = world.state.buildings[id]; building.inUse() && !building.paused)
                posts += building.posts;
    }
    return posts;
}

bool anyoneServes(const World& world, Facility facility)
{
    return std::ranges::any_of(world.rules->buildings, [&](const BuildingRule& rule) {
        return rule.provides == facility && rule.profession && !workersOf(world, rule.profession).empty();
    });
}

int shortfall(const World& world, BuildingId id, Goods wanted)
{
    return wanted.amount - available(world, id, wanted.good) - tallyOf(world, id).expected[wanted.good];
}

std::optional<Point> boatPosition(const World& world, Tick tick)
{
    const Merchant& merchant = world.state.town.merchant;
    if (merchant.voyage == Voyage::Away)
        return std::nullopt;
    const BoatWay way(world.rules->ground, merchant.berth);
    const Ticks from = merchant.voyage == Voyage::Coming ? 0 : way.stepsIn();
    const Ticks to = way.stepsIn() + (merchant.voyage == Voyage::Leaving ? way.stepsOut() : 0);
    const Ticks whole = std::max<Ticks>(merchant.until - merchant.since, 1);
    const Ticks along = from * whole + (to - from) * std::clamp<Ticks>(tick - merchant.since, 0, whole);
    return between(way.after(along / whole), way.after(along / whole + 1), along % whole, whole);
}

Point positionOf(const Herd& herd, Tick tick)
{
    return between(herd.from, herd.cell, tick - herd.moved, herdStride);
}

} // namespace steading
