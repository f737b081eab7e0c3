#include "game/sim/orders/checks.h"

#include "game/base/text.h"
#include "game/world/queries.h"

namespace steading {

Cell cellNamedBy(const World& world, Cell cell)
{
    if (!onMap(world, cell) || buildingAt(world, cell))
        return cell;
    for (const Cell near : Area{cell, cell + Cell{2 * longestBuildingSide, 2}})
        if (const Building* building = buildingAt(world, near); building && building->area.min == cell)
            return building->footprint.middleCell();
    return cell;
}

CheckedOrder checkBuilding(const World& world, Cell cell,
                           const std::function<OrderFault(const Building&, const BuildingRule&)>& faultOf)
{
    const Building* building = buildingAt(world, cell);
    if (!building)
        return Refusal{onMap(world, cell) ? refusals::noBuilding : refusals::offMap, cell};
    if (const OrderFault fault = faultOf(*building, (*world.rules)[building->kind]))
        return Refusal{*fault, cell};
    return OrderPlan{building->area, building->door};
}

CheckedOrder planOfArea(const World& world, Area ordered, Angle angle)
{
    if (!angle.isInRange())
        return Refusal{refusals::badAmount, ordered.min};
    if (angle.isRight()) {
        const Area area = Area::between(ordered.min, ordered.max).within(mapArea(world));
        if (area.empty())
            return Refusal{refusals::offMap, ordered.min};
        return OrderPlan{area};
    }
    for (const Cell corner : {ordered.min, ordered.max})
        if (!onMap(world, corner))
            return Refusal{refusals::offMap, corner};
    const Footprint turnedArea = rectangleBetween(ordered.min, ordered.max, angle);
    return OrderPlan{.area = turnedArea.bounds().within(mapArea(world)), .footprint = turnedArea};
}

std::vector<Area> rowsOf(const OrderPlan& plan)
{
    std::vector<Area> rows;
    for (int y = plan.area.min.y; y <= plan.area.max.y; ++y) {
        const Area whole{Cell::at(plan.area.min.x, y), Cell::at(plan.area.max.x, y)};
        rows.push_back(plan.footprint ? plan.footprint->row(y).within(whole) : whole);
    }
    return rows;
}

CheckedOrder checkArea(const World& world, Area ordered, Angle angle, const std::function<bool(Cell)>& concerns)
{
    CheckedOrder plan = planOfArea(world, ordered, angle);
    if (!plan)
        return plan;
    for (const Area row : rowsOf(*plan))
        for (const Cell cell : row)
            if (concerns(cell))
                return plan;
    return Refusal{refusals::nothingThere, plan->area.centre()};
}

CheckedOrder checkName(const std::string& name)
{
    constexpr std::size_t longestName = 80;
    if (name.empty() || name.size() > longestName || std::ranges::any_of(name, isControlCharacter))
        return Refusal{refusals::badName};
    return OrderPlan{};
}

} // namespace steading
