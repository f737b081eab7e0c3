#include "game/steward/advice/preparing.h"

#include "game/sim/orders/orders.h"
#include "game/sim/orders/siting.h"
#include "game/steward/advice.h"
#include "game/steward/land/plots.h"
#include "game/world/hardships/defences.h"
#include "game/world/hardships/pressure.h"
#include "game/world/hardships/readiness.h"
#include "game/world/hardships/wear.h"

namespace steading::advice {
namespace {

/// To a quarter more than is needed, and in the form that the target has. Nothing if it is high enough already.
Orders targetAtLeast(const World& world, GoodKind good, std::int64_t total)
{
    constexpr std::int64_t highest = 10'000;
    if (targetOf(world, good) >= total)
        return {};
    const TargetBasis basis = world.state.town.policies[good].basis;
    const std::int64_t heads = basis == TargetBasis::PerHead ? std::max(population(world), 1) : 1;
    const auto amount = static_cast<std::int32_t>(std::min(total * 5 / 4 / heads + 1, highest));
    if (amount <= world.state.town.policies[good].target)
        return {};
    return {orders::SetTarget{good, amount, basis}};
}

/// Of the goods with a use, each that has stopped being made at its target.
Orders targetsAtLeast(const World& world, Use use, std::int64_t each)
{
    for (const GoodKind good : world.rules->goodsFor(use))
        if (world.state.town.accounts[good].made > 0 && targetMet(world, good))
            if (Orders orders = targetAtLeast(world, good, each); !orders.empty())
                return orders;
    return {};
}

const Building* siteOf(const World& world, BuildingKind kind)
{
    for (const BuildingId id : buildingsOf(world, kind))
        if (const Building& building = world.state.buildings[id]; building.stage != Stage::Finished)
            return &building;
    return nullptr;
}

Orders hurry(const Building& site)
{
    return site.priority == Priority::Urgent || site.condemned
               ? Orders()
               : Orders{orders::Prioritise{Area::around(site.footprint.middleCell(), 0)}};
}

Orders buildNear(const World& world, BuildingKind kind, Cell middle, int reach)
{
    const std::optional<orders::Build> plot = findPlot(world, kind, middle, reach);
    return plot ? Orders{*plot} : Orders();
}

/// One more, if all that the town has are at full stretch and it has fewer than one for so many people.
Orders anotherSourceOf(const World& world, const Sources& sources, int peopleEach)
{
    int standing = 0;
    for (const BuildingKind kind : sources.kinds) {
        for (const BuildingId id : buildingsOf(world, kind)) {
            const Building& building = world.state.buildings[id];
            if (isWorkedOut(world, building))
                continue;
            if (!isAtWork(world, id) || building.stall != Reason::None)
                return {};
            ++standing;
        }
    }
    if (sources.kinds.empty() || standing > population(world) / peopleEach)
        return {};
    return buildNear(world, sources.kinds.front(), world.state.town.centre, furthestPlot);
}

/// Those at risk that none of this kind reaches, nor will when it is finished.
std::vector<BuildingId> exposedBuildings(const World& world, BuildingKind kind)
{
    const Pool<Building>& buildings = world.state.buildings;
    std::vector<BuildingId> exposed = buildingsAtRisk(world);
    std::erase_if(exposed, [&](BuildingId id) {
        return std::ranges::any_of(buildingsOf(world, kind), [&](BuildingId guard) {
            return isWithinReachOf(world, buildings[guard], buildings[id].area.centre());
        });
    });
    return exposed;
}

/// Of the plots beside a few of those, which change each month, the one that would guard most. A home counts for
/// each who lives in it.
Orders guardAnother(const World& world, BuildingKind kind)
{
    constexpr int peopleEach = 70;
    constexpr std::size_t tries = 3;
    if (std::ssize(buildingsOf(world, kind)) > population(world) / peopleEach)
        return {};
    const Pool<Building>& buildings = world.state.buildings;
    const std::vector<BuildingId> exposed = exposedBuildings(world, kind);
    const auto month = static_cast<std::size_t>(world.state.tick.value / ticksPerMonth);
    Orders best;
    std::size_t mostGuarded = 0;
    for (std::size_t attempt = 0; attempt < std::min(tries, exposed.size()); ++attempt) {
        const Cell door = buildings[exposed[(month + attempt * exposed.size() / tries) % exposed.size()]].door;
        const std::optional<orders::Build> plot = findPlot(world, kind, door, (*world.rules)[kind].radius);
        if (!plot)
            continue;
        const Building guard{.area = placementOf(*world.rules, *plot).area, .kind = kind};
        std::size_t guarded = 0;
        for (const BuildingId id : exposed)
            if (isWithinReachOf(world, guard, buildings[id].area.centre()))
                guarded += 1 + tallyOf(world, id).residents.size();
        if (guarded > mostGuarded) {
            mostGuarded = guarded;
            best = {*plot};
        }
    }
    return best;
}

Orders toDefend(const World& world, const Precaution& precaution)
{
    if (const Building* site = siteOf(world, precaution.building))
        return hurry(*site);
    if (precaution.what == Preparation::Guarded)
        return guardAnother(world, precaution.building);
    // One that stands unstaffed is a matter for the workers' advice.
    if (std::ssize(buildingsOf(world, precaution.building)) >= precaution.need)
        return {};
    return buildNear(world, precaution.building, world.state.town.centre, furthestPlot);
}

Orders toStock(const World& world, const Precaution& precaution)
{
    constexpr int peopleEach = 70;
    const Rules& rules = *world.rules;
    // No one food is more than half of what a town eats.
    if (precaution.what == Preparation::Food)
        return targetsAtLeast(world, Use::Food,
                              std::int64_t{precaution.need} * population(world) * rules.body.foodPerYear /
                                  monthsPerYear / 2);
    const bool isFuel = precaution.what == Preparation::Fuel;
    if (Orders orders = isFuel
                            ? targetsAtLeast(world, Use::Fuel, std::int64_t{precaution.need + 1} * monthlyFuel(world))
                            : targetAtLeast(world, precaution.good, precaution.need);
        !orders.empty())
        return orders;
    return precaution.percent() > 60 ? Orders()
           : isFuel                  ? anotherSourceOf(world, sourcesOf(rules, Use::Fuel), peopleEach)
                                     : anotherSourceOf(world, sourcesOf(rules, precaution.good), 2 * peopleEach);
}

/// For a good of which the stores have too little to mend with.
Suggestion toMendWith(const World& world, GoodKind good)
{
    constexpr int peopleEach = 150;
    int worn = 0;
    std::int64_t needed = 0;
    boardOf(world, Board::ForMending)[good].forEachIn(mapArea(world), [&](BuildingId id) {
        worn += isWorn(world, id) ? 1 : 0;
        needed += mendingDue(world, id).amount;
    });
    if (worn == 0 || world.derived.stored[good] >= needed)
        return {};
    const Orders orders = targetAtLeast(world, good, needed);
    return {Motive::Mending, worn,
            orders.empty() ? anotherSourceOf(world, sourcesOf(*world.rules, good), peopleEach) : orders};
}

} // namespace

int monthsOfFoodInHand(const World& world)
{
    constexpr int usualReserve = 5;
    int extra = 0;
    for (const Precaution& stock : stocksWanted(world))
        extra = stock.what == Preparation::Food ? std::max(stock.need - usualReserve, 0) : extra;
    return std::max(monthsOfFood(world) - extra, 0);
}

int buildersForMending(const World& world)
{
    constexpr int buildingsEach = 5;
    const IndexByGood<Building>& board = boardOf(world, Board::ForMending);
    int waiting = 0;
    for (const GoodKind good : board.posted())
        waiting += std::min(board[good].size(), world.derived.stored[good]);
    return waiting / buildingsEach;
}

std::vector<Suggestion> preparations(const World& world)
{
    constexpr Ticks timeToBuild = 3 * ticksPerMonth;
    const Hardship& hardship = world.state.town.hardships.present;
    const Tick now = world.state.tick;
    const auto months =
        static_cast<int>((std::max<Ticks>(hardship.begins - now, 0) + ticksPerMonth - 1) / ticksPerMonth);
    std::vector<Suggestion> all;
    if (hardship.ends - now > timeToBuild) {
        for (const Precaution& precaution : precautionsOf(world))
            if (precaution.open && !precaution.isMet())
                all.push_back({Motive::Prepare, months,
                               precaution.building ? toDefend(world, precaution) : toStock(world, precaution)});
    }
    for (const GoodKind good : boardOf(world, Board::ForMending).posted())
        all.push_back(toMendWith(world, good));
    std::erase_if(all, [](const Suggestion& one) { return one.orders.empty(); });
    return all;
}

Orders onPreparing(const World& world)
{
    for (Suggestion& suggestion : preparations(world))
        if (check(world, suggestion.orders.front()))
            return std::move(suggestion.orders);
    return {};
}

} // namespace steading::advice
