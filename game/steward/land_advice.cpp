#include "game/sim/commands/siting.h"
#include "game/steward/advice.h"
#include "game/steward/plots.h"

namespace steading::advice {
namespace {

constexpr int furthestClearing = 100;

/// The good that clearing a class of feature gives.
GoodKind yieldOf(const Rules& rules, FeatureClass type)
{
    const auto found = std::ranges::find(rules.features, type, &FeatureRule::type);
    return found != rules.features.end() ? found->yield.good : GoodKind{};
}

int markedOf(const World& world, FeatureClass type)
{
    int marked = 0;
    world.derived.marked[indexOf(Priority::Normal)].forEachIn(
        mapArea(world), [&](FeatureId id) { marked += (*world.rules)[world.state.features[id].kind].type == type; });
    return marked;
}

/// Roads by sort: the best bridge, the cheapest road or the quickest.
RoadKind roadFor(const Rules& rules, bool bridge, bool quickest)
{
    const RoadRule* best = nullptr;
    for (const RoadRule& road : rules.roads)
        if (road.bridge == bridge &&
            (!best || (quickest ? road.stepCost < best->stepCost : road.cost.amount < best->cost.amount)))
            best = &road;
    return best ? rules.roads.kindOf(*best) : RoadKind{};
}

/// Where one of the two main streets meets narrow water, so that the town can spread to the far bank.
std::optional<Command> nextBridge(const World& world)
{
    constexpr int widest = 18;
    constexpr int furthest = 60;
    const auto wet = [&](Cell cell) { return onMap(world, cell) && isWater(world.rules->ground.cells[cell].terrain); };
    for (std::size_t side = 0; side < neighbourSteps.size(); side += 2) {
        const Cell step = neighbourSteps[side];
        Cell near = world.state.town.centre;
        for (int walked = 0; walked < furthest && !wet(near); ++walked)
            near = near + step;
        Cell far = near;
        while (wet(far + step))
            far = far + step;
        const bool open =
            passable(world, near - step) && passable(world, far + step) && wet(near) && !passable(world, near);
        if (open && walkingDistance(near, far) < widest * 10)
            return orders::LayRoad{roadFor(*world.rules, true, true), near, far};
    }
    return std::nullopt;
}

} // namespace

Orders onMaterials(const World& world)
{
    struct Need {
        FeatureClass type;
        Clearable what;
        int reserve;
    };
    const int people = population(world);
    const Cell centre =
        nearestPassable(world, world.state.town.centre, furthestClearing).value_or(world.state.town.centre);
    Orders orders;
    for (const Need need : {Need{FeatureClass::Tree, Clearable::Trees, 50 + people / 2},
                            Need{FeatureClass::Stone, Clearable::Stone, 20 + people / 2},
                            Need{FeatureClass::Iron, Clearable::Iron, 6 + people / 5}}) {
        const GoodKind good = yieldOf(*world.rules, need.type);
        if (!good || world.derived.stored[good] >= need.reserve || markedOf(world, need.type) > 2 + people / 20)
            continue;
        const std::optional<Cell> nearest = searchOutwards(world, centre, furthestClearing, [&](Cell cell) {
            const Feature* feature = world.state.features.find(occupantsOf(world, cell).feature);
            return feature && (*world.rules)[feature->kind].type == need.type && feature->mark == Mark::None &&
                   feature->growth == fullGrowth && connected(world, centre, cell);
        });
        if (nearest)
            orders.emplace_back(orders::Clear{Area::around(*nearest, 2), need.what});
    }
    return orders;
}

const Building* buildingAtTurn(const World& world, std::uint64_t turn)
{
    const Pool<Building>& buildings = world.state.buildings;
    return buildings.empty()
               ? nullptr
               : buildings.find(buildings.idAt(static_cast<std::uint32_t>(scramble(turn) % buildings.slots())));
}

Orders onRoads(const World& world)
{
    return onRoadsTo(world, buildingAtTurn(world, world.state.tick.value));
}

Orders onUpkeep(const World& world)
{
    return onUpkeepOf(world, buildingAtTurn(world, world.state.tick.value));
}

Orders onRoadsTo(const World& world, const Building* building)
{
    constexpr int worthRoads = 24;
    constexpr int worthBridges = 70;
    if (!building || population(world) < worthRoads || world.state.town.foodLow || world.state.town.fuelLow ||
        world.state.roadworks.size() > 20)
        return {};
    if (population(world) >= worthBridges && world.state.roadworks.empty())
        if (const std::optional<Command> bridge = nextBridge(world))
            return {*bridge};

    const std::vector<Cell> turns = streetsTo(world, building->door, world.state.town.centre);
    const RoadKind quickest = roadFor(*world.rules, false, true);
    if (turns.empty() || !quickest || building->kind == world.rules->cart)
        return {};
    const GoodKind paving = (*world.rules)[quickest].cost.good;
    const bool rich =
        paving && world.derived.stored[paving] >= 150 && walkingDistance(building->door, turns.back()) < 300;
    // The main street first, then the lane that leads off it.
    for (std::size_t leg = turns.size() - 1; leg > 0; --leg) {
        const orders::LayRoad road{rich ? quickest : roadFor(*world.rules, false, false), turns[leg], turns[leg - 1]};
        const auto paved = [&](Cell cell) {
            return !passable(world, cell) || occupantsOf(world, cell).building || occupantsOf(world, cell).roadwork ||
                   (rich ? world.state.surface[cell].road == quickest
                         : static_cast<bool>(world.state.surface[cell].road));
        };
        const std::vector<Cell> cells = roadLine(road.from, road.to);
        if (std::ranges::all_of(cells,
                                [&](Cell cell) {
                                    return connected(world, building->door, cell) || occupantsOf(world, cell).building;
                                }) &&
            !std::ranges::all_of(cells, paved))
            return {road};
    }
    return {};
}

Orders onUpkeepOf(const World& world, const Building* building)
{
    const Rules& rules = *world.rules;
    if (world.state.town.newcomers.waiting > 0)
        return {orders::AnswerNewcomers{monthsOfFood(world) >= 6 && monthOf(world.state.tick) <= 7}};

    // Stocks of building materials grow with the town.
    for (const GoodRule& rule : rules.goods) {
        const GoodKind good = rules.goods.kindOf(rule);
        const int wanted = rule.target * (1 + population(world) / 100);
        if (rule.basis == TargetBasis::Total && world.state.town.policies[good].basis == TargetBasis::Total &&
            world.state.town.policies[good].target < wanted)
            return {orders::SetTarget{good, wanted}};
    }

    if (!building || !building->inUse())
        return {};
    const BuildingRule& rule = rules[building->kind];
    if (building->stall == Reason::Exhausted)
        return {orders::Demolish{building->area}};
    const auto plentiful = [&](const Goods& cost) { return world.derived.stored[cost.good] >= 6 * cost.amount; };
    if (rule.upgrade && monthOf(world.state.tick) <= 4 && buildingsIn(world, Role::Site).size() < 2 &&
        std::ranges::all_of(rules[rule.upgrade].cost, plentiful))
        return {orders::Upgrade{building->area.min}};
    return {};
}

} // namespace steading::advice
