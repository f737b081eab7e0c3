// A run from its options to its files: the steps that every subcommand and the window share.
#pragma once

#include "game/runtime/script/script_run.h"

namespace steading::runtime {

enum class Setting : std::uint8_t {
    Headless, ///< History is kept only where the options or the script need it.
    Window,
};

struct Play {
    Game game;
    Script script; ///< Read and checked in full; empty without --script.
    std::vector<Mark> marks;
};

/// Starts the game, and reads the script without running it.
Result<Play, Stop> openPlay(const PlayOptions& options, Setting setting = Setting::Headless,
                            const OnProgress& onProgress = {});

/// The script, and then, unless it quit, the further ticks.
Result<void, Stop> runPlay(Play& play, const PlayOptions& options, ScriptHost& host);

/// Those of --save and --record.
Result<void, Stop> writePlayFiles(const Game& game, const PlayOptions& options);

} // namespace steading::runtime
