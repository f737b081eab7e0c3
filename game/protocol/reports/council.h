// What is before the council, and all that it has decided. Texts are English, to be translated; amounts are those for
// this town.
#pragma once

#include "game/base/time.h"
#include "game/orders/commands.h"
#include "game/orders/fate.h"
#include "game/orders/levers.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/report_maker.h"

#include <optional>

namespace steading::protocol {

/// So much of one good or, if that is none, of whatever has a use.
struct ParcelInfo {
    GoodKind good;
    std::string use; ///< A key, such as "food".
    int amount = 0;

    bool operator==(const ParcelInfo&) const = default;
};

/// An effect, a charter or a practice.
struct LeverSet {
    std::string name;
    std::string about;
    Levers levers;
    int months = 0; ///< Zero for as long as it is in force.

    bool operator==(const LeverSet&) const = default;
};

struct ConsequencesInfo {
    std::vector<ParcelInfo> pay;
    std::vector<Amount> gain;
    CropKind seed;
    std::optional<LeverSet> effect;
    int renown = 0;
    int regard = 0;
    int newcomers = 0;
    int sicken = 0;
    Fate who = Fate::None;
    Fate other = Fate::None;
    bool returns = false; ///< It has a sequel, which is not given away.

    bool operator==(const ConsequencesInfo&) const = default;
};

struct AnswerInfo {
    std::string name;
    ConsequencesInfo sure;
    int chance = 0; ///< In percent, of `maybe`.
    ConsequencesInfo maybe;
    std::optional<ParcelInfo> lacking; ///< What the town cannot afford of it.

    bool operator==(const AnswerInfo&) const = default;
};

struct PartyInfo {
    std::string name;  ///< Empty if there is no such party.
    CitizenId citizen; ///< None once they are gone, and then the rest is not known.
    ProfessionKind trade;
    int age = 0;

    bool operator==(const PartyInfo&) const = default;
};

/// Its texts have %1 for `who`, %2 for `other` and %3 for `neighbour`.
struct MatterInfo {
    DilemmaKind dilemma;
    PartyInfo who;
    PartyInfo other;
    NeighbourKind neighbour;

    bool operator==(const MatterInfo&) const = default;
};

struct OpenDilemma : MatterInfo {
    Tick lapses;
    std::vector<AnswerInfo> answers;
    std::optional<std::size_t> lapsesTo; ///< Nothing if it would only be dropped.

    bool operator==(const OpenDilemma&) const = default;
};

struct DecisionInfo : MatterInfo {
    Tick tick;
    std::optional<AnswerInfo> answer; ///< Nothing if the matter was dropped.
    bool lapsed = false;
    bool chanceCame = false;

    bool operator==(const DecisionInfo&) const = default;
};

struct CharterInfo : LeverSet {
    CharterKind kind;
    RankKind rank;
    bool sealed = false;

    bool operator==(const CharterInfo&) const = default;
};

struct QuestionReport {
    std::optional<OpenDilemma> dilemma;
    std::vector<CharterInfo> charters; ///< Those of one rank, among which the town is to choose.
    std::optional<DecisionInfo> latest;

    bool operator==(const QuestionReport&) const = default;
    static ReportMaker<QuestionReport> maker();
};

struct PracticeInfo : LeverSet {
    PracticeKind kind;
    RankKind waitsFor; ///< None once it is open.
    bool inForce = false;

    bool operator==(const PracticeInfo&) const = default;
};

struct CustomInfo {
    std::string name;
    std::vector<PracticeInfo> practices;

    bool operator==(const CustomInfo&) const = default;
};

struct FestivalInfo {
    FestivalKind kind;
    int month = 0;
    bool kept = true;
    bool underWay = false;
    RankKind waitsFor;
    BuildingKind lacksVenue; ///< One that would do, if the town has none.
    std::optional<ParcelInfo> lacking;
    ConsequencesInfo ifAllCome;
    int lastGuests = 0;

    bool operator==(const FestivalInfo&) const = default;
};

struct CouncilReport {
    std::vector<CharterInfo> charters;
    std::vector<CustomInfo> customs;
    std::vector<FestivalInfo> festivals;
    std::vector<LeverSet> effects;       ///< With the months that are left.
    std::vector<DecisionInfo> decisions; ///< The latest first.

    bool operator==(const CouncilReport&) const = default;
    static ReportMaker<CouncilReport> maker();
};

} // namespace steading::protocol
