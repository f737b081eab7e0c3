// --shard I/N: one of several shares of some work, which every machine divides alike.
#pragma once

#include "game/base/result.h"

#include <cstdint>
#include <string_view>

namespace steading::cli {

struct Shard {
    std::uint64_t first = 0; ///< The place of its first piece, from 0.
    std::uint64_t step = 1;

    bool holds(std::uint64_t place) const { return place % step == first; }
};

/// An empty text means the whole.
Result<Shard> parseShard(std::string_view text);

} // namespace steading::cli
