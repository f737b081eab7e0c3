// A tiny town of thirty with its stores filled, which is large enough to have a council.
#pragma once

#include "game/sim/systems/council/payment.h"
#include "game/world/edit/goods.h"
#include "tests/game/sim/tiny_world.h"

namespace steading {

struct CouncilTown : TinyWorld {
    explicit CouncilTown(const TinyLand& land = {}) : TinyWorld(land)
    {
        provide();
        for (int number = 0; number < 30; ++number)
            person(20 + number, 27, 18 + number, number % 2 == 0 ? Sex::Female : Sex::Male);
    }

    Council& council() { return town().council; }
    DilemmaKind dilemma(std::string_view key) const { return rules().dilemmas.find(key); }
    PracticeKind practice(std::string_view key) const { return rules().practices.find(key); }
    void raise(std::string_view key) { order(orders::RaiseDilemma{dilemma(key)}); }

    /// Enough of whatever any answer may cost.
    void stockEverything()
    {
        built("barn", 4, 36, Facing::North);
        for (const int x : {12, 20, 28})
            built("stockpile", x, 38, Facing::North);
        for (const std::string_view key : {"log", "stone", "iron"})
            bringGoods(world, town().centre, {good(key), 50});
        for (const std::string_view key : {"linen", "iron_tool", "hide_coat"})
            bringGoods(world, town().centre, {good(key), 8});
    }

    void eatDownTo(int food)
    {
        payFromStores(world, {{.use = Use::Food, .amount = storedFor(world, Use::Food) - food}});
    }
};

} // namespace steading
