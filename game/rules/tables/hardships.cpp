#include "game/rules/tables/hardships.h"

#include "game/rules/reading/read_table.h"

namespace steading {
namespace {

void readPressure(RuleSection& in, PressureRule& pressure, const Rules& rules)
{
    pressure.graceYears = in.number("grace_years", 0, 1000, 0);
    pressure.monthsBetween = in.number("months_between", 0, 1200, 0);
    pressure.strength = in.number("strength", 1, greatestStrength, 100);
    pressure.strengthPerRank = in.number("strength_per_rank", 0, greatestStrength, 0);
    pressure.wear = in.number("wear", 0, 1000, 0);
    pressure.householdsLeave = in.flag("households_leave", false);
    pressure.levers = readLevers(in, rules);
}

std::vector<Blow> readBlows(RuleSection& hardship, const Rules& rules)
{
    std::vector<Blow> blows;
    hardship.within("blows", [&](RuleSection& in) {
        for (const auto& [key, mechanism] : rules.registry->blows.all())
            if (const int amount = in.number(key, 0, 1000, 0); amount > 0)
                blows.push_back({mechanism, amount});
    });
    return blows;
}

std::vector<Defence> readDefences(RuleSection& hardship, const Rules& rules)
{
    std::vector<Defence> defences;
    hardship.within("defences", [&](RuleSection& all) {
        for (const std::string& key : all.keys()) {
            const BuildingKind kind = rules.buildings.find(key);
            if (!kind)
                all.refuse(key, Message{"there is no '%1'", key});
            all.within(key, [&](RuleSection& in) {
                const Defence defence{kind, in.number("relief", 0, 100), in.number("people_each", 0, 100'000, 0)};
                if (defence.relief > 0)
                    defences.push_back(defence);
            });
        }
    });
    return defences;
}

void readHardship(RuleSection& in, HardshipRule& hardship, const Rules& rules)
{
    hardship.omen = in.text("omen");
    hardship.onset = in.text("onset");
    hardship.advice = in.text("advice", "");
    hardship.icon = in.text("icon", "warning");

    hardship.weight = in.number("weight", 0, 1000, 10);
    hardship.needs = readConditions(in, "needs", rules);
    hardship.beginsIn = in.number("begins_in", 0, monthsPerYear, 0);
    hardship.leastWarning = in.number("least_warning", 1, monthsPerYear, 3);
    hardship.months = in.number("months", 1, 240);
    hardship.feltFrom = in.number("felt_from", 1, monthsPerYear, 1);
    hardship.feltUntil = in.number("felt_until", 1, monthsPerYear, monthsPerYear);

    hardship.levers = readLevers(in, rules);
    hardship.blows = readBlows(in, rules);
    hardship.defences = readDefences(in, rules);
    hardship.kills = in.choices<DeathCause>("kills");
    hardship.trouble = in.kindOrNone("trouble", rules.troubles);

    hardship.foodMonths = in.number("food_months", 0, 60, 0);
    hardship.fuelMonths = in.number("fuel_months", 0, 60, 0);
    hardship.supplies = in.goods("supplies", rules.goods, 10'000);
    hardship.renown = in.number("renown", 0, 10'000, 0);
    hardship.renownPerRefugee = in.number("renown_per_refugee", 0, 10'000, 0);
}

/// A pile is made only of goods that are put down.
FeatureKind ruinIn(RuleSection& in, std::string_view key, const Rules& rules)
{
    const FeatureKind kind = in.kindOrNone(key, rules.features);
    return kind == rules.pile ? FeatureKind{} : kind;
}

void readUpkeep(RuleSection& in, UpkeepTuning& upkeep, const Rules& rules)
{
    upkeep.timberYears = in.number("timber_years", 0, 1000, 0);
    upkeep.stoneYears = in.number("stone_years", 0, 1000, 0);
    upkeep.mendAt = in.number("mend_at", 1, 99, 30);
    upkeep.wornAt = in.number("worn_at", 1, 99, 50);
    upkeep.perVisit = in.number("per_visit", 1, 100, 10);
    upkeep.materials = in.number("materials", 1, 1000, 100);
    upkeep.work = in.number("work", 1, 1000, 100);
    upkeep.slowing = in.number("slowing", 0, 90, 0);
    upkeep.leaking = in.number("leaking", 0, 500, 0);
    upkeep.task = in.kind("task", rules.tasks);
    upkeep.ashes = ruinIn(in, "ashes", rules);
    upkeep.rubble = ruinIn(in, "rubble", rules);
}

/// The more readily a building burns, the more of it is timber. Plots and great works do not wear.
int usualLifeOf(const BuildingRule& building, const UpkeepTuning& upkeep)
{
    const int timber = std::min(building.flammability, 100);
    return building.isRoofed() && building.tiers == 1 && !building.hasStages()
               ? (upkeep.timberYears * timber + upkeep.stoneYears * (100 - timber)) / 100
               : 0;
}

void settleLives(Rules& rules)
{
    for (BuildingRule& building : rules.buildings.entries) {
        if (!rules.upkeep.task || building.cost.empty())
            building.lifeYears = 0;
        else if (building.lifeYears < 0)
            building.lifeYears = usualLifeOf(building, rules.upkeep);
    }
}

} // namespace

void readHardships(RuleSection& root, Rules& rules)
{
    readTable(root, "pressures", rules.pressures,
              [&](RuleSection& in, PressureRule& pressure) { readPressure(in, pressure, rules); });
    readTable(root, "hardships", rules.hardships,
              [&](RuleSection& in, HardshipRule& hardship) { readHardship(in, hardship, rules); });
    root.within("upkeep", [&](RuleSection& in) { readUpkeep(in, rules.upkeep, rules); });
    settleLives(rules);
}

} // namespace steading
