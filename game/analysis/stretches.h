// A branch's past cut into stretches, for a search that goes backwards. What is looked for is usually recent, so they
// start short and double.
#pragma once

#include "game/history/history.h"

namespace steading::analysis {

/// It reaches from its first whole tick to the `from` of the one before it in the list.
struct Stretch {
    history::Excerpt excerpt;
    Tick from;
};

/// The latest first, which holds the tick `upTo`, and back as far as `downTo` or as can be played again.
std::vector<Stretch> stretchesBefore(const history::History& history, Tick upTo, Tick downTo = {});

} // namespace steading::analysis
