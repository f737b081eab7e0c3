// The dilemmas that a town brings before its council, and what comes of each answer. docs/long-game-rules.md explains
// each key.
#pragma once

#include "game/orders/fate.h"
#include "game/rules/content.h"

namespace steading {

/// The size of the town for which amounts of goods, renown and illness are written. They grow with it.
constexpr int nominalPeople = 100;

constexpr std::size_t mostAnswers = 3;

/// So much of one good, or of whatever goods have a use.
struct Parcel {
    GoodKind good;
    Use use = Use::None;
    int amount = 0;
};

/// `key = { log = 20, "any.food" = 150 }`.
std::vector<Parcel> readParcels(RuleSection& in, std::string_view key, const Rules& rules);

/// Who can be the person that a dilemma is about.
struct PartyRule {
    std::vector<ProfessionKind> trades; ///< Any of them; empty for anyone.
    std::optional<Sex> sex;
    int leastAge = 0;
    int mostAge = 0;
    StandingKind standing;      ///< Exactly this one, if any.
    std::optional<bool> paired; ///< Whether they have a partner.
};

struct Consequences {
    std::vector<Parcel> pay;
    std::vector<Goods> gain;
    CropKind seed;
    EffectKind effect;
    int renown = 0;
    int regard = 0;    ///< Of the dilemma's neighbour.
    int newcomers = 0; ///< Whatever the town's size.
    int sicken = 0;    ///< People who fall ill.
    Fate who = Fate::None;
    Fate other = Fate::None;
    DilemmaKind sequel;
    int sequelYears = 0;
};

struct AnswerRule {
    std::string key;
    std::string
        name; ///< In English. Like a dilemma's `about`, it may have %1 and %2 for people, and %3 for a neighbour.
    Consequences sure;
    int chance = 0; ///< The percentage of times that `maybe` follows as well.
    Consequences maybe;
};

struct DilemmaRule : Entry {
    Conditions when;
    std::optional<PartyRule> who; ///< A sequel keeps its people, and this says only that they must still be there.
    std::optional<PartyRule> other;
    bool ofNeighbour = false;
    bool isSequel = false; ///< Only an answer raises it.
    int weight = 0;
    int againAfterYears = 0; ///< Zero for never.
    std::vector<AnswerRule> answers;
    std::size_t lapsesTo = 0; ///< An index into `answers`.
};

struct DilemmaTuning {
    int firstYear = 0; ///< None comes until the town is so many years old.
    int monthsApart = 0;
    int monthsToAnswer = 0;
};

void readDilemmas(RuleSection& root, Rules& rules);

} // namespace steading
