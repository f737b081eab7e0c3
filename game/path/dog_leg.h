// The shortest kind of walk between two cells: one straight run and one diagonal run, in either order.
#pragma once

#include "game/path/cost_map.h"

namespace steading::path {

struct Run {
    Cell step;
    int count = 0;
};

struct DogLeg {
    std::array<Run, 2> runs;
    Cost cost = noWay;
};

/// The cheaper of the two from an open cell; the straight run first if they tie. It costs `noWay` if both are blocked.
[[nodiscard]] DogLeg dogLegBetween(const CostMap& map, Cell from, Cell to);

/// Replaces `cells` with those of a dog-leg.
void traceDogLeg(Cell from, const DogLeg& dogLeg, std::vector<Cell>& cells);

} // namespace steading::path
