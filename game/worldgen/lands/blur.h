// Softens a square grid, at a cost that does not depend on the radius.
#pragma once

#include "game/base/containers/grid.h"

namespace steading {

/// Two rounds of the mean over a square, so a value reaches twice the radius. The edges count as going on.
void blur(Grid<int>& grid, int radius);

} // namespace steading
