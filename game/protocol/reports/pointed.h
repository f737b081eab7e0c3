// What the pointer rests on, so that it can be named.
#pragma once

#include "game/protocol/reports/card.h"

namespace steading::protocol {

struct PointedReport {
    Card card; ///< Empty on bare ground.
    RoadKind road;
    std::string ground; ///< The key of the terrain, or "waterfall". Empty off the map.

    struct Parameters {
        EntityRef entity;
        Cell cell;

        bool operator==(const Parameters&) const = default;
    };
    static ReportMaker<PointedReport> maker(const Parameters& parameters);
};

} // namespace steading::protocol
