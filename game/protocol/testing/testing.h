// A tester's questions about one citizen, which are answered by playing the past again.
#pragma once

#include "game/base/message.h"
#include "game/base/time.h"
#include "game/orders/names.h"

#include <string>
#include <vector>

namespace steading::protocol {

struct JobsAnswer;

/// Asks for the jobs of the month up to the playhead. A newer request cancels an older one.
struct ListJobs {
    using Answer = JobsAnswer;

    CitizenId citizen;
};

/// One candidate, or with no `candidate` one of the things that a citizen thinks of doing. Words are keys.
struct DecisionRow {
    std::string option;
    std::string candidate; ///< The path of a building.
    std::string building;  ///< The key of its kind.
    std::string verdict;
    std::string good;
    std::int32_t distance = 0; ///< In cells.
};

struct JobRow {
    Tick decided; ///< The tick in which the citizen chose it.
    std::string task;
    std::string good;
    std::vector<DecisionRow> decision; ///< In the order in which they were considered.
};

struct JobsAnswer {
    CitizenId citizen;
    Tick from;
    Tick to;
    std::vector<JobRow> jobs;
    Message error;
};

} // namespace steading::protocol
