#include "game/analysis/answer_trial.h"

#include "game/analysis/other_luck.h"
#include "game/sim/orders/orders.h"
#include "game/world/queries.h"
#include "game/world/summary.h"

#include <algorithm>

namespace steading::analysis {
namespace {

using protocol::Fortunes;

constexpr int mostMonths = 10 * monthsPerYear;

int untimelyDeaths(const Census& census)
{
    std::uint32_t deaths = 0;
    for (std::size_t cause = 0; cause < enumSize<DeathCause>; ++cause)
        deaths += cause == indexOf(DeathCause::OldAge) ? 0 : census.deaths.at(cause);
    return static_cast<int>(deaths);
}

Fortunes fortunesNow(const World& world)
{
    const TownSummary summary = summarise(world);
    Fortunes fortunes{.people = summary.population,
                      .food = storedFor(world, Use::Food),
                      .leastFood = storedFor(world, Use::Food),
                      .happiness = summary.meanHappiness,
                      .health = summary.meanHealth,
                      .renown = world.state.town.progress.renown};
    std::int64_t wealth = 0;
    for (const GoodRule& good : world.rules->goods)
        if (good.use != Use::Food)
            wealth += std::int64_t{good.value} * world.derived.stored[world.rules->goods.kindOf(good)];
    fortunes.wealth = static_cast<int>(std::min<std::int64_t>(wealth, std::numeric_limits<int>::max()));
    for (std::size_t steps = 0; steps < world.derived.households.size(); ++steps)
        fortunes.risen += static_cast<int>(steps) * world.derived.households[steps];
    return fortunes;
}

Fortunes liveOn(World& world, int months, bool steward, const std::stop_token& stop)
{
    const int deathsBefore = untimelyDeaths(world.state.town.census);
    Fortunes latest = fortunesNow(world);
    int leastFood = latest.food;
    int happiness = 0;
    int health = 0;
    for (int month = 0; month < months; ++month) {
        for (Ticks left = ticksPerMonth; left > 0 && !stop.stop_requested(); --left) {
            playTick(world, steward);
            world.events.clear();
        }
        latest = fortunesNow(world);
        leastFood = std::min(leastFood, latest.food);
        happiness += latest.happiness;
        health += latest.health;
    }
    latest.deaths = untimelyDeaths(world.state.town.census) - deathsBefore;
    latest.leastFood = leastFood;
    latest.happiness = (happiness + months / 2) / months;
    latest.health = (health + months / 2) / months;
    return latest;
}

} // namespace

protocol::AnswerTrial tryAnswers(const std::shared_ptr<const Rules>& rules, const State& state, bool steward,
                                 const protocol::TryAnswers& request, const std::stop_token& stop)
{
    protocol::AnswerTrial trial{.from = state.tick, .months = std::clamp(request.months, 1, mostMonths)};
    for (const Command& answer : request.answers) {
        World world = underOtherLuck(rules, state);
        world.state.town.council.next = lastTick;
        trial.now = fortunesNow(world);
        if (giveOrder(world, answer))
            trial.after.emplace_back(liveOn(world, trial.months, steward, stop));
        else
            trial.after.emplace_back();
    }
    return trial;
}

} // namespace steading::analysis
