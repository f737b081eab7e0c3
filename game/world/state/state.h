// The mutable half of a world: all that is saved, hashed and rewound. With `Rules`, it alone decides the future.
// What can be worked out from it belongs in `Derived`.
#pragma once

#include "game/base/containers/pool.h"
#include "game/base/containers/sparse_grid.h"
#include "game/base/random.h"
#include "game/world/state/land.h"
#include "game/world/state/roadways.h"
#include "game/world/state/town.h"
#include "game/world/state/valley.h"

namespace steading {

/// Rises whenever the golden hashes are renewed, since older replays then no longer repeat.
constexpr std::uint32_t simulationVersion = 6;

STEADING_ENUM_OF(std::uint32_t, ClaimKind,
                 Goods, // in a building, to be taken or used
                 Room,  // in a building, for goods on their way
                 Spot); // a place to work: at a building, a feature, a herd or a roadwork

/// A job's hold on something, so that no other job counts on it.
struct Claim {
    CitizenId citizen;
    JobTarget target;
    ClaimKind kind = ClaimKind::Spot;
    GoodKind good;
    std::uint16_t amount = 0;

    /// The target, if that is a building.
    BuildingId building() const { return target.as<Building>(); }
};
STEADING_DESCRIBE_ROW(Claim, citizen, target, kind, good, amount);

/// Slow-changing objects take turns. Each bucket goes round the slots of its table; Paths goes round strips of cells.
STEADING_ENUM(Bucket, Features, Citizens, Buildings, Herds, Paths);

/// One for each system, so that a change in one does not shift the luck of the others.
struct RandomStreams {
    RandomStream weather, plants, wildlife, people, jobs, farms, spoilage, visitors, hazards;
    RandomStream levers, region, hardships, council;
};
STEADING_DESCRIBE_ROW(RandomStreams, weather, plants, wildlife, people, jobs, farms, spoilage, visitors, hazards,
                      levers, region, hardships, council);

struct State {
    Tick tick;
    std::uint64_t seed = 0;
    std::uint64_t groundDigest = 0;
    RandomStreams random;
    PerEnum<Bucket, std::uint32_t> bucketCursors{};
    Valley valley;
    Weather weather;
    Town town;
    std::vector<std::string> names; ///< Those that the player gives. The first is the town's.

    Pool<Citizen> citizens;
    std::vector<Route> routes; ///< By the citizen's slot.
    CitizenParts citizenParts;
    Pool<Building> buildings;
    BuildingParts buildingParts;
    Pool<Feature> features;
    Pool<Herd> herds;
    Pool<Roadwork> roadworks;
    Pool<Claim> claims;

    Grid<Surface> surface;
    std::vector<Tick> stripsUpdated; ///< For each run of `cellsPerStrip` cells of `surface`.
    std::vector<Levelling> levellings;
    ShapedGround shaped;
    Roadways roadways;
    SparseGrid<FarmedCell> soil;
    SparseGrid<std::uint16_t> dug; ///< How deep, in batches of a quarry or a mine.
};
STEADING_DESCRIBE(State, tick, seed, groundDigest, random, bucketCursors, valley, weather, town, names, citizens,
                  routes, citizenParts, buildings, buildingParts, features, herds, roadworks, claims, surface,
                  stripsUpdated, levellings, shaped, roadways, soil, dug);

constexpr std::size_t cellsPerStrip = 32;

} // namespace steading
