#include "game/rules/tables/skill.h"

#include "game/rules/section.h"

namespace steading {

void readSkill(RuleSection& root, Rules& rules)
{
    root.within("skill", [&](RuleSection& in) {
        rules.skill = {.years = in.number("years", 0, 100, 0),
                       .pace = in.number("pace", 100, 300, 100),
                       .masterAt = in.number("master_at", 1, 100, 100),
                       .besideMaster = in.number("beside_master", 100, 1000, 100),
                       .masterStanding = in.kindOrNone("master_standing", rules.standings)};
    });
    root.within("rough_work", [&](RuleSection& in) {
        rules.roughWork = {in.number("pace", 10, 100, 100), in.number("happiness", -100, 0, 0)};
    });
}

} // namespace steading
