#include "game/analysis/odds/odds.h"

#include "game/analysis/odds/lucky_run.h"
#include "game/base/system/parallel.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <thread>

namespace steading::analysis {
namespace {

/// Hands out the runs of one moment after another. Only the moments whose runs are under way are held.
class RunQueue {
public:
    struct Run {
        std::shared_ptr<const OddsStart> start;
        std::uint32_t number = 0;
    };

    RunQueue(history::Playback playback, const OddsQuestion& question)
        : m_playback(std::move(playback)), m_question(question), m_nextMoment(question.from.value)
    {
    }

    std::optional<Run> next(const std::function<bool()>& goesOn)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_last.start || ++m_last.number == m_question.runs)
            m_last = {nextStart(goesOn)};
        return m_last.start ? std::optional(m_last) : std::nullopt;
    }

private:
    std::shared_ptr<const OddsStart> nextStart(const std::function<bool()>& goesOn)
    {
        if (m_nextMoment > m_question.to.value)
            return nullptr;
        while (m_playback.now().value < m_nextMoment) {
            if (!goesOn())
                return nullptr;
            m_playback.runTo(Tick::of(std::min(m_nextMoment, m_playback.now().value + history::nearKeyframeSpacing)));
        }
        m_nextMoment += m_question.every;
        const World& world = m_playback.world();
        return std::make_shared<const OddsStart>(OddsStart{world.rules, world.state, m_playback.position()});
    }

    std::mutex m_mutex;
    history::Playback m_playback;
    const OddsQuestion& m_question;
    Ticks m_nextMoment;
    Run m_last;
};

/// Adds the runs up, and tells the listener.
class OddsTally {
public:
    OddsTally(const OddsQuestion& question, const OddsListener& listener)
        : m_question(question), m_listener(listener),
          m_runs(((question.to - question.from) / question.every + 1) * question.runs)
    {
    }

    void add(Tick moment, bool hit)
    {
        const std::scoped_lock lock(m_mutex);
        OddsPoint& point = m_open.try_emplace(moment, OddsPoint{moment}).first->second;
        point.hits += hit ? 1 : 0;
        ++point.runs;
        ++m_runsDone;
        while (!m_open.empty() && isNextAndFinished(m_open.begin()->second)) {
            m_points.push_back(m_open.extract(m_open.begin()).mapped());
            if (m_listener.onPoint)
                m_listener.onPoint(m_points.back());
        }
    }

    void tellProgress()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_listener.onProgress)
            m_listener.onProgress(m_runsDone, m_runs);
    }

    std::int64_t runs() const { return m_runs; }
    std::vector<OddsPoint> takePoints() { return std::move(m_points); }

private:
    bool isNextAndFinished(const OddsPoint& point) const
    {
        return point.runs == m_question.runs && point.tick - m_question.from == std::ssize(m_points) * m_question.every;
    }

    std::mutex m_mutex;
    const OddsQuestion& m_question;
    const OddsListener& m_listener;
    std::int64_t m_runs;
    std::int64_t m_runsDone = 0;
    std::map<Tick, OddsPoint> m_open;
    std::vector<OddsPoint> m_points;
};

} // namespace

Result<std::vector<OddsPoint>> odds(history::Excerpt excerpt, const play::Backdrop& backdrop,
                                    const OddsQuestion& question, const std::stop_token& stop,
                                    const OddsListener& listener)
{
    if (question.from < excerpt.start.tick() || question.from > question.to || question.to > excerpt.end)
        return Error{"ticks %1 to %2 are not a range of its history, which runs from %3 to %4", question.from.value,
                     question.to.value, excerpt.start.tick().value, excerpt.end.value};
    if (question.every < 1 || question.runs < 1)
        return Error{"odds need at least one run, and a tick between two moments"};
    auto playback = history::Playback::open(std::move(excerpt));
    if (!playback)
        return playback.error();

    RunQueue queue(*std::move(playback), question);
    OddsTally tally(question, listener);
    const std::function<bool()> goesOn = [&] {
        tally.tellProgress();
        return !stop.stop_requested();
    };
    const auto hasCome = [&](const play::Game& game) { return question.of.holds(game.subject()); };
    const unsigned cores = question.threads != 0 ? question.threads : std::max(std::thread::hardware_concurrency(), 1U);
    const auto threads = static_cast<unsigned>(std::min<std::int64_t>(cores, tally.runs()));
    parallelFor(threads, threads, [&](std::size_t /*thread*/) {
        while (const auto run = goesOn() ? queue.next(goesOn) : std::nullopt)
            if (const auto hit = comesToPass(*run->start, backdrop,
                                             {run->number, question.within, question.steward, hasCome, goesOn}))
                tally.add(run->start->position.tick, *hit);
    });
    return tally.takePoints();
}

} // namespace steading::analysis
