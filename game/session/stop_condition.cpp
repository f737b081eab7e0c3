#include "game/session/stop_condition.h"

#include "game/analysis/game_playback.h"

#include <functional>

namespace steading::session {

Result<StopCondition> StopCondition::parse(const std::string& pathOrCondition, const World& world)
{
    if (conditions::Condition::isOne(pathOrCondition)) {
        auto condition = conditions::Condition::compile(pathOrCondition, *world.rules);
        if (!condition)
            return condition.error();
        return StopCondition(*std::move(condition));
    }
    auto probe = analysis::FieldProbe::compile(pathOrCondition, world);
    if (probe)
        return StopCondition(*std::move(probe));
    auto quantity = conditions::Quantity::compile(pathOrCondition, *world.rules);
    if (!quantity)
        return quantity.error();
    return StopCondition(*std::move(quantity));
}

StopCondition::Reading StopCondition::read(const conditions::Subject& subject) const
{
    if (const auto* condition = std::get_if<conditions::Condition>(&m_watched))
        return condition->holds(subject) ? Reading(1) : std::nullopt;
    if (const auto* probe = std::get_if<analysis::FieldProbe>(&m_watched))
        return probe->fingerprintIn(subject.world->state);
    const auto& quantity = std::get<conditions::Quantity>(m_watched);
    if (!quantity.isNumber())
        return std::hash<std::optional<std::string>>()(quantity.textIn(subject));
    const std::optional<std::int64_t> number = quantity.numberIn(subject);
    return number ? Reading(static_cast<std::uint64_t>(*number)) : std::nullopt;
}

bool StopCondition::stopsBetween(const Reading& before, const Reading& after) const
{
    return before != after && (!isCondition() || after);
}

Result<std::optional<Tick>> StopCondition::searchBack(const std::vector<history::Excerpt>& excerpts,
                                                      const play::Backdrop& backdrop, Tick now, const Reading& present,
                                                      std::atomic<Tick>& reached, const std::stop_token& stop) const
{
    const bool seeksOnset = isCondition() && present;
    std::optional<Tick> found;
    Tick upTo = now;
    for (const history::Excerpt& excerpt : excerpts) {
        auto playback = analysis::GamePlayback::open(excerpt, backdrop);
        if (!playback)
            return playback.error();
        const conditions::Subject subject = playback->game().subject();
        const Tick from = playback->now();
        for (Reading before = read(subject); playback->now() < upTo && !stop.stop_requested();) {
            playback->runTick();
            const Reading after = read(subject);
            if (seeksOnset && stopsBetween(before, after) && playback->now() < now)
                found = playback->now();
            else if (!seeksOnset && before != present)
                found = playback->now() - 1;
            before = after;
        }
        // The orders of this very tick may have made the change.
        if (!seeksOnset && upTo == now && read(subject) != present)
            found = now;
        if (found || stop.stop_requested())
            break;
        reached = upTo = from;
    }
    return stop.stop_requested() ? std::nullopt : found;
}

} // namespace steading::session
