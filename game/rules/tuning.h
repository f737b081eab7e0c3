// The numbers that belong to no one kind of thing, from resources/rules/tuning.toml, which explains each.
#pragma once

#include "game/rules/content.h"

namespace steading {

/// At this much hunger or chill, a citizen drops whatever else they are doing, and is drawn as being in need.
constexpr int direNeed = 75;

struct BodyTuning {
    int foodPerYear, hungryAt, starveMonths, coldBelow, chilledAt, freezeSeconds, carryWeight, ticksPerStepCost,
        longestWalk, packFoodBeyond, bareHandedPace, schooledPace, elderPace, illnessPerYear, illnessMonths,
        illnessDeaths;
};
STEADING_DESCRIBE(BodyTuning, foodPerYear, hungryAt, starveMonths, coldBelow, chilledAt, freezeSeconds, carryWeight,
                  ticksPerStepCost, longestWalk, packFoodBeyond, bareHandedPace, schooledPace, elderPace,
                  illnessPerYear, illnessMonths, illnessDeaths);

struct LifeTuning {
    int yearsPerYear, schoolAge, workAge, graduationAge, pairingAge, lastChildAge, elderAge, shortestLife, longestLife,
        birthsPerYear, monthsBetweenBirths;
};
STEADING_DESCRIBE(LifeTuning, yearsPerYear, schoolAge, workAge, graduationAge, pairingAge, lastChildAge, elderAge,
                  shortestLife, longestLife, birthsPerYear, monthsBetweenBirths);

struct TownTuning {
    int builders, larderPerHead, fuelPerHome, fuelPerMonth, pileSpoilage, refund, steepestSite, cellsPerStint,
        merchantMonths, merchantMarkup, merchantPairs, newcomerMonths, calmYears, disasterYears;
};
STEADING_DESCRIBE(TownTuning, builders, larderPerHead, fuelPerHome, fuelPerMonth, pileSpoilage, refund, steepestSite,
                  cellsPerStint, merchantMonths, merchantMarkup, merchantPairs, newcomerMonths, calmYears,
                  disasterYears);

// The keys that a new town takes unless it is told others.
constexpr const char* usualClimate = "fair";
constexpr const char* usualStart = "normal";

struct ClimateRule : Entry {
    int summer = 0; ///< Degrees at the height of each.
    int winter = 0;
    int swing = 0;   ///< How far a good or a bad year departs from those.
    int wetness = 0; ///< Percent of the time with rain or snow.
};

struct StartRule : Entry {
    int families = 0;
    int children = 0;
    std::vector<Goods> goods;
    std::vector<CropKind> seeds;
    std::vector<LivestockKind> livestock;
};

} // namespace steading
