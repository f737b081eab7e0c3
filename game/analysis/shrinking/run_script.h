// Writing a run as a script.
#pragma once

#include "game/history/files/game_file.h"

#include <filesystem>

namespace steading::analysis {

/// What a script's first line begins with, to say how it is to be run.
constexpr std::string_view scriptStartLine = "# steading run ";

/// The orders with waits between them, and up to the end.
std::string stepsOf(const history::Excerpt& excerpt);

/// The same under a first line that gives the arguments of the start.
std::string scriptOf(const history::Excerpt& excerpt, std::string_view start);

/// Whether a history's origin can stand in a script's first line. It may be empty, have a line break in a file's name,
/// or come from release 1, which did not quote it.
bool canFound(const std::string& origin);

/// NAME.start.steading
std::filesystem::path startSaveOf(std::filesystem::path script);

/// Of a replay's current branch. A run that its origin cannot found needs a save to begin from, which is written beside
/// the script.
Result<> writeScript(const std::filesystem::path& path, const history::GameFile& replay, const std::string& lastLine);

} // namespace steading::analysis
