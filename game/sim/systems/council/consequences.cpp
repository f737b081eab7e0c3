#include "game/sim/systems/council/consequences.h"

#include "game/sim/systems/council/payment.h"
#include "game/sim/systems/people/illness.h"
#include "game/sim/systems/people/life.h"
#include "game/sim/systems/region/neighbours.h"
#include "game/sim/systems/town/newcomers.h"
#include "game/sim/systems/town/ranks.h"
#include "game/world/council/parcels.h"
#include "game/world/edit/goods.h"
#include "game/world/queries.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

constexpr std::uint8_t monthsOfGrief = 10;

std::vector<CitizenId> familyOf(const World& world, CitizenId id)
{
    const Citizen& citizen = world.state.citizens[id];
    if (const Building* home = world.state.buildings.find(citizen.home); home && !(*world.rules)[home->kind].shared)
        return tallyOf(world, citizen.home).residents;
    return citizen.partner ? std::vector{id, citizen.partner} : std::vector{id};
}

void befall(World& world, CitizenId id, Fate fate)
{
    if (!world.state.citizens.contains(id))
        return;
    switch (fate) {
    case Fate::None:
        break;
    case Fate::Leaves:
        leaveTheValley(world, id);
        break;
    case Fate::LeavesWithFamily:
        for (const CitizenId member : familyOf(world, id))
            leaveTheValley(world, member);
        break;
    case Fate::FallsIll:
        fallIll(world, id, false);
        break;
    case Fate::Grieves:
        world.state.citizens[id].memories.grief = monthsOfGrief;
        break;
    case Fate::IsSchooled:
        world.state.citizens[id].schooling = 100;
        break;
    }
}

void sicken(World& world, int count)
{
    if (count == 0)
        return;
    std::vector<CitizenId> well;
    for (const Citizen& citizen : world.state.citizens)
        if (citizen.illness == 0)
            well.push_back(world.state.citizens.idOf(citizen));
    for (; count > 0 && !well.empty(); --count) {
        const int drawn = world.state.random.council.below(static_cast<int>(well.size()));
        std::swap(well[static_cast<std::size_t>(drawn)], well.back());
        fallIll(world, well.back(), false);
        well.pop_back();
    }
}

/// It takes the place of an earlier one of its kind, so that the list stays short.
void expectSequel(World& world, Matter matter, const Consequences& what)
{
    std::vector<Matter>& sequels = world.state.town.council.sequels;
    std::erase_if(sequels, [&](const Matter& earlier) { return earlier.dilemma == what.sequel; });
    matter.dilemma = what.sequel;
    matter.due = Tick::of(std::min<Ticks>(world.state.tick.value + what.sequelYears * ticksPerYear, lastTick.value));
    sequels.push_back(matter);
}

} // namespace

void bringAbout(World& world, const Matter& matter, const Consequences& what)
{
    payFromStores(world, scaledFor(matter.people, what.pay));
    for (const Goods& goods : what.gain)
        bringGoods(world, world.state.town.centre, {goods.good, scaledFor(matter.people, goods.amount)});
    if (what.seed)
        world.state.town.seeds[what.seed] = Flag{true};
    if (what.effect)
        beginEffect(world, what.effect);
    addRenown(world, scaledFor(matter.people, what.renown));
    if (what.regard != 0 && matter.neighbour)
        changeRegard(world, matter.neighbour, what.regard);
    sicken(world, scaledFor(matter.people, what.sicken));
    if (what.newcomers > 0)
        admit(world, what.newcomers);
    befall(world, matter.who.citizen, what.who);
    befall(world, matter.other.citizen, what.other);
    if (what.sequel)
        expectSequel(world, matter, what);
}

} // namespace steading
