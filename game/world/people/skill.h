// Questions about a worker and a trade: how good they are at it, and whether their standing suits it.
#pragma once

#include "game/world/town/progress.h"

namespace steading {

/// Up to `fullSkill`.
inline int skillIn(const Citizen& citizen, ProfessionKind trade)
{
    return trade && citizen.skill.trade == trade ? citizen.skill.level : 0;
}

/// The skill from which one is a master.
inline int skillOfMaster(const Rules& rules)
{
    return rules.skill.masterAt * fullSkill / 100;
}

/// Of the trade that they follow now.
inline bool isMaster(const Rules& rules, const Citizen& citizen)
{
    return rules.skill.years > 0 && skillIn(citizen, citizen.profession) >= skillOfMaster(rules);
}

/// Whether they are learning their trade beside a master of it.
bool isApprentice(const World& world, const Citizen& citizen);

/// The most that their standing lets them reach.
int skillWithinReach(const World& world, const Citizen& citizen);

/// The least level of standing at which one may be given a post in it.
inline int levelAskedBy(const Rules& rules, ProfessionKind trade)
{
    return trade && rules[trade].standing ? rules[rules[trade].standing].level : 1;
}

inline bool qualifiesFor(const World& world, const Citizen& citizen, ProfessionKind trade)
{
    return standingLevelOf(world, citizen) >= levelAskedBy(*world.rules, trade);
}

/// Whether it is rough work, and beneath their standing.
bool shuns(const World& world, const Citizen& citizen, ProfessionKind trade);

inline bool suits(const World& world, const Citizen& citizen, ProfessionKind trade)
{
    return qualifiesFor(world, citizen, trade) && !shuns(world, citizen, trade);
}

/// What skill and rough work make of their pace in their own trade, in percent.
int paceInTrade(const World& world, const Citizen& citizen);

} // namespace steading
