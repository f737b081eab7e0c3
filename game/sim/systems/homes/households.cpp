#include "game/sim/systems/homes/households.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/systems/homes/rebuilding.h"
#include "game/sim/systems/people/life.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/posting.h"
#include "game/world/hardships/pressure.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"
#include "game/world/town/progress.h"
#include "game/world/town/surroundings.h"

#include <bit>

namespace steading {
namespace {

/// The standing that it could rise to, if only its wants were met.
const StandingRule* aspirationOf(const World& world, BuildingId home)
{
    const Ascent ascent = ascentOf(world, home);
    const bool aspires = ascent == Ascent::Rising || ascent == Ascent::Wanting || ascent == Ascent::Rebuilding;
    return aspires ? standingAt(*world.rules, world.state.buildingParts.household.valueOf(home).level + 1) : nullptr;
}

template <class Visit>
void forEachWant(const Rules& rules, WantSet wants, const Visit& visit)
{
    for (std::uint32_t bits = wants.bits; bits != 0; bits &= bits - 1) {
        const WantKind kind = WantKind::of(static_cast<std::uint64_t>(std::countr_zero(bits)));
        visit(kind, rules[kind]);
    }
}

WantKind firstOf(WantSet wants)
{
    return wants.empty() ? WantKind{} : WantKind::of(static_cast<std::uint64_t>(std::countr_zero(wants.bits)));
}

/// Those who have a standing come first. Others set out for it only when they could have all that it wants, and the
/// stores would still last the first a few months; or else every home would hold a little and none enough.
bool maySetOutFor(const World& world, BuildingId home, const StandingRule& next, WantSet unmet)
{
    bool may = true;
    forEachWant(*world.rules, unmet & next.allWants,
                [&](WantKind kind, const WantRule& /*want*/) { may = may && storesCanSpare(world, home, kind); });
    return may;
}

void useUp(World& world, BuildingId home, const WantRule& want, int month)
{
    // Summed over the months this is exact, and it needs no remainder to be kept.
    const std::int64_t rate = std::int64_t{want.perYear} * percentOf(world, Lever::Wants);
    const auto usedBy = [&](int months) { return rate * months / (std::int64_t{100} * monthsPerYear); };
    auto due = static_cast<int>(usedBy(month + 1) - usedBy(month));
    for (const GoodKind good : want.goods) {
        if (const int amount = std::min(due, available(world, home, good)); amount > 0) {
            useStock(world, home, {good, amount}, FlowType::Household);
            due -= amount;
        }
    }
}

/// Notes what it lacks, uses up a month's goods, and lists what to fetch.
void keepHouse(World& world, BuildingId home, const StandingRule& own, const StandingRule* next)
{
    const Rules& rules = *world.rules;
    Household& household = world.state.buildingParts.household[home];
    household.unmet = household.toFetch = {};
    forEachWant(rules, (next ? *next : own).allWants, [&](WantKind kind, const WantRule& want) {
        household.unmet.set(kind, !want.mechanism.isMet(world, home, want));
    });
    const bool setsOut = next && (household.monthsMet > 0 || maySetOutFor(world, home, *next, household.unmet));
    forEachWant(rules, (setsOut ? *next : own).allWants, [&](WantKind kind, const WantRule& want) {
        if (!want.mechanism.usesGoods)
            return;
        useUp(world, home, want, household.monthsHere);
        household.toFetch.set(kind, heldAtHome(world, home, want) * 2 <= keptAtHome(want));
    });
}

void announceChange(World& world, EventKind kind, BuildingId home, WantKind lack)
{
    const std::vector<CitizenId>& residents = tallyOf(world, home).residents;
    const CitizenId owner = world.state.buildings[home].owner;
    Event& event = announce(world, kind, owner ? owner : residents.front());
    event.building = home;
    event.cell = world.state.buildings[home].door;
    event.amount = static_cast<std::int32_t>(residents.size());
    event.standing = world.rules->standingLadder[world.state.buildingParts.household[home].level - 1U];
    event.want = lack;
}

void climb(World& world, BuildingId home, const StandingRule& next)
{
    Household& household = world.state.buildingParts.household[home];
    addSaturating(household.monthsMet, household.unmet.empty() ? 1 : -1, world.rules->households.monthsToRise);
    if (household.monthsMet < world.rules->households.monthsToRise)
        return;
    if (levelOfHome(*world.rules, (*world.rules)[world.state.buildings[home].kind]) < next.level) {
        beginRebuilding(world, home);
        return;
    }
    setStanding(world, home, next.level);
    announceChange(world, EventKind::Rose, home, {});
}

/// The next family begins at the bottom, in whatever has been built.
void standEmpty(World& world, BuildingId home)
{
    Household& household = world.state.buildingParts.household[home];
    household = {.workDone = household.workDone, .rebuilding = household.rebuilding, .held = household.held};
}

/// A family that has fallen to the bottom still measures its life by what it had.
void decline(World& world, BuildingId home, const StandingRule& own, const StandingRule* next)
{
    const HouseholdTuning& tuning = world.rules->households;
    Household& household = world.state.buildingParts.household[home];
    const bool pines = household.level == 1 && household.fallen && next;
    const WantSet lacking = household.unmet & (pines ? *next : own).allWants;
    addSaturating(household.monthsUnmet, lacking.empty() ? -2 : 1, 255);
    if (household.level > 1 && household.monthsUnmet >= tuning.monthsToFall) {
        setStanding(world, home, household.level - 1);
        household.fallen = true;
        announceChange(world, EventKind::Fell, home, firstOf(lacking));
    } else if (household.level == 1 && household.monthsUnmet >= tuning.monthsToLeave && !lacking.empty() &&
               mayLeave(world)) {
        announceChange(world, EventKind::Departed, home, firstOf(lacking));
        while (!tallyOf(world, home).residents.empty())
            leaveTheValley(world, tallyOf(world, home).residents.back());
        // Another may move in before the next review.
        standEmpty(world, home);
    }
}

void lookAround(World& world, BuildingId home)
{
    const int balance = surroundingsAt(world, heartOf(world.state.buildings[home])).balance();
    if (Aspect* aspect = world.state.buildingParts.aspect.find(home))
        aspect->surroundings = static_cast<std::int8_t>(std::clamp(balance, -100, 100));
}

} // namespace

void reviewHousehold(World& world, BuildingId home)
{
    Household* household = world.state.buildingParts.household.find(home);
    if (!household)
        return;
    advanceRebuilding(world, home);
    lookAround(world, home);
    if (tallyOf(world, home).residents.empty()) {
        standEmpty(world, home);
        return;
    }
    const StandingRule& own = *standingAt(*world.rules, household->level);
    const StandingRule* next = aspirationOf(world, home);
    keepHouse(world, home, own, next);
    ++household->monthsHere;
    if (next)
        climb(world, home, *next);
    else
        household->monthsMet = 0;
    if (household->level == own.level)
        decline(world, home, own, next);
}

Ascent ascentOf(const World& world, BuildingId home)
{
    const Rules& rules = *world.rules;
    const Household household = world.state.buildingParts.household.valueOf(home);
    const BuildingRule& rule = rules[world.state.buildings[home].kind];
    const StandingRule* next = standingAt(rules, household.level + 1);
    if (!next)
        return Ascent::AtTheTop;
    if (household.held)
        return Ascent::Held;
    if (!hasRank(world, next->rank))
        return Ascent::NeedsRank;
    if (levelOfHome(rules, rule) < next->level && !rule.risesTo)
        return Ascent::HomeCannotRise;
    if (!household.unmet.empty())
        return Ascent::Wanting;
    return household.rebuilding == Rebuilding::No ? Ascent::Rising : Ascent::Rebuilding;
}

int keptAtHome(const WantRule& want)
{
    return std::max(2, want.perYear / 2 + 1);
}

int heldAtHome(const World& world, BuildingId home, const WantRule& want)
{
    int held = 0;
    for (const GoodKind good : want.goods)
        held += stockOf(world, home)[good] + tallyOf(world, home).expected[good];
    return held;
}

int storedFor(const World& world, const WantRule& want)
{
    int stored = 0;
    for (const GoodKind good : want.goods)
        stored += world.derived.stored[good];
    return stored;
}

int yearlyUse(const World& world, WantKind want)
{
    for (const StandingKind kind : world.rules->standingLadder)
        if (const StandingRule& standing = (*world.rules)[kind]; standing.allWants.has(want))
            return householdsFrom(world, standing.level) * (*world.rules)[want].perYear;
    return 0;
}

int reserveFor(const World& world, WantKind want)
{
    constexpr int monthsInReserve = 3;
    return yearlyUse(world, want) * monthsInReserve / monthsPerYear;
}

bool storesCanSpare(const World& world, BuildingId home, WantKind kind)
{
    const WantRule& want = (*world.rules)[kind];
    return want.mechanism.usesGoods &&
           storedFor(world, want) + heldAtHome(world, home, want) >= reserveFor(world, kind) + keptAtHome(want);
}

bool mayLeave(const World& world)
{
    return isPastGrace(world) && pressureOf(world)->householdsLeave;
}

void setStanding(World& world, BuildingId home, int level)
{
    Household& household = world.state.buildingParts.household[home];
    household.level = static_cast<std::uint8_t>(level);
    household.monthsMet = household.monthsUnmet = 0;
    household.fallen = false;
    postHousehold(world, home);
}

} // namespace steading
