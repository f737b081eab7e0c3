// What the profiler asks of a running game: to run a moment again under its timers, and to export one.
#pragma once

#include "game/profile/again/rerun.h"

#include <memory>
#include <string>

namespace steading::protocol {

struct MomentExported;
struct RunAgainAnswer;

/// Repeats updates of the current branch on a copy of the world. With no ticks, it repeats only the orders given at
/// the first. A newer request replaces one under way.
struct RunAgain {
    using Answer = RunAgainAnswer;

    profile::Rerun rerun;
};

struct RunAgainAnswer {
    std::shared_ptr<const profile::Explanation> explanation;
};

/// Writes a game file that opens at these updates, and holds their orders and their timings.
struct ExportMoment {
    using Answer = MomentExported;

    std::string file;
    profile::Rerun rerun;
    std::shared_ptr<const profile::Profile> timings;
};

struct MomentExported {
    std::string file;
};

/// Follows GameStarted when the file was written by ExportMoment.
struct TimingsLoaded {
    std::string file;
    std::shared_ptr<const profile::Profile> timings;
};

} // namespace steading::protocol
