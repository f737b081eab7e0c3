#include "game/reports/logistics/district_figures.h"

#include "game/reports/world_report.h"
#include "game/world/citizen_queries.h"
#include "game/world/logistics/district_finder.h"
#include "game/world/queries.h"
#include "game/world/stores.h"
#include "game/world/town/progress.h"
#include "game/world/town/surroundings.h"

#include <algorithm>
#include <map>

namespace steading::reports {
namespace {

class DistrictSums {
public:
    DistrictSums(const World& world, int number) : m_world(world), m_figures{.number = number}
    {
        m_figures.households.resize(world.rules->standings.size());
        m_stock.values.resize(world.rules->goods.size());
    }

    void add(const Building& building)
    {
        const BuildingId id = m_world.state.buildings.idOf(building);
        const BuildingRule& rule = (*m_world.rules)[building.kind];
        if (servesAsStore(rule, building))
            for (const auto& [good, amount] : stockOf(m_world, id))
                m_stock[good] += amount;
        if (rule.profession && building.inUse() && !building.paused) {
            m_figures.posts += building.posts;
            m_figures.postsFilled += std::min<int>(building.posts, static_cast<int>(tallyOf(m_world, id).staff.size()));
        }
        if (rule.beds > 0 && building.inUse())
            addHome(building, tallyOf(m_world, id));
    }

    void addPerson(const Citizen& citizen, Cell home)
    {
        ++m_figures.people;
        if (!ofWorkingAge(citizen))
            return;
        m_figures.idle += activityOf(*m_world.rules, citizen) == Activity::Idle ? 1 : 0;
        if (const Building* workplace = m_world.state.buildings.find(citizen.workplace)) {
            m_walked += walkingDistance(home, workplace->door);
            ++m_walkers;
        }
    }

    /// Surroundings are costly, so they are judged at no more than so many homes.
    protocol::DistrictFigures figures(std::size_t homesJudged) &&
    {
        if (m_walkers > 0)
            m_figures.walkToWork = static_cast<int>(m_walked / m_walkers / 10);
        sumStock();
        judgeSurroundings(std::min(homesJudged, m_homes.size()));
        return std::move(m_figures);
    }

private:
    void addHome(const Building& home, const BuildingTally& tally)
    {
        const Rules& rules = *m_world.rules;
        ++m_figures.homes;
        m_figures.beds += rules[home.kind].beds;
        m_homes.push_back(heartOf(home));
        if (const StandingRule* standing = tally.level > 0 ? standingAt(rules, tally.level) : nullptr)
            ++m_figures.households[rules.standings.kindOf(*standing).index()];
        for (const CitizenId resident : tally.residents)
            addPerson(m_world.state.citizens[resident], home.door);
    }

    void sumStock()
    {
        for (const GoodRule& rule : m_world.rules->goods) {
            const GoodKind good = m_world.rules->goods.kindOf(rule);
            m_figures.food += rule.use == Use::Food ? m_stock[good] : 0;
            m_figures.fuel += rule.use == Use::Fuel ? m_stock[good] : 0;
            if (m_stock[good] > 0)
                m_figures.stock.push_back({good, m_stock[good]});
        }
        if (const int eaten = m_figures.people * m_world.rules->body.foodPerYear; eaten > 0)
            m_figures.monthsOfFood = static_cast<int>(std::int64_t{m_figures.food} * monthsPerYear / eaten);
    }

    void judgeSurroundings(std::size_t count)
    {
        int beauty = 0;
        int nuisance = 0;
        for (std::size_t judged = 0; judged < count; ++judged) {
            const Surroundings here = surroundingsAt(m_world, m_homes[judged * m_homes.size() / count]);
            beauty += here.beauty();
            nuisance += here.nuisance();
        }
        if (count > 0) {
            m_figures.beauty = beauty / static_cast<int>(count);
            m_figures.nuisance = nuisance / static_cast<int>(count);
        }
    }

    const World& m_world;
    protocol::DistrictFigures m_figures;
    PerGood<int> m_stock;
    std::vector<Cell> m_homes;
    std::int64_t m_walked = 0;
    int m_walkers = 0;
};

} // namespace

protocol::DistrictsReport districtFiguresOf(const World& world)
{
    constexpr std::size_t homesJudgedInAll = 400;
    std::map<int, DistrictSums> sums;
    DistrictSums& elsewhere = sums.try_emplace(noDistrict, world, noDistrict).first->second;
    for (const DistrictPatch& patch : world.state.town.districts.land)
        sums.try_emplace(patch.district, world, patch.district);
    const DistrictFinder districts(world);
    for (const Building& building : world.state.buildings)
        if (!(*world.rules)[building.kind].isOrnament())
            sums.at(districts.of(building)).add(building);
    if (world.derived.homeless > 0)
        for (const Citizen& citizen : world.state.citizens)
            if (!citizen.home)
                elsewhere.addPerson(citizen, citizen.cell);
    protocol::DistrictsReport report;
    for (auto& [number, district] : sums)
        report.districts.push_back(
            std::move(district).figures(std::max<std::size_t>(homesJudgedInAll / sums.size(), 4)));
    return report;
}

} // namespace steading::reports

namespace steading::protocol {

ReportMaker<DistrictsReport> DistrictsReport::maker()
{
    return reports::fromWorld(reports::districtFiguresOf,
                              {.interval = std::chrono::seconds(1), .afterEveryOrder = true});
}

} // namespace steading::protocol
