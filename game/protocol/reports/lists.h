// Everyone and every building as a row of plain numbers, cheap enough to make for a whole city. The window sorts and
// searches them, since only it knows the player's words.
#pragma once

#include "game/protocol/reports/card.h"

#include <string>
#include <vector>

namespace steading::protocol {

enum class Occupation : std::uint8_t { Child, Pupil, Busy, Idle };

struct PersonRow {
    EntityRef entity;
    Cell cell;
    PersonName name;
    std::uint32_t ownName = 0; ///< In `CitizenListReport::ownNames`, or zero.
    Occupation occupation = Occupation::Child;
    ProfessionKind profession;
    TaskKind task;
    StandingKind standing;
    Cause idle;
    Reason want = Reason::None;
    std::uint8_t age = 0;
    std::uint8_t health = 0;
    std::uint8_t happiness = 0;
    bool homeless = false;
    bool ill = false;
};

struct CitizenListReport {
    std::vector<PersonRow> rows;
    std::vector<std::string> ownNames; ///< Those that the player gave.

    static ReportMaker<CitizenListReport> maker();
};

enum class Purpose : std::uint8_t { Home, Workplace, Store, Other };
enum class Phase : std::uint8_t { Planned, BeingBuilt, InUse, Condemned };

struct BuildingRow {
    EntityRef entity;
    Cell cell;
    BuildingKind kind;
    Purpose purpose = Purpose::Other;
    Phase phase = Phase::InUse;
    Cause stall;
    int people = 0; ///< Who live in it, or else work in it.
    int places = 0;
    std::optional<int> fullness;  ///< Of a store, in percent.
    Amount output;                ///< What it made most of last year.
    std::int64_t otherOutput = 0; ///< Of all its other goods together.
    std::optional<int> ofAverage; ///< What each worker made then, as a percentage of the average for its kind.
    std::int64_t worth = 0;       ///< Of all that it made then.
    std::optional<int> working;   ///< The percentage of its workers' time that went on work then.
    int district = 0;
};

/// Ornaments are left out.
struct BuildingListReport {
    std::vector<BuildingRow> rows;
    std::vector<std::string> districtNames; ///< By number; empty where none was given.

    static ReportMaker<BuildingListReport> maker();
};

struct IdleGroup {
    Cause cause;
    int adults = 0;
};

/// Adults who stroll or pass the time, as the summary's `activity.idle` counts them.
struct IdleReport {
    int adults = 0;
    std::vector<IdleGroup> groups; ///< The largest first.

    static ReportMaker<IdleReport> maker();
};

} // namespace steading::protocol
