// What there is to play for: achievements, the scenario, and how the game has ended if it has. Texts are English, to be
// translated like the names in the rules.
#pragma once

#include "game/protocol/catalogue.h"
#include "game/protocol/files.h"
#include "game/protocol/guidance.h"
#include "game/protocol/timeline.h"

namespace steading::protocol {

struct ScenarioInfo : KindInfo {
    StartOptions start; ///< The land and the founders that it chooses.
};

enum class Bound : std::uint8_t { AtLeast, AtMost };

struct AimRow {
    std::string name;
    Bound bound = Bound::AtLeast;
    std::int64_t amount = 0;
    std::int64_t figure = 0;

    [[nodiscard]] bool met() const { return bound == Bound::AtLeast ? figure >= amount : figure <= amount; }
    bool operator==(const AimRow&) const = default;
};

/// Whether an achievement counts is for the game to say; which the player has earned, for the window to remember.
struct AchievementRow : KindInfo {
    std::string icon;
    std::vector<AimRow> aims;
    bool open = false; ///< This town may earn it.
    bool met = false;  ///< And does so now.
};

struct ScenarioReport : KindInfo {
    std::vector<AimRow> aims; ///< Once it is over, as they stood then.
    Tick deadline;
    bool hold = false;       ///< The aims count only at the deadline.
    std::optional<bool> won; ///< Empty until it is over.
    std::string closing;     ///< Its last words.
};

/// The run of deaths that did the town most harm lately.
struct Downfall {
    DeathCause cause = DeathCause::OldAge;
    int deaths = 0;
    EventRow first;
    Tick began;
};

enum class EndingKind : std::uint8_t { BeaconLit, ScenarioWon, ScenarioLost, TownDied };

struct Ending {
    EndingKind kind = EndingKind::TownDied;
    Tick tick;
    Tick earliest; ///< That a rewind can reach.
    Cell place;    ///< The beacon, if it is lit, or else the town's centre.
    int population = 0;
    int mostPeople = 0;
    int births = 0;
    int arrivals = 0;
    int deaths = 0;
    int buildings = 0;
    std::optional<Downfall> downfall;
};

/// Why a town earns no achievements.
enum class Bar : std::uint8_t { None, ReadyMade, Stewarded, Tampered };

struct GoalsReport {
    std::vector<AchievementRow> achievements;
    Bar bar = Bar::None;    ///< The gravest.
    bool readyMade = false; ///< It began as a working town.
    std::optional<ScenarioReport> scenario;
    std::optional<Ending> ending; ///< The latest, up to the playhead.
    GuidanceReport guidance;
};

} // namespace steading::protocol
