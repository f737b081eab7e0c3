// Follows a run's options and script through every file that they name, before any of it runs, and refuses what would
// fail late or lose something. docs/command-line.md and docs/scripts.md give the rules.
#pragma once

#include "game/play/files/file_plan.h"
#include "game/play/game.h"
#include "game/play/options.h"
#include "game/script/script_source.h"

namespace steading::script {

/// What a subcommand reads and writes besides the files of play.
struct CommandFiles {
    std::vector<play::NamedFile> inputs;
    std::vector<play::NamedFile> outputs;
    play::NamedFile framesFolder;
    bool takesScreenshots = false;
};

/// What the names alone have shown.
struct PlayFiles {
    std::vector<std::string> loaded;    ///< The games that are there before the run, and that it loads.
    std::vector<std::string> rewritten; ///< Those of them that it writes again.
    bool scriptRewrites = false;        ///< Whether the script does.
    std::vector<FileStep> replacing; ///< Steps that write over any other game, outside the folders of --allow-writes.
};

/// Needs no game, so it comes before the founding. Both checks take a refused step under `try` out of the script.
Result<PlayFiles> checkPlayFiles(const play::PlayOptions& options, const CommandFiles& command, ScriptSource& script);

/// The rest, which depends on the game that has started.
Result<> checkPlayFiles(const PlayFiles& files, const play::Game& game, ScriptSource& script);

} // namespace steading::script
