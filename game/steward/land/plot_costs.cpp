#include "game/steward/land/plot_costs.h"

#include "game/profile/zone.h"
#include "game/rules/products.h"
#include "game/rules/waterways.h"
#include "game/sim/systems/nature/wildlife.h"
#include "game/world/queries.h"
#include "game/world/town/surroundings.h"

#include <algorithm>

namespace steading {
namespace {

constexpr int leastRichness = 25;

/// How far from the middle it belongs, in cells.
int ringOf(const Rules& rules, const BuildingRule& rule, int edge)
{
    // What cannot be moved later leaves the town more room to grow.
    if (rule.orchard || rule.worksOn == WorksOn::Livestock || rule.deposit > 0)
        return std::max(edge + 10, 50);
    if (rule.isFarm())
        return std::max(edge + 6, 34);
    if (rule.roams())
        return rule.siting == Siting::Anywhere ? std::max(edge + (rule.plants ? rule.radius : 6), 26) : 0;
    return rule.service ? rules[rule.service].outskirts : 0;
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

int emitted(const BuildingRule& rule, Sense sense)
{
    return rule.emits[indexOf(sense)].points;
}

/// A household draws on every kind of store, and a workplace on those that hold what it makes or works with.
bool usesStore(const Rules& rules, const BuildingRule& user, const BuildingRule& store)
{
    const auto isKept = [&](GoodKind good) { return std::ranges::count(store.stores, rules[good].storage) > 0; };
    const auto needsKept = [&](RecipeKind recipe) {
        return std::ranges::any_of(rules[recipe].inputs, isKept, &Goods::good);
    };
    return user.beds > 0 || std::ranges::any_of(user.recipes, needsKept) ||
           std::ranges::any_of(productsOf(rules, user), isKept);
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

int edgeOfTown(const World& world)
{
    constexpr int cellsEach = 17; // of land for a building, over pi
    constexpr int furthest = 72;
    std::ptrdiff_t count = 0;
    for (const BuildingRule& rule : world.rules->buildings)
        if ((rule.solid || rule.isStore()) && !rule.roams())
            count += std::ssize(buildingsOf(world, world.rules->buildings.kindOf(rule)));
    int radius = 0;
    while (radius < furthest && std::ptrdiff_t{radius} * radius < count * cellsEach)
        ++radius;
    return radius;
}

int nuisanceOf(const BuildingRule& rule)
{
    return emitted(rule, Sense::Smoke) + emitted(rule, Sense::Stench) + emitted(rule, Sense::Noise);
}

Cell downwindOf(const World& world, const BuildingRule& rule, Cell middle, int radius)
{
    constexpr int slight = 6;
    constexpr int foul = 22;
    const int points = std::min(emitted(rule, Sense::Smoke) + emitted(rule, Sense::Stench), foul);
    if (points <= slight || rule.isFarm() || rule.siting != Siting::Anywhere)
        return middle;
    const Cell wind = prevailingWind(world);
    const int steps = radius * points / foul * 10 / walkingDistance(wind, {});
    return middle + Cell::at(wind.x * steps, wind.y * steps);
}

PlotCosts::PlotCosts(const World& world, const BuildingRule& rule, Cell middle, int reach)
    : m_world(world), m_rule(rule), m_middle(middle), m_ideal(downwindOf(world, rule, middle, std::min(reach / 3, 36))),
      m_edge(10 * edgeOfTown(world)), m_ring(10 * ringOf(*world.rules, rule, m_edge / 10))
{
    if (!rule.stores.empty() && !rule.service)
        findCustomers();
    else if (!rule.recipes.empty())
        findStores();
}

std::optional<int> PlotCosts::ofPlace(Cell at) const
{
    STEADING_COUNT("plots rated", 1);
    const int distance = walkingDistance(at, m_middle);
    if (m_rule.roams()) {
        const int worth = richness(m_world, m_rule, at);
        const int inTown = 4 * std::max(m_ring - distance, 0);
        return worth >= leastRichness ? std::optional(distance + inTown - 8 * worth) : std::nullopt;
    }
    int cost = leastAt(at);
    // A shelter is for those who work there, and the town itself must have its room.
    constexpr int woods = 400;
    if (distance > m_edge && m_rule.siting == Siting::Anywhere && m_rule.provides != Facility::Meals &&
        isKeptAsWoods(m_world, at))
        cost += woods;
    // Wells, markets and the like do more good apart.
    if (m_rule.radius > 0 || m_rule.service)
        for (const BuildingId other : buildingsOf(m_world, m_world.rules->buildings.kindOf(m_rule)))
            cost += 3 * std::max(260 - walkingDistance(at, m_world.state.buildings[other].door), 0);
    int toStore = m_stores.empty() ? 0 : 300;
    for (const Cell store : m_stores)
        toStore = std::min(toStore, walkingDistance(at, store));
    cost += toStore;
    // A store goes a cell further out for each cell that it saves so many people.
    constexpr int peopleToMoveAStore = 10;
    int saved = 0;
    for (const auto& [door, now, people] : m_customers)
        saved += people * std::max(now - walkingDistance(at, door), 0);
    return cost - saved / peopleToMoveAStore - 10 * fallBonusAt(m_world.rules->ground, m_rule, at);
}

int PlotCosts::ofNeighbours(Cell at) const
{
    // What a point of nuisance at one home is worth.
    constexpr int perPoint = 8;
    if (m_rule.beds > 0)
        return perPoint * nuisanceAt(m_world, at);
    if (nuisanceOf(m_rule) == 0)
        return 0;
    const int reach = std::ranges::max(m_rule.emits, {}, &Emitted::furthest).furthest();
    int parts = 0;
    buildingsIn(m_world, BuildingRole::Home)
        .forEachIn(Area::around(at, reach).within(mapArea(m_world)), [&](BuildingId id) {
            parts += nuisanceFrom(m_world, m_rule, at, heartOf(m_world.state.buildings[id]));
        });
    return perPoint * parts / (3 * partsOfAPoint);
}

bool PlotCosts::spoilsWoods(Cell at) const
{
    return m_rule.isFarm() && isKeptAsWoods(m_world, at);
}

void PlotCosts::findStores()
{
    const Rules& rules = *m_world.rules;
    for (const BuildingRule& store : rules.buildings)
        if (!store.stores.empty() && usesStore(rules, m_rule, store))
            for (const BuildingId id : buildingsOf(m_world, rules.buildings.kindOf(store)))
                if (const Cell door = m_world.state.buildings[id].door; walkingDistance(door, m_middle) < 1500)
                    m_stores.push_back(door);
}

void PlotCosts::findCustomers()
{
    constexpr int nearEnough = 120;
    constexpr int furthest = 600;
    const Rules& rules = *m_world.rules;
    const auto takesTheSame = [&](const BuildingRule& store) {
        return std::ranges::count(store.stores, m_rule.stores.front()) > 0;
    };
    std::vector<Cell> stores;
    for (const BuildingRule& rule : rules.buildings)
        if (takesTheSame(rule))
            for (const BuildingId id : buildingsOf(m_world, rules.buildings.kindOf(rule)))
                if (const Cell door = m_world.state.buildings[id].door; walkingDistance(door, m_middle) < 3 * furthest)
                    stores.push_back(door);
    for (const BuildingRule& rule : rules.buildings) {
        const std::vector<BuildingId>& all = buildingsOf(m_world, rules.buildings.kindOf(rule));
        if (stores.empty() || all.empty() || !usesStore(rules, rule, m_rule))
            continue;
        for (const BuildingId id : all) {
            const Cell door = m_world.state.buildings[id].door;
            if (walkingDistance(door, m_middle) > 2 * furthest)
                continue;
            int toStore = furthest;
            for (const Cell store : stores)
                toStore = std::min(toStore, walkingDistance(door, store));
            if (toStore > nearEnough)
                m_customers.push_back(
                    {door, toStore, std::max(static_cast<int>(tallyOf(m_world, id).staff.size()), 1)});
        }
    }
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
