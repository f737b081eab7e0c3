#include "game/sim/systems/people/practice.h"

#include "game/sim/counters.h"
#include "game/world/people/skill.h"
#include "game/world/town/levers.h"

namespace steading {

void practise(World& world, CitizenId id)
{
    const SkillTuning& tuning = world.rules->skill;
    Citizen& citizen = world.state.citizens[id];
    if (tuning.years == 0 || !citizen.profession || citizen.profession == world.rules->labourer)
        return;
    Skill& skill = citizen.skill;
    if (skill.trade != citizen.profession) {
        addSaturating(skill.level, -fullSkill / seasonsPerYear, fullSkill);
        if (skill.level > 0)
            return;
        skill.trade = citizen.profession;
    }
    const int speed = percentOf(world, Lever::Skill) * (isApprentice(world, citizen) ? tuning.besideMaster : 100) / 100;
    const int whole = 100 * tuning.years * seasonsPerYear;
    // A master whose household falls forgets nothing.
    const int most = std::max<int>(skillWithinReach(world, citizen), skill.level);
    addSaturating(skill.level, (fullSkill * speed + whole - 1) / whole, most);
}

} // namespace steading
