#include "game/world/council/decisions.h"

#include "game/world/council/parcels.h"
#include "game/world/hardships/pressure.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"

namespace steading {

std::vector<CharterKind> chartersOf(const World& world, RankKind rank)
{
    std::vector<CharterKind> charters;
    for (const CharterRule& rule : world.rules->charters)
        if (rule.rank == rank)
            charters.push_back(world.rules->charters.kindOf(rule));
    const std::uint64_t lot = scramble(world.state.seed);
    std::ranges::sort(charters, {}, [&](CharterKind charter) { return scramble(lot + charter.index()); });
    charters.resize(std::min(charters.size(), chartersOffered));
    return charters;
}

RankKind rankAwaitingCharter(const World& world)
{
    for (const RankKind rank : world.rules->rankLadder)
        if (const CharterChoice& choice = world.state.town.council.charters[rank];
            choice.offered && !choice.taken && !chartersOf(world, rank).empty())
            return rank;
    return {};
}

bool isSealed(const World& world, RankKind rank)
{
    const CharterChoice& choice = world.state.town.council.charters[rank];
    return choice.taken && choice.sealed <= world.state.tick;
}

bool holdsCharter(const World& world, CharterKind charter)
{
    return std::ranges::count(world.state.town.council.charters.values, charter, &CharterChoice::taken) > 0;
}

PracticeKind practiceOf(const World& world, CustomKind custom)
{
    const PracticeKind chosen = world.state.town.council.customs[custom];
    return chosen ? chosen : (*world.rules)[custom].usual;
}

FestivalBar barTo(const World& world, FestivalKind festival)
{
    const FestivalRule& rule = (*world.rules)[festival];
    if (!hasRank(world, rule.rank))
        return FestivalBar::Rank;
    if (std::ranges::all_of(rule.venues, [&](ServiceKind venue) { return buildingsOf(world, venue).empty(); }))
        return FestivalBar::Venue;
    if (world.state.town.council.festivals[festival].dropped)
        return FestivalBar::Dropped;
    const auto everyone = static_cast<std::uint32_t>(population(world));
    if (world.state.town.foodLow || firstLacking(world, scaledFor(everyone, rule.uses)))
        return FestivalBar::Stores;
    return FestivalBar::None;
}

bool lapsesBite(const World& world)
{
    return !isCalm(world);
}

std::string faultInCouncil(const Rules& rules, const Council& council)
{
    if (std::ranges::any_of(council.sequels, [](const Matter& sequel) { return !sequel.dilemma; }))
        return "town.council.sequels has one of no dilemma";
    if (std::ranges::any_of(council.decisions, [](const Decision& past) { return !past.matter.dilemma; }))
        return "town.council.decisions has one of no dilemma";
    for (const CustomRule& rule : rules.customs) {
        const CustomKind custom = rules.customs.kindOf(rule);
        if (const PracticeKind practice = council.customs[custom]; practice && rules[practice].custom != custom)
            return "town.council.customs." + rule.key + " is a practice of another custom";
    }
    return {};
}

} // namespace steading
