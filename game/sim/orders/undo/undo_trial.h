// A copy of the world on its way to the goal of an undo, and the orders that it has taken so far.
#pragma once

#include "game/sim/orders/undo/cover.h"
#include "game/sim/orders/undo/land_goal.h"
#include "game/sim/systems/buildings/roads/roadworks.h"

namespace steading {

struct UndoTrial {
    World world;
    LandGoal goal;
    std::vector<Command> given;
    std::optional<Refusal> refusal; ///< The first.

    void give(const Command& order)
    {
        if (const Result<void, Refusal> taken = giveOrder(world, order); taken)
            given.push_back(order);
        else if (!refusal)
            refusal = taken.error();
    }

    /// The roadwork that is to come back on a cell and has not yet, or null.
    const RoadworkChange* missingAt(Cell cell) const
    {
        const RoadworkChange* change = goal.area.contains(cell) ? goal[cell].restored : nullptr;
        return change && change->before.kind && !roadworkAt(world, cell) ? change : nullptr;
    }
};

inline CellEffect wantedIf(bool wanted)
{
    return wanted ? CellEffect::Wanted : CellEffect::Unwanted;
}

/// Gives the order over each rectangle, unless an earlier rectangle has already changed all that it holds, as when
/// one building lies in both.
template <class OrderOver>
void giveOverRectangles(UndoTrial& trial, const EffectAt& effectAt, const OrderOver& orderOver)
{
    for (const Area area : coverWithRectangles(trial.goal.area, effectAt)) {
        for (const Cell cell : area) {
            if (effectAt(cell) == CellEffect::Wanted) {
                trial.give(orderOver(area));
                break;
            }
        }
    }
}

} // namespace steading
