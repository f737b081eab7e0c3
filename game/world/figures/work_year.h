// Reads the goods of a workplace's year.
#pragma once

#include "game/world/state/figures.h"

namespace steading {

inline std::int64_t countIn(const WorkYear& year, WorkSide side, GoodKind good)
{
    for (const GoodsCount& count : year.goods)
        if (good && count.good == good && count.side == side)
            return count.amount;
    return 0;
}

} // namespace steading
