#include "game/world/edit/posting.h"

#include "game/rules/shelves.h"
#include "game/world/edit/indexing.h"
#include "game/world/hardships/wear.h"
#include "game/world/logistics/cart_routes.h"
#include "game/world/logistics/store_limits.h"
#include "game/world/queries.h"
#include "game/world/stores.h"
#include "game/world/town/great_works.h"
#include "game/world/town/levers.h"
#include "game/world/town/surroundings.h"

#include <bit>
#include <span>

namespace steading {
namespace {

/// A building with all that is known of it.
struct Poster {
    Poster(const World& where, BuildingId which)
        : world(where), id(which), building(where.state.buildings[which]), rule((*where.rules)[building.kind]),
          tally(tallyOf(where, which))
    {
    }

    const World& world;
    BuildingId id;
    const Building& building;
    const BuildingRule& rule;
    const BuildingTally& tally;
};

template <class Enum>
std::uint32_t bitIf(bool holds, Enum value)
{
    return holds ? 1U << indexOf(value) : 0;
}

std::uint32_t homeRoles(const Poster& home)
{
    using enum BuildingRole;
    const bool takesPeople = !home.building.condemned;
    const bool needsFuel = home.rule.fuelUse > 0 && !home.tally.residents.empty();
    return bitIf(true, Home) | bitIf(takesPeople && !home.rule.shared && !home.building.owner, VacantHome) |
           bitIf(takesPeople && std::ssize(home.tally.residents) < home.rule.beds, SpareBed) |
           bitIf(needsFuel && home.tally.fuel == 0, ColdHome);
}

bool waitsToBeCarried(const Poster& poster)
{
    const Relocation* move = destinationOf(poster.world, poster.id);
    const Building& building = poster.building;
    return move && !building.condemned && building.fire == 0 &&
           move->workDone < workToMove(*poster.world.rules, building);
}

std::uint32_t rolesInUse(const Poster& poster)
{
    using enum BuildingRole;
    const Building& building = poster.building;
    const BuildingRule& rule = poster.rule;
    return (rule.beds > 0 ? homeRoles(poster) : 0) | bitIf(isHeated(poster.world, building), Heated) |
           bitIf(static_cast<bool>(rule.service), Service) | bitIf(rule.isFarm(), Farm) |
           bitIf(rule.work && (*poster.world.rules)[rule.work].handTask && !building.paused, Workshop) |
           bitIf(cartTaskOf(*poster.world.rules, rule) && !building.paused, CartYard) |
           bitIf(!building.condemned && building.damage > 0 && building.fire == 0, Repair) |
           bitIf(waitsToBeCarried(poster), ToMove);
}

std::uint32_t siteRoles(const Rules& rules, const Building& site)
{
    using enum BuildingRole;
    if (yieldsToOthers(rules, site) || (site.stage == Stage::Waiting && !site.condemned))
        return bitIf(site.stage == Stage::Raising, GreatWorkToBuild);
    const bool urgent = site.priority == Priority::Urgent;
    return bitIf(true, urgent ? UrgentSite : Site) |
           bitIf(site.stage == Stage::Clearing, urgent ? UrgentSiteToClear : SiteToClear) |
           bitIf(site.stage == Stage::Raising || site.condemned, urgent ? UrgentSiteToBuild : SiteToBuild);
}

std::uint32_t rolesOf(const Poster& poster)
{
    using enum BuildingRole;
    const Building& building = poster.building;
    const bool isStore = servesAsStore(poster.rule, building);
    const bool feedsAnyone = isStore || poster.rule.provides == Facility::Meals;
    return bitIf(isStore, Store) | bitIf(building.fire > 0, Burning) |
           bitIf(poster.tally.food > 0 && (isStore || building.inUse()), feedsAnyone ? Larder : Pantry) |
           (building.inUse() ? rolesInUse(poster) : 0) |
           (building.isSite() && !building.paused && !building.planned ? siteRoles(*poster.world.rules, building) : 0);
}

/// A bit for each index of `Indexes::room` that it is in.
std::uint32_t roomOf(const Poster& store)
{
    if (store.rule.stores.empty())
        return 0;
    const ShelfWeights free = freeWeights(store.world, store.id);
    std::uint32_t bits = 0;
    for (const Storage storage : store.rule.stores)
        for (std::size_t shelf = 0; shelf < free.size(); ++shelf)
            if (const int lightest = store.world.rules->lightest[indexOf(storage)][shelf];
                lightest > 0 && free[shelf] >= lightest)
                bits |= 1U << roomIndexOf(storage, static_cast<Shelf>(shelf));
    return bits;
}

bool makesLifeOf(const Poster& workshop, GoodKind good)
{
    const Rules& rules = *workshop.world.rules;
    return std::ranges::any_of(workshop.rule.recipes, [&](RecipeKind recipe) {
        return std::ranges::count(rules[recipe].inputs, good, &Goods::good) > 0 && sustainsLife(rules, rules[recipe]);
    });
}

bool needsForMending(const Poster& poster, GoodKind good)
{
    return amountOf(poster.rule.cost, good) > 0 && mendingDue(poster.world, poster.id).good == good;
}

std::uint32_t offersOf(const Poster& poster, GoodKind good)
{
    using enum Board;
    const Building& building = poster.building;
    if (servesAsStore(poster.rule, building))
        return bitIf(available(poster.world, poster.id, good) > 0, isKeptStocked(poster.rule) ? AtMarkets : InStores) |
               bitIf(aboveMost(poster.world, poster.id, good) > 0, Unwanted);
    const bool givesUp = building.stage == Stage::Supplying || (building.paused && poster.rule.beds == 0);
    return bitIf(givesUp && available(poster.world, poster.id, good) > 0, building.paused ? Halted : AtSites);
}

std::uint32_t requestsOf(const Poster& poster, GoodKind good)
{
    using enum Board;
    const Building& building = poster.building;
    if (building.paused || building.condemned)
        return 0;
    if (building.stage == Stage::Supplying)
        return bitIf(shortfall(poster.world, poster.id, {good, materialOf(poster.world, building, good)}) > 0,
                     building.priority == Priority::Urgent ? ForUrgentSites
                     : poster.rule.hasStages()             ? ForGreatWorks
                                                           : ForSites);
    if (building.stage != Stage::Finished)
        return 0;
    const int supply = poster.rule.posts == 0 ? supplyOf(poster.world, poster.id, good) : 0;
    return bitIf(supply > 0 && 2 * shortfall(poster.world, poster.id, {good, supply}) >= supply, ForSupplies) |
           bitIf(belowLeast(poster.world, poster.id, good) > 0, ForStores) |
           bitIf(needsForMending(poster, good), ForMending) | bitIf(makesLifeOf(poster, good), ForLifeWork);
}

/// Moves a building between indexes, each of which is one bit of `held`.
template <std::size_t Count>
void setIndexes(std::array<PlaceIndex<Building>, Count>& indexes, Placed<Building> building, std::uint32_t& held,
                std::uint32_t wanted)
{
    static_assert(Count <= 32);
    for (std::uint32_t changed = held ^ wanted; changed != 0; changed &= changed - 1) {
        const auto index = static_cast<std::size_t>(std::countr_zero(changed));
        indexes[index].set(building.id, building.cell, (wanted >> index & 1U) != 0);
    }
    held = wanted;
}

void setRoles(World& world, const Poster& poster, bool present)
{
    const Placed<Building> placed{poster.id, poster.building.door};
    BuildingTally& tally = world.derived.tallies[poster.id.index()];
    setIndexes(world.derived.buildings, placed, tally.roles, present ? rolesOf(poster) : 0);
    setIndexes(world.derived.room, placed, tally.room, present ? roomOf(poster) : 0);
}

void setBoards(World& world, const Poster& poster, GoodKind good, bool present)
{
    const std::uint32_t boards = present ? offersOf(poster, good) | requestsOf(poster, good) : 0;
    for (std::size_t board = 0; board < enumSize<Board>; ++board)
        world.derived.boards[board].set(good, {poster.id, poster.building.door}, (boards >> board & 1U) != 0);
}

void noteLimits(World& world, const Poster& poster, const StoreSettings* settings)
{
    BuildingTally& tally = world.derived.tallies[poster.id.index()];
    tally.limited = settings && (settings->emptying || !settings->limits.empty());
    tally.refusedShelves = tally.limited ? shelvesRefused(*world.rules, poster.rule, *settings) : 0;
}

} // namespace

void postHousehold(World& world, BuildingId id, bool present)
{
    BuildingTally& tally = world.derived.tallies[id.index()];
    const Household* household = world.state.buildingParts.household.find(id);
    const int level = present && household && !tally.residents.empty() ? household->level : 0;
    const auto count = [&](int which, int change) {
        if (which > 0)
            world.derived.households[static_cast<std::size_t>(which - 1)] += change;
    };
    count(std::exchange(tally.level, level), -1);
    count(level, 1);
    if (!household)
        return;
    const Building& home = world.state.buildings[id];
    const bool waits = present && household->rebuilding == Rebuilding::Raising && !home.isSite() && home.fire == 0;
    world.derived.toRebuild.set(id, home.door, waits);
}

void postRoles(World& world, BuildingId id)
{
    setRoles(world, Poster(world, id), true);
}

void postGood(World& world, BuildingId id, GoodKind good)
{
    const Poster poster(world, id);
    setRoles(world, poster, true);
    setBoards(world, poster, good, true);
}

void postBuilding(World& world, BuildingId id, bool present)
{
    const Poster poster(world, id);
    const BuildingRule& rule = poster.rule;
    const StoreSettings* settings = rule.isStore() ? world.state.buildingParts.store.find(id) : nullptr;
    noteLimits(world, poster, present ? settings : nullptr);
    setRoles(world, poster, present);
    if (rule.isFamilyHome())
        postHousehold(world, id, present);
    if (!rule.levers.empty() || rule.hasStages())
        sumLevers(world);
    if (rule.service)
        world.derived.services[rule.service.index()].set(id, poster.building.door, present && poster.building.inUse());
    // The pieces next to it reach out for it, and may belong to another chunk.
    if (rule.joins)
        stamp(world, poster.building.area.grown(2 + 2 * rule.size.x));
    if (rule.emitsAny())
        world.derived.sources[poster.building.kind.index()].set(
            id, heartOf(poster.building), present && poster.building.inUse() && !poster.building.paused);
    const auto postEach = [&](const auto& list) {
        for (const auto& [good, amount] : list)
            setBoards(world, poster, good, present);
    };
    postEach(stockOf(world, id));
    postEach(rule.cost);
    for (const StageRule& stage : rule.stages)
        postEach(stage.cost);
    postEach(rule.supplies);
    for (const StoreLimit& limit : settings ? std::span(settings->limits) : std::span<const StoreLimit>())
        setBoards(world, poster, limit.good, present);
    for (const RecipeKind recipe : rule.recipes)
        postEach((*world.rules)[recipe].inputs);
}

} // namespace steading
