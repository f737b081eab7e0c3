// Finds the exact spot and angle for one kind of building in a given place: facing a stretch of street, on the town's
// square, on the land behind the streets, or on a lode. Which place to try is for others to say.
#pragma once

#include "game/steward/land/plot_check.h"

namespace steading {

/// The land behind the streets is searched in squares of this many cells a side.
constexpr int plotSquareSide = 12;

/// How much further it would go to stand on a street than behind one, in tenths of a cell.
int worthOfAStreet(const BuildingRule& rule);

class PlotFitter {
public:
    /// Plots are packed towards `middle`. The size is one of `sizesOf` the kind.
    PlotFitter(const World& world, const StreetPlan& plan, BuildingKind kind, Cell size, Cell middle, Covers covers,
               PlotCheck::Accepts accepts);

    /// For a market, a green, a chapel or the like, while its place there is free.
    Plot onTheSquare() const;
    Plot onFrontage(const Frontage& frontage) const;
    /// With its middle in the area: turned to the shore or the slope if it needs one, and else to the nearest street.
    Plot within(Area area) const;
    /// On the nearest of its lodes that has room.
    Plot onLode() const;

    /// How many cells from a frontage, and from an area, the land can bear on a plot there.
    int reachFromStreet() const;
    int reachFromArea() const;

private:
    Plot near(Point middle, Angle angle) const;
    Plot facingStreet(const Station& station, int side, StreetRank rank) const;
    Cell fieldSizeAt(Point front, Angle angle) const;
    Plot besideAnother(Area area) const;
    Plot byTheLand(Cell cell) const;
    Plot atAnyAngle(const PlotCheck& check, Cell cell, Angle best) const;
    Angle angleToStreet(Cell cell) const;

    const World& m_world;
    const StreetPlan& m_plan;
    const BuildingRule& m_rule;
    Cell m_middle;
    Cell m_size;
    PlotCheck m_check;
};

} // namespace steading
