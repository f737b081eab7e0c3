// How much work the people of a building that is not there yet would get through, and what their walks would take.
// Times are in seconds of the game.
#pragma once

#include "game/base/geometry/footprint.h"
#include "game/world/world.h"

#include <vector>

namespace steading::reports {

constexpr double secondsInAYear = double{ticksPerYear} / ticksPerSecond;

/// By the index of the good.
using Output = std::vector<double>;

void addTo(Output& output, Goods goods, double times);

class WorkingYear {
public:
    WorkingYear(const World& town, const BuildingRule& kind, const Footprint& place);

    const World& world;
    const BuildingRule& rule;
    Footprint footprint;

    int workers() const { return m_workers; }
    /// Of all the workers together, after their meals, fires and errands.
    double seconds() const { return m_seconds; }
    double toWork(Ticks usualLength) const;
    double toWalk(Cell from, Cell to) const;
    /// The door of the nearest store that takes the good, or its own if the town has none.
    Cell storeFor(GoodKind good) const;
    /// How many trips it takes to carry them.
    double loadsOf(Goods goods) const;
    Output nothing() const { return Output(world.rules->goods.size()); }

private:
    int m_workers;
    double m_pace;
    double m_seconds = 0;
};

} // namespace steading::reports
