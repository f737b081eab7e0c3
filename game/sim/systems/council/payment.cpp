#include "game/sim/systems/council/payment.h"

#include "game/world/council/parcels.h"
#include "game/world/edit/goods.h"
#include "game/world/queries.h"

namespace steading {
namespace {

void takeFromStores(World& world, Goods goods)
{
    for (const BuildingId store : allStores(world)) {
        if (const int taken = std::min(goods.amount, available(world, store, goods.good)); taken > 0) {
            useStock(world, store, {goods.good, taken});
            goods.amount -= taken;
        }
    }
}

} // namespace

void payFromStores(World& world, const std::vector<Parcel>& parcels)
{
    for (const Parcel& parcel : parcels) {
        std::int64_t held = unclaimedTotalFor(world, parcel);
        std::int64_t owed = std::min<std::int64_t>(parcel.amount, held);
        for (const Goods& stock : unclaimedFor(world, parcel)) {
            const auto share = static_cast<int>(held > 0 ? owed * stock.amount / held : 0);
            takeFromStores(world, {stock.good, share});
            owed -= share;
            held -= stock.amount;
        }
    }
}

} // namespace steading
