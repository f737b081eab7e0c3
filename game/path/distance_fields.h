// The cheapest ways from every cell of one cluster to a few of its cells, without leaving the cluster.
//
// The targets are the lanes of a vector register, so eight of them take as long to work out as one.
#pragma once

#include "game/base/system/prefetch.h"
#include "game/path/cost_map.h"

namespace steading::path {

inline constexpr std::size_t laneCount = 8;
/// One cost for each target. Every x86-64 and 64-bit ARM processor adds or compares two of these at once.
using Lanes [[gnu::vector_size(2 * laneCount)]] = std::int16_t;

/// The steps inside one cluster, laid out for sweeping. Its distance fields all share them.
class ClusterSteps {
public:
    /// The side of a cluster with a rim of one cell round it.
    static constexpr std::size_t rimmedSide = clusterSide + 2;

    /// Costs are divided by 2 to the power of `shift`, and rounded up.
    ClusterSteps(const CostMap& map, Cell corner, int shift);

private:
    friend class DistanceFields;

    /// For each cell, the steps to the four neighbours that come before it: the same in every lane.
    std::array<std::array<Lanes, 4>, rimmedSide * rimmedSide> m_backwards;
    int m_shift;
    int m_dearest = 0;
};

/// 5 KiB. Cells are given in map coordinates, and must lie in the cluster.
class DistanceFields {
public:
    /// Works out the ways to at most `laneCount` open cells. False if their costs outgrow a lane, which a greater
    /// shift of the steps will mend.
    [[nodiscard]] bool build(const ClusterSteps& steps, std::span<const Cell> targets);

    /// `noWay` if there is none.
    [[nodiscard]] Cost costFrom(Cell cell, std::size_t target) const
    {
        const Cost cost = m_costs[placeInCluster(cell)][target];
        return cost < unreachable ? cost << m_shift : noWay;
    }

    /// Appends the cells after `from`, up to the target. There must be a way.
    void appendWay(Cell from, std::size_t target, std::vector<Cell>& cells) const;

    void prefetchCostsFrom(Cell cell) const
    {
        prefetch(m_costs[placeInCluster(cell)]);
        prefetch(m_shift);
    }
    void prefetchWaysTo(std::size_t target) const { prefetch(m_firstSteps[target]); }

private:
    friend class ClusterSteps;
    using Rimmed = std::array<Lanes, ClusterSteps::rimmedSide * ClusterSteps::rimmedSide>;

    /// Twice this fits a lane, and it has every bit that a step's cost can have.
    static constexpr std::int16_t unreachable = 0x3FFF;
    static constexpr unsigned stepBits = 4;
    static constexpr std::size_t stepsPerWord = 4;

    template <bool Forwards>
    static bool sweep(const ClusterSteps& steps, Rimmed& costs);
    static Lanes firstSteps(const ClusterSteps& steps, const Rimmed& costs, std::size_t place);

    std::array<Lanes, clusterCells> m_costs{};
    /// For each target and cell, 8 less the direction of the first step, or 0 at the target. They lie apart from the
    /// costs so that following a way reads two cache lines.
    std::array<std::array<std::uint16_t, clusterCells / stepsPerWord>, laneCount> m_firstSteps{};
    int m_shift = 0;
};

} // namespace steading::path
