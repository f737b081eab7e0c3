#include "game/analysis/why/last_change.h"

#include "game/conditions/condition.h"

#include <deque>
#include <ranges>
#include <utility>

namespace steading::analysis {
namespace {

using history::Playback;

/// A file's keyframes may lie years apart. With these, a tick that has been found is reached again at once.
constexpr Ticks betweenFootholds = 6000;

struct ChangedTick {
    Tick tick;
    std::shared_ptr<const history::Excerpt> foothold; ///< It starts at that tick or soon before.
};

class ChangeSearch {
public:
    ChangeSearch(const WhyQuestion& question, const std::stop_token& stop, const OnSearchProgress& onProgress)
        : m_question(question), m_stop(stop), m_onProgress(onProgress)
    {
    }

    /// The last `count` of those before `end`, oldest first.
    Result<std::deque<ChangedTick>> changedTicks(const Stretch& stretch, Tick end, std::size_t count)
    {
        auto playback = Playback::open(stretch.excerpt);
        if (!playback)
            return playback.error();
        playback->runTo(stretch.from, m_stop);
        std::deque<ChangedTick> found;
        std::shared_ptr<const history::Excerpt> foothold;
        for (Tick tick = stretch.from; tick < end && !m_stop.stop_requested(); tick = tick + 1) {
            if ((tick - stretch.from) % betweenFootholds == 0)
                foothold = std::make_shared<const history::Excerpt>(playback->rest());
            if (changesInTick(*playback))
                found.push_back({tick, foothold});
            if (found.size() > count)
                found.pop_front();
            if (++m_searched % history::nearKeyframeSpacing == 0 && m_onProgress)
                m_onProgress(m_searched, m_question.upTo.tick + 1 - m_question.earliest());
        }
        return found;
    }

    Result<FieldChange> explain(const ChangedTick& changed) const
    {
        auto playback = Playback::open(*changed.foothold);
        if (!playback)
            return playback.error();
        playback->runTo(changed.tick);
        const history::Position upTo = m_question.upTo;
        TickToWatch again{playback->rest(), changed.tick == upTo.tick ? std::optional(upTo) : std::nullopt};
        std::erase_if(again.excerpt.orders, [&](const history::Order& order) { return order.tick > changed.tick; });
        auto watched = watchTick(again, m_question.probe);
        if (!watched)
            return watched.error();
        if (watched->writes.empty())
            return Error{"tick %1 came out otherwise when it was played again", changed.tick.value};
        return FieldChange{*std::move(watched), changed.tick, std::move(again)};
    }

private:
    bool changesInTick(Playback& playback) const
    {
        const State& state = playback.world().state;
        const FieldProbe::Fingerprint before = m_question.probe.fingerprintIn(state);
        bool changed = false;
        while (playback.dueOrder() != nullptr && playback.position() < m_question.upTo) {
            playback.playDueOrder();
            changed = changed || m_question.probe.fingerprintIn(state) != before;
        }
        if (playback.now() < m_question.upTo.tick)
            playback.runTick();
        return changed || m_question.probe.fingerprintIn(state) != before;
    }

    const WhyQuestion& m_question;
    const std::stop_token& m_stop;
    const OnSearchProgress& m_onProgress;
    Ticks m_searched = 0;
};

} // namespace

Result<WhyQuestion> whyQuestion(const history::History& history, std::string_view path, history::Position upTo)
{
    auto probe = FieldProbe::compile(path, history.world());
    if (!probe && conditions::Quantity::compile(path, *history.world().rules))
        return Error{"'%1' is worked out from fields; name one of those, such as buildings[0].stock.log", path};
    if (!probe)
        return probe.error();
    if (!history.keepsPast())
        return Error{"it is a save without history"};
    if (history.inOlderEpoch() || upTo.tick < history.playable().from)
        return Error{"tick %1 lies in an older epoch, which cannot be played again", upTo.tick.value};
    return WhyQuestion{*std::move(probe), upTo, stretchesBefore(history, upTo.tick)};
}

Result<std::vector<FieldChange>> findLastChanges(const WhyQuestion& question, std::size_t count,
                                                 const std::stop_token& stop, const OnSearchProgress& onProgress)
{
    ChangeSearch search(question, stop, onProgress);
    std::vector<FieldChange> changes;
    Tick end = question.upTo.tick + 1;
    for (const Stretch& stretch : question.stretches) {
        const auto ticks = search.changedTicks(stretch, std::exchange(end, stretch.from), count - changes.size());
        if (!ticks)
            return ticks.error();
        for (const ChangedTick& changed : std::views::reverse(*ticks)) {
            if (stop.stop_requested())
                return changes;
            auto change = search.explain(changed);
            if (!change)
                return change.error();
            changes.push_back(*std::move(change));
        }
        if (changes.size() == count || stop.stop_requested())
            break;
    }
    return changes;
}

Result<std::optional<FieldChange>> findLastChange(const WhyQuestion& question, const std::stop_token& stop,
                                                  const OnSearchProgress& onProgress)
{
    auto changes = findLastChanges(question, 1, stop, onProgress);
    if (!changes)
        return changes.error();
    return changes->empty() ? std::nullopt : std::optional(std::move(changes->front()));
}

} // namespace steading::analysis
