// What the town has been asked and has decided: its dilemmas, charters, customs and festivals.
#pragma once

#include "game/base/containers/per_kind.h"
#include "game/base/time.h"
#include "game/orders/names.h"

namespace steading {

/// Someone whom a dilemma is about. The name outlasts them.
struct Party {
    CitizenId citizen;
    PersonName name;
};
STEADING_DESCRIBE(Party, citizen, name);

/// A dilemma as it has come, or will come, before the council.
struct Matter {
    DilemmaKind dilemma;
    Tick due; ///< When it lapses if it is open, and otherwise when it may be raised.
    Party who;
    Party other;
    NeighbourKind neighbour;
    std::uint32_t people = 0; ///< The town's when it was raised, by which its amounts are scaled.
};
STEADING_DESCRIBE(Matter, dilemma, due, who, other, neighbour, people);

struct Decision {
    Matter matter;           ///< Its `due` is when it was decided.
    std::uint8_t answer = 0; ///< From 1; zero if the matter was dropped.
    bool lapsed = false;
    bool chanceCame = false;
};
STEADING_DESCRIBE(Decision, matter, answer, lapsed, chanceCame);

struct DilemmaRecord {
    std::uint16_t times = 0; ///< That it has been raised.
    Tick raised;             ///< Most lately.
    std::uint8_t answer = 0; ///< The last that it had, from 1.
};
STEADING_DESCRIBE(DilemmaRecord, times, raised, answer);

/// The choice of charter that comes with one rank.
struct CharterChoice {
    bool offered = false;
    CharterKind taken;
    Tick sealed; ///< From when it can no longer be changed; zero until one is first taken.
};
STEADING_DESCRIBE(CharterChoice, offered, taken, sealed);

struct FestivalRecord {
    bool dropped = false;     ///< By the player.
    std::uint32_t guests = 0; ///< When it was last held.
};
STEADING_DESCRIBE(FestivalRecord, dropped, guests);

/// The festival under way, if its kind is not none.
struct Festivity {
    FestivalKind kind;
    Tick until;
    std::uint32_t guests = 0;
};
STEADING_DESCRIBE(Festivity, kind, until, guests);

struct Council {
    Matter open; ///< Its dilemma is none while nothing waits for an answer.
    Tick next;   ///< When another may be raised; zero until the town's rules have dilemmas.
    std::vector<Matter> sequels;
    std::vector<Decision> decisions; ///< The latest few dozen, oldest first.
    PerKind<DilemmaRule, DilemmaRecord> dilemmas;
    std::uint32_t answered = 0; ///< Those that lapsed do not count.
    PerKind<RankRule, CharterChoice> charters;
    PerKind<CustomRule, PracticeKind> customs; ///< None for the usual one.
    PerKind<FestivalRule, FestivalRecord> festivals;
    Festivity festivity;
    std::uint32_t festivalsHeld = 0;
};
STEADING_DESCRIBE(Council, open, next, sequels, decisions, dilemmas, answered, charters, customs, festivals, festivity,
                  festivalsHeld);

} // namespace steading
