#include "game/worldgen/towns/standing.h"

#include "game/sim/systems/homes/households.h"
#include "game/sim/systems/homes/rebuilding.h"
#include "game/sim/systems/town/ranks.h"
#include "game/world/citizen_queries.h"
#include "game/world/council/decisions.h"
#include "game/world/edit/goods.h"
#include "game/world/people/skill.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"
#include "game/worldgen/towns/gardens.h"
#include "game/worldgen/towns/wells.h"

namespace steading {
namespace {

/// None if the home does not rise so far.
BuildingKind homeFitFor(const Rules& rules, BuildingKind home, int level)
{
    for (int steps = 0; home && levelOfHome(rules, rules[home]) < level; ++steps)
        home = steps < level ? rules[home].risesTo : BuildingKind{};
    return home;
}

void raiseHousehold(World& world, BuildingId home, const StandingRule& standing, bool held, int place)
{
    const Rules& rules = *world.rules;
    const BuildingKind fit = homeFitFor(rules, world.state.buildings[home].kind, standing.level);
    if (!fit || !world.state.buildingParts.household.find(home))
        return;
    changeHomeKind(world, home, fit);
    // So that the households do not all run out of a good in the same month.
    world.state.buildingParts.household[home].monthsHere = static_cast<std::uint16_t>(place % monthsPerYear);
    world.state.buildingParts.household[home].held = held;
    setStanding(world, home, standing.level);
    for (const WantRule& want : rules.wants) {
        if (want.mechanism.usesGoods && standing.allWants.has(rules.wants.kindOf(want))) {
            accountOf(world, want.goods.front()).brought += keptAtHome(want);
            changeStock(world, home, want.goods.front(), keptAtHome(want));
        }
    }
}

void takeCharters(World& world, RandomStream& random)
{
    for (const RankKind rank : world.rules->rankLadder) {
        const std::vector<CharterKind> offered = chartersOf(world, rank);
        if (offered.empty() || !hasRank(world, rank))
            continue;
        const auto chosen = static_cast<std::size_t>(random.below(static_cast<int>(offered.size())));
        world.state.town.council.charters[rank] = {.offered = true, .taken = offered[chosen], .sealed = Tick::of(1)};
    }
}

void closeWhatIsUnearned(World& world)
{
    for (const BuildingRule& rule : world.rules->buildings) {
        const BuildingKind kind = world.rules->buildings.kindOf(rule);
        const bool earned = !rule.opens.empty() && hasRank(world, rule.rank) &&
                            (!buildingsOf(world, kind).empty() || allHold(world, rule.opens));
        world.state.town.progress.opened[kind] = Flag{earned};
    }
}

void teachTrades(World& world, RandomStream& random)
{
    const Rules& rules = *world.rules;
    if (rules.skill.years == 0)
        return;
    for (Citizen& citizen : world.state.citizens) {
        if (!ofWorkingAge(citizen) || !citizen.workplace)
            continue;
        const int byYears = (ageOf(citizen) - rules.life.workAge) * fullSkill / rules.skill.years;
        const int most = std::clamp(byYears, 0, skillWithinReach(world, citizen));
        citizen.skill = {citizen.profession, static_cast<std::uint16_t>(random.between(most / 2, most))};
    }
}

} // namespace

void grantRank(World& world, std::string_view rank)
{
    if (const RankKind kind = world.rules->ranks.find(rank))
        setRank(world, (*world.rules)[kind].level);
    std::ranges::fill(world.state.town.progress.opened.values, Flag{true});
    for (const NeighbourRule& rule : world.rules->neighbours) {
        Acquaintance& acquaintance =
            world.state.town.region.neighbours[world.rules->neighbours.kindOf(rule)].acquaintance;
        if (acquaintance == Acquaintance::Unknown && hasRank(world, rule.rank))
            acquaintance = Acquaintance::Known;
    }
}

void raiseHouseholds(World& world, std::span<const BuildingId> homes, std::span<const Households> households)
{
    int place = 0;
    for (const auto& [key, count, held] : households) {
        const StandingKind standing = world.rules->standings.find(key);
        if (!standing || !hasRank(world, (*world.rules)[standing].rank))
            continue;
        for (int left = count; left > 0 && place < std::ssize(homes); --left, ++place)
            raiseHousehold(world, homes[static_cast<std::size_t>(place)], (*world.rules)[standing], held, place);
    }
}

void settleProgress(World& world, RandomStream& random)
{
    digMissingWells(world);
    layOutGardens(world);
    takeCharters(world, random);
    sumLevers(world);
    if (world.state.town.progress.rank > 1)
        addRenown(world, yearlyRenown(world) * 100 / std::max(world.rules->renown.fade, 1));
    closeWhatIsUnearned(world);
    teachTrades(world, random);
    for (Upkeep& upkeep : world.state.buildingParts.upkeep.parts)
        upkeep.wear = static_cast<std::uint8_t>(random.below(std::max(world.rules->upkeep.mendAt, 1)));
}

} // namespace steading
