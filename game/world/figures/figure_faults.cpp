#include "game/world/figures/figure_faults.h"

#include <algorithm>
#include <functional>

namespace steading {

std::string faultInFigures(const State& state)
{
    const std::vector<GoodsFlow>& lines = state.town.flows.lines;
    if (std::ranges::adjacent_find(lines, std::greater_equal(), &GoodsFlow::key) != lines.end())
        return "town.flows.lines are not in the order of their keys";
    if (!std::ranges::all_of(lines, [](const GoodsFlow& line) { return static_cast<bool>(line.key.good); }))
        return "town.flows.lines has one with no good";
    return {};
}

} // namespace steading
