// The files that trim, shrink, renew and export write: which they are, and whether they may be written.
#pragma once

#include "game/history/history.h"

namespace steading::cli {

enum class ReplayOperation : std::uint8_t { Renew, Trim, Shrink };

struct ReplayFiles {
    std::string file;
    std::string out;
    std::string script;
};

/// Before any work. `from` is where the new run begins. Only renewing keeps all, so only it may replace
/// its input.
Result<> checkReplayOutputs(const ReplayFiles& files, ReplayOperation operation, const history::GameFile& input,
                            history::Position from);

/// Copies a file that is about to be renewed in place, to a name that `verify` passes over, and says so.
Result<> keepReplaced(const std::string& file);

} // namespace steading::cli
