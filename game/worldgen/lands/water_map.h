// The waters of a land while it is being made: for each corner, how far the nearest shore is, and at what level the
// water behind it stands. Waters are added one by one, each marking only its own surroundings, and then spread over the
// rest.
#pragma once

#include "game/rules/ground.h"
#include "game/worldgen/waters.h"

namespace steading {

/// A lake or a tarn: an oval, bent out of true by noise. Lengths are in cells.
struct Mere {
    Cell middle;
    int length = 0; ///< From the middle, along `grain`.
    int breadth = 0;
    Cell grain{1, 0};
    int level = 0;
    std::uint64_t seed = 0;

    /// In sixteenths of a cell, and negative in the water. A large one has islands.
    int toShore(Cell corner) const;
    /// No water is further from the middle.
    int reach() const { return length * 3 / 2 + 1; }
};

/// A river or a stream, from its source down.
struct Brook {
    struct Fall {
        int at = 0; ///< An index into `course`.
        int drop = 0;
    };

    std::vector<Fine> course; ///< Its points are about a cell apart.
    int firstHalfWidth = 0;   ///< In sixteenths of a cell, like the next two.
    int lastHalfWidth = 0;
    int flare = 0; ///< How much further it widens into an estuary.
    int mouthLevel = 0;
    std::vector<Fall> falls;

    int levelAt(int index) const;
    int halfWidthAt(int index) const;
    /// In points of the course.
    int toNearestFall(int index) const;
};

struct WaterMap {
    explicit WaterMap(int corners);

    void add(const Mere& mere);
    void add(const Brook& brook);
    /// `toSea` is like `toShore`.
    void addSea(const Grid<int>& toSea);
    /// After the last water. `level` then runs smoothly from each water to the next, and steps only at a fall.
    void spread();

    Grid<int> toShore; ///< In sixteenths of a cell, and negative in the water.
    Grid<int> level;
    Grid<Terrain> kind;

private:
    void mark(Cell corner, int distance, int waterLevel, Terrain water);
};

} // namespace steading
