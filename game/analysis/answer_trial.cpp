#include "game/analysis/answer_trial.h"

#include "game/analysis/other_luck.h"
#include "game/sim/orders/orders.h"
#include "game/world/queries.h"
#include "game/world/summary.h"

#include <algorithm>
#include <limits>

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

Fortunes meanOf(const std::vector<Fortunes>& runs)
{
    Fortunes mean;
    for (int Fortunes::* figure :
         {&Fortunes::people, &Fortunes::deaths, &Fortunes::food, &Fortunes::leastFood, &Fortunes::wealth,
          &Fortunes::happiness, &Fortunes::health, &Fortunes::renown, &Fortunes::risen}) {
        std::int64_t sum = 0;
        for (const Fortunes& run : runs)
            sum += run.*figure;
        mean.*figure = static_cast<int>((sum + std::ssize(runs) / 2) / std::ssize(runs));
    }
    return mean;
}

/// Luck sways a small town the most, and a small town is the quickest to play.
std::uint32_t runsFor(const State& state)
{
    constexpr std::uint32_t livesToPlay = 1000;
    constexpr std::uint32_t mostRuns = 8;
    return std::min(livesToPlay / (static_cast<std::uint32_t>(state.citizens.size()) + 1) + 1, mostRuns);
}

} // namespace

protocol::AnswerTrial tryAnswers(const std::shared_ptr<const Rules>& rules, const State& state, bool steward,
                                 const protocol::TryAnswers& request, const std::stop_token& stop)
{
    protocol::AnswerTrial trial{.from = state.tick, .months = std::clamp(request.months, 1, mostMonths)};
    for (const Command& answer : request.answers) {
        std::vector<Fortunes> runs;
        for (std::uint32_t run = 0; run < runsFor(state) && !stop.stop_requested(); ++run) {
            World world = underOtherLuck(rules, state, run);
            world.state.town.council.next = lastTick;
            trial.now = fortunesNow(world);
            if (!giveOrder(world, answer))
                break;
            runs.push_back(liveOn(world, trial.months, steward, stop));
        }
        trial.after.push_back(runs.empty() ? std::nullopt : std::optional(meanOf(runs)));
    }
    return trial;
}

} // namespace steading::analysis
