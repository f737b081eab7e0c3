// What is laid over a part of the map to show routes, regions, claims, soil, lodes, happiness, standing or reach.
#pragma once

#include "game/base/cell.h"
#include "game/protocol/report_maker.h"
#include "game/scene/entity_ref.h"

#include <cstdint>
#include <vector>

namespace steading::protocol {

enum class MapOverlay : std::uint8_t {
    None,
    WorkRadius,
    WalkingTime, ///< From the selected building, or else from the nearest store.
    Soil,
    Lodes,
    Happiness,
    Standing,
    FireCover,
    Flood, ///< The depth of the water, as a percentage of that which nothing withstands.
    Wear,
    Beauty, ///< In points, rounded up to a `surroundingsBand`, like the next three.
    Smoke,
    Stench,
    Noise,
    Routes,
    Regions,
    Claims,
};

/// The values of the patches that show fire cover.
enum class FireCover : std::uint8_t { NearAWell = 1, Covered, Uncovered };

/// The values of the patches that show standing: a ring under each home, of `FirstStanding` plus its level less one,
/// and a square before the door of a household that is not thriving.
enum class HomeMark : std::uint8_t { Wanting = 1, Falling, Held, FirstStanding };

/// Walking time is shown in bands of so many seconds at speed 1, and a patch's value is its band, from 1.
constexpr int secondsPerWalkingBand = 10;
constexpr int walkingBands = 6;

constexpr int surroundingsBand = 5;
/// More than this is shown as this.
constexpr int mostSurroundingsShown = 40;

struct OverlayReport {
    /// `value` is a region's number, a band, a `FireCover`, a percentage or a mineral's colour as 0xRRGGBB.
    struct Patch {
        Area area;
        int value = 0;
    };
    struct Reach {
        Area building;
        int radius = 0;
    };

    std::vector<Patch> patches;
    std::vector<std::vector<Cell>> lines;
    std::vector<Reach> reaches;

    struct Parameters {
        MapOverlay overlay = MapOverlay::None;
        Area area; ///< Round what the camera sees, so that the cost does not follow the size of the map.
        EntityRef selected;

        bool operator==(const Parameters&) const = default;
    };
    static ReportMaker<OverlayReport> maker(const Parameters& parameters);
};

} // namespace steading::protocol
