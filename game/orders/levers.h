// The one way in which a rank, a building, a charter, a custom, a hardship or an answer changes how the town works: it
// moves levers, and the systems read their sums. A plain value, which reports hand on to the interface as it is.
#pragma once

#include "game/orders/names.h"

#include <array>
#include <vector>

namespace steading {

/// In percent more or less, but for those that say otherwise.
STEADING_ENUM(Lever,
              Pace,        // of all work
              WaterPower,  // the pace of workshops on the river
              Harvest,     // of fields and orchards
              Appetite,    //
              FuelUse,     //
              Spoilage,    //
              Wants,       // how fast households use up what they want
              Births,      //
              Newcomers,   // how often they come
              Illness,     // how readily people fall ill
              Fire,        // how readily it breaks out and spreads
              Wear,        // of buildings
              Skill,       // how fast it is gained
              Schooling,   //
              Buying,      // what the town pays
              Selling,     // what the town is paid
              Merchants,   // how often they come
              Rain,        // how often it falls
              Temperature, // degrees
              Health,      // points
              Happiness,   // points
              Renown);     // points a year

template <class Rule>
struct KindLever {
    Kind<Rule> kind;
    int percent = 0;

    bool operator==(const KindLever&) const = default;
};

struct Levers {
    std::array<int, enumSize<Lever>> general{};
    std::vector<KindLever<ProfessionRule>> paces;
    std::vector<KindLever<GoodRule>> yields;

    int operator[](Lever lever) const { return general[indexOf(lever)]; }
    bool empty() const { return general == decltype(general){} && paces.empty() && yields.empty(); }
    bool operator==(const Levers&) const = default;
};

} // namespace steading
