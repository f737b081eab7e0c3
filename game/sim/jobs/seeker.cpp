#include "game/sim/jobs/seeker.h"

#include "game/sim/systems/people/body.h"
#include "game/world/edit/goods.h"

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
      m_region(where.derived.router->region(citizen.cell))
{
}

int Seeker::spare(BuildingId store, GoodKind good) const
{
    const int free = available(world, store, good);
    const bool atDock = free > 0 && rules[world.state.buildings[store].kind].service == Service::Trade;
    return atDock ? free - world.state.town.policies[good].offer : free;
}

BuildingId Seeker::findGoods(GoodKind good, Cell near, BuildingId wanting) const
{
    if (world.derived.stored[good] <= 0)
        return {};
    // Two markets would otherwise carry the same goods to and fro for ever.
    const auto isStocked = [&](const Building& building) { return rules[building.kind].work == Work::Stock; };
    const bool forStocking =
        wanting && world.state.buildings[wanting].inUse() && isStocked(world.state.buildings[wanting]);
    return nearest(
        Role::Store, near, reach,
        [&](BuildingId store, const Building& building) {
            return spare(store, good) > 0 && store != wanting && !(forStocking && isStocked(building));
        },
        good);
}

Room Seeker::findSiteNeeding(GoodKind good, int within) const
{
    const auto needed = [&](BuildingId site) {
        const Building& building = world.state.buildings[site];
        if (building.stage == Stage::Supplying && !building.condemned)
            for (const Goods& material : rules[building.kind].cost)
                if (material.good == good)
                    return shortfall(world, site, material);
        return 0;
    };
    for (const Role role : {Role::UrgentSite, Role::Site})
        if (const BuildingId site =
                nearest(role, citizen.cell, within, [&](BuildingId at, const Building&) { return needed(at) > 0; }))
            return {site, needed(site)};
    return {};
}

Room Seeker::findStore(GoodKind good) const
{
    const BuildingId store = nearest(
        Role::Store, citizen.cell, reach, [&](BuildingId at, const Building&) { return roomFor(world, at, good) > 0; },
        good);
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
    std::optional<bool>& known = m_hasRoom[good];
    if (!known)
        known = static_cast<bool>(findRoom(good).building);
    return *known;
}

void Seeker::claimGoods(BuildingId building, Goods goods) const
{
    addClaim(world, id,
             {.building = building,
              .amount = static_cast<std::uint16_t>(goods.amount),
              .kind = ClaimKind::Goods,
              .good = goods.good});
    citizen.job.good = goods.good;
}

void Seeker::claimRoom(BuildingId building, Goods goods) const
{
    addClaim(world, id,
             {.building = building,
              .amount = static_cast<std::uint16_t>(goods.amount),
              .kind = ClaimKind::Room,
              .good = goods.good});
    citizen.job.site = building;
    citizen.job.good = goods.good;
}

void Seeker::claimSpot(BuildingId building) const
{
    addClaim(world, id, {.building = building});
    citizen.job.site = building;
}

bool Seeker::haul(BuildingId from, BuildingId to, Goods most) const
{
    const Goods load{most.good, std::min({most.amount, armful(rules, most.good), spare(from, most.good)})};
    begin(Task::Haul).source = from;
    claimGoods(from, load);
    claimRoom(to, load);
    return true;
}

bool Seeker::fetchFor(BuildingId building, Goods lacking) const
{
    const BuildingId store = findGoods(lacking.good, world.state.buildings[building].door, building);
    return store && haul(store, building, lacking);
}

bool Seeker::workOn(FeatureId feature, Task task) const
{
    const Feature& target = world.state.features[feature];
    const FeatureRule& rule = rules[target.kind];
    Job& job = begin(task);
    job.feature = feature;
    job.spot = target.cell;
    job.pose = rule.pose;
    job.good = target.pile.good ? target.pile.good : rule.yield.good;
    const int grown = rule.growMonths > 0 ? std::max<int>(target.growth, fullGrowth / 5) : fullGrowth;
    job.duration = static_cast<std::uint16_t>(rule.work * grown / fullGrowth);
    addClaim(world, id, {.feature = feature});
    return true;
}

bool Seeker::consider(Option option, bool (*seek)(Seeker&))
{
    if (!world.trace || world.trace->citizen != id) [[likely]]
        return seek(*this);
    Considered traced{option};
    m_traced = &traced;
    traced.taken = seek(*this);
    m_traced = nullptr;
    if (option == Option::Survive)
        traced.reason = citizen.want;
    world.trace->options.push_back(std::move(traced));
    return world.trace->options.back().taken;
}

void Seeker::traceSearch(Considered& traced, const Search& search, const std::function<bool(BuildingId)>& suits) const
{
    constexpr std::size_t mostShown = 8;
    std::vector<Candidate> all;
    buildingsIn(world, search.role).forEachIn(mapArea(world), [&](BuildingId building) {
        const Cell door = world.state.buildings[building].door;
        const int distance = walkingDistance(search.from, door);
        const Verdict verdict = building == search.found        ? Verdict::Chosen
                                : !suits(building)              ? Verdict::Unsuitable
                                : !canWalkTo(door)              ? Verdict::Unreachable
                                : distance > search.within * 10 ? Verdict::TooFar
                                                                : Verdict::Further;
        all.push_back({building, verdict, distance / 10, search.sought});
    });
    std::ranges::stable_sort(all, {}, &Candidate::distance);
    for (std::size_t place = 0; place < all.size(); ++place)
        if (place < mostShown || all[place].verdict == Verdict::Chosen)
            traced.candidates.push_back(all[place]);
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
