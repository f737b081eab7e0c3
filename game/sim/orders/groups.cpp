#include "game/sim/orders/groups.h"

#include "game/sim/orders/land/road_cells.h"
#include "game/sim/orders/siting.h"
#include "game/sim/orders/undo/cover.h"

#include <set>

namespace steading {
namespace {

void addCost(std::vector<Goods>& total, Goods more)
{
    if (const auto known = std::ranges::find(total, more.good, &Goods::good); known != total.end())
        known->amount += more.amount;
    else
        total.push_back(more);
}

void addArea(OrderPlan& plan, Area area)
{
    plan.area = plan.area.empty() ? area : spanning(plan.area, area);
}

/// The cells of it that no member and no earlier road has `taken`.
void addRoad(OrderPlan& plan, const Rules& rules, RoadKind kind, const OrderPlan& road, std::set<Cell>& taken)
{
    for (const Cell cell : road.cells) {
        if (!taken.insert(cell).second)
            continue;
        plan.cells.push_back(cell);
        addArea(plan, {cell, cell});
        addRoadCost(plan, rules[kindOnCell(rules, kind, cell)], 1);
    }
}

} // namespace

std::vector<MemberPlan> membersOf(const World& world, const orders::BuildGroup& group)
{
    std::vector<MemberPlan> members;
    Assumed assumed;
    for (const orders::Build& order : group.buildings) {
        if (const Result<Placement, Refusal> site = checkSite(world, order, assumed)) {
            assumed.placed.push_back({order.kind, *site});
            members.push_back({*site, std::nullopt});
        } else {
            const bool known = world.rules->buildings.contains(order.kind);
            members.push_back({known ? placementOf(*world.rules, order) : Placement{}, site.error()});
        }
    }
    return members;
}

CheckedOrder checkGroup(const World& world, const orders::BuildGroup& group)
{
    if (group.buildings.size() + group.roads.size() > orders::mostInAGroup)
        return Refusal{Message{"a group has at most %1 buildings and roads", static_cast<int>(orders::mostInAGroup)}};
    OrderPlan plan{.area = {{0, 0}, {-1, -1}}, .members = membersOf(world, group)};
    std::optional<Refusal> first;
    std::set<Cell> taken;
    for (std::size_t index = 0; index < plan.members.size(); ++index) {
        const auto& [place, refusal] = plan.members[index];
        first = first ? first : refusal;
        if (refusal)
            continue;
        addArea(plan, place.area);
        for (const Goods& material : (*world.rules)[group.buildings[index].kind].cost)
            addCost(plan.cost, material);
        if (!group.roads.empty())
            for (const Cell cell : place.footprint.cells())
                taken.insert(cell);
    }
    for (const orders::LayCurve& road : group.roads) {
        if (const CheckedOrder line = check(world, road))
            addRoad(plan, *world.rules, road.kind, *line, taken);
        else if (!first)
            first = line.error();
    }
    if (plan.area.empty())
        return first.value_or(Refusal{refusals::nothingThere});
    return plan;
}

} // namespace steading
