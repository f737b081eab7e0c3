// What the water of a land is good for: where boats can come and by which way, and where it falls.
#pragma once

#include "game/rules/ground.h"

#include <optional>

namespace steading {

struct BuildingRule;

/// Boats climb no fall, and cross no land.
bool boatsReach(const Ground& ground, Cell cell);

/// Whether the cell has the water that a building of this kind must have at its back.
bool waterSuits(const Ground& ground, const BuildingRule& rule, Cell cell);

/// By how many percent the work of a building with its middle here is faster for a waterfall beside it.
int fallBonusAt(const Ground& ground, const BuildingRule& rule, Cell middle);

/// The place where a boat lies, as a number that only `BoatWay` reads.
using Berth = std::uint32_t;

/// None if no boat can come near.
std::optional<Berth> berthNear(const Ground& ground, Cell quay);
bool isBerth(const Ground& ground, Berth berth);

/// A boat's way from the edge of the map to a berth and off the map again, in steps of one cell. It sails down a river
/// that has no falls; anywhere else it leaves by the way that it came.
class BoatWay {
public:
    BoatWay(const Ground& ground, Berth berth);

    int stepsIn() const { return m_stepsIn; }
    int stepsOut() const;
    bool turnsBack() const { return !m_ground.outbound.cells.empty(); }
    /// After so many steps from where it came onto the map. Past the end of the way it stays there.
    Cell after(std::int64_t steps) const;

private:
    Cell berthCell() const;

    const Ground& m_ground;
    Berth m_berth;
    int m_stepsIn = 0;
};

} // namespace steading
