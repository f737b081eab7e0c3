#include "game/rules/tables/customs.h"

#include "game/rules/reading/read_table.h"

namespace steading {
namespace {

template <class Rule>
Kind<Rule> requiredKind(RuleSection& in, std::string_view key, const Table<Rule>& table)
{
    const Kind<Rule> kind = in.kind(key, table);
    in.require(in.has(key), key, Message{"is missing"});
    return kind;
}

void readFestival(RuleSection& in, FestivalRule& festival, const Rules& rules)
{
    constexpr int secondsPerMonth = ticksPerMonth / ticksPerSecond;
    festival.month = in.number("month", 1, monthsPerYear);
    festival.length = in.seconds("seconds", secondsPerMonth);
    festival.rank = in.kind("rank", rules.ranks);
    festival.venues = in.kinds("at", rules.services);
    in.require(!festival.venues.empty(), "at", Message{"is missing"});
    festival.reach = in.number("reach", 1, 255, widestRadius);
    festival.uses = readParcels(in, "uses", rules);
    festival.renown = in.number("renown", 0, 1000, 0);
    festival.effect = in.kind("effect", rules.effects);
}

} // namespace

void readCustoms(RuleSection& root, Rules& rules)
{
    readTable(root, "charters", rules.charters, [&](RuleSection& in, CharterRule& charter) {
        charter.rank = requiredKind(in, "rank", rules.ranks);
        charter.levers = readLevers(in, rules);
    });
    readTable(root, "practices", rules.practices, [&](RuleSection& in, PracticeRule& practice) {
        practice.custom = requiredKind(in, "custom", rules.customs);
        practice.rank = in.kind("rank", rules.ranks);
        practice.levers = readLevers(in, rules);
    });
    readTable(root, "customs", rules.customs, [&](RuleSection& in, CustomRule& custom) {
        custom.usual = requiredKind(in, "usual", rules.practices);
        in.require(!custom.usual || rules[custom.usual].custom == rules.customs.kindOf(custom), "usual",
                   Message{"is a practice of another custom"});
    });
    readTable(root, "festivals", rules.festivals,
              [&](RuleSection& in, FestivalRule& festival) { readFestival(in, festival, rules); });
}

} // namespace steading
