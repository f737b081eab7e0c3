#include "game/worldgen/lands/blur.h"

#include <algorithm>
#include <utility>

namespace steading {
namespace {

/// Blurs along the rows, and writes them as columns.
void blurAndTurn(const Grid<int>& from, Grid<int>& to, int radius)
{
    const int side = from.width;
    for (int y = 0; y < side; ++y) {
        const auto at = [&](int x) { return from[Cell::at(std::clamp(x, 0, side - 1), y)]; };
        int sum = 0;
        for (int x = -radius; x <= radius; ++x)
            sum += at(x);
        for (int x = 0; x < side; ++x) {
            to[Cell::at(y, x)] = sum / (2 * radius + 1);
            sum += at(x + radius + 1) - at(x - radius);
        }
    }
}

} // namespace

void blur(Grid<int>& grid, int radius)
{
    Grid<int> turned = grid;
    for (int round = 0; round < 2; ++round) {
        blurAndTurn(grid, turned, radius);
        blurAndTurn(turned, grid, radius);
    }
}

} // namespace steading
