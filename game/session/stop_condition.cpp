#include "game/session/stop_condition.h"

#include "game/reflect/hash.h"

namespace steading::session {

Result<StopCondition> StopCondition::parse(const std::string& pathOrCondition, const World& world)
{
    StopCondition parsed;
    parsed.m_path = pathOrCondition;
    if (reflect::Condition::isOne(pathOrCondition)) {
        auto condition = reflect::Condition::parse(pathOrCondition);
        if (!condition)
            return condition.error();
        parsed.m_condition = std::move(*condition);
    }
    const history::StateReader state(world);
    for (const std::string& path : parsed.m_condition ? parsed.m_condition->names() : std::vector{pathOrCondition})
        if (const auto type = state.typeAt(path); !type)
            return type.error();
    return parsed;
}

StopCondition::Reading StopCondition::read(const history::StateReader& state) const
{
    if (m_condition)
        return m_condition->holds([&](std::string_view path) { return state.read(path); }) ? Reading(1) : std::nullopt;
    const auto value = state.find(m_path);
    return value ? Reading(reflect::hash(*value)) : std::nullopt;
}

bool StopCondition::stopsBetween(const Reading& before, const Reading& after) const
{
    return before != after && (!m_condition || after);
}

Result<std::optional<Tick>> StopCondition::searchBack(std::vector<history::Excerpt> excerpts, Tick now,
                                                      const Reading& present, std::atomic<Tick>& reached,
                                                      const std::stop_token& stop) const
{
    const bool seeksOnset = m_condition && present;
    std::optional<Tick> found;
    Tick upTo = now;
    for (history::Excerpt& excerpt : excerpts) {
        auto playback = history::Playback::open(std::move(excerpt));
        if (!playback)
            return playback.error();
        const history::StateReader state(playback->world());
        const Tick from = playback->now();
        for (Reading before = read(state); playback->now() < upTo && !stop.stop_requested();) {
            playback->runTick();
            const Reading after = read(state);
            if (seeksOnset && stopsBetween(before, after) && playback->now() < now)
                found = playback->now();
            else if (!seeksOnset && before != present)
                found = playback->now() - 1;
            before = after;
        }
        if (found || stop.stop_requested())
            break;
        reached = upTo = from;
    }
    return stop.stop_requested() ? std::nullopt : found;
}

} // namespace steading::session
