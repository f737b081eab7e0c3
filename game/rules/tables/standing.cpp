#include "game/rules/tables/standing.h"

#include "game/rules/reading/read_table.h"

namespace steading {
namespace {

void readWant(RuleSection& in, WantRule& want, const Rules& rules)
{
    want.mechanism = functionIn(in, "mechanism", rules.registry->wants, true);
    if (want.mechanism.usesGoods) {
        want.goods = in.kinds("goods", rules.goods);
        in.require(!want.goods.empty(), "goods", Message{"must name a good"});
        want.perYear = in.number("per_year", 1, 240);
    } else if (want.mechanism.needsService) {
        want.service = in.kind("service", rules.services);
        in.require(in.has("service"), "service", Message{"is missing"});
        want.reach = in.number("reach", 0, widestRadius, 0);
    } else {
        want.least = in.number("least", 0, 100, 0);
    }
}

void readStanding(RuleSection& in, StandingRule& standing, const Rules& rules)
{
    standing.level = in.number("level", 1, static_cast<int>(rules.standings.size()));
    standing.rank = in.kind("rank", rules.ranks);
    standing.wants = in.kinds("wants", rules.wants);
    standing.renown = in.number("renown", 0, 10'000, 0);
    standing.shunsRoughWork = in.flag("shuns_rough_work", false);
    standing.cares = in.number("cares", 0, 100, 0);
}

} // namespace

void readStandings(RuleSection& root, Rules& rules)
{
    readTable(
        root, "wants", rules.wants, [&](RuleSection& in, WantRule& want) { readWant(in, want, rules); },
        [&](RuleSection& all) {
            if (rules.wants.size() > mostWants)
                all.refuse(rules.wants.entries.back().key, Message{"there can be at most %1 %2", mostWants, "wants"});
        });
    readTable(
        root, "standings", rules.standings,
        [&](RuleSection& in, StandingRule& standing) { readStanding(in, standing, rules); },
        [&](RuleSection& all) { rules.standingLadder = ladderOf(all, rules.standings); });
    WantSet soFar;
    for (const StandingKind kind : rules.standingLadder) {
        for (const WantKind want : rules[kind].wants)
            soFar.set(want, true);
        rules.standings.entries[kind.index()].allWants = soFar;
    }
    root.within("households", [&](RuleSection& in) {
        const auto months = [&](std::string_view key) { return in.number(key, 1, 250, 12); };
        rules.households = {months("months_to_rise"), months("months_to_fall"), months("months_to_leave"),
                            in.kinds("crafts", rules.recipes), in.kind("craft_task", rules.tasks)};
        in.require(rules.households.crafts.empty() || in.has("craft_task"), "craft_task", Message{"is missing"});
    });
}

} // namespace steading
