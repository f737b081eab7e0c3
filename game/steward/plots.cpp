#include "game/steward/plots.h"

#include "game/profile/zone.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/nature/wildlife.h"
#include "game/world/queries.h"

namespace steading {
namespace {

constexpr int blockSide = blockPitch - 1;

int offStreet(int from)
{
    return (from % blockPitch + blockPitch) % blockPitch;
}

/// How far from the middle it belongs, in cells.
int ringOf(const Rules& rules, const BuildingRule& rule)
{
    constexpr int fields = 34;
    const int forService = rule.service ? rules[rule.service].outskirts : 0;
    return rule.isFarm() || rule.deposit > 0 ? std::max(forService, fields) : forService;
}

/// Roughly the percentage of a good site's worth that lies in a hut's radius, less where others of its kind already
/// work.
int richness(const World& world, const BuildingRule& rule, Cell at)
{
    const Rules& rules = *world.rules;
    const Area around = Area::around(at, rule.radius * 7 / 8);
    int worth = 0;
    if (rule.worksOn == WorksOn::Wildlife) {
        const WildlifeRule& quarry = rules[rule.hunts];
        world.derived.herds.forEachIn(around.within(mapArea(world)), [&](HerdId id) {
            const Herd& herd = world.state.herds[id];
            worth += herd.kind == rule.hunts && !isCrowdedOut(world, herd) ? herd.animals : 0;
        });
        const std::int64_t found = std::int64_t{worth} * 100 * quarry.cellsPerHerd * (quarry.swims ? 3 : 1);
        worth = static_cast<int>(std::min<std::int64_t>(found / (quarry.herdSize * around.cellCount()), 1'000'000));
    } else {
        const Area part = around.within(mapArea(world));
        for (int y = part.min.y; y <= part.max.y; y += 2)
            for (int x = part.min.x; x <= part.max.x; x += 2)
                if (const Cell cell = Cell::at(x, y); !occupantsOf(world, cell).building && connected(world, at, cell))
                    worth += rules.ground.cells[cell].woodland;
        worth = worth * 4 / around.cellCount();
    }
    for (const BuildingId other : buildingsOf(world, rules.buildings.kindOf(rule)))
        worth = worth * std::min(walkingDistance(at, world.state.buildings[other].door), 18 * rule.radius) /
                (18 * rule.radius);
    return worth;
}

/// Lower is better; none if it is no good at all.
std::optional<int> costAt(const World& world, const BuildingRule& rule, Cell at, Cell middle)
{
    constexpr int leastRichness = 25;
    constexpr int townRoom = 260;
    const int distance = walkingDistance(at, middle);
    if (rule.roams()) {
        const int worth = richness(world, rule, at);
        const int inTown = rule.siting == Siting::Anywhere ? 4 * std::max(townRoom - distance, 0) : 0;
        return worth >= leastRichness ? std::optional(distance + inTown - 8 * worth) : std::nullopt;
    }
    int cost = distance + 3 * std::max(ringOf(*world.rules, rule) * 10 - distance, 0);
    // Wells, markets and the like do more good apart.
    if (rule.radius > 0 || rule.service)
        for (const BuildingId other : buildingsOf(world, world.rules->buildings.kindOf(rule)))
            cost += 3 * std::max(260 - walkingDistance(at, world.state.buildings[other].door), 0);
    return cost;
}

/// Legal, and with a gap all round that a fire must jump.
bool suits(const World& world, const orders::Build& order)
{
    const Area area = footprintOf(*world.rules, order).area;
    if (!onMap(world, area.min) || !onMap(world, area.max) || occupantsOf(world, area.centre()).building)
        return false;
    if (!checkSite(world, order))
        return false;
    for (const Cell cell : area.grown(1))
        if (buildingAt(world, cell))
            return false;
    return true;
}

/// With its door on one of the block's streets, those towards the middle first.
template <class Accepts>
std::optional<orders::Build> fitInBlock(const World& world, const BuildingRule& rule, Cell corner, Cell from,
                                        const Accepts& accepts)
{
    const bool fillsBlock = rule.isFarm();
    const Cell size = fillsBlock && rule.dragged()
                          ? Cell::at(std::min<int>(blockSide, rule.maxSize.x), std::min<int>(blockSide, rule.maxSize.y))
                          : Cell{};
    const bool north = corner.y < from.y;
    const bool west = corner.x < from.x;
    using enum Facing;
    for (const Facing facing : {north ? South : North, north ? North : South, west ? East : West, west ? West : East}) {
        orders::Build order{world.rules->buildings.kindOf(rule), {}, facing, size};
        const Area shape = footprintOf(*world.rules, order).area;
        const Cell slack = Cell::at(blockSide - shape.width(), blockSide - shape.height());
        const bool alongX = facing == South || facing == North;
        const int room = alongX ? slack.x : slack.y;
        for (int step = 0; step <= room; ++step) {
            const int along = (alongX ? west : north) ? room - step : step;
            order.corner = corner + (alongX ? Cell::at(along, facing == South ? slack.y : 0)
                                            : Cell::at(facing == East ? slack.x : 0, along));
            if (suits(world, order) && accepts(footprintOf(*world.rules, order)))
                return order;
        }
    }
    return std::nullopt;
}

/// Anywhere in the block and facing any way, for what must suit the shore or the slope.
template <class Accepts>
std::optional<orders::Build> fitToLand(const World& world, const BuildingRule& rule, Cell corner,
                                       const Accepts& accepts)
{
    const Area block = Area{corner, corner + Cell{blockSide, blockSide}}.within(mapArea(world));
    bool promising = rule.siting == Siting::Hillside;
    for (const Cell cell : block.grown(8).within(mapArea(world)))
        promising = promising || isWater(world.rules->ground.cells[cell].terrain);
    if (!promising)
        return std::nullopt;
    for (const Cell cell : block)
        for (std::size_t turn = 0; turn < enumSize<Facing>; ++turn)
            if (const orders::Build order{world.rules->buildings.kindOf(rule), cell, static_cast<Facing>(turn)};
                suits(world, order) && accepts(footprintOf(*world.rules, order)))
                return order;
    return std::nullopt;
}

} // namespace

std::optional<orders::Build> findPlot(const World& world, BuildingKind kind, Cell middle, int reach)
{
    STEADING_ZONE("find plot");
    const BuildingRule& rule = (*world.rules)[kind];
    const Cell centre = world.state.town.centre;
    const Cell crossing = middle - Cell::at(offStreet(middle.x - centre.x), offStreet(middle.y - centre.y));
    const Cell from = nearestPassable(world, middle, reach).value_or(middle);
    if (rule.unique && !buildingsOf(world, kind).empty())
        return std::nullopt;

    std::vector<std::pair<int, Cell>> blocks;
    for (const Cell block : Area::around({}, reach / blockPitch + 1)) {
        const Cell corner = crossing + Cell::at(block.x * blockPitch + 1, block.y * blockPitch + 1);
        const Cell heart = corner + Cell{blockSide / 2, blockSide / 2};
        if (onMap(world, heart) && walkingDistance(heart, middle) <= reach * 10)
            if (const std::optional<int> cost = costAt(world, rule, heart, middle))
                blocks.emplace_back(*cost, corner);
    }
    std::ranges::sort(blocks);
    const auto reachable = [&](const Footprint& place) { return connected(world, from, place.door); };
    for (const auto& [cost, corner] : blocks)
        if (const auto order = rule.siting == Siting::Anywhere ? fitInBlock(world, rule, corner, from, reachable)
                                                               : fitToLand(world, rule, corner, reachable))
            return order;
    return std::nullopt;
}

std::optional<orders::Build> plotInBlock(const World& world, BuildingKind kind, Cell corner, Cell middle)
{
    const BuildingRule& rule = (*world.rules)[kind];
    const Area block{corner, corner + Cell{blockSide - 1, blockSide - 1}};
    const auto inside = [&](const Footprint& place) { return place.area.within(block) == place.area; };
    if (rule.unique && !buildingsOf(world, kind).empty())
        return std::nullopt;
    return rule.siting == Siting::Anywhere ? fitInBlock(world, rule, corner, middle, inside)
                                           : fitToLand(world, rule, corner, inside);
}

std::vector<Cell> streetsTo(const World& world, Cell door, Cell crossing)
{
    const Cell centre = world.state.town.centre;
    if (offStreet(door.y - centre.y) == 0)
        return {door, {crossing.x, door.y}, crossing};
    if (offStreet(door.x - centre.x) == 0)
        return {door, {door.x, crossing.y}, crossing};
    return {};
}

} // namespace steading
