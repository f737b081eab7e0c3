#include "game/analysis/forecast.h"

#include "game/analysis/other_luck.h"
#include "game/reports/timeline.h"

#include <algorithm>

namespace steading::analysis {
namespace {

/// Fires and storms are luck, which the forecast cannot know, unless a hardship brings them.
bool isWarning(const Event& event)
{
    using enum EventKind;
    const EventKind kind = event.kind;
    return kind == FoodLow || kind == FuelLow || kind == Collapsed || kind == Fell || kind == Departed ||
           kind == RankLost || (kind == Died && event.cause != DeathCause::OldAge) ||
           (kind == Destroyed && event.hardship);
}

void countWarning(std::vector<Event>& warnings, const Event& event)
{
    const auto alike = [&](const Event& other) { return other.kind == event.kind && other.cause == event.cause; };
    if (const auto first = std::ranges::find_if(warnings, alike); first != warnings.end())
        ++first->amount;
    else
        warnings.emplace_back(event).amount = 1;
}

/// In any year a few die of illness, and a few households slip.
bool isEveryday(const Event& warning, std::size_t people)
{
    const bool common =
        warning.kind == EventKind::Fell || (warning.kind == EventKind::Died && warning.cause == DeathCause::Illness);
    return common && std::cmp_less(warning.amount, 3 + people / 50);
}

} // namespace

protocol::ForecastAnswer forecast(std::shared_ptr<const Rules> rules, State state, bool steward,
                                  const std::stop_token& stop)
{
    protocol::ForecastAnswer answer{.from = state.tick};
    const std::size_t people = state.citizens.size();
    // An outbreak that only other luck brings would be a false alarm. One that has begun still runs its course.
    state.town.disasters[indexOf(Disaster::Disease)] = false;
    World world = underOtherLuck(std::move(rules), std::move(state));
    for (Ticks left = std::min(ticksPerYear, lastTick - answer.from); left > 0 && !stop.stop_requested(); --left) {
        playTick(world, steward);
        for (const Event& event : world.events)
            if (isWarning(event))
                countWarning(answer.warnings, event);
        world.events.clear();
        if (world.state.tick.value % ticksPerMonth == 0)
            answer.samples.push_back(reports::sampleRow(history::sampleOf(world), world.rules->goods.size()));
    }
    std::erase_if(answer.warnings, [&](const Event& warning) { return isEveryday(warning, people); });
    return answer;
}

} // namespace steading::analysis
