#include "game/analysis/forecast.h"

#include "game/analysis/other_luck.h"
#include "game/reports/timeline.h"

#include <algorithm>

namespace steading::analysis {
namespace {

bool isWarning(const Event& event)
{
    if (event.kind == EventKind::Died)
        return event.cause == DeathCause::Starvation || event.cause == DeathCause::Cold;
    return event.kind == EventKind::FoodLow || event.kind == EventKind::FuelLow;
}

void addIfFirst(std::vector<Event>& warnings, const Event& event)
{
    const auto alike = [&](const Event& other) { return other.kind == event.kind && other.cause == event.cause; };
    if (isWarning(event) && std::ranges::none_of(warnings, alike))
        warnings.push_back(event);
}

} // namespace

protocol::ForecastAnswer forecast(std::shared_ptr<const Rules> rules, State state, bool steward,
                                  const std::stop_token& stop)
{
    protocol::ForecastAnswer answer{.from = state.tick};
    World world = underOtherLuck(std::move(rules), std::move(state));
    for (Ticks left = std::min(ticksPerYear, lastTick - answer.from); left > 0 && !stop.stop_requested(); --left) {
        playTick(world, steward);
        for (const Event& event : world.events)
            addIfFirst(answer.warnings, event);
        world.events.clear();
        if (world.state.tick.value % ticksPerMonth == 0)
            answer.samples.push_back(reports::sampleRow(history::sampleOf(world), world.rules->goods.size()));
    }
    return answer;
}

} // namespace steading::analysis
