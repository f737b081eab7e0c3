#include "game/world/people/skill.h"

#include "game/world/queries.h"

namespace steading {

bool isApprentice(const World& world, const Citizen& citizen)
{
    const Rules& rules = *world.rules;
    return citizen.workplace && !isMaster(rules, citizen) &&
           std::ranges::any_of(tallyOf(world, citizen.workplace).staff,
                               [&](CitizenId id) { return isMaster(rules, world.state.citizens[id]); });
}

int skillWithinReach(const World& world, const Citizen& citizen)
{
    const Rules& rules = *world.rules;
    const StandingKind asked = rules.skill.masterStanding;
    return !asked || standingLevelOf(world, citizen) >= rules[asked].level ? fullSkill : skillOfMaster(rules) - 1;
}

bool shuns(const World& world, const Citizen& citizen, ProfessionKind trade)
{
    if (!trade || !(*world.rules)[trade].rough)
        return false;
    const StandingRule* standing = standingAt(*world.rules, standingLevelOf(world, citizen));
    return standing && standing->shunsRoughWork;
}

int paceInTrade(const World& world, const Citizen& citizen)
{
    const Rules& rules = *world.rules;
    const int skilled = 100 + (rules.skill.pace - 100) * skillIn(citizen, citizen.profession) / fullSkill;
    return shuns(world, citizen, citizen.profession) ? skilled * rules.roughWork.pace / 100 : skilled;
}

} // namespace steading
