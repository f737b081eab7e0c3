// How far a town can grow before its land cannot feed it. Children fill whatever beds there are, and only famine
// empties them, so the steward counts beds and not people.
#pragma once

#include "game/world/world.h"

namespace steading::advice {

/// Whether the farms and huts that there are, with fields on the blocks that are still open, would feed someone in
/// every bed and so many more.
bool landCanFeed(const World& world, int moreBeds);

/// Those who are waiting, and the children that they will have.
bool canFeedNewcomers(const World& world);

} // namespace steading::advice
