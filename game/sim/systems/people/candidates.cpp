#include "game/sim/systems/people/candidates.h"

#include "game/world/people/skill.h"
#include "game/world/queries.h"
#include "game/world/walks.h"

namespace steading {
namespace {

/// In cells: how far a workplace looks for someone better, when it has someone who will do.
constexpr int closeBy = 48;
constexpr int skillWorthKeeping = fullSkill / 5;

template <class Accepts>
CitizenId nearestLabourer(const World& world, Cell to, int reach, const Accepts& accepts)
{
    if (workersOf(world, world.rules->labourer).empty())
        return {};
    const WalkLimits limits{.reach = reach, .spacing = Spacing::Dense};
    return WalkSearch(world, to, limits).run([&](int furthest, const auto& isWanted) {
        return nearestDweller(world, world.derived.labourers, to, furthest, [&](Placed<Citizen> labourer) {
            const Citizen& citizen = world.state.citizens[labourer.id];
            return accepts(citizen) && isWanted(labourer.cell) && connected(world, citizen.cell, to);
        });
    });
}

/// Of those in the nearest home that has any, the one with the least skill to lose.
template <class Accepts>
CitizenId nearestWorker(const World& world, Cell to, int reach, const Accepts& accepts)
{
    const auto workerIn = [&](BuildingId home) {
        std::pair best(fullSkill + 1, CitizenId{});
        for (const CitizenId id : tallyOf(world, home).residents)
            if (const Citizen& one = world.state.citizens[id];
                ofWorkingAge(one) && accepts(one) && connected(world, one.cell, to))
                best = std::min(best, std::pair(skillIn(one, one.profession), id));
        return best.second;
    };
    const BuildingId home =
        nearestOnFoot(world, buildingsIn(world, BuildingRole::Home), to, {.reach = reach, .spacing = Spacing::Dense},
                      [&](BuildingId candidate) { return static_cast<bool>(workerIn(candidate)); });
    return home ? workerIn(home) : CitizenId{};
}

CitizenId nearestSuitedLabourer(const World& world, ProfessionKind trade, Cell door)
{
    return nearestLabourer(world, door, world.rules->body.longestWalk,
                           [&](const Citizen& one) { return suits(world, one, trade); });
}

/// `nearest` is suited to the trade.
CitizenId respectingSkill(const World& world, ProfessionKind trade, Cell door, CitizenId nearest)
{
    const auto isSkilled = [&](const Citizen& one) { return skillIn(one, trade) >= skillWorthKeeping; };
    const auto isUnskilled = [](const Citizen& one) { return one.skill.level < skillWorthKeeping; };
    const auto find = [&](const auto& isBetter) {
        if (isBetter(world.state.citizens[nearest]))
            return nearest;
        return nearestLabourer(world, door, closeBy,
                               [&](const Citizen& one) { return isBetter(one) && suits(world, one, trade); });
    };
    if (const CitizenId skilled = find(isSkilled))
        return skilled;
    const CitizenId unskilled = find(isUnskilled);
    return unskilled ? unskilled : nearest;
}

bool anyoneHasStandingFor(const World& world, ProfessionKind trade)
{
    const int level = levelAskedBy(*world.rules, trade);
    return level == 1 || householdsFrom(world, level) > 0;
}

} // namespace

CitizenId bestLabourerFor(const World& world, ProfessionKind trade, Cell door)
{
    const Rules& rules = *world.rules;
    if (!anyoneHasStandingFor(world, trade))
        return {};
    if (const CitizenId nearest = nearestSuitedLabourer(world, trade, door))
        return rules.skill.years > 0 ? respectingSkill(world, trade, door, nearest) : nearest;
    if (!rules[trade].rough)
        return {};
    return nearestLabourer(world, door, rules.body.longestWalk,
                           [&](const Citizen& one) { return qualifiesFor(world, one, trade); });
}

bool anyLabourerNear(const World& world, Cell door)
{
    return static_cast<bool>(
        nearestLabourer(world, door, world.rules->body.longestWalk, [](const Citizen&) { return true; }));
}

CitizenId overqualifiedWorkerFor(const World& world, ProfessionKind trade, Cell door)
{
    const Rules& rules = *world.rules;
    if (!anyoneHasStandingFor(world, trade))
        return {};
    const auto find = [&](int askedBelow, int skillBelow) {
        return nearestWorker(world, door, rules.body.longestWalk, [&](const Citizen& one) {
            return suits(world, one, trade) && levelAskedBy(rules, one.profession) < askedBelow &&
                   skillIn(one, one.profession) < skillBelow;
        });
    };
    if (const CitizenId beginner = find(2, skillWorthKeeping))
        return beginner;
    const CitizenId practised = find(2, fullSkill + 1);
    return practised ? practised : find(levelAskedBy(rules, trade), fullSkill + 1);
}

CitizenId reliefFor(const World& world, const Citizen& worker)
{
    const ProfessionKind trade = worker.profession;
    const Cell door = world.state.buildings[worker.workplace].door;
    if (const CitizenId labourer = nearestSuitedLabourer(world, trade, door))
        return respectingSkill(world, trade, door, labourer);
    return nearestWorker(world, door, closeBy, [&](const Citizen& one) {
        return suits(world, one, trade) && suits(world, worker, one.profession) &&
               skillIn(one, one.profession) < skillWorthKeeping;
    });
}

} // namespace steading
