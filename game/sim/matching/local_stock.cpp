#include "game/sim/matching/local_stock.h"

#include "game/sim/jobs/job.h"
#include "game/sim/matching/requests.h"

namespace steading {
namespace {

template <class AmountIn>
int sumAround(const World& world, Cell place, GoodKind good, int enough, const AmountIn& amountIn)
{
    int stored = 0;
    const auto count = [&](BuildingId store) {
        stored += amountIn(store);
        return stored >= enough;
    };
    if (enough > 0 && !untilEnough(world, boardOf(world, Board::InStores)[good], place, count))
        untilEnough(world, boardOf(world, Board::AtMarkets)[good], place, count);
    return stored;
}

} // namespace

// A few armfuls are found in the first store or two, so the question stays cheap in a city.
int localReserveOf(const World& world, GoodKind good)
{
    constexpr int armfuls = 10;
    return static_cast<int>(
        std::min<std::int64_t>((targetOf(world, good) + 1) / 2, armfuls * armful(*world.rules, good)));
}

int storedAround(const World& world, Cell place, GoodKind good, int enough)
{
    return sumAround(world, place, good, enough,
                     [&](BuildingId store) { return std::max(spareIn(world, store, good), 0); });
}

bool targetMetAround(const World& world, Cell place, GoodKind good)
{
    if (!targetMet(world, good))
        return false;
    const int reserve = localReserveOf(world, good);
    return sumAround(world, place, good, reserve, [&](BuildingId store) { return stockOf(world, store)[good]; }) >=
           reserve;
}

} // namespace steading
