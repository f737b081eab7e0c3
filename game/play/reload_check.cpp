#include "game/play/reload_check.h"

#include "game/history/state_reader.h"
#include "game/sim/tick.h"

#include <fmt/format.h>

namespace steading::play {
namespace {

Result<> requireAlike(const World& played, const State& loaded, std::string_view when)
{
    if (history::stateHash(played.state) == history::stateHash(loaded))
        return {};
    const auto differences = history::StateReader(played).differencesFrom({*played.rules, loaded}, 1);
    const reflect::Difference first = differences.empty() ? reflect::Difference{} : differences.front();
    return diagnostic(fmt::format("{} is {}, but {} {}", first.path, first.a, first.b, when));
}

} // namespace

Result<> ReloadCheck::check(const history::History& history)
{
    if (m_rules && m_restores == history.restores() && history.branch().passesThrough(m_savedAt))
        if (auto alike = compareWith(history); !alike)
            return alike;
    auto loaded = history::packedAndUnpacked(history.toFile(history::Extent::Present));
    if (!loaded)
        return loaded.error();
    m_rules = std::move(loaded->rules);
    m_state = std::move(loaded->state);
    m_savedAt = history.place();
    m_restores = history.restores();
    return requireAlike(history.world(), m_state, "once it is saved and loaded");
}

Result<> ReloadCheck::compareWith(const history::History& history) const
{
    World twin = makeWorld(m_rules, m_state);
    const auto runTo = [&twin](Tick tick) {
        for (; twin.state.tick < tick; twin.events.clear())
            runTick(twin);
    };
    for (std::size_t index = m_savedAt.position.orders; index < history.position().orders; ++index) {
        const history::Order& order = history.branch().orders[index];
        if (order.beginsEpoch())
            return {};
        runTo(order.tick);
        std::ignore = history::perform(twin, order.action);
    }
    runTo(history.now());
    return requireAlike(history.world(), twin.state,
                        fmt::format("in the town that was saved and loaded at tick {}", m_savedAt.position.tick.value));
}

} // namespace steading::play
