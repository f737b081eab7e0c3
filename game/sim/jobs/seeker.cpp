#include "game/sim/jobs/seeker.h"

#include "game/sim/systems/people/body.h"
#include "game/world/edit/goods.h"
#include "game/world/wellbeing.h"

namespace steading {
namespace {

int safeWalk(const World& world, const Citizen& citizen)
{
    constexpr int shortest = 40;
    const BodyTuning& body = world.rules->body;
    const std::optional<Ticks> perPoint = ticksPerChill(world, citizen);
    if (!perPoint)
        return body.longestWalk;
    const Ticks cells = (100 - citizen.chill) * *perPoint / (10 * body.ticksPerStepCost);
    return static_cast<int>(std::min<Ticks>(std::max<Ticks>(cells / 2, shortest), body.longestWalk));
}

} // namespace

Seeker::Seeker(World& where, CitizenId who)
    : world(where), rules(*where.rules), id(who), citizen(where.state.citizens[who]), reach(safeWalk(where, citizen)),
      traits(traitsOf(rules, citizen)), m_region(where.derived.router->region(citizen.cell))
{
}

int Seeker::spare(BuildingId store, GoodKind good) const
{
    const int free = available(world, store, good);
    const bool atDock = free > 0 && rules[world.state.buildings[store].kind].provides == Facility::Trade;
    return atDock ? free - world.state.town.policies[good].offer : free;
}

BuildingId Seeker::findGoods(GoodKind good, Cell near, BuildingId wanting) const
{
    if (world.derived.stored[good] <= 0)
        return {};
    // Two markets would otherwise carry the same goods to and fro for ever.
    const auto isStocked = [&](const Building& building) { return rules[building.kind].worksOn == WorksOn::Supplies; };
    const bool forStocking =
        wanting && world.state.buildings[wanting].inUse() && isStocked(world.state.buildings[wanting]);
    return nearest(
        BuildingRole::Store, near, reach,
        [&](BuildingId store, const Building& building) {
            return spare(store, good) > 0 && store != wanting && !(forStocking && isStocked(building));
        },
        good);
}

Room Seeker::findSiteNeeding(GoodKind good, int within) const
{
    const auto needed = [&](BuildingId site) {
        const Building& building = world.state.buildings[site];
        for (const Goods& material : rules[building.kind].cost)
            if (material.good == good)
                return shortfall(world, site, material);
        return 0;
    };
    for (const BuildingRole role : {BuildingRole::UrgentlyWantsMaterials, BuildingRole::WantsMaterials})
        if (const BuildingId site =
                nearest(role, citizen.cell, within, [&](BuildingId at, const Building&) { return needed(at) > 0; }))
            return {site, needed(site)};
    return {};
}

Room Seeker::findStore(GoodKind good) const
{
    const BuildingId store = nearest(
        BuildingRole::Store, citizen.cell, reach,
        [&](BuildingId at, const Building&) { return roomFor(world, at, good) > 0; }, good);
    return store ? Room{store, roomFor(world, store, good)} : Room{};
}

Room Seeker::findRoom(GoodKind good) const
{
    constexpr int closeBy = 25;
    if (const Room site = findSiteNeeding(good, closeBy); site.building)
        return site;
    const Room store = findStore(good);
    return store.building ? store : findSiteNeeding(good, reach);
}

bool Seeker::hasRoomFor(GoodKind good) const
{
    KnownRoom& known = m_knownRoom[good.index() % m_knownRoom.size()];
    if (known.good != good)
        known = {good, static_cast<bool>(findRoom(good).building)};
    return known.hasRoom;
}

void Seeker::claimGoods(BuildingId building, Goods goods) const
{
    addClaim(world, id,
             {id, JobTarget::of(building), ClaimKind::Goods, goods.good, static_cast<std::uint16_t>(goods.amount)});
    citizen.job.good = goods.good;
}

void Seeker::claimRoom(BuildingId building, Goods goods) const
{
    citizen.job.target = JobTarget::of(building);
    citizen.job.good = goods.good;
    addClaim(world, id,
             {id, citizen.job.target, ClaimKind::Room, goods.good, static_cast<std::uint16_t>(goods.amount)});
}

void Seeker::claimSpot(BuildingId building) const
{
    citizen.job.target = JobTarget::of(building);
    addClaim(world, id, {.target = citizen.job.target});
}

bool Seeker::haul(BuildingId from, BuildingId to, Goods most) const
{
    const Goods load{most.good, std::min({most.amount, armful(rules, most.good), spare(from, most.good)})};
    begin(rules.task.haul).source = from;
    claimGoods(from, load);
    claimRoom(to, load);
    return true;
}

bool Seeker::fetchFor(BuildingId building, Goods lacking) const
{
    const BuildingId store = findGoods(lacking.good, world.state.buildings[building].door, building);
    return store && haul(store, building, lacking);
}

bool Seeker::workOn(FeatureId feature, TaskKind task) const
{
    const Feature& target = world.state.features[feature];
    const FeatureRule& rule = rules[target.kind];
    Job& job = begin(task);
    job.target = JobTarget::of(feature);
    job.spot = target.cell;
    job.pose = rule.pose;
    job.good = target.pile.good ? target.pile.good : rule.yield.good;
    const int grown = rule.growMonths > 0 ? std::max<int>(target.growth, fullGrowth / 5) : fullGrowth;
    job.duration = static_cast<std::uint16_t>(rule.work * grown / fullGrowth);
    addClaim(world, id, {.target = job.target});
    return true;
}

bool Seeker::consider(OptionKind option)
{
    const Search seek = rules[option].find;
    if (!world.trace || world.trace->citizen != id) [[likely]]
        return seek(*this);
    Considered traced{option};
    m_traced = &traced;
    traced.taken = seek(*this);
    m_traced = nullptr;
    world.trace->options.push_back(std::move(traced));
    return world.trace->options.back().taken;
}

void Seeker::traceSearch(Considered& traced, const BuildingSearch& search,
                         const std::function<bool(BuildingId)>& suits) const
{
    constexpr std::size_t mostShown = 8;
    std::vector<Candidate> all;
    buildingsIn(world, search.role).forEachIn(mapArea(world), [&](BuildingId building) {
        const Cell door = world.state.buildings[building].door;
        const int distance = walkingDistance(search.from, door);
        const Suitability suitability = building == search.found        ? Suitability::Chosen
                                        : !suits(building)              ? Suitability::Unsuitable
                                        : !canWalkTo(door)              ? Suitability::Unreachable
                                        : distance > search.within * 10 ? Suitability::TooFar
                                                                        : Suitability::Further;
        all.push_back({building, suitability, distance / 10, search.sought});
    });
    std::ranges::stable_sort(all, {}, &Candidate::distance);
    for (std::size_t index = 0; index < all.size(); ++index)
        if (index < mostShown || all[index].suitability == Suitability::Chosen)
            traced.candidates.push_back(all[index]);
}

bool Seeker::leftWanting(Reason why)
{
    citizen.want = why;
    if (m_traced)
        m_traced->reason = why;
    return false;
}

bool Seeker::stuck(Reason why, GoodKind good)
{
    if (m_traced && m_traced->reason == Reason::None) {
        m_traced->reason = why;
        m_traced->good = good;
    }
    if (m_reason == Reason::None) {
        m_reason = why;
        m_reasonGood = good;
    }
    return false;
}

} // namespace steading
