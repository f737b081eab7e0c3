#include "game/rules/tables/surroundings.h"

#include "game/rules/reading/read_table.h"

namespace steading {
namespace {

constexpr int longestReach = 48;
constexpr int longestNaturalReach = 8;

void readOrnament(RuleSection& in, BuildingRule& building)
{
    building.joins = in.flag("joins", false);
    building.onRoads = in.flag("on_roads", false);
    in.require(!building.solid || !building.onRoads, "on_roads", Message{"must be false of what is solid"});
    in.require(!building.work && building.beds == 0 && !building.isStore() && !building.dragged(), "group",
               Message{"an ornament has one size, and no work, beds or stock"});
}

void readCarry(RuleSection& in, Sense sense, Table<BuildingRule>& buildings)
{
    const int carry = in.number(std::string(enumKey(sense)) + "_carry", 100, 250, 100);
    for (BuildingRule& building : buildings.entries)
        building.emits[indexOf(sense)].carry = carry;
}

} // namespace

void readEmissions(RuleSection& in, BuildingRule& building)
{
    for (const Sense sense : allSenses) {
        if (!in.has(enumKey(sense)))
            continue;
        in.within(enumKey(sense), [&](RuleSection& emitted) {
            building.emits[indexOf(sense)] = {emitted.number("points", 0, 100),
                                              emitted.number("reach", 1, longestReach)};
        });
    }
    if (building.isOrnament())
        readOrnament(in, building);
}

void readSurroundings(RuleSection& root, Rules& rules)
{
    readTable(root, "house_styles", rules.houseStyles, [](RuleSection&, HouseStyleRule&) {});
    root.within("surroundings", [&](RuleSection& in) {
        rules.surroundings = {in.number("trees_for_a_point", 0, 100, 0), in.number("most_from_trees", 0, 100, 0),
                              in.number("tree_reach", 0, longestNaturalReach, 0), in.number("water", 0, 100, 0),
                              in.number("water_reach", 0, longestNaturalReach, 0)};
        for (const Sense sense : {Sense::Smoke, Sense::Stench, Sense::Noise})
            readCarry(in, sense, rules.buildings);
    });
    for (const BuildingRule& building : rules.buildings)
        if (building.emitsAny())
            rules.surroundings.sources.push_back(rules.buildings.kindOf(building));
}

} // namespace steading
