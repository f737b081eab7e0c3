// How well a place suits a kind of building, whether or not there is room for it.
#pragma once

#include "game/world/world.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace steading {

/// Whether foresters work the woods there. A town that builds over them has nothing to burn.
bool isKeptAsWoods(const World& world, Cell at);

/// How many cells from the centre the homes, shops and stores would reach, if nothing else stood among them.
int edgeOfTown(const World& world);

/// The points of smoke, stench and noise that it gives off.
int nuisanceOf(const BuildingRule& rule);

/// Where one that fouls the air belongs, in a town with this middle and radius: the further downwind, the worse it is.
Cell downwindOf(const World& world, const BuildingRule& rule, Cell middle, int radius);

/// Lower is better. Costs are in tenths of a cell of walking.
class PlotCosts {
public:
    PlotCosts(const World& world, const BuildingRule& rule, Cell middle, int reach);

    /// None if it is no good at all.
    std::optional<int> ofPlace(Cell at) const;
    /// Whether no place costs less than `leastAt`, which goes by its distance alone.
    bool growsWithDistance() const { return !m_rule.roams() && m_customers.empty() && !m_rule.standsByWater(); }
    int leastAt(Cell at) const
    {
        return walkingDistance(at, m_ideal) + 3 * std::max(m_ring - walkingDistance(at, m_middle), 0);
    }
    /// On top of `ofPlace`: the nuisance that a home would suffer there, or a workshop bring to the homes round it.
    int ofNeighbours(Cell at) const;
    /// No farm is worth a forester's woods.
    bool spoilsWoods(Cell at) const;

private:
    /// A building that would use a new store.
    struct Customer {
        Cell door;
        int toStore = 0; ///< The nearest that there is.
        int people = 0;
    };

    void findCustomers();
    void findStores();

    const World& m_world;
    const BuildingRule& m_rule;
    Cell m_middle;
    Cell m_ideal;
    int m_edge;
    int m_ring;                 ///< Nearer to the middle than this, it would be in the way.
    std::vector<Cell> m_stores; ///< The doors of those that a new workshop would use.
    std::vector<Customer> m_customers;
};

/// Whether a place that is no good stays so until land is freed within `reachOfWorth` of it.
bool hasLastingWorth(const BuildingRule& rule);
int reachOfWorth(const Rules& rules, const BuildingRule& rule);

} // namespace steading
