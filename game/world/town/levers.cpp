#include "game/world/town/levers.h"

#include "game/world/council/decisions.h"
#include "game/world/hardships/pressure.h"
#include "game/world/queries.h"
#include "game/world/town/great_works.h"
#include "game/world/town/progress.h"

namespace steading {
namespace {

/// The one list of what can move levers.
std::vector<LeverSource> sourcesOfLevers(const World& world)
{
    const Rules& rules = *world.rules;
    std::vector<LeverSource> sources;
    const auto add = [&](const auto& rule) {
        if (!rule.levers.empty())
            sources.push_back({&rule, &rule.levers});
    };
    if (world.state.valley.kind)
        add(rules[world.state.valley.kind]);
    if (const RankRule* rank = rankOf(world))
        add(*rank);
    for (const CharterChoice& choice : world.state.town.council.charters.values)
        if (choice.taken)
            add(rules[choice.taken]);
    for (const CustomRule& custom : rules.customs)
        add(rules[practiceOf(world, rules.customs.kindOf(custom))]);
    if (const PressureRule* pressure = pressureOf(world))
        add(*pressure);
    if (const Hardship& hardship = world.state.town.hardships.present; hardship.kind && hardship.force > 0)
        sources.push_back({&rules[hardship.kind], &rules[hardship.kind].levers, hardship.force});
    const auto inUse = [&](BuildingId id) { return world.state.buildings[id].inUse(); };
    for (const BuildingRule& rule : rules.buildings)
        if (!rule.levers.empty() && std::ranges::any_of(buildingsOf(world, rules.buildings.kindOf(rule)), inUse))
            add(rule);
    forEachGreatWork(world, [&](const Building& work) {
        std::ranges::for_each(std::span(rules[work.kind].stages).first(work.tier), add);
    });
    for (const RunningEffect& effect : world.state.town.effects)
        if (effect.kind)
            add(rules[effect.kind]);
    return sources;
}

} // namespace

void sumLevers(World& world)
{
    LeverSums sums{.sources = sourcesOfLevers(world),
                   .paces = std::vector<int>(world.rules->professions.size()),
                   .yields = std::vector<int>(world.rules->goods.size())};
    for (const LeverSource& source : sums.sources) {
        for (std::size_t index = 0; index < sums.general.size(); ++index)
            sums.general[index] += source.felt(source.levers->general[index]);
        for (const auto& [trade, percent] : source.levers->paces)
            sums.paces[trade.index()] += source.felt(percent);
        for (const auto& [good, percent] : source.levers->yields)
            sums.yields[good.index()] += source.felt(percent);
    }
    world.derived.levers = std::move(sums);
}

void beginEffect(World& world, EffectKind kind)
{
    std::vector<RunningEffect>& effects = world.state.town.effects;
    const int months = (*world.rules)[kind].months;
    std::erase_if(effects, [&](const RunningEffect& effect) { return effect.kind == kind; });
    effects.push_back({kind, months > 0 ? std::min(world.state.tick + months * ticksPerMonth, lastTick) : lastTick});
    sumLevers(world);
}

void endLapsedEffects(World& world)
{
    const auto hasLapsed = [&](const RunningEffect& effect) { return effect.until <= world.state.tick; };
    if (std::erase_if(world.state.town.effects, hasLapsed) > 0)
        sumLevers(world);
}

bool isRunning(const World& world, EffectKind kind)
{
    return std::ranges::count(world.state.town.effects, kind, &RunningEffect::kind) > 0;
}

} // namespace steading
