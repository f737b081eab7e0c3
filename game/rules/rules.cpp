#include "game/rules/rules.h"

#include "game/base/fields.h"
#include "game/orders/person_name.h"
#include "game/profile/zone.h"
#include "game/rules/reading/check_needs.h"
#include "game/rules/reading/read_behaviour.h"
#include "game/rules/reading/read_content.h"
#include "game/rules/reading/read_table.h"
#include "game/rules/shelves.h"
#include "game/rules/translations.h"

#include <algorithm>

namespace steading {
namespace {

/// Every field is a positive number under its own name.
template <class Tuning>
void readTuning(RuleSection& root, std::string_view name, Tuning& tuning, int most)
{
    root.within(name, [&](RuleSection& in) {
        boost::mp11::mp_for_each<FieldsOf<Tuning>>(
            [&](auto field) { tuning.*field.pointer = in.number(snakeCase(field.name), 1, most); });
    });
}

void readClimate(RuleSection& in, ClimateRule& climate)
{
    climate.summer = in.number("summer", -50, 50);
    climate.winter = in.number("winter", -50, 50);
    climate.swing = in.number("swing", 0, 20);
    climate.wetness = in.number("wetness", 0, 100);
}

void readStart(RuleSection& in, StartRule& start, const Rules& rules)
{
    start.families = in.number("families", 1, 100);
    start.children = in.number("children", 0, 400);
    start.goods = in.goods("goods", rules.goods, 20'000);
    start.seeds = in.kinds("seeds", rules.crops);
    start.livestock = in.kinds("livestock", rules.livestock);
}

void readNames(RuleSection& in, Rules& rules)
{
    const auto names = [&](std::string_view key) {
        std::vector<std::string> list = in.words(key);
        in.require(!list.empty() && list.size() <= 256, key, Message{"must have from 1 to 256 names"});
        return list;
    };
    rules.givenNames = {names("female"), names("male")};
    rules.familyNames = names("family");
}

/// Every key comes first, so that an entry may name any other.
template <class Rule>
void nameEntries(const RuleSection& root, std::string_view name, Table<Rule>& table)
{
    for (std::string& key : root.keysOf(name, hasManyKinds<Rule> ? mostOfManyKinds : Kind<Rule>::none))
        table.entries.emplace_back().key = std::move(key);
}

void readAll(RuleSection& root, Rules& rules)
{
    std::apply([&](const auto&... named) { (nameEntries(root, named.first, rules.*named.second), ...); },
               Rules::tables());
    // The limits keep what is computed from these within the fields of `State` that hold it.
    readTuning(root, "body", rules.body, 255);
    readTuning(root, "life", rules.life, 250);
    readTuning(root, "town", rules.town, 1000);
    readContent(root, rules);
    readBehaviour(root, rules);
    readValleys(root, rules);
    readDilemmas(root, rules);
    readCustoms(root, rules);
    readRegion(root, rules);
    readRanks(root, rules);
    readStandings(root, rules);
    readSkill(root, rules);
    readEffects(root, rules);
    readBuildings(root, rules);
    readSurroundings(root, rules);
    checkNeeds(root, rules);
    readTable(root, "climates", rules.climates, readClimate);
    readHardships(root, rules);
    readTable(root, "starts", rules.starts, [&](RuleSection& in, StartRule& start) { readStart(in, start, rules); });
    root.within("names", [&](RuleSection& in) { readNames(in, rules); });
    readTranslations(root);
    root.skip("achievements");
    root.skip("scenarios");
    root.skip("guidance");
    root.finish();
}

template <class Rule>
void swapKeysBack(std::string_view name, Table<Rule>& table, const std::vector<migrations::KeySwap>& swaps)
{
    for (const migrations::KeySwap& swap : swaps)
        if (swap.table == name)
            for (Rule& rule : table.entries)
                rule.key = std::string(swap(rule.key));
}

} // namespace

RoadKind Rules::roadOfSort(RoadSort sort) const
{
    const auto found = std::ranges::find(roads, sort, &RoadRule::sort);
    return found == roads.end() ? RoadKind{} : roads.kindOf(*found);
}

std::string Rules::nameOf(PersonName name) const
{
    const std::vector<std::string>& given = givenNames[indexOf(name.sex) % enumSize<Sex>];
    return givenName(given, name.given) + ' ' + familyNames[name.family % familyNames.size()];
}

Result<Rules> parseRules(std::vector<RuleText> sources, const Registry& registry)
{
    STEADING_ZONE("read rules");
    Rules rules;
    rules.sources = std::move(sources);
    rules.registry = &registry;
    std::vector<migrations::KeySwap> swaps;
    const auto readRoot = [&](RuleSection& root) { readAll(root, rules); };
    if (const Result<> read = readLayers(rules.sources, readRoot, &swaps); !read)
        return read.error();
    std::apply([&](const auto&... named) { (swapKeysBack(named.first, rules.*named.second, swaps), ...); },
               Rules::tables());
    assignShelves(rules);
    return rules;
}

} // namespace steading
