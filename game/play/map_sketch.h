// A new world as seen from straight above, for choosing a start.
#pragma once

#include "game/base/result.h"
#include "game/protocol/files.h"
#include "game/protocol/reports/valley.h"
#include "game/rules/ground.h"

#include <stop_token>

namespace steading::play {

enum class Cover : std::uint8_t { Grass, Sand, Rock, Water, Waterfall, Tree, Stone, Iron, Road, Building };

struct Spot {
    Cover cover = Cover::Grass;
    std::uint8_t woodland = 0; ///< In percent.
    Height height = 0;
    Height depth = 0; ///< Of its water.
};

struct MapSketch {
    Grid<Spot> spots;
    Cell centre;
    int people = 0;
    std::int64_t food = 0;
    std::int64_t fuel = 0;
    int summer = 0; ///< Degrees at the height of each, in an ordinary year.
    int winter = 0;
    protocol::ValleyReport valley;
};

/// Starts the game and looks at it, so it fails just as the start would. It also fails, soon, once it is stopped.
Result<MapSketch> sketchMap(const protocol::StartOptions& options, const std::stop_token& stop);

} // namespace steading::play
