#include "game/sim/systems/council/casting.h"

#include "game/world/citizen_queries.h"
#include "game/world/region/neighbours.h"
#include "game/world/town/progress.h"

namespace steading {
namespace {

bool fits(const World& world, const Citizen& citizen, const PartyRule& part)
{
    return ageOf(citizen) >= part.leastAge && ageOf(citizen) <= part.mostAge &&
           citizen.name.sex == part.sex.value_or(citizen.name.sex) &&
           (!part.paired || *part.paired == static_cast<bool>(citizen.partner)) &&
           (part.trades.empty() || std::ranges::count(part.trades, citizen.profession) > 0) &&
           (!part.standing || (*world.rules)[part.standing].level == standingLevelOf(world, citizen));
}

template <class Item>
Item drawFrom(World& world, const std::vector<Item>& items)
{
    if (items.empty())
        return {};
    return items[static_cast<std::size_t>(world.state.random.council.below(static_cast<int>(items.size())))];
}

/// Two parties to a dilemma never share a roof.
Party drawParty(World& world, const PartyRule& part, CitizenId taken, Casting casting)
{
    const Pool<Citizen>& citizens = world.state.citizens;
    const BuildingId takenHome = taken ? citizens[taken].home : BuildingId{};
    std::vector<CitizenId> fitting;
    std::vector<CitizenId> others;
    for (const Citizen& citizen : citizens)
        if (const CitizenId id = citizens.idOf(citizen); id != taken)
            (fits(world, citizen, part) && (!takenHome || citizen.home != takenHome) ? fitting : others).push_back(id);
    const CitizenId drawn = drawFrom(world, fitting.empty() && casting == Casting::Lenient ? others : fitting);
    return drawn ? Party{drawn, citizens[drawn].name} : Party{};
}

} // namespace

std::optional<Matter> castMatter(World& world, DilemmaKind dilemma, Casting casting)
{
    const DilemmaRule& rule = (*world.rules)[dilemma];
    Matter matter{.dilemma = dilemma};
    if (rule.who)
        matter.who = drawParty(world, *rule.who, {}, casting);
    if (rule.other)
        matter.other = drawParty(world, *rule.other, matter.who.citizen, casting);
    if (rule.ofNeighbour)
        matter.neighbour = drawFrom(world, knownNeighbours(world));
    if (!hasItsPeople(world, matter) || (rule.ofNeighbour && !matter.neighbour && casting == Casting::Strict))
        return std::nullopt;
    return matter;
}

bool hasItsPeople(const World& world, const Matter& matter)
{
    const DilemmaRule& rule = (*world.rules)[matter.dilemma];
    return (!rule.who || world.state.citizens.contains(matter.who.citizen)) &&
           (!rule.other || world.state.citizens.contains(matter.other.citizen));
}

} // namespace steading
