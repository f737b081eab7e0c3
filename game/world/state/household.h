// The family in a home: its standing, and how it is faring.
#pragma once

#include "game/rules/tables/standing.h"

namespace steading {

STEADING_ENUM(Rebuilding, No,
              Gathering, // the family brings the materials
              Raising);  // builders are at work

struct Household {
    WantSet unmet;              ///< Of its own standing and the next, when last reviewed.
    WantSet toFetch;            ///< Those whose goods are running out.
    std::uint32_t workDone = 0; ///< Ticks of rebuilding.
    std::uint8_t level = 1;     ///< Of its standing.
    std::uint8_t monthsMet = 0; ///< The wants of the next standing.
    std::uint8_t monthsUnmet = 0;
    Rebuilding rebuilding = Rebuilding::No;
    bool held = false;   ///< By the player, from rising.
    bool fallen = false; ///< It has lost a standing, and not risen since.
    std::uint16_t monthsHere = 0;
};
STEADING_DESCRIBE_ROW(Household, unmet, toFetch, workDone, level, monthsMet, monthsUnmet, rebuilding, held, fallen,
                      monthsHere);

/// How a family's home looks, and what it looks out on.
struct Aspect {
    HouseStyleKind style;         ///< None for the town's.
    std::int8_t surroundings = 0; ///< Beauty less nuisance, when last reviewed.
};
STEADING_DESCRIBE_ROW(Aspect, style, surroundings);

} // namespace steading
