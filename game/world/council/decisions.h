// Questions about what is before the council, and what it has decided.
#pragma once

#include "game/world/world.h"

namespace steading {

constexpr std::size_t chartersOffered = 3;

/// Those among which a rank lets the town choose. Only the seed and the rules decide them.
std::vector<CharterKind> chartersOf(const World& world, RankKind rank);

/// The lowest rank whose charter has been offered and not taken, if any.
RankKind rankAwaitingCharter(const World& world);

bool isSealed(const World& world, RankKind rank);
bool holdsCharter(const World& world, CharterKind charter);

PracticeKind practiceOf(const World& world, CustomKind custom);

/// What keeps a festival from being held, the first that applies.
STEADING_ENUM(FestivalBar, None, Rank, Venue, Dropped, Stores);
FestivalBar barTo(const World& world, FestivalKind festival);

/// Whether a dilemma that is left unanswered takes its `lapsesTo`. In a calm game it is dropped.
bool lapsesBite(const World& world);

/// What is wrong with the council's state, or nothing.
std::string faultInCouncil(const Rules& rules, const Council& council);

} // namespace steading
