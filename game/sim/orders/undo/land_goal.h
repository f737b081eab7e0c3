// What the land should be like once an order is undone: as it is now, but for the changes of that order that still
// stand.
#pragma once

#include "game/sim/orders/undo/undo_record.h"

namespace steading {

struct CellGoal {
    ClearMark mark = ClearMark::None;
    bool condemned = false;                   ///< Of the building.
    std::optional<RoadKind> roadwork;         ///< With no kind, the road is to be taken up.
    bool planned = false;                     ///< Of the roadwork.
    Priority priority = Priority::Normal;     ///< Of the building or the roadwork.
    const RoadworkChange* restored = nullptr; ///< Set if the roadwork is to be as it was before this.
};

struct RemovedSite {
    Building site;
    std::vector<Command> settings;
};

struct LandGoal {
    Area area;
    Grid<CellGoal> cells;
    std::vector<Cell> sitesToRemove;
    std::vector<RemovedSite> sitesToPlace;
    std::vector<Command> toRearrange;    ///< Moves back, and plans to release or to make again.
    std::vector<Cell> toHalt;            ///< Buildings to pause again, since `Demolish` and `Reprieve` both unpause.
    std::optional<Refusal> unrestorable; ///< Why the first change that no longer stands cannot be restored.

    CellGoal& operator[](Cell cell) { return cells[cell - area.min]; }
    const CellGoal& operator[](Cell cell) const { return cells[cell - area.min]; }
};

/// Refused if the order placed only sites, and none can be called off any more.
Result<LandGoal, Refusal> goalOf(const World& now, const LandChange& change);

} // namespace steading
