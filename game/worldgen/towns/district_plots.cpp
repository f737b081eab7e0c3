#include "game/worldgen/towns/district_plots.h"

#include "game/sim/orders/siting.h"
#include "game/steward/land/plot_costs.h"
#include "game/world/queries.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace steading {
namespace {

/// In its borough, with a way from its door to a street.
bool belongs(const World& world, const Borough& borough, const Placement& site)
{
    // The streets of the next borough keep further from the border than this.
    constexpr int overhang = 3;
    const Area area = site.area.grown(-std::min(overhang, site.area.width() / 2));
    const std::array corners{area.min, area.max, Cell{area.min.x, area.max.y}, Cell{area.max.x, area.min.y}};
    return std::ranges::all_of(corners, [&](Cell corner) { return borough.holds(corner); }) &&
           borough.serves(world.rules->ground, site.door);
}

/// In cells from the middle of its district. Everyone must have a bed, however far off that is.
int searchRadiusOf(const Borough& borough, const BuildingRule& rule, Placing placing)
{
    if (rule.isFarm() || rule.beds > 0)
        return 108;
    if (rule.siting == Siting::River)
        return 96;
    return placing == Placing::InWoods ? 40 : borough.crowded ? 60 : 90;
}

} // namespace

DistrictPlots::DistrictPlots(const World& world, const Borough& borough, const District& district, BuildingKind kind,
                             Cell size, Placing placing, FullPlaces& full)
    : m_world(world), m_borough(borough), m_district(district), m_rule((*world.rules)[kind]), m_placing(placing),
      m_size(size), m_full(full), m_ideal(downwindOf(world, m_rule, district.middle, ruleOf(district.kind).radius)),
      m_fitter(world, borough.streets, kind, size, district.middle, Covers::NoStreet,
               [&](const Placement& site) { return belongs(world, borough, site); })
{
    for (const BuildingId id : buildingsOf(world, kind))
        if (const Cell door = world.state.buildings[id].door; walkingDistance(door, district.middle) < 600)
            m_others.push_back(door);
    if (placing != Placing::OnLode)
        listPlaces();
}

Plot DistrictPlots::next()
{
    if (m_placing == Placing::OnLode)
        return m_fitter.onLode();
    const bool first = !std::exchange(m_begun, true);
    if (first || m_placing == Placing::Apart || m_placing == Placing::InWoods) {
        for (Place& place : m_places)
            place.cost = costOf(place);
        std::ranges::stable_sort(m_places, std::greater(), &Place::cost);
    }
    Plot plot = first && m_placing == Placing::Inmost && m_district.middle == m_borough.centre()
                    ? m_fitter.onTheSquare()
                    : std::nullopt;
    while (!plot && !m_places.empty()) {
        plot = plotIn(m_places.back());
        if (!plot)
            m_places.pop_back();
    }
    if (plot)
        m_others.push_back(placementOf(*m_world.rules, *plot).footprint.middleCell());
    return plot;
}

Plot DistrictPlots::plotIn(const Place& place)
{
    const std::pair key(place.heart, place.frontage != nullptr);
    const bool isOrdinary = m_rule.siting == Siting::Anywhere && !isLandmark(m_rule);
    const auto known = m_full.find(key);
    if (isOrdinary && known != m_full.end() && known->second.x <= m_size.x && known->second.y <= m_size.y)
        return std::nullopt;
    const Cell corner = place.heart - Cell{plotSquareSide / 2, plotSquareSide / 2};
    const Plot plot = place.frontage ? m_fitter.onFrontage(*place.frontage)
                                     : m_fitter.within({corner, corner + Cell{plotSquareSide - 1, plotSquareSide - 1}});
    if (!plot && isOrdinary && (known == m_full.end() || m_size.x * m_size.y < known->second.x * known->second.y))
        m_full[key] = m_size;
    return plot;
}

void DistrictPlots::listPlaces()
{
    const bool byLand = m_rule.siting != Siting::Anywhere;
    const int reach = searchRadiusOf(m_borough, m_rule, m_placing);
    const auto add = [&](Cell heart, const Frontage* frontage) {
        if (walkingDistance(heart, m_district.middle) > reach * 10 || !onMap(m_world, heart) || !m_borough.holds(heart))
            return;
        if (byLand || !m_borough.isWoodsOfAnother(m_district, heart))
            m_places.push_back({heart, frontage});
    };
    if (!byLand)
        for (const Frontage& frontage : m_borough.streets.frontages)
            add(frontage.heart, &frontage);
    const Cell first = Cell::at(m_district.middle.x / plotSquareSide * plotSquareSide,
                                m_district.middle.y / plotSquareSide * plotSquareSide);
    for (const Cell square : Area::around({}, 1 + reach / plotSquareSide))
        add(first + Cell::at(square.x * plotSquareSide, square.y * plotSquareSide), nullptr);
}

/// In tenths of a cell of walking.
int DistrictPlots::costOf(const Place& place) const
{
    const int radius = 10 * ruleOf(m_district.kind).radius;
    const int fromMiddle = walkingDistance(place.heart, m_district.middle);
    const int offTheStreet = place.frontage ? 0 : worthOfAStreet(m_rule);
    switch (m_placing) {
    case Placing::Outmost: {
        const int fromCentre = walkingDistance(place.heart, m_borough.centre());
        return offTheStreet + 2 * std::abs(fromMiddle - radius) - fromCentre / 3;
    }
    case Placing::Apart: {
        int apart = radius;
        for (const Cell other : m_others)
            apart = std::min(apart, walkingDistance(place.heart, other));
        return 3 * offTheStreet + std::abs(fromMiddle - radius / 2) - 2 * apart;
    }
    case Placing::InWoods:
        return offTheStreet + fromMiddle / 2 - woodsAround(place.heart) / 4;
    default:
        return offTheStreet + walkingDistance(place.heart, m_ideal);
    }
}

/// From a sample of the cells that no other of its kind works.
int DistrictPlots::woodsAround(Cell hut) const
{
    constexpr int rings = 3;
    constexpr int cellsOfASample = 16;
    const int radius = m_rule.radius;
    const int stride = std::max(radius / rings, 1);
    int woods = 0;
    for (const Cell step : Area::around({}, rings)) {
        const Cell cell = hut + Cell::at(step.x * stride, step.y * stride);
        const auto reaches = [&](Cell from) { return squaredDistance(from, cell) <= radius * radius; };
        if (reaches(hut) && onMap(m_world, cell) && !buildingAt(m_world, cell) &&
            std::ranges::none_of(m_others, reaches))
            woods += m_world.rules->ground.cells[cell].woodland;
    }
    return woods * stride * stride / cellsOfASample;
}

} // namespace steading
