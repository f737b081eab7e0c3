// What is worked out from `State` so that questions are cheap. It is never saved or hashed, and dropping it at any tick
// must not change the future: every list is kept sorted, so that it equals its rebuild.
#pragma once

#include "game/path/router.h"
#include "game/world/indexes/alarm_wheel.h"
#include "game/world/indexes/boards.h"
#include "game/world/indexes/cell_set.h"
#include "game/world/indexes/citizen_index.h"
#include "game/world/indexes/name_register.h"
#include "game/world/indexes/site_memory.h"
#include "game/world/state/state.h"

#include <optional>

namespace steading {

struct Occupants {
    FeatureId feature;
    BuildingId building; ///< That stands here, or is to be moved here.
    RoadworkId roadwork;
    std::uint32_t doors = 0; ///< How many buildings are entered from this cell.

    bool operator==(const Occupants&) const = default;
};

using ShelfWeights = std::array<std::int32_t, enumSize<Shelf>>;

/// What every decision reads comes first, so that it lies together.
struct BuildingTally {
    std::uint32_t roles = 0;         ///< A bit for each of `Indexes::buildings` that it is in.
    std::uint32_t room = 0;          ///< Likewise for `Indexes::room`.
    bool limited = false;            ///< It is a store with limits, or is being emptied.
    std::uint8_t refusedShelves = 0; ///< A bit for each.
    std::int32_t food = 0;           ///< In its stock and not claimed.
    std::int32_t fuel = 0;           ///< In its stock or expected.
    std::int32_t spotsTaken = 0;
    std::int32_t weight = 0; ///< Of its stock and what is expected.
    std::vector<CitizenId> residents;
    std::int32_t level = 0; ///< Of its household's standing; zero if no family lives there.
    ShelfWeights shelves{}; ///< Its weight, by shelf.
    Stock claimed;          ///< Of its stock, by jobs that will take or use it.
    Stock expected;         ///< On its way here.
    std::vector<CitizenId> staff;
    std::vector<CitizenId> pupils;
    std::vector<CitizenId> visitors; ///< Whose jobs fetch from it or are for it, unless they are in a list above.

    bool operator==(const BuildingTally&) const = default;
};

/// The sets of buildings that citizens search. One building may be in several. No site in them is paused.
STEADING_ENUM(BuildingRole, Store,
              Larder,     // a store or a shelter with food
              Pantry,     // any other building in use with food
              Home,       //
              VacantHome, // with no owner
              SpareBed,   // a home with one
              ColdHome,   // lived in, with no fuel there or on its way
              Heated,     // any building with a fire in its hearth
              Service, Farm,
              Workshop,    // that takes day hands, and is not paused
              CartYard,    // that is not paused
              Site,        // from its stakes until it is finished, and again while it is pulled down
              SiteToClear, // a site that waits for labourers to clear it
              SiteToBuild, // a site that waits for builders
              UrgentSite, UrgentSiteToClear, UrgentSiteToBuild,
              GreatWorkToBuild, // takes no role of a site unless it is being cleared, urgent or condemned
              Repair,           // damaged, and no longer burning
              ToMove,           // waits for builders to carry it elsewhere
              Burning);

constexpr std::size_t roomIndexOf(Storage storage, Shelf shelf)
{
    return indexOf(storage) * enumSize<Shelf> + indexOf(shelf);
}

/// Some of the citizens, by where they live.
struct Dwellers {
    PlaceIndex<Citizen> housed; ///< At the doors of their homes.
    std::vector<CitizenId> homeless;

    bool operator==(const Dwellers&) const = default;
};

/// Something that moves levers now.
struct LeverSource {
    const Entry* entry = nullptr;
    const Levers* levers = nullptr;
    int force = 100; ///< The percentage of them that is felt.

    int felt(int moved) const { return moved * force / 100; }
    bool operator==(const LeverSource&) const = default;
};

struct LeverSums {
    std::vector<LeverSource> sources;
    std::array<int, enumSize<Lever>> general{};
    std::vector<int> paces;  ///< By profession.
    std::vector<int> yields; ///< By good.

    bool operator==(const LeverSums&) const = default;
};

/// Everything that `State` alone determines, and so can be compared with its rebuild.
struct Indexes {
    Grid<Occupants> occupants;
    Grid<Height> heights; ///< Of corners.
    CellSet levelled;     ///< The cells under any of the levellings.

    std::vector<BuildingTally> tallies; ///< By the building's slot.
    std::array<PlaceIndex<Building>, enumSize<BuildingRole>> buildings;
    PlaceIndex<Building> toRebuild;             ///< Homes whose families have brought the materials.
    std::vector<PlaceIndex<Building>> services; ///< By their kind; those in use.
    std::vector<PlaceIndex<Building>> sources;  ///< Of beauty and nuisance, by the building's kind, at `heartOf`.
    std::array<IndexByGood<Building>, enumSize<Board>> boards;
    std::array<PlaceIndex<Building>, enumSize<Storage> * enumSize<Shelf>> room; ///< Stores, by `roomIndexOf`.
    std::vector<std::vector<BuildingId>> buildingsOfKind;
    PerGood<std::int32_t> stored; ///< In all stores together.

    // Only those that no job has claimed.
    std::array<PlaceIndex<Feature>, enumSize<Priority>> marked;
    IndexByGood<Feature> piles;
    std::array<PlaceIndex<Roadwork>, enumSize<Priority>> roadworks;
    PlaceIndex<Herd> herds;                           ///< By `range`, claimed or not.
    std::array<CellSet, enumSize<FeatureClass>> ripe; ///< Fully grown features, claimed or not.

    std::vector<RoadworkId> condemnedBridges; ///< A roadwork for each cell, and for each portal of a tunnel.

    // By slot: the claim on each, or none.
    std::vector<ClaimId> featureClaims;
    std::vector<ClaimId> herdClaims;
    std::vector<ClaimId> roadworkClaims;

    CitizenIndex citizens;
    NameRegister names;
    std::int32_t homeless = 0;
    std::vector<std::vector<CitizenId>> workers; ///< By profession.
    Dwellers labourers;
    Dwellers bachelors;
    std::vector<std::int32_t> households; ///< By the level of their standing, less one.
    LeverSums levers;

    bool operator==(const Indexes&) const = default;
};

struct Derived : Indexes {
    std::optional<path::Router> router;
    /// With the condemned bridges already down. There is one only while there are any.
    std::optional<path::Router> routerWithoutCondemned;
    mutable SiteMemory sites; ///< Searches fill it, as they do the router's caches.
    AlarmWheel alarms;
    std::vector<Cell> routeScratch;

    /// For each chunk of the map, a number that changes whenever its ground, roads, roadworks, features or buildings
    /// (but for their stock) may look different. None is ever used twice in one process, even after a rewind.
    Grid<std::uint64_t> chunkStamps;
};

} // namespace steading
