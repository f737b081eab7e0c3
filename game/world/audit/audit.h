// The checks behind `checkState`, one file for each group of tables, and the tallies that they share. The state must be
// of sound shape, and each check may rely on those that `checkState` runs before it.
#pragma once

#include "game/world/world.h"

#include <string>
#include <utility>
#include <vector>

namespace steading {

struct Audit {
    enum Layer : std::uint8_t {
        BuildingLayer = 1,
        FeatureLayer = 2,
        RoadworkLayer = 4,
        FeatureClaimed = 8,
        RoadworkClaimed = 16
    };

    const Rules& rules;
    const State& state;
    bool strict = true;
    Grid<std::uint8_t> taken = Grid<std::uint8_t>::filled(state.surface.width, state.surface.height);
    Grid<std::uint8_t> costs{}; ///< Of a step. It is filled once the buildings are known to be sound.
    std::vector<Stock> claimed = std::vector<Stock>(state.buildings.slotCount());
    /// By the building's slot: of its stock, and of what is on its way.
    std::vector<std::int64_t> weights = std::vector<std::int64_t>(state.buildings.slotCount());
    std::vector<std::uint8_t> herdsClaimed = std::vector<std::uint8_t>(state.herds.slotCount());
    PerGood<std::int64_t> held{std::vector<std::int64_t>(rules.goods.size())};
    std::string fault{};

    /// False if the cell already has something on that layer.
    bool take(Cell cell, Layer layer) { return (std::exchange(taken[cell], taken[cell] | layer) & layer) == 0; }

    /// Counts it among the goods of the town. False if it is no proper load.
    bool hold(Load load, int most = largestLoad)
    {
        if (load.good)
            held[load.good] += load.amount;
        return static_cast<bool>(load.good) == (load.amount > 0) && load.amount <= most;
    }
};

// Each of these gives what follows the row's path in the error, or null if the row is sound.
const char* faultOf(Audit& audit, const Building& building);
const char* faultOf(Audit& audit, const Feature& feature);
const char* faultOf(const Audit& audit, const Herd& herd);
const char* faultOf(Audit& audit, const Roadwork& work);
const char* faultOf(Audit& audit, const Claim& claim);
const char* faultOf(Audit& audit, const Citizen& citizen);

// Each of these sets `fault` if it finds one.
void auditRoom(Audit& audit);
void auditLand(Audit& audit);
void auditParts(Audit& audit);
void auditRegion(Audit& audit);
void auditTown(Audit& audit);

} // namespace steading
