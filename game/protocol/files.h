// Starting, saving and loading games. Files are written off the simulation's thread.
#pragma once

#include "game/base/describe.h"
#include "game/base/message.h"
#include "game/base/time.h"
#include "game/base/town_id.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace steading::protocol {

struct GameSaved;
struct GameStarted;
struct RulesUpdated;

/// How a game begins: from a file, as a ready-made town, or else as a new game. Words are those
/// of the command line, and empty ones take their defaults.
struct StartOptions {
    std::optional<std::uint64_t> seed;
    std::string name; ///< The town's. Left empty, it is made from the seed.
    std::string map;
    std::string terrain;
    std::string climate;
    std::string difficulty;
    std::string disasters;
    std::string pressure;
    std::string heightmap;
    std::string town;
    std::string load;
    std::optional<Tick> at;
    std::string rulesFolder;
    std::string scenario;     ///< A key. It chooses the seed, the land and the founders.
    bool noRewind = false;    ///< Time only ever goes forward, also in the game's saves.
    bool updateRules = false; ///< The loaded town takes up this release's content.
};

/// Replaces the running game. A Failure leaves it untouched.
struct StartGame {
    using Answer = GameStarted;

    StartOptions start;
};

enum class StartStep : std::uint8_t { Land, Wilderness, Town, Reading, Scene };

/// How far a start has come, from 0 to 100. Comes ahead of any frame, and is followed by GameStarted or a Failure.
struct StartProgress {
    StartStep step = StartStep::Land;
    int percent = 0;
};

struct GameStarted {
    std::string file;              ///< Empty unless it was loaded.
    std::vector<Message> warnings; ///< If it was opened in part, the first says what was left out.
    TownId town;
    bool openedInPart = false; ///< The file holds more than could be read, so the game will not write over it.
    bool olderRules = false;   ///< Its content is that of another release.
    bool toBeLookedAt = false; ///< It is a report or a hitch, and no town to play on with.
    bool unattended = false;   ///< The starting script drives the window, and would answer no question.
};

/// The town takes up this release's content, and keeps its mods.
struct UpdateRules {
    using Answer = RulesUpdated;
};

struct RulesUpdated {};

enum class SaveSlot : std::uint8_t {
    Named,  ///< To SaveGame::file, with all branches and thinned keyframes.
    Quick,  ///< To the town's one quick save in the saves folder.
    Auto,   ///< To the oldest of the town's autosaves in the saves folder.
    Replay, ///< To SaveGame::file, as a replay of the current branch.
};

/// What a report of a problem holds besides its replay. It follows GameStarted when such a file is opened.
struct ProblemReport {
    std::string note;
    std::string selection;                ///< A path, or empty.
    std::array<std::int32_t, 5> camera{}; ///< x, y, zoom, yaw and tilt, in thousandths.
    std::vector<std::uint8_t> screenshot; ///< A PNG.
    std::string log;
    std::string settings;
    std::string build;
    std::string gpu;
};
STEADING_DESCRIBE(ProblemReport, note, selection, camera, screenshot, log, settings, build, gpu);

struct SaveGame {
    using Answer = GameSaved;

    SaveSlot slot = SaveSlot::Named;
    std::string file;
    std::vector<std::uint8_t> thumbnail; ///< A PNG, or nothing.
    /// Makes a Replay a report, which keeps only its first keyframe and a recent one, and opens paused.
    std::optional<ProblemReport> report;
};

struct GameSaved {
    SaveSlot slot = SaveSlot::Named;
    std::string file;
};

/// Loads the town's quick save, like StartGame; or if it has none of its own, the one that it was loaded from.
struct QuickLoad {
    using Answer = GameStarted;
};

/// The game has met an exception, and has done what it could for the town.
struct Rescued {
    Message cause;
    std::string file;    ///< A save of the town, or empty if none could be written.
    std::string journal; ///< Kept if the save is missing, or may be unsound.
    bool goesOn = false; ///< From its journal, paused. Otherwise it handles no more requests.
};

/// What can be read of a file without loading it.
struct SavedGame {
    std::string file;
    std::string townName;
    Tick tick{};
    std::int64_t population = 0;
    std::int64_t savedAt = 0; ///< In seconds since 1970.
    std::uint64_t bytes = 0;
    SaveSlot slot = SaveSlot::Named;
    std::vector<std::uint8_t> thumbnail;
    Message error;        ///< Why the rest could not be read.
    std::string scenario; ///< Its key, or empty.
    bool noRewind = false;
    TownId town; ///< None in a file of format 1.
};

} // namespace steading::protocol
