// A tiny town on a river with one neighbour, Testham, to which nothing happens unless a test says so.
#pragma once

#include "tests/game/sim/tiny_world.h"

namespace steading {

class TradingTown : public TinyWorld {
public:
    /// Testham is a month away by river and by road. It spares wheat and iron, and wants pottery and linen.
    explicit TradingTown(const std::string& mod = {});

    Goods lot(std::string_view key, int amount) const { return {good(key), amount}; }
    Neighbour& neighbour() { return town().region.neighbours[testham]; }
    Convoy& convoy() { return town().region.convoys.at(0); }

    /// Each is finished, and has two workers.
    BuildingId dock();
    BuildingId boatyard(int barges);
    /// Calls a boat to the dock, unless one is coming, and waits for it.
    void moor(BuildingId at);
    /// Testham asks for pottery, and pays in wheat.
    Contract& offerContract(int pottery);

    NeighbourKind testham;

private:
    BuildingId staffed(std::string_view key, int y);
};

} // namespace steading
