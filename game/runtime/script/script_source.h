// A script as lines of words, before any of them has a meaning.
#pragma once

#include "game/base/result.h"

#include <string_view>
#include <vector>

namespace steading::runtime {

struct ScriptLine {
    int number = 0;
    std::vector<std::string> words; ///< Never empty.
};

struct ScriptSource {
    std::string name; ///< Of its file; empty for what is typed into the console.
    std::vector<ScriptLine> lines;
};

/// Spaces and tabs part words, double quotes hold one together, and # outside them begins a comment.
Result<std::vector<std::string>> splitWords(std::string_view line);

Result<ScriptSource> splitScript(std::string_view text, std::string name);

/// In any of the encodings and line ends that editors save.
Result<ScriptSource> readScriptSource(const std::string& path);

/// Whether it goes back in time, or records a replay.
bool needsHistory(const ScriptSource& source);

/// "tour.txt:3: ", to put before a message.
std::string placeIn(const std::string& scriptName, int line);

} // namespace steading::runtime
