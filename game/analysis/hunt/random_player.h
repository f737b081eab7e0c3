// Gives orders of every kind by chance. Each seed has a pace of its own, and leaves out some kinds altogether, since a
// fault that needs many of one order is hidden by those that undo it.
#pragma once

#include "game/base/random.h"
#include "game/orders/commands.h"
#include "game/world/world.h"

#include <vector>

namespace steading::analysis {

class RandomPlayer {
public:
    RandomPlayer(std::uint64_t seed, bool staging);

    /// Ask once before each tick. Mostly nothing, and now and then some attempts at one kind of order, to be given in
    /// turn until one is accepted.
    std::vector<Command> attemptsIn(const World& world);

private:
    RandomStream m_random;
    int m_meanGap;
    int m_wait = 0;
    std::vector<std::size_t> m_kinds; ///< Indexes in `Command`, each as often as it weighs.
};

} // namespace steading::analysis
