#include "game/path/distance_field.h"

namespace steading::path {
namespace {

/// How far back in a rimmed cluster the neighbour in direction 2 * i lies.
constexpr std::array<std::size_t, 4> backwards{1, rimmedSide, rimmedSide + 1, rimmedSide - 1};

std::size_t rimmedPlace(int x, int y)
{
    return (static_cast<std::size_t>(y + 1) * rimmedSide) + static_cast<std::size_t>(x + 1);
}

} // namespace

ClusterSteps::ClusterSteps(const CostMap& map, Cell corner)
{
    constexpr std::uint32_t barred = DistanceField::unreachable;
    m_backwards.fill({barred, barred, barred, barred});
    for (int y = 0; y < clusterSide; ++y) {
        for (int x = 0; x < clusterSide; ++x) {
            const Cell cell = corner + Cell::at(x, y);
            for (std::size_t way = 0; way < backwards.size() && map[cell] != 0; ++way) {
                // Steps onto the rim do no harm, as the rim is never reached.
                if (const int cost = map.stepCost(cell, cell + directions[2 * way]); cost != 0) {
                    m_backwards[rimmedPlace(x, y)][way] = static_cast<std::uint32_t>(cost)
                                                          << DistanceField::directionBits;
                }
            }
        }
    }
}

// Sweeping to and fro until nothing changes is several times faster than Dijkstra's algorithm at
// this size: it needs no heap, and few clusters take more than two rounds.
DistanceField::DistanceField(const ClusterSteps& steps, Cell target)
{
    std::array<std::uint32_t, rimmedSide * rimmedSide> entries{};
    entries.fill(unreachable);
    entries[rimmedPlace(target.x % clusterSide, target.y % clusterSide)] = 0;

    const auto sweep = [&]<bool Forwards>() {
        std::uint32_t changes = 0;
        for (int row = 0; row < clusterSide; ++row) {
            for (int column = 0; column < clusterSide; ++column) {
                const std::size_t place =
                    Forwards ? rimmedPlace(column, row) : rimmedPlace(clusterSide - 1 - column, clusterSide - 1 - row);
                std::uint32_t best = entries[place];
#pragma GCC unroll 4
                for (std::uint32_t way = 0; way < backwards.size(); ++way) {
                    const std::size_t other = Forwards ? place - backwards[way] : place + backwards[way];
                    const std::uint32_t step = steps.m_backwards[Forwards ? place : other][way];
                    const std::uint32_t direction = (2 * way) + (Forwards ? 0 : 1);
                    best = std::min(best, (entries[other] & ~directionMask) + step + direction);
                }
                changes |= (best ^ entries[place]) & ~directionMask;
                entries[place] = best;
            }
        }
        return changes != 0;
    };
    sweep.operator()<true>();
    while (sweep.operator()<false>() && sweep.operator()<true>()) {
    }

    for (int y = 0; y < clusterSide; ++y) {
        std::ranges::copy(std::span(entries).subspan(rimmedPlace(0, y), clusterSide),
                          std::span(m_entries).subspan(placeOf(Cell::at(0, y))).begin());
    }
}

void DistanceField::appendWay(Cell from, std::vector<Cell>& cells) const
{
    for (std::uint32_t entry = m_entries[placeOf(from)]; entry != 0; entry = m_entries[placeOf(from)]) {
        from = from + directions[entry & directionMask];
        cells.push_back(from);
    }
}

} // namespace steading::path
