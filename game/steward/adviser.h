// The steward as an adviser: the same thinking, with its reasons, and nothing done.
#pragma once

#include "game/orders/motive.h"
#include "game/world/world.h"

namespace steading {

/// The most pressing first. Each can be carried out now, though one may then stand in the way of another. It searches
/// the land, so ask now and then, and not every tick.
std::vector<Suggestion> suggestionsFor(const World& world);

} // namespace steading
