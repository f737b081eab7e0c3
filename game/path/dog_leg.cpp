#include "game/path/dog_leg.h"

namespace steading::path {
namespace {

int signOf(int value)
{
    return std::clamp(value, -1, 1);
}

/// Moves `at` along a run, and adds its cost. False if it is blocked.
template <bool Diagonal>
inline bool walk(const CostMap& map, Run run, const std::uint8_t*& at, int& cost)
{
    const std::ptrdiff_t stride = map.strideOf(run.step);
    const int first = *at;
    int sum = 0;
    for (int count = run.count; count > 0; --count) {
        at += stride;
        if (*at == 0 || (Diagonal && (at[-run.step.x] == 0 || at[run.step.x - stride] == 0))) {
            return false;
        }
        sum += *at;
    }
    // Every cell is in two steps, but for the first and the last.
    cost += (first + (2 * sum) - *at) * (Diagonal ? diagonalLength : straightLength);
    return true;
}

template <bool DiagonalFirst>
inline Cost costOfRuns(const CostMap& map, Cell from, Run first, Run second)
{
    const std::uint8_t* at = map.addressOf(from);
    int cost = 0;
    return walk<DiagonalFirst>(map, first, at, cost) && walk<!DiagonalFirst>(map, second, at, cost) ? cost : noWay;
}

} // namespace

DogLeg dogLegBetween(const CostMap& map, Cell from, Cell to)
{
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    const Run diagonal{Cell::at(signOf(to.x - from.x), signOf(to.y - from.y)), std::min(across, down)};
    const Run straight{across > down ? Cell::at(diagonal.step.x, 0) : Cell::at(0, diagonal.step.y),
                       std::abs(across - down)};
    const Cost straightFirst = costOfRuns<false>(map, from, straight, diagonal);
    const bool differs = straight.count != 0 && diagonal.count != 0;
    const Cost diagonalFirst = differs ? costOfRuns<true>(map, from, diagonal, straight) : noWay;
    return straightFirst <= diagonalFirst ? DogLeg{{straight, diagonal}, straightFirst}
                                          : DogLeg{{diagonal, straight}, diagonalFirst};
}

void traceDogLeg(Cell from, const DogLeg& dogLeg, std::vector<Cell>& cells)
{
    cells.assign(1, from);
    for (const Run& run : dogLeg.runs) {
        for (int count = 0; count < run.count; ++count) {
            from = from + run.step;
            cells.push_back(from);
        }
    }
}

} // namespace steading::path
