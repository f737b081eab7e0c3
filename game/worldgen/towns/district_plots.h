// Hands out the plots for one allotment of a district, the best first.
#pragma once

#include "game/steward/land/plot_fitter.h"
#include "game/worldgen/towns/city_plan.h"

#include <map>

namespace steading {

/// For each place of a borough, by its heart and whether it is a frontage: the least size that found no room there.
using FullPlaces = std::map<std::pair<Cell, bool>, Cell>;

class DistrictPlots {
public:
    DistrictPlots(const World& world, const Borough& borough, const District& district, BuildingKind kind, Cell size,
                  Placing placing, FullPlaces& full);

    /// The one before must have been built on.
    Plot next();

private:
    /// A frontage, or else a square of the land behind the streets.
    struct Place {
        Cell heart;
        const Frontage* frontage = nullptr;
        int cost = 0;
    };

    void listPlaces();
    Plot plotIn(const Place& place);
    int costOf(const Place& place) const;
    int woodsAround(Cell hut) const;

    const World& m_world;
    const Borough& m_borough;
    const District& m_district;
    const BuildingRule& m_rule;
    Placing m_placing;
    Cell m_size;
    FullPlaces& m_full;
    Cell m_ideal;
    PlotFitter m_fitter;
    std::vector<Place> m_places; ///< The best is the last.
    std::vector<Cell> m_others;  ///< Where those of its kind stand.
    bool m_begun = false;
};

} // namespace steading
