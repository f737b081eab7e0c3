// The whole map from above: its land, water, woods, roads and buildings.
#pragma once

#include "game/protocol/report_maker.h"
#include "game/scene/image.h"

namespace steading::protocol {

struct MinimapReport {
    /// A larger map gets one pixel for several cells, so the report's cost has a bound.
    static constexpr int longestSide = 512;

    int mapSide = 0; ///< in cells
    scene::Image picture;

    static ReportMaker<MinimapReport> maker();
};

} // namespace steading::protocol
