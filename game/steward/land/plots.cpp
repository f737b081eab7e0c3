#include "game/steward/land/plots.h"

#include "game/profile/zone.h"
#include "game/sim/orders/siting.h"
#include "game/steward/land/plot_costs.h"
#include "game/steward/land/plot_fitter.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading {
namespace {

/// A field may lie where the town will one day have a lane, since it gives way by then.
Covers coversOf(const BuildingRule& rule)
{
    return rule.worksOn == WorksOn::Crops && !rule.orchard ? Covers::TownLanes : Covers::NoStreet;
}

/// One search of the frontages and the squares of land round a middle.
class PlotSearch {
public:
    PlotSearch(const World& world, BuildingKind kind, Cell middle, int reach)
        : m_world(world), m_plan(streetPlanOf(world)), m_kind(kind), m_rule((*world.rules)[kind]),
          m_size(usualSizeOf(m_rule)), m_middle(middle), m_reach(reach),
          m_from(nearestPassable(world, middle, reach).value_or(middle)), m_costs(world, m_rule, middle, reach),
          m_fitter(world, m_plan, kind, m_size, m_from, coversOf(m_rule),
                   [this](const Placement& site) { return accepts(site); })
    {
    }

    Plot best()
    {
        if (m_rule.lode)
            return m_fitter.onLode();
        if (const Plot plot =
                walkingDistance(m_middle, m_plan.centre) <= m_reach * 8 ? m_fitter.onTheSquare() : std::nullopt)
            return plot;
        recall();
        // Most plots lie near the best place of all, so the land further from that is ranked only if they do not.
        for (m_band = m_costs.growsWithDistance() ? firstBand : anyDistance; m_band < 20 * m_reach;) {
            const auto [plot, cost] = bestInBand();
            if (plot && cost <= m_band)
                return plot;
            m_band = plot ? cost : m_band + bandWidth;
        }
        m_band = anyDistance;
        return bestInBand().plot;
    }

    void forEachFree(const std::function<bool(const Footprint&)>& wantsMore)
    {
        recall();
        m_ranks = false;
        std::vector<Place> places;
        addFrontages(places);
        addSquares(places);
        std::vector<Footprint> taken;
        const PlotFitter beside(m_world, m_plan, m_kind, m_size, m_from, coversOf(m_rule), [&](const Placement& site) {
            const auto overlaps = [&](const Footprint& other) { return gapBetween(site.footprint, other) < 0; };
            return accepts(site) && std::ranges::none_of(taken, overlaps);
        });
        for (const Place& place : places) {
            if (!plotIn(place))
                continue;
            while (const Plot plot = fit(beside, place))
                if (!wantsMore(taken.emplace_back(placementOf(*m_world.rules, *plot).footprint)))
                    return;
        }
    }

private:
    /// In tenths of a cell.
    static constexpr int firstBand = 350;
    static constexpr int bandWidth = 100;
    static constexpr int anyDistance = 1'000'000;
    static constexpr std::size_t leastFrontages = 100;

    struct Choice {
        Plot plot;
        int cost = 0; ///< Of its place.
    };

    struct Place {
        std::optional<int> cost; ///< None if it is no good for now.
        BlockUse* use = nullptr;
        const Frontage* frontage = nullptr; ///< Or else it is a square.
        Cell square;
    };

    /// A hut's woods are costly to rate, so it goes behind the streets only if it must.
    Choice bestInBand() const
    {
        std::vector<Place> places;
        if (m_rule.siting == Siting::Anywhere)
            addFrontages(places);
        // Where the streets have room and no game is near them, there is none behind them either.
        const bool streetsWillTell = !hasLastingWorth(m_rule) && !m_rule.standsByWater() && m_middle == m_plan.centre &&
                                     m_plan.frontages.size() >= leastFrontages;
        if (m_rule.roams())
            if (const Choice choice = bestOf(std::exchange(places, {})); choice.plot || streetsWillTell)
                return choice;
        addSquares(places);
        return bestOf(std::move(places));
    }

    static Area squaresOver(Area cells)
    {
        const auto squareAt = [](Cell cell) { return Cell::at(cell.x / plotSquareSide, cell.y / plotSquareSide); };
        return {squareAt(cells.min), squareAt(cells.max)};
    }

    static Area cellsOfSquare(Cell square)
    {
        const Cell corner = Cell::at(square.x * plotSquareSide, square.y * plotSquareSide);
        return {corner, corner + Cell{plotSquareSide - 1, plotSquareSide - 1}};
    }

    static Plot fit(const PlotFitter& fitter, const Place& place)
    {
        return place.frontage ? fitter.onFrontage(*place.frontage) : fitter.within(cellsOfSquare(place.square));
    }

    bool accepts(const Placement& site) const
    {
        return connected(m_world, m_from, site.door) && !m_costs.spoilsWoods(site.area.centre());
    }

    /// The land in which a change could make good a place that was ruled out.
    Area doubtedBy(const SiteChange& change, int reach) const
    {
        const int ofWorth = change.effect == SiteChange::Effect::Freeing ? reachOfWorth(*m_world.rules, m_rule) : 0;
        return change.area.grown(reach + std::max(reachOf(change, m_rule), ofWorth)).within(mapArea(m_world));
    }

    void recall()
    {
        const SiteSearch search{.kind = m_kind, .centre = m_plan.centre, .from = m_from};
        SiteMemory& memory = m_world.derived.sites;
        m_frontages = &memory.frontages.recall(search, [&](std::vector<BlockUse>& uses, const SiteChange& change) {
            const Area doubted = doubtedBy(change, m_fitter.reachFromStreet() + Frontage::longest / 2 + 1);
            for (std::size_t index = 0; index < uses.size(); ++index)
                uses[index] = doubted.contains(m_plan.frontages[index].heart) ? BlockUse::Unknown : uses[index];
        });
        m_frontages->resize(m_plan.frontages.size());
        m_squares = &memory.plots.recall(search, [&](Grid<BlockUse>& uses, const SiteChange& change) {
            for (const Cell square : squaresOver(doubtedBy(change, m_fitter.reachFromArea())))
                uses[square] = BlockUse::Unknown;
        });
        if (const Area all = squaresOver(mapArea(m_world)); m_squares->cells.empty())
            *m_squares = Grid<BlockUse>::filled(all.width(), all.height());
    }

    void add(std::vector<Place>& places, Place place, Cell heart) const
    {
        if (*place.use == BlockUse::RuledOut || walkingDistance(heart, m_middle) > m_reach * 10 ||
            m_costs.leastAt(heart) + (place.frontage ? 0 : worthOfAStreet(m_rule)) > m_band)
            return;
        // A narrow band has few places, and most of those have no room.
        if (m_band < anyDistance && *place.use == BlockUse::Unknown && !plotIn(place))
            return;
        place.cost = m_ranks ? m_costs.ofPlace(heart) : 0;
        if (place.cost && !place.frontage)
            *place.cost += worthOfAStreet(m_rule);
        if (!place.cost && hasLastingWorth(m_rule))
            *place.use = BlockUse::RuledOut;
        else
            places.push_back(place);
    }

    void addFrontages(std::vector<Place>& places) const
    {
        for (std::size_t index = 0; index < m_plan.frontages.size(); ++index)
            add(places, {.use = &(*m_frontages)[index], .frontage = &m_plan.frontages[index]},
                m_plan.frontages[index].heart);
    }

    void addSquares(std::vector<Place>& places) const
    {
        const Area map = mapArea(m_world);
        for (const Cell square : squaresOver(Area::around(m_middle, m_reach).within(map)))
            add(places, {.use = &(*m_squares)[square], .square = square}, cellsOfSquare(square).within(map).centre());
    }

    /// How much further it is on foot than it looks, as across a river, in tenths of a cell.
    int detourTo(Cell door) const
    {
        constexpr path::Cost perTenth = 2 * path::Cost{path::straightLength} * openGroundCost / 10;
        const int straight = walkingDistance(m_from, door);
        const path::Cost limit = perTenth * (2 * straight + 300);
        const path::Cost walk = m_world.derived.router->walkingCost(m_from, door, limit).value_or(limit);
        return std::max(static_cast<int>(walk / perTenth) - straight * 4 / 5, 0);
    }

    Plot plotIn(const Place& place) const
    {
        const Plot plot = fit(m_fitter, place);
        *place.use = plot ? BlockUse::HadRoom : BlockUse::RuledOut;
        return plot;
    }

    /// Neighbours are costly to ask about, so that is done only of the first few places that have room.
    Choice bestOf(std::vector<Place> places) const
    {
        constexpr int mostCompared = 16;
        constexpr int worthOfARow = 40;
        std::ranges::stable_sort(places, {}, [](const Place& place) { return std::pair(!place.cost, place.cost); });
        Choice best;
        int leastCost = 0;
        int compared = 0;
        for (const Place& place : places) {
            if (best.plot && (!place.cost || *place.cost >= leastCost || compared == mostCompared))
                break;
            // A search that fails will be made again, and need not then rate the places that have no room anyway.
            const Plot plot = place.cost || *place.use == BlockUse::Unknown ? plotIn(place) : std::nullopt;
            if (!plot || !place.cost)
                continue;
            ++compared;
            const Placement site = placementOf(*m_world.rules, *plot);
            const int cost = *place.cost + m_costs.ofNeighbours(site.footprint.middleCell()) + detourTo(site.door) +
                             (standsInARow(m_world, site.footprint) ? 0 : worthOfARow);
            if (!best.plot || cost < leastCost) {
                best = {plot, *place.cost};
                leastCost = cost;
            }
        }
        return best;
    }

    const World& m_world;
    const StreetPlan& m_plan;
    BuildingKind m_kind;
    const BuildingRule& m_rule;
    Cell m_size;
    Cell m_middle;
    int m_reach;
    Cell m_from;
    int m_band = anyDistance;
    bool m_ranks = true;
    PlotCosts m_costs;
    PlotFitter m_fitter;
    std::vector<BlockUse>* m_frontages = nullptr;
    Grid<BlockUse>* m_squares = nullptr;
};

} // namespace

std::optional<orders::Build> findPlot(const World& world, BuildingKind kind, Cell middle, int reach)
{
    STEADING_ZONE("find plot");
    STEADING_ARGUMENT("near", middle.x, middle.y);
    STEADING_ARGUMENT("reach", reach);
    return faultOfKind(world, kind) ? std::nullopt : PlotSearch(world, kind, middle, reach).best();
}

void forEachFreePlot(const World& world, BuildingKind kind, int reach,
                     const std::function<bool(const Footprint& plot)>& wantsMore)
{
    if (!faultOfKind(world, kind))
        PlotSearch(world, kind, world.state.town.centre, reach).forEachFree(wantsMore);
}

const StreetPlan& streetPlanOf(const World& world)
{
    std::shared_ptr<const StreetPlan>& known = world.derived.sites.streets;
    if (const Cell centre = world.state.town.centre; !known || known->centre != centre)
        known = std::make_shared<const StreetPlan>(planStreets(world.rules->ground, world.state.seed, centre));
    return *known;
}

bool isKeptClear(const World& world, Cell cell)
{
    const Reserve reserve = streetPlanOf(world).reserveAt(cell);
    return reserve != Reserve::Nothing && reserve != Reserve::Waterfront;
}

} // namespace steading
