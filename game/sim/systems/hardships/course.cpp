#include "game/sim/systems/hardships/course.h"

#include "game/sim/events.h"
#include "game/sim/systems/region/neighbours.h"
#include "game/sim/systems/town/ranks.h"
#include "game/world/edit/indexing.h"
#include "game/world/hardships/defences.h"
#include "game/world/hardships/flood.h"
#include "game/world/hardships/pressure.h"
#include "game/world/hardships/readiness.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

Event& announceOf(World& world, EventKind kind)
{
    Event& event = announce(world, kind);
    event.hardship = world.state.town.hardships.present.kind;
    return event;
}

void setForce(World& world, int force)
{
    const bool wasFlooded = presentFlood(world).hardship != nullptr;
    world.state.town.hardships.present.force = static_cast<std::uint16_t>(force);
    sumLevers(world);
    if (wasFlooded || presentFlood(world).hardship)
        stamp(world, mapArea(world));
}

void runAMonth(World& world, const HardshipRule& rule)
{
    const int strength = world.state.town.hardships.present.strength;
    const int force = rule.isFeltIn(monthOf(world.state.tick)) ? forceOnTown(world, rule, strength) : 0;
    setForce(world, force);
    for (const Blow& blow : rule.blows)
        if (force > 0 && blow.mechanism.strikeTown)
            blow.mechanism.strikeTown(world, blow.amount, force);
}

void begin(World& world, const HardshipRule& rule)
{
    Hardship& hardship = world.state.town.hardships.present;
    hardship.begun = true;
    hardship.people = static_cast<std::uint32_t>(population(world));
    hardship.readiness = static_cast<std::uint8_t>(readinessOf(precautionsOf(world)));
    hardship.lostBefore = lossesOf(world);
    ++world.state.town.hardships.begun[hardship.kind];
    announceOf(world, EventKind::HardshipBegan).amount = hardship.readiness;
    if (rule.trouble)
        beginTrouble(world, rule.trouble, {});
    runAMonth(world, rule);
}

void pass(World& world, const HardshipRule& rule)
{
    Hardships& hardships = world.state.town.hardships;
    setForce(world, 0);
    const Losses lost = lossesIn(world, hardships.present);
    if (cameThrough(hardships.present, lost)) {
        ++hardships.comeThrough;
        addRenown(world, renownFor(rule, hardships.present));
    }
    Event& event = announceOf(world, EventKind::HardshipPassed);
    event.amount = static_cast<std::int32_t>(lost.dead);
    event.since = std::min(hardships.present.begins, world.state.tick);
    hardships.last = std::exchange(hardships.present, {});
    hardships.last.ends = world.state.tick;
    hardships.lostInLast = lost;
}

/// Until its season next comes, from 1 to 12.
int monthsUntilSeason(const HardshipRule& rule, Tick now)
{
    return (rule.beginsIn - monthOf(now) + monthsPerYear - 1) % monthsPerYear + 1;
}

/// Those that the town has met least are far the likeliest, so that a long game has them all.
HardshipKind drawHardship(World& world)
{
    const Hardships& hardships = world.state.town.hardships;
    HardshipKind drawn;
    std::int64_t weights = 0;
    for (const HardshipRule& rule : world.rules->hardships) {
        const HardshipKind kind = world.rules->hardships.kindOf(rule);
        const bool inTime = rule.beginsIn == 0 || monthsUntilSeason(rule, world.state.tick) >= rule.leastWarning;
        if (rule.weight == 0 || !inTime || !allHold(world, rule.needs))
            continue;
        const std::int64_t met = std::min(hardships.begun[kind], 1000U) + (kind == hardships.last.kind ? 3 : 1);
        const std::int64_t weight = std::max<std::int64_t>(rule.weight * 1000 / (met * met * met), 1);
        weights += weight;
        if (world.state.random.hardships.chance(weight, weights))
            drawn = kind;
    }
    return drawn;
}

void lookForOmens(World& world)
{
    // So that the first does not always come in the same month.
    constexpr int monthsOfChance = 3;
    RandomStream& random = world.state.random.hardships;
    if (isCalm(world) || !isPastGrace(world) || world.state.tick < world.state.town.hardships.quietUntil ||
        population(world) == 0 || (hardshipsBegun(world) == 0 && !random.chance(1, monthsOfChance)))
        return;
    if (const HardshipKind kind = drawHardship(world)) {
        const HardshipRule& rule = (*world.rules)[kind];
        foretell(world, kind,
                 rule.beginsIn > 0 ? monthsUntilSeason(rule, world.state.tick)
                                   : random.between(rule.leastWarning, monthsPerYear));
    }
}

} // namespace

void runHardships(World& world)
{
    const Tick now = world.state.tick;
    const bool newMonth = now.value % ticksPerMonth == 0;
    const Hardship& hardship = world.state.town.hardships.present;
    const HardshipRule* rule = hardshipOf(world);
    if (!rule) {
        if (newMonth)
            lookForOmens(world);
    } else if (!hardship.begun) {
        if (now >= hardship.begins)
            begin(world, *rule);
    } else if (now >= hardship.ends) {
        pass(world, *rule);
    } else if (newMonth) {
        runAMonth(world, *rule);
    }
}

void foretell(World& world, HardshipKind kind, int months)
{
    Hardships& hardships = world.state.town.hardships;
    if (const HardshipRule* earlier = hardshipOf(world); earlier && hardships.present.begun)
        pass(world, *earlier);
    RandomStream& random = world.state.random.hardships;
    const HardshipRule& rule = (*world.rules)[kind];
    const Tick now = world.state.tick;
    const Tick begins = months > 0 ? Tick::of((now.value / ticksPerMonth + months) * ticksPerMonth) : now;
    const int strength = std::clamp(usualStrength(world) * random.between(85, 115) / 100, 1, greatestStrength);
    hardships.present = {.kind = kind,
                         .foretold = now,
                         .begins = begins,
                         .ends = begins + rule.months * ticksPerMonth,
                         .strength = static_cast<std::uint16_t>(strength)};
    setForce(world, 0);

    const PressureRule* pressure = pressureOf(world);
    const Ticks quiet = (pressure ? pressure->monthsBetween : 0) * ticksPerMonth * random.between(80, 120) / 100;
    hardships.quietUntil = std::min(now + quiet, lastTick);
    if (months > 0)
        announceOf(world, EventKind::Omen).amount = months;
    else
        begin(world, rule);
}

void strikeWithHardship(World& world, BuildingId id)
{
    const HardshipRule* rule = hardshipOf(world);
    const int onTown = world.state.town.hardships.present.force;
    if (!rule || onTown == 0)
        return;
    const int force = forceAt(world, *rule, onTown, world.state.buildings[id].area.centre());
    for (const Blow& blow : rule->blows)
        if (force > 0 && blow.mechanism.strikeBuilding)
            blow.mechanism.strikeBuilding(world, id, blow.amount, force);
}

void noteAnswerToRefugees(World& world, bool welcome)
{
    Hardship& hardship = world.state.town.hardships.present;
    const std::uint32_t refugees = std::min(std::exchange(hardship.refugeesAsking, 0U), 0xFFFFU);
    const HardshipRule* rule = hardshipOf(world);
    if (!rule)
        return;
    hardship.refugeesTaken += welcome ? refugees : 0;
    addRenown(world, static_cast<int>(refugees) * rule->renownPerRefugee / (welcome ? 100 : -100));
}

} // namespace steading
