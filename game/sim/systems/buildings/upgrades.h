// Upgrades wait their turn in `Town::upgrades`. A building stays in use until the stores hold what its successor needs
// and a builder is free, and is then rebuilt ahead of other work.
#pragma once

#include "game/world/world.h"

namespace steading {

bool awaitsUpgrade(const World& world, BuildingId id);

/// Puts a building at the end of the queue, or takes it out.
void setAwaitsUpgrade(World& world, BuildingId id, bool awaits);

struct UpgradeDelay {
    Reason reason = Reason::None;
    GoodKind good;
};

/// Why it could not be rebuilt now. Its kind must have an upgrade.
UpgradeDelay delayOfUpgrade(const World& world, BuildingId id);

/// Pulls it down and stakes out the better kind, ready or not. Returns the site.
BuildingId beginUpgrade(World& world, BuildingId id);

/// Once a second. Begins the first in the queue that is ready.
void advanceUpgrades(World& world);

} // namespace steading
