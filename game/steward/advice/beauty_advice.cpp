#include "game/steward/advice/beauty_advice.h"

#include "game/base/random.h"
#include "game/sim/orders/frontage.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/homes/households.h"
#include "game/steward/land/plots.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"
#include "game/world/town/surroundings.h"

#include <algorithm>

namespace steading::advice {
namespace {

/// So that a felled tree does not undo it.
constexpr int beautyToSpare = 1;
constexpr int hopelessLack = 45;
/// In cells from the middle of a home.
constexpr int usualOrnamentDistance = 5;
constexpr int furthestOrnament = 9;
constexpr int furthestNeighbour = 20;

struct DrabHome {
    Cell heart;
    int lack = 0;
};

bool isOnlyForBeauty(const BuildingRule& rule)
{
    const bool isGarden = !rule.work && !rule.service && !rule.unique && rule.beds == 0 && !rule.isStore() &&
                          rule.tiers == 1 && rule.levers.empty() && !rule.dragged();
    return rule.emits[indexOf(Sense::Beauty)].points > 0 && rule.buildable && !rule.joins && isGarden;
}

bool storesCanSpareFor(const World& world, const BuildingRule& rule)
{
    constexpr int keptBack = 8;
    return std::ranges::all_of(
        rule.cost, [&](const Goods& cost) { return world.derived.stored[cost.good] >= 2 * cost.amount + keptBack; });
}

/// The home itself, and some of its neighbours.
std::vector<DrabHome> drabHomesRound(const World& world, BuildingId home)
{
    constexpr std::size_t mostLookedAt = 12;
    const Cell heart = heartOf(world.state.buildings[home]);
    std::vector<std::pair<int, BuildingId>> near;
    buildingsIn(world, BuildingRole::Home).forEachIn(Area::around(heart, furthestNeighbour), [&](BuildingId id) {
        near.emplace_back(squaredDistance(heart, heartOf(world.state.buildings[id])), id);
    });
    std::ranges::sort(near);
    near.resize(std::min(near.size(), mostLookedAt));
    std::vector<DrabHome> drab;
    for (const auto& [distance, id] : near)
        if (const int lack = beautyLackedBy(world, id); lack > 0)
            drab.push_back({heartOf(world.state.buildings[id]), lack});
    return drab;
}

int gainAt(const World& world, BuildingKind kind, Cell source, const DrabHome& home)
{
    const int felt = feltAt((*world.rules)[kind].emits[indexOf(Sense::Beauty)], home.heart - source, {1, 0});
    if (felt == 0)
        return 0;
    Stack stack = stackAt(world, kind, Sense::Beauty, home.heart);
    const int before = stack.points();
    stack.add(felt);
    return std::min(stack.points() - before, home.lack);
}

/// The gain counts twice over, since every site takes a turn of the builders and a piece of land.
std::int64_t meritOf(const World& world, BuildingKind kind, const std::vector<DrabHome>& homes)
{
    const BuildingRule& rule = (*world.rules)[kind];
    const Cell source = homes.front().heart + Cell::at(usualOrnamentDistance, 0);
    if (gainAt(world, kind, source, homes.front()) == 0)
        return 0;
    std::int64_t gain = 0;
    for (const DrabHome& home : homes)
        gain += gainAt(world, kind, source, home);
    std::int64_t cost = 100 + rule.buildWork / ticksPerSecond + std::int64_t{10} * rule.size.x * rule.size.y;
    for (const Goods& goods : rule.cost)
        cost += std::int64_t{2} * goods.amount * (*world.rules)[goods.good].value;
    return gain * gain * 10'000 / cost;
}

bool isFitPlace(const World& world, const Building& home, const orders::Build& order)
{
    const auto place = checkSite(world, order);
    if (!place || !connected(world, home.door, place->door))
        return false;
    for (const Cell cell : place->footprint.cells())
        if (isKeptClear(world, cell) || world.state.surface[cell].road || occupantsOf(world, cell).doors > 0)
            return false;
    return true;
}

std::optional<orders::Build> placeBy(const World& world, const Building& home, BuildingKind kind)
{
    return (*world.rules)[kind].isOrnament() ? besideHome(world, home, kind)
                                             : findPlot(world, kind, heartOf(home), 2 * furthestOrnament);
}

bool isBeingBeautified(const World& world, const Building& home, int& sites)
{
    bool near = false;
    buildingsIn(world, BuildingRole::Site).forEachIn(mapArea(world), [&](BuildingId id) {
        const Building& site = world.state.buildings[id];
        if (const BuildingRule& rule = (*world.rules)[site.kind]; isOnlyForBeauty(rule) && !site.condemned) {
            ++sites;
            near = near || feltAt(rule.emits[indexOf(Sense::Beauty)], heartOf(home) - heartOf(site), {1, 0}) > 0;
        }
    });
    return near;
}

} // namespace

std::optional<orders::Build> besideHome(const World& world, const Building& home, BuildingKind kind)
{
    const auto orderAt = [&](Cell cell) {
        return buildAt(*world.rules, kind, Point::centreOf(cell), home.footprint.angle);
    };
    // A large one goes behind the house, where it breaks no row.
    const int depth = (*world.rules)[kind].size.y;
    const Cell start =
        depth < 3 ? home.door : home.footprint.cellAt({0, -(home.footprint.size.y + depth) * Point::perCell / 2});
    const std::optional<Cell> middle = searchOutwards(world, start, furthestOrnament, [&](Cell cell) {
        return !occupantsOf(world, cell).building && !world.state.surface[cell].road &&
               isFitPlace(world, home, orderAt(cell));
    });
    return middle ? std::optional(orderAt(*middle)) : std::nullopt;
}

int beautyLackedBy(const World& world, BuildingId home)
{
    const int level = tallyOf(world, home).level;
    if (level == 0)
        return 0;
    const Ascent ascent = ascentOf(world, home);
    const bool aspires = ascent == Ascent::Wanting || ascent == Ascent::Rising || ascent == Ascent::Rebuilding;
    const WantSet wants = standingAt(*world.rules, level + (aspires ? 1 : 0))->allWants;
    std::optional<int> least;
    for (const WantRule& want : world.rules->wants)
        if (want.mechanism.ofSurroundings && wants.has(world.rules->wants.kindOf(want)))
            least = std::max(least.value_or(0), want.least);
    if (!least)
        return 0;
    return std::max(*least + beautyToSpare - surroundingsAt(world, heartOf(world.state.buildings[home])).balance(), 0);
}

std::optional<orders::Build> ornamentFor(const World& world, BuildingId home, Means means)
{
    constexpr std::size_t mostTried = 8;
    const Building& building = world.state.buildings[home];
    if (const int lack = beautyLackedBy(world, home); lack == 0 || lack > hopelessLack)
        return std::nullopt;
    const std::vector<DrabHome> homes = drabHomesRound(world, home);
    if (homes.empty())
        return std::nullopt;
    std::vector<std::pair<std::int64_t, BuildingKind>> ranked;
    for (const BuildingKind kind : world.rules->surroundings.sources)
        if (const BuildingRule& rule = (*world.rules)[kind];
            isOnlyForBeauty(rule) && isOpen(world, kind) &&
            (means == Means::Unlimited || storesCanSpareFor(world, rule)))
            if (const std::int64_t merit = meritOf(world, kind, homes); merit > 0)
                ranked.emplace_back(-merit, kind);
    std::ranges::sort(ranked);
    // The best few, and then only those that fit wherever anything does.
    for (std::size_t index = 0; index < ranked.size(); ++index) {
        const BuildingKind kind = ranked[index].second;
        if (index >= mostTried && (*world.rules)[kind].size != Cell{1, 1})
            continue;
        const std::optional<orders::Build> order = placeBy(world, building, kind);
        if (order && gainAt(world, kind, placementOf(*world.rules, *order).area.centre(), homes.front()) > 0)
            return order;
    }
    return std::nullopt;
}

std::optional<Suggestion> beautySuggestion(const World& world, std::uint64_t turn)
{
    WantSet ofBeauty;
    for (const WantRule& want : world.rules->wants)
        ofBeauty.set(world.rules->wants.kindOf(want), want.mechanism.ofSurroundings);
    // Those who would fall come first, then those whom nothing else holds back. Among equals they take turns.
    const auto& households = world.state.buildingParts.household;
    std::pair<std::uint64_t, BuildingId> chosen;
    int lacking = 0;
    for (std::size_t index = 0; index < households.owners.size(); ++index) {
        const Household& household = households.parts[index];
        const WantSet lacks = household.unmet & ofBeauty;
        if (lacks.empty())
            continue;
        ++lacking;
        const bool mayFall = !(lacks & standingAt(*world.rules, household.level)->allWants).empty();
        const std::uint64_t weight = mayFall ? 4 : lacks.bits == household.unmet.bits ? 3 : 2;
        const BuildingId home = households.owners[index];
        chosen = std::max(chosen, std::pair(scramble(home.value + scramble(turn)) % 1000 * weight + 1, home));
    }
    int sites = 0;
    if (!chosen.second || world.state.town.foodLow ||
        isBeingBeautified(world, world.state.buildings[chosen.second], sites) || sites >= 2 + population(world) / 200)
        return std::nullopt;
    const std::optional<orders::Build> order = ornamentFor(world, chosen.second, Means::InStore);
    return order ? std::optional(Suggestion{Motive::Beauty, lacking, {*order}}) : std::nullopt;
}

std::vector<Command> onBeauty(const World& world)
{
    const std::optional<Suggestion> suggestion = beautySuggestion(world, world.state.tick.value);
    return suggestion ? suggestion->orders : std::vector<Command>();
}

} // namespace steading::advice
