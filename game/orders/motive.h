// An order that the steward would give, and why.
#pragma once

#include "game/orders/commands.h"

#include <vector>

namespace steading {

/// The comments say what `Suggestion::figure` holds.
STEADING_ENUM(Motive,
              NoStore,    // the town has no store of this sort
              StoresFull, // percent
              Food,       // months that the stores would last
              Homeless,   // people
              Couples,    // who have no home of their own
              Fuel,       // nothing makes any
              Growth,     // the population
              Materials,  // the stores are short
              Workers,    // months of food
              Newcomers,  // months of food
              Roads, Trade, Targets, WorkedOut, Upgrade);

struct Suggestion {
    Motive motive = Motive::Growth;
    int figure = 0;
    std::vector<Command> orders; ///< Never empty. They go together, and each passes `check`.
};

} // namespace steading
