// Where each update bucket's round has got to, and whose turn is next.
#pragma once

#include "game/protocol/report_maker.h"
#include "game/protocol/testing/inspector.h"

namespace steading::protocol {

struct BucketRow {
    std::string name;
    std::uint32_t perTick = 0; ///< Objects updated each tick.
    std::uint32_t members = 0;
    std::uint32_t cursor = 0;
    std::uint32_t ticksPerRound = 0;
    std::vector<EntityRow> next; ///< The first few to be updated.
};

struct BucketReport {
    std::vector<BucketRow> buckets;

    static ReportMaker<BucketReport> maker();
};

} // namespace steading::protocol
