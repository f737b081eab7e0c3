// How a town chooses to live: its charters, its customs and its festivals. docs/long-game-rules.md explains each key.
#pragma once

#include "game/rules/tables/dilemmas.h"

namespace steading {

struct CharterRule : Entry {
    RankKind rank; ///< Which may offer it.
    Levers levers;
};

/// Something that the town does in one of several ways, such as its rations.
struct CustomRule : Entry {
    PracticeKind usual;
};

/// One of those ways.
struct PracticeRule : Entry {
    CustomKind custom;
    RankKind rank; ///< The least at which it can be taken up, if any.
    Levers levers;
};

struct FestivalRule : Entry {
    int month = 0; ///< It begins with this month.
    Ticks length = 0;
    RankKind rank;
    std::vector<ServiceKind> venues;
    int reach = 0;            ///< The furthest that people walk to it, in cells.
    std::vector<Parcel> uses; ///< For `nominalPeople` guests, like the next.
    int renown = 0;
    EffectKind effect; ///< Follows if half the town came.
};

void readCustoms(RuleSection& root, Rules& rules);

} // namespace steading
