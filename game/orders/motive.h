// An order that the steward would give, and why.
#pragma once

#include "game/orders/commands.h"
#include "game/orders/hindrance.h"

#include <optional>
#include <vector>

namespace steading {

/// The comments say what `Suggestion::figure` holds.
STEADING_ENUM(Motive,
              Hindered,   // see `Suggestion::cause`
              NoStore,    // the town has no store of this sort
              StoresFull, // percent
              Food,       // months that the stores would last
              Homeless,   // people
              Couples,    // who have no home of their own
              Prepare,    // months until the hardship begins
              Mending,    // buildings that wait for it
              Fuel,       // nothing makes any
              Wares,      // the stores have no tools or no coats, and nothing makes any
              Wanted,     // households that lack it
              Beauty,     // households that want better surroundings
              Supply,     // too little is made of what it makes; the percentage of the target that is in store
              Growth,     // the population
              GreatWork,  // people with no trade
              Dilemma,    //
              Charter,    //
              Famine,     // months of food; a custom or a festival that saves some
              Custom,     // a custom or a festival that suits the town as it now is
              Materials,  // the stores are short
              Workers,    // months of food
              Newcomers,  // months of food
              LandFull,   // newcomers are more than the land can feed
              Refused,    // every store refuses a good that is made
              FarStore,   // cells from those who use it to the nearest that has the good
              Carting,    // cells between the stores
              Roads, Trade, Convoy, Contract, Targets, WorkedOut, Upgrade);

struct Suggestion {
    Motive motive = Motive::Growth;
    int figure = 0;
    std::vector<Command> orders;    ///< Never empty. They go together, and each passes `check`.
    std::optional<Hindrance> cause; ///< What the orders would put right, or make up for.
};

} // namespace steading
