#include "game/path/straightener.h"

namespace steading::path {
namespace {

/// How many steps ahead a shortcut is tried, in this order.
constexpr std::array<std::size_t, 4> reaches{40, 24, 14, 7};
/// How far to move on where no shortcut is found.
constexpr std::size_t stride = 3;

struct Leg {
    Cell step;
    int count = 0;
};
using DogLeg = std::array<Leg, 2>;

int signOf(int value)
{
    return std::clamp(value, -1, 1);
}

DogLeg dogLegBetween(Cell from, Cell to)
{
    const Cell offset = to - from;
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    const Cell diagonal = Cell::at(signOf(offset.x), signOf(offset.y));
    const Cell straight = across > down ? Cell::at(diagonal.x, 0) : Cell::at(0, diagonal.y);
    return {{{straight, std::abs(across - down)}, {diagonal, std::min(across, down)}}};
}

/// Whether the dog-leg can be walked for at most `budget`.
bool isAffordable(const CostMap& map, Cell from, const DogLeg& dogLeg, Cost budget)
{
    for (const Leg& leg : dogLeg) {
        for (int count = 0; count < leg.count; ++count) {
            const int step = map.stepCost(from, from + leg.step);
            budget -= step;
            if (step == 0 || budget < 0) {
                return false;
            }
            from = from + leg.step;
        }
    }
    return true;
}

std::optional<DogLeg> affordableDogLeg(const CostMap& map, Cell from, Cell to, Cost budget)
{
    const DogLeg straightFirst = dogLegBetween(from, to);
    if (isAffordable(map, from, straightFirst, budget)) {
        return straightFirst;
    }
    const DogLeg diagonalFirst{straightFirst[1], straightFirst[0]};
    const bool differs = straightFirst[0].count != 0 && straightFirst[1].count != 0;
    return differs && isAffordable(map, from, diagonalFirst, budget) ? std::optional(diagonalFirst) : std::nullopt;
}

} // namespace

// Works in place: cells before `settled` are final, and the rest of the route starts at `next`.
// A shortcut never has more steps than the stretch that it replaces, so the two never collide.
Cost Straightener::straighten(const CostMap& map, std::vector<Cell>& cells)
{
    const std::size_t goal = cells.size() - 1;
    m_costsToGoal.assign(cells.size(), 0);
    for (std::size_t at = goal; at > 0; --at) {
        m_costsToGoal[at - 1] = m_costsToGoal[at] + map.stepCost(cells[at - 1], cells[at]);
    }
    Cost cost = 0;
    std::size_t settled = 0;
    std::size_t next = 0;
    while (next < goal) {
        std::size_t advance = stride;
        if (const std::optional<Stretch> straight = shortcutFrom(map, cells, next)) {
            // Its far half stays open to the next shortcut, which rounds the corner at its end.
            const std::size_t steps = straight->last - straight->first;
            advance = straight->last == goal ? steps : (steps + 1) / 2;
            next = straight->first;
        }
        const std::size_t stop = std::min(next + advance, goal);
        cost += m_costsToGoal[next] - m_costsToGoal[stop];
        while (next < stop) {
            cells[settled++] = cells[next++];
        }
    }
    cells[settled] = cells[goal];
    cells.resize(settled + 1);
    return cost;
}

/// Replaces the longest stretch that it can with a dog-leg, which ends where the stretch did.
std::optional<Straightener::Stretch> Straightener::shortcutFrom(const CostMap& map, std::vector<Cell>& cells,
                                                                std::size_t first)
{
    std::optional<DogLeg> dogLeg;
    std::size_t last = cells.size();
    for (const std::size_t reach : reaches) {
        if (const std::size_t end = std::min(first + reach, cells.size() - 1); end < last && !dogLeg) {
            last = end;
            const Cost budget = m_costsToGoal[first] - m_costsToGoal[last];
            dogLeg = affordableDogLeg(map, cells[first], cells[last], budget);
        }
    }
    if (!dogLeg) {
        return std::nullopt;
    }
    std::size_t at = last;
    for (const Leg& leg : {(*dogLeg)[1], (*dogLeg)[0]}) {
        for (int count = 0; count < leg.count; ++count, --at) {
            cells[at - 1] = cells[at] - leg.step;
            m_costsToGoal[at - 1] = m_costsToGoal[at] + map.stepCost(cells[at - 1], cells[at]);
        }
    }
    return Stretch{at, last};
}

} // namespace steading::path
