// What a citizen does next. Each `seek` function begins a job and returns true, or finds none and returns false.
#pragma once

#include "game/sim/jobs/seeker.h"

namespace steading {

/// Begins the most pressing job there is. Whoever finds only a way to pass the time is left with the reason.
void chooseJob(World& world, CitizenId id);

// needs.cpp: staying alive
bool seekFood(Seeker& seeker);
bool seekWarmth(Seeker& seeker);
bool seekSickbed(Seeker& seeker);

// errands.cpp: for oneself and one's home
bool seekEquipment(Seeker& seeker);
bool seekHousekeeping(Seeker& seeker);
bool seekComfort(Seeker& seeker);

// labour.cpp: work that anyone may do, and the builders'
bool seekStowing(Seeker& seeker);
bool seekFire(Seeker& seeker);
bool seekLabour(Seeker& seeker);
bool seekBuilding(Seeker& seeker);
/// Picks up the nearest pile within `reach` cells of a place.
bool seekPile(Seeker& seeker, Cell near, int reach);

// supplies.cpp: keeping buildings stocked
/// Brings a building whichever of its supplies it is shortest of.
bool seekSupplies(Seeker& seeker, BuildingId id);
/// For shelters, which have no staff to stock them.
bool seekUnstaffedSupplies(Seeker& seeker);

// trades.cpp and roaming.cpp: at the citizen's own workplace
bool seekTrade(Seeker& seeker);
bool seekGathering(Seeker& seeker, const Building& workplace);
bool seekHunting(Seeker& seeker, const Building& workplace);

} // namespace steading
