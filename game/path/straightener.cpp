#include "game/path/straightener.h"

namespace steading::path {
namespace {

/// How many steps ahead a shortcut is tried, in this order.
constexpr std::array<std::size_t, 4> reaches{40, 24, 14, 7};
/// How far to move on where no shortcut is found.
constexpr std::size_t stride = 3;

} // namespace

// Works in place: cells before `settled` are final, and the rest of the route starts at `next`.
// A shortcut never has more steps than the stretch that it replaces, so the two never collide.
void Straightener::straighten(const CostMap& map, std::vector<Cell>& cells)
{
    const std::size_t goal = cells.size() - 1;
    m_costsToGoal.resize(std::max(m_costsToGoal.size(), cells.size()));
    m_costsToGoal[goal] = 0;
    for (std::size_t at = goal; at > 0; --at) {
        m_costsToGoal[at - 1] = m_costsToGoal[at] + map.legalStepCost(cells[at - 1], cells[at]);
    }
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
        while (next < stop) {
            cells[settled++] = cells[next++];
        }
    }
    cells[settled] = cells[goal];
    cells.resize(settled + 1);
}

/// Replaces the longest stretch that it can with a dog-leg, which ends where the stretch did.
std::optional<Straightener::Stretch> Straightener::shortcutFrom(const CostMap& map, std::vector<Cell>& cells,
                                                                std::size_t first)
{
    std::size_t last = cells.size();
    for (const std::size_t reach : reaches) {
        if (const std::size_t end = std::min(first + reach, cells.size() - 1); end < last) {
            last = end;
            const DogLeg dogLeg = dogLegBetween(map, cells[first], cells[last]);
            if (dogLeg.cost <= m_costsToGoal[first] - m_costsToGoal[last]) {
                return Stretch{layDogLeg(map, dogLeg, cells, last), last};
            }
        }
    }
    return std::nullopt;
}

/// Writes it backwards from `last`, and returns where it begins.
std::size_t Straightener::layDogLeg(const CostMap& map, const DogLeg& dogLeg, std::vector<Cell>& cells,
                                    std::size_t last)
{
    std::size_t at = last;
    const std::uint8_t* cost = map.addressOf(cells[last]);
    for (const Run& run : {dogLeg.runs[1], dogLeg.runs[0]}) {
        const std::ptrdiff_t back = -map.strideOf(run.step);
        const int length = openLength({}, run.step);
        for (int count = 0; count < run.count; ++count, --at, cost += back) {
            cells[at - 1] = cells[at] - run.step;
            m_costsToGoal[at - 1] = m_costsToGoal[at] + ((cost[0] + cost[back]) * length);
        }
    }
    return at;
}

} // namespace steading::path
