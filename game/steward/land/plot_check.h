// Whether one footprint will do for a kind of building: it is legal, keeps its distance from others, and leaves free
// what the plan of streets keeps for something else.
#pragma once

#include "game/orders/placement.h"
#include "game/steward/land/plot_spacing.h"
#include "game/steward/land/streets/street_plan.h"

#include <functional>
#include <optional>
#include <vector>

namespace steading {

using Plot = std::optional<orders::Build>;

/// The two that belong on the square: a store that serves those round it, and an open place where they gather.
bool isMarket(const BuildingRule& rule);
bool isMeetingPlace(const BuildingRule& rule);
/// Such as a chapel or a town hall, which stand at its ends: large, and where people come to be served.
bool isLandmark(const BuildingRule& rule);

/// A farm takes the shape that its plot allows, and is as large as its posts can work.
bool isSizedToFit(const BuildingRule& rule);
Cell farmOfDepth(const BuildingRule& rule, int depth);
Cell usualSizeOf(const BuildingRule& rule);
/// The usual size, and for a farm the smaller ones that fill the gaps of a ready-made city.
std::vector<Cell> sizesOf(const BuildingRule& rule);

/// Which of the streets that are planned and not yet laid a building may cover.
enum class Covers : std::uint8_t { NoStreet, TownLanes, AnyStreet };

class PlotCheck {
public:
    using Accepts = std::function<bool(const Placement& site)>;

    PlotCheck(const World& world, const StreetPlan& plan, BuildingKind kind, Cell middle, Covers covers,
              Accepts accepts);

    /// The same, for where nothing else will do.
    PlotCheck overAnyStreet() const;

    bool isFree(Cell cell) const;
    /// Whether the cells that one of this size would cover at any angle are free, by a sample.
    bool hasRoomAt(Cell middle, Cell size) const;
    PlotSpacing spacingAt(Point point) const;

    /// It must also be off the lodes unless it works one, have half of any deposit left, and be one that the caller
    /// `accepts`.
    Plot tryPlot(const Footprint& footprint) const;

private:
    const World& m_world;
    const StreetPlan& m_plan;
    BuildingKind m_kind;
    const BuildingRule& m_rule;
    Cell m_middle;
    Accepts m_accepts;
    Covers m_covers;
};

} // namespace steading
