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

CheckedOrder checkArea(const World& world, Area ordered, const std::function<bool(Cell)>& concerns)
{
    const Area area = Area::between(ordered.min, ordered.max).within(mapArea(world));
    if (area.empty())
        return Refusal{refusals::offMap, ordered.min};
    for (const Cell cell : area)
        if (concerns(cell))
            return OrderPlan{area};
    return Refusal{refusals::nothingThere, area.centre()};
}

CheckedOrder checkName(const std::string& name)
{
    constexpr std::size_t longestName = 80;
    if (name.empty() || name.size() > longestName || std::ranges::any_of(name, isControlCharacter))
        return Refusal{refusals::badName};
    return OrderPlan{};
}

} // namespace steading
