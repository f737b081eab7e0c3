// The roads and bridges of a ready-made town.
#pragma once

#include "game/worldgen/towns/street_grid.h"

namespace steading {

/// Lays a road at once, with a bridge where it crosses water. It leaves out cliffs, buildings and other roads.
void pave(World& world, Cell from, Cell to, RoadKind road);

/// Paves ways along a grid of streets. A way follows those before it where it can, so that bridges are few.
class StreetLayer {
public:
    StreetLayer(World& world, const StreetGrid& grid);

    /// From one crossing to another.
    void join(Cell from, Cell to, RoadKind road);

    /// From a door that is on a street to a crossing. Any other door is left as it is.
    void joinDoor(Cell door, Cell to, RoadKind road);

private:
    struct Crossing {
        std::array<int, 2> costOnwards{}; ///< To the next along +x and +y; zero until it is known.
        int search = 0;                   ///< The last to reach it, which the next two are of.
        int cost = 0;
        Cell previous;
    };

    int costOfLine(Cell from, Cell to) const;
    int& knownCost(Cell from, Cell to);
    void search(Cell from, Cell to);

    World& m_world;
    StreetGrid m_grid;
    Grid<Crossing> m_crossings;
    int m_searches = 0;
};

} // namespace steading
