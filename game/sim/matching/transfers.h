// Matches stores with one another, as their limits ask: one that is below its least with one that has more than its
// own, and one that is above its most with one that has room. Each transfer brings a store nearer to its limits and
// takes none beyond them, so nothing is ever carried to and fro.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

struct Transfer {
    BuildingId from;
    BuildingId to;
    Goods goods;
};

/// Who is to carry it.
struct Carrier {
    Cell base;     ///< They serve the stores round this cell.
    int range = 0; ///< In cells: from there to such a store, and from that to the other.
    TaskKind cart; ///< None for a pair of hands.
};

/// What a store will give to another: not its own least, nor what more urgent requests near it are waiting for.
int surplusIn(const World& world, BuildingId store, Goods wanted);

/// For the store that lacks most of its least, unless another is much nearer.
std::optional<Transfer> findRestocking(const Seeker& seeker, const Carrier& carrier);

/// From the nearest store that has too many of a good, and somewhere to send them.
std::optional<Transfer> findClearingOut(const Seeker& seeker, const Carrier& carrier);

/// Begins either with an armful. Where carters work, it leaves all but short walks to them.
bool seekTransfer(Seeker& seeker);

} // namespace steading
