#include "game/world/invariants.h"

#include "game/profile/zone.h"
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"
#include "game/world/shape.h"

#include <fmt/format.h>

namespace steading {
namespace {

/// Checks a state of sound shape table by table. Each table may rely on those before it.
class Audit {
public:
    Audit(const Rules& rules, const State& state)
        : m_rules(rules), m_state(state),
          m_taken(Grid<std::uint8_t>::filled(state.surface.width, state.surface.height)),
          m_claimed(state.buildings.slotCount())
    {
    }

    Result<> run()
    {
        each("buildings", m_state.buildings);
        each("features", m_state.features);
        each("herds", m_state.herds);
        each("roadworks", m_state.roadworks);
        each("claims", m_state.claims);
        if (m_fault.empty())
            m_costs = stepCosts(m_rules, m_state);
        each("citizens", m_state.citizens);
        if (m_fault.empty())
            auditTown();
        return m_fault.empty() ? Result<>() : Error{m_fault};
    }

private:
    enum Layer : std::uint8_t {
        BuildingLayer = 1,
        FeatureLayer = 2,
        RoadworkLayer = 4,
        FeatureClaimed = 8,
        RoadworkClaimed = 16
    };

    template <class Row>
    void each(std::string_view table, const Pool<Row>& pool)
    {
        for (const Row& row : pool) {
            if (!m_fault.empty())
                return;
            if (const char* fault = faultOf(row))
                m_fault = fmt::format("{}[{}]{}", table, pool.idOf(row).index(), fault);
        }
    }

    /// False if the cell already has something on that layer.
    bool take(Cell cell, Layer layer) { return (std::exchange(m_taken[cell], m_taken[cell] | layer) & layer) == 0; }

    bool hold(Load load)
    {
        if (load.good)
            m_held[load.good] += load.amount;
        return static_cast<bool>(load.good) == (load.amount > 0);
    }

    const char* faultOf(const Building& building)
    {
        if (!building.kind || building.area.empty() || building.area.contains(building.door))
            return " has no kind, no area, or its door inside it";
        for (const Cell cell : building.area)
            if (!take(cell, BuildingLayer) || m_state.surface[cell].road)
                return ".area overlaps another building or a road";
        const Citizen* owner = m_state.citizens.find(building.owner);
        if (building.owner && (!owner || owner->home != m_state.buildings.idOf(building)))
            return ".owner does not live there";
        for (std::size_t i = 0; i < maxGoods; ++i) {
            if (building.stock.values[i] > 0 && i >= m_rules.goods.size())
                return ".stock holds a good that is not in the rules";
            m_held.values[i] += building.stock.values[i];
        }
        if (std::max({building.fire, building.damage, building.sickness, building.farm.soil, building.farm.care}) > 100)
            return " has a percentage above 100";
        if (building.tier > m_rules[building.kind].tiers || building.updated > m_state.tick)
            return " has too many tiers, or was updated in the future";
        const Farm& farm = building.farm;
        if (farm.reaped > farm.sown || farm.sown > building.area.cellCount() || farm.growth > fullGrowth)
            return ".farm has more reaped than sown, more sown than it has cells, or too much growth";
        if ((!farm.crop && (farm.phase != FarmPhase::Fallow || farm.sown > 0)) || (farm.animals > 0 && !farm.livestock))
            return ".farm has no kind for what it holds";
        return nullptr;
    }

    const char* faultOf(const Feature& feature)
    {
        if (!feature.kind || !take(feature.cell, FeatureLayer))
            return " has no kind, or shares its cell";
        if (!hold(feature.pile) || (feature.kind == m_rules.pile) != (feature.pile.amount > 0))
            return ".pile does not match its kind";
        return feature.growth > fullGrowth || feature.updated > m_state.tick ? " has grown too much, or in the future"
                                                                             : nullptr;
    }

    const char* faultOf(const Herd& herd) const
    {
        const bool sound = herd.kind && herd.heading < neighbourSteps.size() && herd.updated <= m_state.tick;
        return sound ? nullptr : " has no kind or heading, or was updated in the future";
    }

    const char* faultOf(const Roadwork& work)
    {
        return take(work.cell, RoadworkLayer) && (m_taken[work.cell] & BuildingLayer) == 0 ? nullptr
                                                                                           : " shares its cell";
    }

    const char* faultOf(const Claim& claim)
    {
        const Citizen* citizen = m_state.citizens.find(claim.citizen);
        if (!citizen || std::ranges::count(citizen->job.claims, m_state.claims.idOf(claim)) != 1)
            return " has no live job";
        const Building* building = m_state.buildings.find(claim.building);
        const Feature* feature = m_state.features.find(claim.feature);
        const Roadwork* work = m_state.roadworks.find(claim.roadwork);
        const int named = !!claim.building + !!claim.feature + !!claim.herd + !!claim.roadwork;
        if (named != 1 || !(building || feature || work || m_state.herds.contains(claim.herd)))
            return " is not on exactly one thing that exists";
        if ((feature && !take(feature->cell, FeatureClaimed)) || (work && !take(work->cell, RoadworkClaimed)))
            return " is on something that is claimed twice";
        if (claim.kind != ClaimKind::Spot && (!building || !claim.good))
            return " names no building or no good";
        if (claim.kind == ClaimKind::Goods) {
            std::uint16_t& claimed = m_claimed[claim.building.index()][claim.good];
            if (claimed + claim.amount > building->stock[claim.good])
                return " exceeds the stock";
            claimed = static_cast<std::uint16_t>(claimed + claim.amount);
        }
        return nullptr;
    }

    const char* faultOfJob(const Citizen& citizen) const
    {
        const Job& job = citizen.job;
        const CitizenId id = m_state.citizens.idOf(citizen);
        if (job.task != Task::None && !verbOf(m_rules, citizen))
            return ".job.step is past the end of its plan";
        if ((job.source && !m_state.buildings.contains(job.source)) ||
            (job.site && !m_state.buildings.contains(job.site)))
            return ".job names a building that is gone";
        for (const ClaimId held : job.claims) {
            const Claim* claim = m_state.claims.find(held);
            if (held && (!claim || claim->citizen != id || job.task == Task::None))
                return ".job.claims holds one that is not its own";
            if (claim && claim->building && claim->building != job.source && claim->building != job.site)
                return ".job.claims holds one on a building that the job is not about";
        }
        const Route& route = m_state.routes[id.index()];
        return route.count > route.runs.size() || citizen.cameBy > noStep ? " has a broken route" : nullptr;
    }

    const char* faultOf(const Citizen& citizen)
    {
        if (m_costs[citizen.cell] == 0 || m_costs[citizen.nextCell] == 0)
            return ".cell is blocked";
        if (squaredDistance(citizen.cell, citizen.nextCell) > 2)
            return ".nextCell is more than a step away";
        if (citizen.wakes < m_state.tick || citizen.updated > m_state.tick)
            return " should have woken already, or was updated in the future";
        if (!hold(citizen.load) || !hold(citizen.provisions))
            return " carries an amount with no good, or a good with no amount";
        if (std::max({citizen.hunger, citizen.chill, citizen.health, citizen.happiness, citizen.schooling,
                      citizen.illness}) > 100)
            return " has a percentage above 100";
        if (ofWorkingAge(citizen) != static_cast<bool>(citizen.profession))
            return ".profession does not match the stage of life";
        const Building* home = m_state.buildings.find(citizen.home);
        if (citizen.home && (!home || !home->inUse() || m_rules[home->kind].beds == 0))
            return ".home is not a home in use";
        const Building* workplace = m_state.buildings.find(citizen.workplace);
        if (citizen.workplace && (!workplace || !workplace->inUse()))
            return ".workplace is not in use";
        if (workplace && ofWorkingAge(citizen) && m_rules[workplace->kind].profession != citizen.profession)
            return ".workplace is of another trade";
        const Citizen* partner = m_state.citizens.find(citizen.partner);
        if (citizen.partner && (!partner || partner == &citizen || partner->partner != m_state.citizens.idOf(citizen)))
            return ".partner is not paired with them";
        return faultOfJob(citizen);
    }

    void auditTown()
    {
        constexpr std::int64_t mostEver = std::int64_t{1} << 60;
        for (const GoodRule& rule : m_rules.goods) {
            const GoodKind good = m_rules.goods.kindOf(rule);
            const Account& account = m_state.town.accounts[good];
            const auto [least, most] =
                std::minmax({account.brought, account.made, account.used, account.sold, account.lost});
            if (least < 0 || most > mostEver || account.held() != m_held[good])
                m_fault = fmt::format("town.accounts: {} is not conserved: the town holds {}", rule.key, m_held[good]);
        }
        const Merchant& merchant = m_state.town.merchant;
        if (merchant.voyage != Voyage::Away && merchant.berth >= m_rules.ground.river.size())
            m_fault = "town.merchant.berth is not on the river";
        for (const Levelling& levelling : m_state.levellings)
            if (levelling.area.empty())
                m_fault = "levellings has one with no area";
    }

    const Rules& m_rules;
    const State& m_state;
    Grid<std::uint8_t> m_taken;
    Grid<std::uint8_t> m_costs;
    std::vector<Stock> m_claimed;
    PerGood<std::int64_t> m_held;
    std::string m_fault;
};

Result<> checkDerived(const World& world)
{
    const World fresh = makeWorld(world.rules, world.state);
    if (!(static_cast<const Indexes&>(fresh.derived) == world.derived))
        return Error{"the derived indexes differ from their rebuild"};
    for (const Cell cell : mapArea(world))
        if (fresh.derived.router->cost(cell) != world.derived.router->cost(cell))
            return Error{fmt::format("the step cost at {} {} differs from its rebuild", cell.x, cell.y)};

    std::vector<Alarm> alarms = world.derived.alarms;
    std::ranges::sort(alarms);
    for (const Alarm& due : fresh.derived.alarms)
        if (!std::ranges::binary_search(alarms, due))
            return Error{fmt::format("citizens[{}] would never wake", due.citizen.index())};

    for (const Claim& claim : world.state.claims) {
        if (claim.kind != ClaimKind::Room || world.state.citizens[claim.citizen].job.task != Task::Stow ||
            !world.state.buildings[claim.building].inUse())
            continue;
        if (tallyOf(world, claim.building).weight > capacityOf(*world.rules, world.state.buildings[claim.building]))
            return Error{fmt::format("claims[{}] exceeds the room", world.state.claims.idOf(claim).index())};
    }
    return {};
}

} // namespace

Result<> checkState(const Rules& rules, const State& state)
{
    if (Result<> shape = checkShape(rules, state); !shape)
        return shape;
    return Audit(rules, state).run();
}

Result<> checkInvariants(const World& world)
{
    STEADING_ZONE("invariants");
    if (Result<> state = checkState(*world.rules, world.state); !state)
        return state;
    return checkDerived(world);
}

} // namespace steading
