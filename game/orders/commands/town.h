// The settings of the whole town, and its answers to those who ask.
#pragma once

#include "game/orders/names.h"

#include <string>
#include <variant>

namespace steading::orders {

struct SetWorkers {
    ProfessionKind profession;
    std::int32_t count = everyPost;
};
STEADING_DESCRIBE(SetWorkers, profession, count);

struct SetTarget {
    GoodKind good;
    std::int32_t amount = 0;
    TargetBasis basis = TargetBasis::Total;
};
STEADING_DESCRIBE(SetTarget, good, amount, basis);

/// No style means the valley's own.
struct SetTownStyle {
    HouseStyleKind style;
};
STEADING_DESCRIBE(SetTownStyle, style);

struct AnswerNewcomers {
    bool welcome = true;
};
STEADING_DESCRIBE(AnswerNewcomers, welcome);

/// To the open dilemma, which must be `dilemma` unless that is none.
struct AnswerDilemma {
    std::int32_t number = 1;
    DilemmaKind dilemma;
};
STEADING_DESCRIBE(AnswerDilemma, number, dilemma);

/// One of those that the rank offers. No charter opens the choice again.
struct TakeCharter {
    RankKind rank;
    CharterKind charter;
};
STEADING_DESCRIBE(TakeCharter, rank, charter);

struct SetCustom {
    PracticeKind practice;
};
STEADING_DESCRIBE(SetCustom, practice);

struct KeepFestival {
    FestivalKind festival;
    bool kept = true;
};
STEADING_DESCRIBE(KeepFestival, festival, kept);

struct AllowDisaster {
    Disaster disaster = Disaster::Fire;
    bool allowed = true;
};
STEADING_DESCRIBE(AllowDisaster, disaster, allowed);

/// A hardship that has been foretold still runs its course.
struct SetPressure {
    PressureKind pressure;
};
STEADING_DESCRIBE(SetPressure, pressure);

struct NameTown {
    std::string name;
};
STEADING_DESCRIBE(NameTown, name);

/// By the citizen's slot, as in the path `citizens[3]`.
struct NameCitizen {
    std::int32_t citizen = 0;
    std::string name;
};
STEADING_DESCRIBE(NameCitizen, citizen, name);

using OfTown = std::variant<SetWorkers, SetTownStyle, SetTarget, AnswerDilemma, TakeCharter, SetCustom, KeepFestival,
                            AnswerNewcomers, AllowDisaster, NameTown, NameCitizen, SetPressure>;

} // namespace steading::orders
