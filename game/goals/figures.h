// The figures of a town that goals are measured by, each under its name. docs/modding.md lists them.
#pragma once

#include "game/history/history.h"
#include "game/world/summary.h"

namespace steading::goals {

/// A town at its playhead, counted once for all the figures that are read of it.
struct Survey {
    explicit Survey(const history::History& of) : history(of), world(of.world()), town(summarise(world)) {}

    const history::History& history;
    const World& world;
    TownSummary town;
};

using Figure = std::function<std::int64_t(const Survey&)>;

struct NamedFigure {
    std::string name;
    Figure figure;
};

/// They hold for any town under these rules.
std::vector<NamedFigure> figuresUnder(const Rules& rules);

} // namespace steading::goals
