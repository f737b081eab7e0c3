// What the profiler asks of a running game: to run a moment again under its timers, and to export one.
#pragma once

#include "game/base/message.h"
#include "game/base/time.h"
#include "game/profile/profile.h"
#include "game/scene/entity_ref.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace steading::protocol {

struct MomentExported;
struct RunAgainAnswer;

/// Repeats ticks of the current branch, with their orders, on a copy of the world. With no ticks, it repeats only the
/// orders given at `from`. A newer request replaces one under way.
struct RunAgain {
    using Answer = RunAgainAnswer;

    Tick from{};
    Ticks ticks = 0;

    bool operator==(const RunAgain&) const = default;
};

/// What a phase, a kind, a job or an entity cost in one run.
struct CostRow {
    std::string name;
    double microseconds = 0;
    std::int64_t calls = 0;
    EntityRef entity; ///< The entity, or the costliest of a kind or job.
};

/// Lists are costliest first.
struct RunAgainAnswer {
    RunAgain request;
    Message failure;            ///< Why there is nothing else.
    std::vector<double> runsUs; ///< The first run finds caches as play left them; later ones find them warm.
    std::vector<CostRow> phases;
    std::vector<CostRow> kinds;
    std::vector<CostRow> jobs;
    std::vector<CostRow> entities;
};

/// Writes a game file that holds only these ticks, their orders and their timings.
struct ExportMoment {
    using Answer = MomentExported;

    std::string file;
    Tick from{};
    Tick to{};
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
