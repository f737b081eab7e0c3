#include "game/sim/orders/land/road_cells.h"

#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/edit/places.h"
#include "game/world/edit/roadways.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"

#include <algorithm>
#include <set>

namespace steading {

std::optional<Message> faultOfRoadKind(const Rules& rules, RoadKind kind)
{
    if (!kind)
        return refusals::unknownKind;
    if (rules[kind].sort != RoadSort::Paving)
        return MessageKey{"that is neither a road nor a bridge"};
    return std::nullopt;
}

std::optional<MessageKey> faultOfRoad(const World& world, RoadKind kind, Cell cell)
{
    const Terrain terrain = world.rules->ground.cells[cell].terrain;
    const Occupants& here = occupantsOf(world, cell);
    if (here.building)
        return refusals::occupied;
    if (isCliff(world, cell))
        return refusals::tooSteep;
    if (isWater(terrain) != (*world.rules)[kind].bridge)
        return isWater(terrain) ? refusals::onWater : refusals::nothingThere;
    const RoadKind present = world.state.surface[cell].road;
    const bool asGood = present && (*world.rules)[present].stepCost <= (*world.rules)[kind].stepCost;
    return here.roadwork || asGood || tunnelAt(world.state, cell) ? std::optional(refusals::onRoad) : std::nullopt;
}

bool releasesCrossing(const World& world, const Roadwork& pattern, Cell cell)
{
    const Rules& rules = *world.rules;
    const Roadwork* work = roadworkAt(world, cell);
    return !pattern.planned && work && work->planned && rules[work->kind].sort == RoadSort::Paving &&
           rules[work->kind].bridge == rules[pattern.kind].bridge;
}

RoadKind crossingFor(const Rules& rules, RoadKind kind)
{
    if (rules[kind].bridge)
        return kind;
    const auto misfitOf = [&](const RoadRule& bridge) {
        const int slower = bridge.stepCost - rules[kind].stepCost;
        return std::pair(slower > 0, std::abs(slower));
    };
    const RoadRule* best = nullptr;
    for (const RoadRule& rule : rules.roads)
        if (rule.bridge && rule.sort == RoadSort::Paving && (!best || misfitOf(rule) < misfitOf(*best)))
            best = &rule;
    return best ? rules.roads.kindOf(*best) : RoadKind{};
}

std::vector<Cell> cellsOfRoad(const World& world, const Curve& curve)
{
    const std::vector<Cell> crossed = cellsOf(curve);
    const auto gapTo = [&](Cell cell) {
        return distanceBetween(Point::centreOf(cell), nearestOn(curve, Point::centreOf(cell)).on);
    };
    std::vector<Cell> cells;
    std::set<Cell> listed;
    const auto take = [&](Cell cell) {
        if (onMap(world, cell) && listed.insert(cell).second)
            cells.push_back(cell);
    };
    for (std::size_t index = 0; index < crossed.size(); ++index) {
        take(crossed[index]);
        if (index == 0 || index + 1 == crossed.size())
            continue;
        const Cell before = crossed[index - 1];
        const Cell after = crossed[index + 1];
        const Cell corner = before + after - crossed[index];
        // Of two turns running, only the one that strays further is cut.
        if (before.x != after.x && before.y != after.y && onMap(world, corner) &&
            isWater(world.rules->ground.cells[corner].terrain) && gapTo(crossed[index]) > gapTo(before) &&
            gapTo(crossed[index]) >= gapTo(after))
            take(corner);
    }
    return cells;
}

RoadKind kindOnCell(const Rules& rules, RoadKind kind, Cell cell)
{
    const RoadKind crossing = isWater(rules.ground.cells[cell].terrain) ? crossingFor(rules, kind) : kind;
    return crossing ? crossing : kind;
}

void addRoadCost(OrderPlan& plan, const RoadRule& rule, int times)
{
    if (!rule.cost.good)
        return;
    if (const auto listed = std::ranges::find(plan.cost, rule.cost.good, &Goods::good); listed != plan.cost.end())
        listed->amount += rule.cost.amount * times;
    else
        plan.cost.push_back({rule.cost.good, rule.cost.amount * times});
}

void planRoad(World& world, const Roadwork& pattern, const std::vector<Cell>& cells, const std::optional<Curve>& curve)
{
    std::vector<Cell> bare;
    for (const Cell cell : cells) {
        if (roadworkAt(world, cell)) {
            setPlanned(world, cell, false);
            continue;
        }
        if (!world.state.surface[cell].road)
            bare.push_back(cell);
        addRoadwork(world,
                    {.cell = cell, .kind = kindOnCell(*world.rules, pattern.kind, cell), .planned = pattern.planned});
        markInTheWay(world, cell, !pattern.planned);
    }
    if (curve)
        rememberCurve(world, *curve, bare);
}

} // namespace steading
