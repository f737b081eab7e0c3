#include "game/sim/systems/council/council.h"

#include "game/sim/events.h"
#include "game/sim/systems/council/dilemmas.h"
#include "game/sim/systems/council/festivals.h"
#include "game/world/council/decisions.h"

namespace steading {
namespace {

void offerCharters(World& world)
{
    Town& town = world.state.town;
    for (const RankKind rank : world.rules->rankLadder) {
        bool& offered = town.council.charters[rank].offered;
        if (offered || (*world.rules)[rank].level > town.progress.highestRank || chartersOf(world, rank).empty())
            continue;
        offered = true;
        announce(world, EventKind::CharterOffered).rank = rank;
    }
}

} // namespace

void updateCouncil(World& world)
{
    offerCharters(world);
    updateDilemmas(world);
    updateFestivals(world);
}

} // namespace steading
