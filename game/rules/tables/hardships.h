// The hardships that can come to a town, the pressures that say how hard and how often, and the upkeep of buildings.
// docs/long-game-rules.md explains each key.
#pragma once

#include "game/rules/content.h"
#include "game/rules/registry.h"

namespace steading {

// The keys that a town takes unless it is told another: with disasters, and without.
constexpr const char* usualPressure = "normal";
constexpr const char* gentlestPressure = "calm";

/// In percent of a hardship as its entry has it.
constexpr int greatestStrength = 400;

struct PressureRule : Entry {
    int graceYears = 0;    ///< Before the first omen, the first wear, and the first household that leaves.
    int monthsBetween = 0; ///< From one omen to the next; zero for no hardships.
    int strength = 0;      ///< Percent, at the lowest rank.
    int strengthPerRank = 0;
    int wear = 0; ///< Percent of the usual; zero for none.
    bool householdsLeave = false;
    Levers levers;
};

/// Harm that levers cannot do. Its mechanism says what `amount` measures.
struct Blow {
    BlowMechanism mechanism;
    int amount = 0;
};

/// A building that lessens a hardship while it is in use and, if it has posts, staffed.
struct Defence {
    BuildingKind kind;
    int relief = 0;     ///< Percent.
    int peopleEach = 0; ///< Whom one is enough for. Zero if it guards what lies within its radius instead.

    bool isLocal() const { return peopleEach == 0; }
};

struct HardshipRule : Entry {
    std::string omen; ///< English, like the next two.
    std::string onset;
    std::string advice;
    std::string icon;

    int weight = 0;
    Conditions needs;
    int beginsIn = 0;     ///< A month of the year; zero for any.
    int leastWarning = 0; ///< Months.
    int months = 0;
    int feltFrom = 1; ///< The months of the year in which it does harm. They may wrap round the year's end.
    int feltUntil = monthsPerYear;

    Levers levers;
    std::vector<Blow> blows;
    std::vector<Defence> defences;
    std::vector<DeathCause> kills;    ///< The stories of such deaths tell of it.
    Kind<struct TroubleRule> trouble; ///< That the neighbours have meanwhile, if any.

    // What a ready town has in store, at a strength of 100.
    int foodMonths = 0;
    int fuelMonths = 0;
    std::vector<Goods> supplies; ///< For each hundred people.

    int renown = 0;           ///< For coming through.
    int renownPerRefugee = 0; ///< In hundredths: gained for each who is taken in, lost for each who is sent on.

    bool isFeltIn(int month) const
    {
        return feltFrom <= feltUntil ? month >= feltFrom && month <= feltUntil
                                     : month >= feltFrom || month <= feltUntil;
    }
};

struct UpkeepTuning {
    int timberYears = 0; ///< That a building lasts with no mending. Both are zero in rules with no upkeep.
    int stoneYears = 0;
    int mendAt = 0; ///< Percent of wear, like the next two.
    int wornAt = 0;
    int perVisit = 0;
    int materials = 0; ///< Percent of a building's cost that mending all of its wear takes, and likewise the next.
    int work = 0;
    int slowing = 0; ///< Percent by which work slows in a building that is about to fall.
    int leaking = 0; ///< Likewise, by which it burns more fuel and its stock spoils sooner.
    TaskKind task;
    FeatureKind ashes; ///< What a burnt building leaves, if anything.
    FeatureKind rubble;
};

/// After the buildings.
void readHardships(RuleSection& root, Rules& rules);

} // namespace steading
