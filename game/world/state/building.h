// A building, from the stakes of its site onwards. Fields, pastures and stockpiles are buildings too.
#pragma once

#include "game/base/containers/per_kind.h"
#include "game/base/geometry/footprint.h"
#include "game/rules/rules.h"
#include "game/world/state/citizen.h"
#include "game/world/state/figures.h"
#include "game/world/state/hardships.h"
#include "game/world/state/household.h"
#include "game/world/state/logistics.h"

namespace steading {

template <class T>
using PerGood = PerKind<GoodRule, T>;
using Stock = SparseCounts<GoodRule>;

/// Only a great work is ever `Waiting`, for what its next stage needs.
STEADING_ENUM(Stage, Clearing, Waiting, Supplying, Raising, Finished);
STEADING_ENUM(FarmPhase, Fallow, Sowing, Growing, Reaping);

/// The growth of a ripe crop or a grown tree.
constexpr int fullGrowth = 1000;

/// Of a field, an orchard or a pasture. Cells are sown and reaped in the order of `Footprint::cells`.
struct Farm {
    std::uint16_t sown = 0;   ///< Cells.
    std::uint16_t reaped = 0; ///< Cells.
    std::uint16_t growth = 0; ///< Of the crop; in a pasture, towards the next round of produce.
    std::uint16_t animals = 0;
    FarmPhase phase = FarmPhase::Fallow;
    CropKind chosenCrop;
    CropKind crop; ///< In the ground now, or last.
    LivestockKind chosenLivestock;
    LivestockKind livestock;
    Percent soil = 0; ///< The mean of its cells: see game/world/edit/worked_land.h.
    Percent care = 0;
    std::uint8_t treeMonths = 0; ///< An orchard's age.
};
STEADING_DESCRIBE_ROW(Farm, sown, reaped, growth, animals, phase, chosenCrop, crop, chosenLivestock, livestock, soil,
                      care, treeMonths);

/// How far a great work has come within its present stage.
struct Masonry {
    Tick began;
    std::uint32_t courses = 0; ///< That have been laid, and have set.
};
STEADING_DESCRIBE_ROW(Masonry, began, courses);

/// Where a building is to go. It holds that ground, and stays in use where it is until the work is done.
struct Relocation {
    Footprint footprint;
    Cell door;
    std::uint32_t workDone = 0;
};
STEADING_DESCRIBE_ROW(Relocation, footprint, door, workDone);

struct Building {
    Area area; ///< The bounds of `footprint`. A turned building does not cover its corners.
    Cell door; ///< The cell outside it from which it is entered.
    Footprint footprint;
    Tick updated;
    CitizenId owner;            ///< Of a family's home.
    std::uint32_t workDone = 0; ///< Ticks of raising this tier or course, or of pulling down.
    std::uint32_t ordinal = 0;  ///< How many sites were placed before it. Of two that are as urgent, the earlier leads.
    Height floor = 0;
    BuildingKind kind;
    RecipeKind recipe; ///< As the player chose.
    GoodKind stallGood;
    std::uint16_t posts = 0;
    bool planned = false; ///< It holds its ground, and nothing else happens until it is released.
    Stage stage = Stage::Clearing;
    std::uint8_t tier = 0; ///< Tiers finished.
    Priority priority = Priority::Normal;
    bool paused = false;
    bool condemned = false; ///< Ordered demolished.
    Reason stall = Reason::None;
    Percent fire = 0;
    Percent damage = 0;   ///< By fire or storm. At 100 it is gone.
    Percent sickness = 0; ///< How much of a blight or a murrain is still to come.

    /// Finished, and no builder has begun to pull it down.
    bool inUse() const { return stage == Stage::Finished && !(condemned && workDone > 0); }
    /// Unfinished or condemned. A condemned building is both a site and in use until its first builder comes.
    bool isSite() const { return stage != Stage::Finished || condemned; }
};
STEADING_DESCRIBE_ROW(Building, area, door, footprint, updated, owner, workDone, ordinal, floor, kind, recipe,
                      stallGood, posts, planned, stage, tier, priority, paused, condemned, stall, fire, damage,
                      sickness);

/// game/world/edit/fit_to_rules.cpp decides which kinds of building have which.
struct BuildingParts {
    using Owner = Building;

    std::vector<Stock> stock; ///< On a site, the materials delivered.
    PartTable<Building, Farm> farm;
    PartTable<Building, std::uint16_t> graves;
    PartTable<Building, std::uint32_t> batches;  ///< Dug from the deposit under it, by it or before it.
    PartTable<Building, std::uint16_t> embers;   ///< Heat left in a hearth, in thousandths of one firewood.
    PartTable<Building, std::uint32_t> halfMade; ///< Ticks of work on long batches that were broken off.
    PartTable<Building, Masonry> masonry;
    PartTable<Building, Upkeep> upkeep;
    PartTable<Building, Household> household;
    PartTable<Building, Aspect> aspect;
    PartTable<Building, WorkLog> work;
    PartTable<Building, WorkYear> lastYear; ///< Apart from `work`, so that keyframes share it all year.
    PartTable<Building, StoreSettings> store;
    PartTable<Building, Relocation> move; ///< Only while one is under way, whatever its kind.
    Columns<Building> columns;
};
STEADING_DESCRIBE(BuildingParts, stock, farm, graves, batches, embers, halfMade, masonry, upkeep, household, aspect,
                  work, lastYear, store, move, columns);

} // namespace steading
