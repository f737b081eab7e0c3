#include "game/world/invariants.h"

#include "game/base/enum_keys.h"
#include "game/profile/zone.h"
#include "game/rules/waterways.h"
#include "game/world/citizen_queries.h"
#include "game/world/council/decisions.h"
#include "game/world/edit/worked_land.h"
#include "game/world/figures/figure_faults.h"
#include "game/world/logistics/logistics_faults.h"
#include "game/world/queries.h"
#include "game/world/region/region_faults.h"
#include "game/world/shape.h"

#include <fmt/format.h>

namespace steading {
namespace {

/// A store that is also a workplace, a home or a dock is brought what it needs, however full it is.
bool takesMoreThanFits(const Rules& rules, BuildingKind kind)
{
    const BuildingRule& rule = rules[kind];
    return rule.isStore() &&
           (!rule.supplies.empty() || rule.worksOn == WorksOn::Recipes || rule.beds > 0 || rule.fuelUse > 0 ||
            rule.provides == Facility::Trade || rule.vessel || kind == rules.cart);
}

/// Whether a finished building may post a request for a good, which is then put there though it is no store.
bool mayRequest(const Rules& rules, const BuildingRule& rule, GoodKind good)
{
    const auto uses = [&](RecipeKind recipe) { return amountOf(rules[recipe].inputs, good) > 0; };
    return (rule.beds > 0 && rules[good].use == Use::Fuel) || amountOf(rule.supplies, good) > 0 ||
           std::ranges::any_of(rule.recipes, uses);
}

/// Checks a state of sound shape table by table. Each table may rely on those before it.
class Audit {
public:
    Audit(const Rules& rules, const State& state, Rigour rigour)
        : m_rules(rules), m_state(state), m_strict(rigour == Rigour::Sound),
          m_taken(Grid<std::uint8_t>::filled(state.surface.width, state.surface.height)),
          m_claimed(state.buildings.slotCount()), m_weights(state.buildings.slotCount()),
          m_herdsClaimed(state.herds.slotCount()), m_held{std::vector<std::int64_t>(rules.goods.size())}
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
        if (m_fault.empty() && m_strict)
            auditRoom();
        if (m_fault.empty())
            auditLand();
        if (m_fault.empty())
            auditParts();
        if (m_fault.empty())
            m_fault = faultInCouncil(m_rules, m_state.town.council);
        if (m_fault.empty())
            m_fault = faultInFigures(m_state);
        if (m_fault.empty())
            m_fault = faultOfLogistics(m_rules, m_state);
        if (m_fault.empty())
            auditRegion();
        if (m_fault.empty())
            auditTown();
        return m_fault.empty() ? Result<>() : diagnostic(m_fault);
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

    bool hold(Load load, int most = largestLoad)
    {
        if (load.good)
            m_held[load.good] += load.amount;
        return static_cast<bool>(load.good) == (load.amount > 0) && load.amount <= most;
    }

    const char* faultOfStock(const Building& building)
    {
        const std::uint32_t slot = m_state.buildings.idOf(building).index();
        std::int64_t& weight = m_weights[slot];
        GoodKind last;
        for (const auto& [good, amount] : m_state.buildingParts.stock[slot]) {
            if (!good || amount == 0 || (last && good <= last))
                return ".stock is not a list of goods in their order";
            last = good;
            m_held[good] += amount;
            weight += std::int64_t{amount} * m_rules[good].weight;
        }
        return m_strict && building.stage == Stage::Raising && weight > 0
                   ? ".stock holds goods while it is being raised"
                   : nullptr;
    }

    bool liesOnTheMap(const Footprint& footprint) const
    {
        return footprint.isWellFormed() && footprint.bounds().within(m_state.surface.area()) == footprint.bounds();
    }

    bool takeGround(const Building& building, Cell cell)
    {
        return take(cell, BuildingLayer) &&
               (!m_state.surface[cell].road || m_rules[building.kind].siting == Siting::Span);
    }

    const char* faultOfPlace(const Building& building)
    {
        const Footprint& footprint = building.footprint;
        if (!liesOnTheMap(footprint) || footprint.bounds() != building.area)
            return ".footprint is out of range, or its bounds are not its area";
        if (m_rules[building.kind].solid && footprint.covers(building.door))
            return " has its door inside it";
        if (m_strict && std::max(footprint.size.x, footprint.size.y) > longestBuildingSide)
            return ".area is larger than any building";
        for (const Cell cell : footprint.cells())
            if (!takeGround(building, cell))
                return ".area overlaps another building or a road";
        return building.planned && (building.stage != Stage::Clearing || building.condemned)
                   ? ".planned is set, though work has begun"
                   : nullptr;
    }

    const char* faultOfMove(const Building& building)
    {
        const Relocation* move = m_state.buildingParts.move.find(m_state.buildings.idOf(building));
        if (!move)
            return nullptr;
        if (!liesOnTheMap(move->footprint) || move->footprint.size != building.footprint.size ||
            (m_rules[building.kind].solid && move->footprint.covers(move->door)))
            return ".move is out of range, of another size, or has its door inside it";
        for (const Cell cell : move->footprint.cells())
            if (!building.footprint.covers(cell) && !takeGround(building, cell))
                return ".move overlaps another building or a road";
        return nullptr;
    }

    const char* faultOf(const Building& building)
    {
        if (!building.kind)
            return " has no kind";
        if (const char* fault = faultOfPlace(building))
            return fault;
        if (const char* fault = faultOfMove(building))
            return fault;
        const Citizen* owner = m_state.citizens.find(building.owner);
        if (building.owner && (!owner || owner->home != m_state.buildings.idOf(building)))
            return ".owner does not live there";
        if (const char* fault = faultOfStock(building))
            return fault;
        const BuildingId id = m_state.buildings.idOf(building);
        const Farm farm = m_state.buildingParts.farm.valueOf(id);
        if (m_strict && m_state.buildingParts.graves.valueOf(id) > building.footprint.cellCount())
            return ".graves are more than it has cells";
        if (std::max({building.fire, building.damage, building.sickness, farm.soil, farm.care}) > 100)
            return " has a percentage above 100";
        if (m_strict && !matchesLand(m_rules, m_state, id))
            return " has soil or batches that are not those of its land";
        if (building.tier > m_rules[building.kind].tiers || building.updated > m_state.tick)
            return " has too many tiers, or was updated in the future";
        if (farm.reaped > farm.sown || farm.sown > building.footprint.cellCount() || farm.growth > fullGrowth)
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
        if (m_strict && isCliff(m_rules, m_state, work.cell) && !(work.kind && m_rules[work.kind].isEarthwork()))
            return " is on a cliff";
        return take(work.cell, RoadworkLayer) && (m_taken[work.cell] & BuildingLayer) == 0 ? nullptr
                                                                                           : " shares its cell";
    }

    const char* faultOf(const Claim& claim)
    {
        const Citizen* citizen = m_state.citizens.find(claim.citizen);
        if (!citizen || std::ranges::count(citizen->job.claims, m_state.claims.idOf(claim)) != 1)
            return " has no live job";
        const Building* building = m_state.buildings.find(claim.building());
        const Feature* feature = m_state.features.find(claim.target.as<Feature>());
        const Roadwork* work = m_state.roadworks.find(claim.target.as<Roadwork>());
        const HerdId herd = claim.target.as<Herd>();
        if (!building && !feature && !work && !m_state.herds.contains(herd))
            return " is on nothing that exists";
        if ((feature && !take(feature->cell, FeatureClaimed)) || (work && !take(work->cell, RoadworkClaimed)) ||
            (m_strict && herd && std::exchange(m_herdsClaimed[herd.index()], 1) != 0))
            return " is on something that is claimed twice";
        if (claim.kind == ClaimKind::Spot)
            return m_strict && claim.amount != 0 ? " is for a place to work, but has an amount" : nullptr;
        return building && claim.good ? faultOfAmount(claim, *building) : " names no building or no good";
    }

    const char* faultOfAmount(const Claim& claim, const Building& building)
    {
        if (claim.kind == ClaimKind::Room) {
            if (m_strict && claim.amount > largestCartload)
                return " is for more than anyone can carry";
            m_weights[claim.building().index()] += std::int64_t{claim.amount} * m_rules[claim.good].weight;
            return m_strict && building.stage == Stage::Raising ? " is for room in a site that is being raised"
                                                                : nullptr;
        }
        const std::uint32_t slot = claim.building().index();
        if (m_claimed[slot][claim.good] + claim.amount > m_state.buildingParts.stock[slot][claim.good])
            return " exceeds the stock";
        m_claimed[slot].add(claim.good, claim.amount);
        return nullptr;
    }

    /// Whatever removes a thing finds the jobs about it by their claims or their buildings, so the two must agree.
    const char* faultOfClaims(const Job& job, CitizenId id) const
    {
        bool targetClaimed = false;
        for (const ClaimId held : job.claims) {
            if (!held)
                continue;
            const Claim* claim = m_state.claims.find(held);
            if (!claim || claim->citizen != id || !job.task)
                return ".job.claims holds one that is not its own";
            const BuildingId building = claim->building();
            const bool fetched = building && building == job.source && (claim->kind == ClaimKind::Goods || !m_strict);
            if (claim->target != job.target && !fetched && (building || m_strict))
                return ".job.claims holds one on something that the job is not about";
            targetClaimed = targetClaimed || claim->target == job.target;
        }
        const bool needsClaim = job.target.table == TargetTable::Features || job.target.table == TargetTable::Roadworks;
        return m_strict && needsClaim && !targetClaimed
                   ? ".job is about a feature or a roadwork that it has not claimed"
                   : nullptr;
    }

    const char* faultOfJob(const Citizen& citizen) const
    {
        const Job& job = citizen.job;
        const CitizenId id = m_state.citizens.idOf(citizen);
        if (job.task && !verbOf(m_rules, citizen))
            return ".job.step is past the end of its plan";
        if ((job.source && !m_state.buildings.contains(job.source)) ||
            (job.site() && !m_state.buildings.contains(job.site())))
            return ".job names a building that is gone";
        if (m_strict && !job.task && (job.source || job.target))
            return ".job is about something, but has no task";
        return faultOfClaims(job, id);
    }

    const char* faultOfLeg(const Citizen& citizen) const
    {
        if (m_costs[citizen.cell] == 0 || m_costs[citizen.nextCell] == 0)
            return ".cell is blocked";
        const Leg leg = legOf(citizen);
        if (leg.steps > longestLeg || leg.after(leg.steps) != citizen.nextCell)
            return ".nextCell is not a straight leg away";
        for (int taken = 1; taken < leg.steps; ++taken)
            if (m_costs[leg.after(taken)] == 0)
                return ".nextCell lies beyond a blocked cell";
        return citizen.cameBy > noStep ? ".cameBy is no step" : nullptr;
    }

    const char* faultOf(const Citizen& citizen)
    {
        if (const char* fault = faultOfLeg(citizen))
            return fault;
        if (citizen.wakes < m_state.tick || citizen.updated > m_state.tick ||
            (m_strict && citizen.stepBegan > m_state.tick))
            return " should have woken already, or was updated in the future";
        if (!hold(citizen.load, largestCartload) || !hold(citizen.provisions))
            return " carries an amount with no good, or a good with no amount";
        if (std::max({citizen.hunger, citizen.chill, citizen.health, citizen.happiness, citizen.schooling,
                      citizen.illness}) > 100)
            return " has a percentage above 100";
        if (citizen.skill.level > fullSkill)
            return ".skill is more than full";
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

    void auditRoom()
    {
        for (const Claim& claim : m_state.claims) {
            if (claim.kind != ClaimKind::Room || m_state.citizens[claim.citizen].job.task != m_rules.task.stow)
                continue;
            const Building& store = m_state.buildings[claim.building()];
            if (store.inUse() && m_weights[claim.building().index()] > capacityOf(m_rules, store) &&
                !takesMoreThanFits(m_rules, store.kind) && !mayRequest(m_rules, m_rules[store.kind], claim.good))
                m_fault = fmt::format("claims[{}] exceeds the room", m_state.claims.idOf(claim).index());
        }
    }

    void auditLand()
    {
        // Whoever took it up would be left standing on the cliff.
        for (const Cell cell : m_state.surface.area())
            if (m_strict && m_state.surface[cell].road && isCliff(m_rules, m_state, cell))
                m_fault = "surface has a road on a cliff";
        for (const Levelling& levelling : m_state.levellings)
            if (levelling.area.empty())
                m_fault = "levellings has one with no area";
        // Those of free slots too, which the next citizens take over.
        for (std::size_t slot = 0; slot < m_state.routes.size(); ++slot)
            if (m_state.routes[slot].count > m_state.routes[slot].runs.size())
                m_fault = fmt::format("routes[{}].count is more than it can hold", slot);
    }

    template <class Row>
    void auditColumns(std::string_view table, const Columns<Row>& columns, const std::vector<ColumnRule>& rules)
    {
        for (std::size_t index = 0; index < rules.size(); ++index) {
            const std::vector<std::int32_t>& values = columns.declared[index].values;
            const ColumnRule& rule = rules[index];
            const auto stray = std::ranges::find_if(
                values, [&](std::int32_t value) { return value < rule.least || value > rule.most; });
            if (stray != values.end())
                m_fault = fmt::format("{}[{}].{} is not from {} to {}", table, stray - values.begin(), rule.name,
                                      rule.least, rule.most);
        }
    }

    void auditParts()
    {
        auditColumns("citizens", m_state.citizenParts.columns, m_rules.citizenColumns);
        auditColumns("buildings", m_state.buildingParts.columns, m_rules.buildingColumns);
        for (const Upkeep& upkeep : m_state.buildingParts.upkeep.parts)
            if (upkeep.wear > 100)
                m_fault = "buildings has one whose wear is above 100";
        for (const Household& household : m_state.buildingParts.household.parts)
            if (household.level < 1 || household.level > m_rules.standingLadder.size())
                m_fault = "buildings has a household whose level is that of no standing";
        for (std::uint32_t slot = 0; slot < m_state.buildings.slotCount(); ++slot)
            if (!m_state.buildings.idAt(slot) && !m_state.buildingParts.stock[slot].empty())
                m_fault = fmt::format("buildings[{}] is gone, but has a stock", slot);
    }

    void auditRegion()
    {
        m_fault = faultOfRegion(m_rules, m_state);
        for (const Convoy& convoy : m_state.town.region.convoys)
            for (const auto& [good, amount] : convoy.cargo)
                if (good)
                    m_held[good] += amount;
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
            if (m_strict && m_state.town.policies[good].target < 0)
                m_fault = fmt::format("town.policies.{}.target is negative", rule.key);
        }
        if (const int rank = m_state.town.progress.rank;
            rank < 1 || (rank > 1 && rank > std::ssize(m_rules.rankLadder)))
            m_fault = "town.progress.rank is no rank's level";
        if (const Hardship& hardship = m_state.town.hardships.present;
            std::max(hardship.strength, hardship.force) > greatestStrength)
            m_fault = "town.hardships.present is stronger than any hardship";
        if (!m_state.weather.climate)
            m_fault = "weather.climate is none";
        const Merchant& merchant = m_state.town.merchant;
        if (merchant.voyage != Voyage::Away && !isBerth(m_rules.ground, merchant.berth))
            m_fault = "town.merchant.berth is not on the river";
        if (const Building* dock = m_state.buildings.find(merchant.dock);
            m_strict && dock && m_rules[dock->kind].provides != Facility::Trade)
            m_fault = "town.merchant.dock is no dock";
    }

    const Rules& m_rules;
    const State& m_state;
    bool m_strict;
    Grid<std::uint8_t> m_taken;
    Grid<std::uint8_t> m_costs;
    std::vector<Stock> m_claimed;
    std::vector<std::int64_t> m_weights; ///< By the building's slot: of its stock, and of what is on its way.
    std::vector<std::uint8_t> m_herdsClaimed;
    PerGood<std::int64_t> m_held;
    std::string m_fault;
};

Result<> checkDerived(const World& world)
{
    const World fresh = makeWorld(world.rules, world.state);
    for (std::size_t role = 0; role < enumSize<BuildingRole>; ++role)
        if (!(fresh.derived.buildings[role] == world.derived.buildings[role]))
            return diagnostic(fmt::format(
                "the index of buildings in the role '{}' differs from its rebuild: one was changed without reindex()",
                enumKeys<BuildingRole>()[role]));
    if (!(static_cast<const Indexes&>(fresh.derived) == world.derived))
        return diagnostic("the derived indexes differ from their rebuild");
    for (const Cell cell : mapArea(world))
        if (fresh.derived.router->cost(cell) != world.derived.router->cost(cell))
            return diagnostic(fmt::format("the step cost at {} {} differs from its rebuild", cell.x, cell.y));

    if (!std::ranges::equal(fresh.derived.router->links(), world.derived.router->links()))
        return diagnostic("the router's tunnels differ from their rebuild");

    if (fresh.derived.routerWithoutCondemned)
        for (const Cell cell : mapArea(world))
            if (fresh.derived.routerWithoutCondemned->cost(cell) != world.derived.routerWithoutCondemned->cost(cell))
                return diagnostic("the map without its condemned bridges differs from its rebuild");

    const std::vector<Alarm> alarms = world.derived.alarms.all();
    for (const Alarm& due : fresh.derived.alarms.all())
        if (!std::ranges::binary_search(alarms, due))
            return diagnostic(fmt::format("citizens[{}] would never wake", due.citizen.index()));
    return {};
}

} // namespace

Result<> checkState(const Rules& rules, const State& state, Rigour rigour)
{
    if (Result<> shape = checkShape(rules, state); !shape)
        return shape;
    return Audit(rules, state, rigour).run();
}

Result<> checkInvariants(const World& world)
{
    STEADING_ZONE("invariants");
    if (Result<> state = checkState(*world.rules, world.state); !state)
        return state;
    return checkDerived(world);
}

} // namespace steading
