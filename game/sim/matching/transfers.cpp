#include "game/sim/matching/transfers.h"

#include "game/sim/matching/sources.h"
#include "game/world/logistics/cart_routes.h"
#include "game/world/logistics/store_limits.h"
#include "game/world/stores.h"

#include <limits>

namespace steading {
namespace {

/// In cells: so near that fetching a cart would take longer.
constexpr int shortWalk = 30;

Cell doorOf(const World& world, BuildingId id)
{
    return world.state.buildings[id].door;
}

/// How far from a store the other end of the transfer may be.
WalkLimits limitsFrom(const Seeker& seeker, const Carrier& carrier, Cell store)
{
    if (carrier.cart)
        return {carrier.range};
    return seeker.limits(cartRangeAt(seeker.world, store) > 0 ? std::min(shortWalk, carrier.range) : carrier.range);
}

int loadOf(const Seeker& seeker, const Carrier& carrier, GoodKind good)
{
    return carrier.cart ? cartload(seeker.rules, carrier.cart, good) : mostCarried(seeker.rules, seeker.citizen, good);
}

/// The transfer that `planFor(store, good)` finds for the best store on a board: the lowest by `rankOf(store, good)`,
/// which is in cells, and by its distance from the seeker. It is asked only about one that would be the best so far.
template <class RankOf, class PlanFor>
std::optional<Transfer> bestOn(Board board, const Seeker& seeker, const Carrier& carrier, const RankOf& rankOf,
                               const PlanFor& planFor)
{
    const IndexByGood<Building>& stores = boardOf(seeker.world, board);
    std::optional<Transfer> best;
    int bestRank = std::numeric_limits<int>::max();
    for (const GoodKind good : stores.posted()) {
        stores[good].forEachIn(Area::around(carrier.base, carrier.range), [&](BuildingId id) {
            const Cell door = doorOf(seeker.world, id);
            const int rank = rankOf(id, good) + walkingDistance(seeker.citizen.cell, door) / 10;
            if (rank >= bestRank || walkingDistance(carrier.base, door) > carrier.range * 10 || !seeker.canWalkTo(door))
                return;
            if (const std::optional<Transfer> transfer = planFor(id, good)) {
                best = transfer;
                bestRank = rank;
            }
        });
    }
    return best;
}

/// A cart fills a store well beyond its least, so as to come seldom.
int worthBringing(const World& world, const Carrier& carrier, BuildingId store, GoodKind good)
{
    const StoreLimit limit = limitOf(world, store, good);
    const int filled = limit.most < noLimit ? limit.most : 2 * limit.least;
    const int wanted = carrier.cart ? shortfall(world, store, {good, filled})
                                    : requestOf(world, Demand::Stores, store, good).goods.amount;
    return std::min(wanted, roomFor(world, store, good));
}

std::optional<Transfer> planRestocking(const Seeker& seeker, const Carrier& carrier, BuildingId store, GoodKind good)
{
    const World& world = seeker.world;
    const PlaceIndex<Building>& offers = boardOf(world, Board::InStores)[good];
    const Goods wanted{good, std::min(worthBringing(world, carrier, store, good), loadOf(seeker, carrier, good))};
    if (wanted.amount <= 0 || offers.empty())
        return std::nullopt;
    const Cell door = doorOf(world, store);
    const WalkLimits limits = limitsFrom(seeker, carrier, door);
    const int lacking = std::min(belowLeast(world, store, good), wanted.amount);
    const auto nearestWith = [&](int enough) {
        return nearestOnFoot(world, offers, door, limits, [&](BuildingId id) {
            return id != store && surplusIn(world, id, {good, enough}) >= enough;
        });
    };
    BuildingId source = carrier.cart && lacking > 1 ? nearestWith(lacking) : BuildingId{};
    if (!source)
        source = nearestWith(1);
    if (!source)
        return std::nullopt;
    // Beyond what is lacking, the two share what there is.
    const int shared = std::max(lacking, (available(world, source, good) - limitOf(world, source, good).least) / 2);
    return Transfer{source, store, {good, surplusIn(world, source, {good, std::min(wanted.amount, shared)})}};
}

std::optional<Transfer> planClearingOut(const Seeker& seeker, const Carrier& carrier, BuildingId store, GoodKind good)
{
    const World& world = seeker.world;
    const int excess =
        std::min({aboveMost(world, store, good), spareIn(world, store, good), loadOf(seeker, carrier, good)});
    if (excess <= 0)
        return std::nullopt;
    const Cell door = doorOf(world, store);
    const WalkLimits limits = limitsFrom(seeker, carrier, door);
    const auto hasRoom = [&](BuildingId id) { return roomFor(world, id, good) > 0; };
    BuildingId other = nearestOnFoot(world, boardOf(world, Board::ForStores)[good], door, limits, hasRoom);
    if (!other)
        other = nearestOnFoot(world, storesWithRoom(world, good), door, limits, hasRoom);
    if (!other)
        return std::nullopt;
    return Transfer{store, other, {good, std::min(excess, roomFor(world, other, good))}};
}

} // namespace

int surplusIn(const World& world, BuildingId store, Goods wanted)
{
    const int surplus =
        std::min(spareIn(world, store, wanted.good) - limitOf(world, store, wanted.good).least, wanted.amount);
    const Cell door = doorOf(world, store);
    return surplus > 0 ? rationAt(world, door, 0, {{}, door, {wanted.good, surplus}, Importance::Stocking}).amount : 0;
}

std::optional<Transfer> findRestocking(const Seeker& seeker, const Carrier& carrier)
{
    // An empty store is worth so many cells more of walking than one that is nearly filled.
    constexpr int worthOfNeed = 200;
    const World& world = seeker.world;
    return bestOn(
        Board::ForStores, seeker, carrier,
        [&](BuildingId id, GoodKind good) {
            return -worthOfNeed * belowLeast(world, id, good) / std::max<int>(limitOf(world, id, good).least, 1);
        },
        [&](BuildingId id, GoodKind good) { return planRestocking(seeker, carrier, id, good); });
}

std::optional<Transfer> findClearingOut(const Seeker& seeker, const Carrier& carrier)
{
    return bestOn(
        Board::Unwanted, seeker, carrier, [](BuildingId, GoodKind) { return 0; },
        [&](BuildingId id, GoodKind good) { return planClearingOut(seeker, carrier, id, good); });
}

bool seekTransfer(Seeker& seeker)
{
    if (boardOf(seeker.world, Board::ForStores).posted().empty() &&
        boardOf(seeker.world, Board::Unwanted).posted().empty())
        return false;
    const Carrier porter{seeker.citizen.cell, seeker.reach};
    std::optional<Transfer> transfer = findRestocking(seeker, porter);
    if (!transfer)
        transfer = findClearingOut(seeker, porter);
    return transfer && haul(seeker, transfer->from, transfer->to, transfer->goods);
}

} // namespace steading
