// Taking an order back in a later tick, by ordinary orders that restore what it changed and nothing else.
//
// Things are recorded by id, so whatever replaces one on the same cell is never touched; nor is what has been changed
// since. Where part of the work is done, the rest is called off.
#pragma once

#include "game/sim/orders/orders.h"

#include <map>

namespace steading {

/// The order set one value of the town, a building or a citizen.
struct SettingChange {
    Command earlier; ///< The same order, with the value as it was.
    BuildingId building;
    CitizenId citizen;
};

struct MarkChange {
    FeatureId id;
    ClearMark before = ClearMark::None;
    ClearMark after = ClearMark::None;
};

/// An id is none where the cell had no roadwork.
struct RoadworkChange {
    Cell cell;
    RoadKind road; ///< What lay there when the order was given.
    RoadworkId idBefore;
    RoadworkId idAfter;
    Roadwork before;
    Roadwork after;
    std::optional<Curve> curve;   ///< That the cell followed until the order dropped its roadwork.
    std::optional<Tunnel> tunnel; ///< That was being dug from the cell.
    CornerHeights ground{};       ///< When the order was given.
};

/// A site that the order placed has no `before`, and one that it removed has no `after`.
struct BuildingChange {
    BuildingId id;
    std::optional<Building> before;
    std::optional<Building> after;
    std::vector<Command> settings; ///< Of a site that the order removed.
    Footprint boundBefore;         ///< Where it was to be moved, or else where it stood.
    Footprint boundAfter;
};

/// The order changed what is to be built, cleared or pulled down, or how soon.
struct LandChange {
    Area area; ///< Holds all of it.
    std::vector<BuildingChange> buildings;
    std::vector<RoadworkChange> roadworks;
    std::vector<MarkChange> marks;
};

/// An order and what it changes; or, if no order can restore that, the reason.
struct UndoRecord {
    Command order;
    std::variant<Refusal, SettingChange, LandChange> change;
};

/// The tables that an order about the land may change, as they were.
struct LandBefore {
    Area area;
    Pool<Building> buildings;
    Pool<Feature> features;
    Pool<Roadwork> roadworks;
    std::map<BuildingId, std::vector<Command>> settings; ///< Of the buildings that the area touches.
    PartTable<Building, Relocation> moves;
    Roadways roadways;
};

struct PendingUndoRecord {
    Command order;
    std::variant<Refusal, SettingChange, LandBefore> noted;
};

/// Call the first just before applying an order, with the plan that `check` gave for it, and the second just after.
/// What it did to the land is found by comparing the two, so that cannot disagree with what the order does.
PendingUndoRecord beginUndoRecord(const World& before, const Command& command, const OrderPlan& plan);
UndoRecord finishUndoRecord(const PendingUndoRecord& pending, const World& after);

/// Given in turn and in one tick, each of them is accepted. There are none if nothing needs restoring.
Result<std::vector<Command>, Refusal> ordersThatUndo(const World& now, const UndoRecord& record);

/// The sites and roadworks that come back have new ids. Call this once the orders that undo `undone` have been
/// given, so that the record of an `earlier` order refers to them by those.
void followRestoredIds(UndoRecord& earlier, const UndoRecord& undone, const World& now);

} // namespace steading
