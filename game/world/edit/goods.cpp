#include "game/world/edit/goods.h"

#include "game/world/edit/indexing.h"
#include "game/world/edit/places.h"
#include "game/world/edit/posting.h"
#include "game/world/figures/flows.h"
#include "game/world/queries.h"
#include "game/world/stores.h"

#include <limits>

namespace steading {
namespace {

constexpr int furthestPile = 16;

bool takesPile(const World& world, Cell cell, GoodKind good)
{
    const Occupants& here = occupantsOf(world, cell);
    if (!passable(world, cell) || here.roadwork || here.doors > 0 || world.state.surface[cell].road)
        return false;
    const Building* building = world.state.buildings.find(here.building);
    if (building && !(building->inUse() && (*world.rules)[building->kind].worksOn == WorksOn::Crops))
        return false;
    const Feature* feature = world.state.features.find(here.feature);
    return !feature || (feature->pile.good == good && feature->pile.amount < largestLoad);
}

} // namespace

void changeStock(World& world, BuildingId id, GoodKind good, int change)
{
    Stock& stock = world.state.buildingParts.stock[id.index()];
    const int held = stock[good];
    assert(held + change >= 0);
    const int fits = std::min(change, std::numeric_limits<std::uint16_t>::max() - held);
    accountOf(world, good).lost += change - fits;
    stock.add(good, fits);
    tallyStock(world, id, good, fits);
    postGood(world, id, good);
}

void useStock(World& world, BuildingId id, Goods goods, FlowType type)
{
    changeStock(world, id, goods.good, -goods.amount);
    accountOf(world, goods.good).used += goods.amount;
    noteUsed(world, type, goods, id);
}

void dropGoods(World& world, Cell near, Goods goods)
{
    const bool fromLand = passable(world, near);
    while (goods.amount > 0) {
        const std::optional<Cell> cell = searchOutwards(world, near, furthestPile, [&](Cell candidate) {
            return takesPile(world, candidate, goods.good) && (!fromLand || connected(world, near, candidate));
        });
        if (!cell) {
            accountOf(world, goods.good).lost += goods.amount;
            return;
        }
        FeatureId id = occupantsOf(world, *cell).feature;
        if (!id)
            id = addFeature(world, {.cell = *cell, .pile = {goods.good, 0}, .kind = world.rules->pile});
        Load& pile = world.state.features[id].pile;
        const int added = std::min(goods.amount, largestLoad - pile.amount);
        pile.amount = static_cast<std::uint16_t>(pile.amount + added);
        goods.amount -= added;
        reindex(world, id);
    }
}

void bringGoods(World& world, Cell near, Goods goods)
{
    accountOf(world, goods.good).brought += goods.amount;
    const auto hasRoom = [&](BuildingId id) { return roomFor(world, id, goods.good) > 0; };
    while (goods.amount > 0) {
        const BuildingId store = storesWithRoom(world, goods.good).nearest(near, acrossTheMap(world), hasRoom);
        if (!store)
            break;
        const int stored = std::min(goods.amount, roomFor(world, store, goods.good));
        changeStock(world, store, goods.good, stored);
        goods.amount -= stored;
    }
    dropGoods(world, near, goods);
}

void spillStock(World& world, BuildingId id)
{
    for (const auto& [good, amount] : Stock(stockOf(world, id))) {
        changeStock(world, id, good, -amount);
        dropGoods(world, world.state.buildings[id].door, {good, amount});
    }
}

void addClaim(World& world, CitizenId id, Claim claim)
{
    auto& claims = world.state.citizens[id].job.claims;
    const auto free = std::find(claims.begin(), claims.end(), ClaimId{});
    assert(free != claims.end());
    claim.citizen = id;
    *free = world.state.claims.add(claim);
    tallyClaim(world, *free, 1);
}

void releaseClaim(World& world, ClaimId& id)
{
    if (!id)
        return;
    tallyClaim(world, id, -1);
    world.state.claims.remove(id);
    id = {};
}

} // namespace steading
