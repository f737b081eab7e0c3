// The numbers that belong to no one kind of thing, from resources/rules/tuning.toml, which explains each.
#pragma once

#include "game/world/rules/content.h"

namespace steading {

STEADING_ENUM(Climate, Mild, Fair, Harsh);
STEADING_ENUM(Difficulty, Easy, Normal, Hard);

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

struct ClimateRule {
    int summer = 0; ///< Degrees at the height of each.
    int winter = 0;
    int swing = 0;   ///< How far a good or a bad year departs from those.
    int wetness = 0; ///< Percent of the time with rain or snow.
};

struct StartRule {
    int families = 0;
    int children = 0;
    std::vector<Goods> goods;
    std::vector<CropKind> seeds;
    std::vector<LivestockKind> livestock;
};

} // namespace steading
