#include "game/path/patches.h"

#include <bit>

namespace steading::path {
namespace {

/// A set of the cluster's cells, one bit for each, between two empty rows.
using CellRows = std::array<std::uint32_t, clusterSide + 2>;

CellRows openCellsOf(const CostMap& map, Cell corner)
{
    CellRows open{};
    for (std::size_t y = 0; y < clusterSide; ++y) {
        const std::uint8_t* costs = map.addressOf(corner + Cell::at(0, static_cast<int>(y)));
        std::uint32_t row = 0;
#pragma GCC unroll 16
        for (unsigned x = 0; x < clusterSide; ++x) {
            row |= (costs[x] != 0 ? 1U : 0U) << x;
        }
        open[y + 1] = row;
    }
    return open;
}

/// Grows one row of a patch from the rows beside it, and then along itself. Returns whether it grew.
bool spread(const CellRows& open, CellRows& patch, std::size_t y)
{
    std::uint32_t row = (patch[y - 1] | patch[y] | patch[y + 1]) & open[y];
    for (std::uint32_t before = 0; row != before;) {
        before = row;
        row = (row | row << 1U | row >> 1U) & open[y];
    }
    const bool grew = row != patch[y];
    patch[y] = row;
    return grew;
}

// No step cuts a corner, so cells that a diagonal joins are also joined by straight steps.
void flood(const CellRows& open, CellRows& patch)
{
    for (bool grew = true; grew;) {
        grew = false;
        for (std::size_t y = 1; y <= clusterSide; ++y) {
            grew |= spread(open, patch, y);
        }
        for (std::size_t y = clusterSide; y >= 1; --y) {
            grew |= spread(open, patch, y);
        }
    }
}

} // namespace

std::uint8_t labelPatches(const CostMap& map, Cell corner, PatchLabels& labels)
{
    CellRows open = openCellsOf(map, corner);
    const auto isWhole = [](std::uint32_t row) { return row == (1U << clusterSide) - 1; };
    if (std::ranges::count_if(open, isWhole) == clusterSide) {
        labels.fill(1);
        return 1;
    }
    labels.fill(0);
    std::uint8_t count = 0;
    for (std::size_t first = 1; first <= clusterSide; ++first) {
        while (open[first] != 0) {
            CellRows patch{};
            patch[first] = 1U << static_cast<unsigned>(std::countr_zero(open[first]));
            flood(open, patch);
            ++count;
            for (std::size_t y = first; y <= clusterSide; ++y) {
                open[y] &= ~patch[y];
                for (std::uint32_t row = patch[y]; row != 0; row &= row - 1) {
                    labels[((y - 1) * clusterSide) + static_cast<std::size_t>(std::countr_zero(row))] = count;
                }
            }
        }
    }
    return count;
}

} // namespace steading::path
