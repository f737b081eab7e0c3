#include "game/session/testing/last_changes.h"

#include "game/session/testing/probe.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace steading::session {

/// What is known of one value on the way to a place.
struct KnownPast {
    protocol::LastChange last;
    history::Position since; ///< From here to `upTo` it stays the same.
    history::Waypoint upTo;
};

namespace {

using history::Position;
using protocol::LastChanges;

constexpr Ticks changeHorizon = ticksPerYear;

/// It goes back as far as `floor`, where `known` takes over.
struct ChangeSearch {
    Probe probe;
    Position floor;
    KnownPast known;
    bool settled = false;
};

/// Follows one value through one stretch of ticks.
class ChangeTracker {
public:
    ChangeTracker(ChangeSearch& search, const World& world)
        : m_search(&search), m_digest(search.probe.digest(world)), m_value(search.probe.text(world))
    {
    }

    void look(const World& world, Tick changedIn, Position now)
    {
        const auto digest = m_search->probe.digest(world);
        if (std::exchange(m_digest, digest) == digest)
            return;
        std::optional<Message> before = std::exchange(m_value, m_search->probe.text(world));
        m_search->known.last.change = {changedIn, std::move(before), m_value};
        m_search->known.since = now;
        m_search->settled = true;
    }

private:
    ChangeSearch* m_search;
    std::optional<std::uint64_t> m_digest;
    std::optional<Message> m_value;
};

void searchStretch(std::vector<ChangeSearch>& searches, history::Playback& playback, Position end,
                   const std::function<bool()>& goOn)
{
    const Position start = playback.position();
    const World& world = playback.world();
    std::vector<ChangeTracker> trackers;
    for (ChangeSearch& search : searches)
        if (!search.settled)
            trackers.emplace_back(search, world);
    while (playback.position() < end && goOn()) {
        const Tick tick = playback.now();
        if (playback.dueOrder() != nullptr)
            playback.playDueOrder();
        else
            playback.runTick();
        for (ChangeTracker& tracker : trackers)
            tracker.look(world, tick, playback.position());
    }
    for (ChangeSearch& search : searches)
        search.settled = search.settled || start <= search.floor;
}

LastChanges settledOf(const std::vector<ChangeSearch>& searches)
{
    LastChanges answer;
    for (const ChangeSearch& search : searches)
        if (search.settled)
            answer.found.push_back(search.known.last);
    return answer;
}

/// Each begins before the last. What is looked for is usually recent, so they start short and grow.
std::vector<history::Excerpt> excerptsBackTo(const history::History& history, Position floor)
{
    std::vector<history::Excerpt> excerpts;
    for (Position from = history.position(); from > floor;) {
        const Ticks length = std::max<Ticks>(history.now() - from.tick, 1);
        history::Excerpt excerpt = history.excerptFrom(from.tick - std::min(length, from.tick - floor.tick));
        if (excerpt.start.place.position >= from)
            break;
        from = excerpt.start.place.position;
        excerpts.push_back(std::move(excerpt));
    }
    return excerpts;
}

ChangeSearch planSearch(const history::History& history, const std::string& path, Probe probe, const KnownPast* known)
{
    const Position now = history.position();
    const Tick oldest = history.now() - std::min(changeHorizon, history.now() - history.playable().from);
    const Position horizon = std::max(history.branch().startOf(oldest), history.epochs().back().at);
    const bool applies = known != nullptr && history.branch().passesThrough(known->upTo) &&
                         known->upTo.position >= horizon && known->since <= now &&
                         (known->last.change || known->since < now);
    if (!applies)
        return {std::move(probe), horizon, {{path, std::nullopt, oldest}, horizon, history.place()}, horizon >= now};
    if (known->upTo.position >= now)
        return {std::move(probe), now, *known, true};
    return {std::move(probe), known->upTo.position, {known->last, known->since, history.place()}};
}

Result<LastChanges> runSearches(std::vector<ChangeSearch>& searches, const std::vector<history::Excerpt>& excerpts,
                                Position end, const Reply& reply)
{
    const Ticks total = excerpts.empty() ? 0 : end.tick - excerpts.back().start.tick();
    const std::stop_token ended = reply.ended();
    Ticks done = 0;
    for (const history::Excerpt& excerpt : excerpts) {
        if (std::ranges::all_of(searches, &ChangeSearch::settled))
            break;
        if (done > 0)
            reply.post(settledOf(searches));
        auto playback = history::Playback::open(excerpt);
        if (!playback)
            return playback.error();
        searchStretch(searches, *playback, std::exchange(end, playback->position()), [&] {
            reply.progress(++done, total);
            return !ended.stop_requested();
        });
        if (ended.stop_requested())
            return Error{"it was cancelled"};
    }
    return settledOf(searches);
}

} // namespace

struct ChangeFinder::Memory {
    std::mutex mutex;
    std::map<std::string, KnownPast> byPath;
};

ChangeFinder::ChangeFinder() : m_memory(std::make_shared<Memory>()) {}

TesterWork<LastChanges> ChangeFinder::prepare(const history::History& history, const protocol::FindLastChanges& request)
{
    if (const auto playable = history.excerptOf(history.branch().id, history.now()); !playable)
        return playable.error();
    std::vector<ChangeSearch> searches;
    Position floor = history.position();
    const std::scoped_lock lock(m_memory->mutex);
    for (const std::string& path : request.paths) {
        auto probe = Probe::parse(path, history.world());
        if (!probe)
            continue;
        const auto known = m_memory->byPath.find(path);
        searches.push_back(
            planSearch(history, path, *std::move(probe), known != m_memory->byPath.end() ? &known->second : nullptr));
        floor = std::min(floor, searches.back().floor);
    }
    return {[searches, excerpts = excerptsBackTo(history, floor), now = history.position(),
             memory = m_memory](const Reply& reply) mutable {
        Result<LastChanges> answer = runSearches(searches, excerpts, now, reply);
        if (answer) {
            const std::scoped_lock keeping(memory->mutex);
            memory->byPath.clear();
            for (const ChangeSearch& search : searches)
                if (search.settled)
                    memory->byPath[search.known.last.path] = search.known;
        }
        return answer;
    }};
}

} // namespace steading::session
