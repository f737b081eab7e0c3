// The files that trim, shrink, renew and export write: which they are, and whether they may be written.
#pragma once

#include "game/history/history.h"

namespace steading::cli {

enum class Remaking : std::uint8_t { Renew, Trim, Shrink };

struct ReplayFiles {
    std::string file;
    std::string out;
    std::string script;
};

/// Before any work. `from` is the tick at which the new run begins. Only renewing keeps all, so only it may replace
/// its input.
Result<> checkReplayOutputs(const ReplayFiles& files, Remaking remaking, const history::GameFile& input, Tick from);

/// Where a save is renewed in place and its town comes out otherwise, the old file is first copied beside it.
Result<> writeReplay(const ReplayFiles& files, const history::GameFile& input, const history::GameFile& remade);

/// A run that no line of arguments can found needs a save to begin from, which is written beside the script.
Result<> writeScript(const std::filesystem::path& path, const history::GameFile& remade, const std::string& lastLine);

} // namespace steading::cli
