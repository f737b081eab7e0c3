#include "game/rules/tables/ranks.h"

#include "game/rules/reading/read_table.h"

namespace steading {

void readRanks(RuleSection& root, Rules& rules)
{
    readTable(
        root, "ranks", rules.ranks,
        [&](RuleSection& in, RankRule& rank) {
            rank.level = in.number("level", 1, static_cast<int>(rules.ranks.size()));
            rank.needs = readConditions(in, "needs", rules);
            rank.seeds = in.kinds("seeds", rules.crops);
            rank.levers = readLevers(in, rules);
        },
        [&](RuleSection& all) { rules.rankLadder = ladderOf(all, rules.ranks); });
    root.within("renown", [&](RuleSection& in) {
        rules.renown = {in.number("fade", 0, 100, 0), in.number("months_to_lose", 1, 250, 250)};
    });
}

void readEffects(RuleSection& root, Rules& rules)
{
    readTable(root, "effects", rules.effects, [&](RuleSection& in, EffectRule& effect) {
        effect.months = in.number("months", 0, 1200);
        effect.levers = readLevers(in, rules);
    });
}

} // namespace steading
