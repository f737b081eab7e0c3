#include "game/sim/systems/council/dilemmas.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/systems/council/casting.h"
#include "game/sim/systems/council/consequences.h"
#include "game/world/council/decisions.h"
#include "game/world/queries.h"

#include <numeric>

namespace steading {
namespace {

constexpr std::size_t decisionsKept = 60;
/// So that a handful of people still feel a price, and a great city has room for a gift.
constexpr int fewestForScale = 30;
constexpr int mostForScale = 1000;

Tick monthsOn(const World& world, int months)
{
    return std::min(world.state.tick + months * ticksPerMonth, lastTick);
}

Event& announceMatter(World& world, EventKind kind, const Matter& matter)
{
    const bool isHere = world.state.citizens.contains(matter.who.citizen);
    Event& event = isHere ? announce(world, kind, matter.who.citizen) : announce(world, kind);
    event.dilemma = matter.dilemma;
    return event;
}

/// With no answer, nothing comes of it.
void closeMatter(World& world, EventKind how, std::optional<std::size_t> answer)
{
    Council& council = world.state.town.council;
    Decision decision{.matter = std::exchange(council.open, {}),
                      .answer = static_cast<std::uint8_t>(answer ? *answer + 1 : 0),
                      .lapsed = how == EventKind::DilemmaLapsed};
    decision.matter.due = world.state.tick;
    announceMatter(world, how, decision.matter).amount = decision.answer;
    council.dilemmas[decision.matter.dilemma].answer = decision.answer;
    if (answer) {
        const AnswerRule& rule = (*world.rules)[decision.matter.dilemma].answers[*answer];
        decision.chanceCame = world.state.random.council.chance(rule.chance, 100);
        bringAbout(world, decision.matter, rule.sure);
        if (decision.chanceCame)
            bringAbout(world, decision.matter, rule.maybe);
    }
    if (council.decisions.size() >= decisionsKept)
        council.decisions.erase(council.decisions.begin());
    council.decisions.push_back(decision);
}

void watchOpen(World& world)
{
    const Matter& open = world.state.town.council.open;
    const bool isOverdue = open.due <= world.state.tick;
    if (!hasItsPeople(world, open) || (isOverdue && !lapsesBite(world)))
        closeMatter(world, EventKind::DilemmaDropped, std::nullopt);
    else if (isOverdue)
        closeMatter(world, EventKind::DilemmaLapsed, (*world.rules)[open.dilemma].lapsesTo);
}

std::optional<Matter> takeDueSequel(World& world)
{
    std::vector<Matter>& sequels = world.state.town.council.sequels;
    std::erase_if(sequels, [&](const Matter& sequel) { return !hasItsPeople(world, sequel); });
    const auto due = std::ranges::find_if(sequels, [&](const Matter& sequel) {
        return sequel.due <= world.state.tick && allHold(world, (*world.rules)[sequel.dilemma].when);
    });
    if (due == sequels.end())
        return std::nullopt;
    const Matter matter = *due;
    sequels.erase(due);
    return matter;
}

/// Its share of the draw. One that the town has not yet met is the likelier.
int weightOf(const World& world, const DilemmaRule& rule)
{
    const DilemmaRecord& record = world.state.town.council.dilemmas[world.rules->dilemmas.kindOf(rule)];
    const bool isRested = record.times == 0 || (rule.againAfterYears > 0 && world.state.tick - record.raised >=
                                                                                rule.againAfterYears * ticksPerYear);
    if (rule.isSequel || !isRested || !allHold(world, rule.when))
        return 0;
    return rule.weight * (record.times == 0 ? 4 : 1);
}

std::optional<Matter> drawMatter(World& world)
{
    std::vector<int> weights;
    for (const DilemmaRule& rule : world.rules->dilemmas)
        weights.push_back(weightOf(world, rule));
    for (int total = std::accumulate(weights.begin(), weights.end(), 0); total > 0;) {
        std::size_t drawn = 0;
        for (int lot = world.state.random.council.below(total); lot >= weights[drawn]; ++drawn)
            lot -= weights[drawn];
        if (const std::optional<Matter> matter = castMatter(world, DilemmaKind::of(drawn), Casting::Strict))
            return matter;
        total -= std::exchange(weights[drawn], 0);
    }
    return std::nullopt;
}

void maybeRaise(World& world)
{
    const DilemmaTuning& tuning = world.rules->council;
    Tick& next = world.state.town.council.next;
    // A town that has only now taken up rules with dilemmas has a year's grace too.
    if (next == Tick{})
        next = std::max(monthsOn(world, monthsPerYear), Tick::of(tuning.firstYear * ticksPerYear + 1));
    if (world.state.tick < next || population(world) == 0)
        return;
    std::optional<Matter> matter = takeDueSequel(world);
    if (!matter)
        matter = drawMatter(world);
    if (matter) {
        const int leeway = tuning.monthsApart / 3;
        next = monthsOn(world, tuning.monthsApart + world.state.random.council.between(-leeway, leeway));
        raiseMatter(world, *matter);
    }
}

} // namespace

void updateDilemmas(World& world)
{
    if (world.state.town.council.open.dilemma)
        watchOpen(world);
    else if (world.state.tick.value % ticksPerMonth == 0 && world.rules->dilemmas.size() > 0)
        maybeRaise(world);
}

void raiseMatter(World& world, Matter matter)
{
    Council& council = world.state.town.council;
    matter.due = monthsOn(world, world.rules->council.monthsToAnswer);
    matter.people = static_cast<std::uint32_t>(std::clamp(population(world), fewestForScale, mostForScale));
    council.open = matter;
    DilemmaRecord& record = council.dilemmas[matter.dilemma];
    addSaturating(record.times, 1, 0xFFFF);
    record.raised = world.state.tick;
    announceMatter(world, EventKind::DilemmaRaised, matter);
}

void answerDilemma(World& world, std::size_t answer)
{
    ++world.state.town.council.answered;
    closeMatter(world, EventKind::DilemmaAnswered, answer);
}

} // namespace steading
