// A group of buildings and roads that can be placed again, in any town. It names kinds by their keys, so that it keeps
// its meaning under other rules.
#pragma once

#include "game/base/cell.h"
#include "game/base/geometry/angle.h"

#include <string>
#include <vector>

namespace steading::protocol {

/// Places are measured from a corner of the cells near its middle, about which it turns.
struct Blueprint {
    static constexpr std::size_t mostPieces = 100; ///< Buildings and roads together: as many as one order takes.
    static constexpr int longestSide = 128;        ///< In cells.

    struct Building {
        std::string kind;
        Point middle;
        Cell size; ///< Along its front, and its depth.
        Angle angle;

        bool operator==(const Building&) const = default;
    };
    struct Road {
        std::string kind;
        Point from;
        Point through;
        Point to;

        bool operator==(const Road&) const = default;
    };

    std::string name;
    std::vector<Building> buildings;
    std::vector<Road> roads;

    bool operator==(const Blueprint&) const = default;
};

} // namespace steading::protocol
