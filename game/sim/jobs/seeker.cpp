#include "game/sim/jobs/seeker.h"

#include "game/sim/systems/people/body.h"
#include "game/world/edit/goods.h"
#include "game/world/logistics/store_limits.h"
#include "game/world/people/wellbeing.h"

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

bool Seeker::isOpen(BuildingId building) const
{
    return ruleOf(building).posts == 0 || !tallyOf(world, building).staff.empty();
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
    m_setbackOfOption = {};
    if (!world.trace || world.trace->citizen != id) [[likely]]
        return seek(*this);
    Considered traced{option};
    m_traced = &traced;
    traced.taken = seek(*this);
    m_traced = nullptr;
    world.trace->options.push_back(std::move(traced));
    return world.trace->options.back().taken;
}

void Seeker::traceCandidates(const BuildingSearch& what, BuildingId found,
                             const std::function<bool(BuildingId)>& suits) const
{
    constexpr std::size_t mostShown = 8;
    std::vector<Candidate> shown;
    const auto add = [&](BuildingId building) {
        shown.push_back({building, Suitability::Chosen,
                         walkingDistance(what.from, world.state.buildings[building].door), what.sought});
    };
    buildingsIn(world, what.among).forEachIn(mapArea(world), add);
    std::ranges::stable_sort(shown, {}, &Candidate::distance);
    shown.resize(std::min(shown.size(), mostShown));
    if (found && std::ranges::count(shown, found, &Candidate::building) == 0)
        add(found);
    for (Candidate& candidate : shown) {
        const std::optional<int> walk = walkBetween(world, what.from, world.state.buildings[candidate.building].door);
        const bool tooFar = candidate.distance > what.limits.reach * 10 || walk > what.limits.longest;
        candidate.suitability = candidate.building == found  ? Suitability::Chosen
                                : !suits(candidate.building) ? Suitability::Unsuitable
                                : !walk                      ? Suitability::Unreachable
                                : tooFar                     ? Suitability::TooFar
                                                             : Suitability::Further;
        candidate.distance = walk.value_or(candidate.distance) / 10;
    }
    std::ranges::stable_sort(shown, {}, &Candidate::distance);
    m_traced->candidates.insert(m_traced->candidates.end(), shown.begin(), shown.end());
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
    // Building another store is not what would help then.
    if (why == Reason::NoStorage && good && isRefusedEverywhere(world, good))
        why = Reason::Refused;
    if (m_traced && m_traced->reason == Reason::None) {
        m_traced->reason = why;
        m_traced->good = good;
    }
    for (Setback* noted : {&m_setback, &m_setbackOfOption})
        if (noted->reason == Reason::None)
            *noted = {why, good};
    return false;
}

} // namespace steading
