#include "game/sim/matching/destinations.h"

#include "game/sim/matching/requests.h"
#include "game/world/stores.h"

namespace steading {
namespace {

std::optional<Request> mostUrgentRequest(const Seeker& seeker, GoodKind good, WalkLimits limits)
{
    const World& world = seeker.world;
    for (const Demand demand : everyDemand) {
        const PlaceIndex<Building>* requesters = requestersOf(world, demand, good);
        const auto wantsAny = [&](BuildingId id) { return requestOf(world, demand, id, good).goods.amount > 0; };
        if (const BuildingId id =
                requesters ? nearestOnFoot(world, *requesters, seeker.citizen.cell, limits, wantsAny) : BuildingId{})
            return requestOf(world, demand, id, good);
    }
    return std::nullopt;
}

} // namespace

// No walk is too long here, even in the cold: goods that were put down for that reason would only be picked up again.
Room findRoom(const Seeker& seeker, Goods load)
{
    constexpr WalkLimits closeBy{.reach = 25, .longest = 350, .spacing = Spacing::Dense};
    const auto rationFor = [&](const Request& request) {
        return rationAt(seeker.world, seeker.citizen.cell, load.amount, request);
    };
    if (const std::optional<Request> request = mostUrgentRequest(seeker, load.good, closeBy))
        if (const int amount = rationFor(*request).amount; amount > 0)
            return {request->building, amount};
    if (const Room store = findStoreFor(seeker, load.good); store.building)
        return store;
    const std::optional<Request> request =
        mostUrgentRequest(seeker, load.good, {.reach = seeker.reach, .spacing = Spacing::Dense});
    if (!request)
        return {};
    const std::optional<Request> before = rationFor(*request).before;
    const bool yields = before && walkingDistance(seeker.citizen.cell, before->place) <= seeker.reach * 10;
    const Request& first = yields ? *before : *request;
    return {first.building, first.goods.amount};
}

Room findStoreFor(const Seeker& seeker, GoodKind good)
{
    const World& world = seeker.world;
    const BuildingId store = seeker.search(
        {BuildingRole::Store, seeker.citizen.cell, {.reach = seeker.reach}, good},
        [&](const auto& visit) { visit(storesWithRoom(world, good)); },
        [&](BuildingId id) { return roomFor(world, id, good) > 0; });
    return store ? Room{store, roomFor(world, store, good)} : Room{};
}

bool hasRoomFor(const Seeker& seeker, GoodKind good)
{
    const World& world = seeker.world;
    const Cell here = seeker.citizen.cell;
    const auto isWanted = [&](Demand demand) {
        const PlaceIndex<Building>* requesters = requestersOf(world, demand, good);
        return requesters && seeker.anyInReach(*requesters, here, [&](BuildingId id) {
            return requestOf(world, demand, id, good).goods.amount > 0;
        });
    };
    return seeker.anyInReach(storesWithRoom(world, good), here, [&](BuildingId id) {
        return roomFor(world, id, good) > 0;
    }) || std::ranges::any_of(everyDemand, isWanted);
}

bool isWorthMaking(const Seeker& seeker, GoodKind good)
{
    return isShortOf(seeker.world, good) || hasRoomFor(seeker, good);
}

} // namespace steading
