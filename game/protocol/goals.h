// What there is to play for: achievements, the scenario, and how the game has ended if it has. Texts are English, to be
// translated like the names in the rules.
#pragma once

#include "game/protocol/aim.h"
#include "game/protocol/catalogue.h"
#include "game/protocol/files.h"
#include "game/protocol/guidance.h"
#include "game/protocol/rank.h"
#include "game/protocol/timeline.h"

namespace steading::protocol {

struct ScenarioInfo : KindInfo {
    StartOptions start; ///< The land and the founders that it chooses.
    int chapter = 0;    ///< Its place in the campaign, from 1; zero if it has none.
    int years = 0;
    std::string teaches;
    std::string opening;     ///< Its first words.
    std::string achievement; ///< The key of the one that winning it earns, or empty.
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
    std::string opening;
    std::optional<KindInfo> next; ///< The chapter that follows it.
};

/// The run of deaths that did the town most harm lately.
struct Downfall {
    DeathCause cause = DeathCause::OldAge;
    int deaths = 0;
    EventRow first;
    Tick began;
};

enum class EndingKind : std::uint8_t { WorkFinished, ScenarioWon, ScenarioLost, TownDied };

/// What a line of a town's tale tells of. The comments say what its `names` and `count` are.
enum class Remembered : std::uint8_t {
    Founders,    ///< Their families; how many people came
    LastFounder, ///< The one who lived longest; their age
    HardYear,    ///< The first to die; how many died before their time
    Hardship,    ///< Its English name; how many died before their time while it lasted
    Decision,    ///< The English names of the question and of the answer
    Charter,     ///< Its English name
    Rank,        ///< Its English name; the population
    FirstStone,  ///< None; the population
    Stage,       ///< Its English name
    Witness,     ///< The eldest of those who saw both its beginning and its end; their age
    NoWitness,   ///< The eldest citizen, born after it was begun; their age
};

struct TaleLine {
    Remembered what = Remembered::Founders;
    Tick tick;
    std::vector<std::string> names;
    int count = 0;
    DeathCause cause = DeathCause::OldAge; ///< The commonest, in a hard year.
};

struct Ending {
    EndingKind kind = EndingKind::TownDied;
    Tick tick;
    Tick earliest; ///< That a rewind can reach.
    Cell place;    ///< The great work, or else the town's centre.
    int population = 0;
    int mostPeople = 0;
    int births = 0;
    int arrivals = 0;
    int deaths = 0;
    int buildings = 0;
    std::optional<Downfall> downfall;
    KindInfo words;             ///< Of a great work: a title and a closing. Empty for the beacon of older rules.
    std::vector<TaleLine> tale; ///< Of a great work, in the order of time.
};

/// Why a town earns no achievements.
enum class Bar : std::uint8_t { None, ReadyMade, Stewarded, Tampered };

struct GoalsReport {
    std::vector<AchievementRow> achievements;
    Bar bar = Bar::None;    ///< The gravest.
    bool readyMade = false; ///< It began as a working town.
    std::optional<ScenarioReport> scenario;
    std::optional<Ending> ending; ///< The latest, up to the playhead.
    RankReport rank;
    GuidanceReport guidance;
};

} // namespace steading::protocol
