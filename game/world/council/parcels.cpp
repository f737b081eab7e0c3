#include "game/world/council/parcels.h"

#include "game/world/queries.h"

namespace steading {

int scaledFor(std::uint32_t people, int amount)
{
    constexpr std::int64_t most = 1'000'000'000;
    const std::int64_t exact = (std::abs(amount) * std::int64_t{people} + nominalPeople / 2) / nominalPeople;
    std::int64_t unit = 1;
    while (exact / unit >= 100)
        unit *= 10;
    const auto rounded = static_cast<int>(std::clamp<std::int64_t>(exact / unit * unit, 1, most));
    return amount > 0 ? rounded : amount < 0 ? -rounded : 0;
}

std::vector<Parcel> scaledFor(std::uint32_t people, std::vector<Parcel> parcels)
{
    for (Parcel& parcel : parcels)
        parcel.amount = scaledFor(people, parcel.amount);
    return parcels;
}

std::vector<BuildingId> allStores(const World& world)
{
    std::vector<BuildingId> stores;
    for (const BuildingRule& rule : world.rules->buildings)
        if (rule.isStore())
            std::ranges::copy_if(buildingsOf(world, world.rules->buildings.kindOf(rule)), std::back_inserter(stores),
                                 [&](BuildingId id) { return hasRole(world, id, BuildingRole::Store); });
    return stores;
}

std::vector<Goods> unclaimedFor(const World& world, const Parcel& parcel)
{
    const std::vector<BuildingId> stores = allStores(world);
    std::vector<Goods> all;
    for (const GoodKind good : parcel.good ? std::vector{parcel.good} : world.rules->goodsFor(parcel.use)) {
        if (world.derived.stored[good] == 0)
            continue;
        Goods& goods = all.emplace_back(Goods{good, 0});
        for (const BuildingId store : stores)
            goods.amount += available(world, store, good);
    }
    return all;
}

std::int64_t unclaimedTotalFor(const World& world, const Parcel& parcel)
{
    std::int64_t total = 0;
    for (const Goods& goods : unclaimedFor(world, parcel))
        total += goods.amount;
    return total;
}

std::optional<Parcel> firstLacking(const World& world, const std::vector<Parcel>& parcels)
{
    for (const Parcel& parcel : parcels)
        if (unclaimedTotalFor(world, parcel) < parcel.amount)
            return parcel;
    return std::nullopt;
}

} // namespace steading
