// A script as lines of words, before any of them has a meaning.
#pragma once

#include "game/base/result.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace steading::script {

struct ScriptLine {
    int number = 0;
    std::vector<std::string> words; ///< Never empty.
};

struct ScriptSource {
    std::string name; ///< Of its file; empty for what is typed into the console.
    std::vector<ScriptLine> lines;
};

enum class FileVerb : std::uint8_t { Load, Save, Record, Screenshot };

/// A step that names a file.
struct FileStep {
    int line = 0;
    bool tried = false;
    FileVerb verb = FileVerb::Load;
    std::string file;
};

Result<ScriptSource> splitScript(std::string_view text, std::string name);

/// In any of the encodings and line ends that editors save.
Result<ScriptSource> readScriptSource(const std::string& path);

/// Whether it goes back in time, or records a replay.
bool needsHistory(const ScriptSource& source);

/// In order, up to any `quit`.
std::vector<FileStep> fileSteps(const ScriptSource& source);

/// Puts "tour.txt:3: " before the message, unless the script has no name.
Message atLine(const std::string& scriptName, int line, const Message& message);

} // namespace steading::script
