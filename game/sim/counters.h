// Arithmetic on the small whole numbers that the state is made of.
#pragma once

#include "game/base/random.h"

namespace steading {

/// `times / outOf`, rounded up or down by chance so that it is right on average.
inline int roundByChance(RandomStream& random, std::int64_t times, std::int64_t outOf)
{
    return static_cast<int>(times / outOf) + (random.chance(times % outOf, outOf) ? 1 : 0);
}

/// Changes a small counter, stopping at zero and at `most`.
template <class Counter>
void addSaturating(Counter& counter, int by, int most = 100)
{
    const int sum = static_cast<int>(counter) + by;
    counter = static_cast<Counter>(sum < 0 ? 0 : sum > most ? most : sum);
}

} // namespace steading
