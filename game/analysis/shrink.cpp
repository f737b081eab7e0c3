#include "game/analysis/shrink.h"

#include "game/platform/interrupt.h"
#include "game/play/summary.h"
#include "game/script/script.h"
#include "game/world/invariants.h"

#include <fmt/format.h>

namespace steading::analysis {
namespace {

using history::Excerpt;

/// A check costs as much as hundreds of ticks, so a trial makes only this many, and one at its end.
constexpr Ticks checksPerTrial = 128;

class Shrinker {
public:
    Shrinker(Excerpt excerpt, std::optional<reflect::Condition> expected)
        : m_best(std::move(excerpt)), m_expected(std::move(expected))
    {
    }

    const Excerpt& best() const { return m_best; }
    std::size_t orders() const { return m_best.orders.size(); }

    /// Keeps the run without these orders if it still fails, and then only up to where it does.
    bool tryWithout(std::size_t first, std::size_t count)
    {
        Excerpt trial = m_best;
        const auto at = [&](std::size_t index) {
            return trial.orders.begin() + static_cast<std::ptrdiff_t>(std::min(index, orders()));
        };
        trial.orders.erase(at(first), at(first + count));
        const Tick start = trial.start.place.position.tick;
        return keepIfItFails(std::move(trial), start);
    }

    /// Closes in on the first tick that fails between the last two checks.
    void sharpenEnd()
    {
        while (m_best.end - m_lastSound > 1 && !interrupted() && keepIfItFails(m_best, m_lastSound)) {
        }
    }

private:
    bool fails(const World& world) const
    {
        return m_expected ? !m_expected->holds(play::expectLookup(play::summaryOf(world), world))
                          : !checkInvariants(world);
    }

    bool keepIfItFails(Excerpt trial, Tick lookFrom)
    {
        history::Playback playback = *history::Playback::open(trial);
        playback.runTo(lookFrom);
        const Ticks stride = (trial.end - lookFrom) / checksPerTrial + 1;
        for (Tick sound = lookFrom;; playback.runTo(std::min(sound + stride, trial.end))) {
            if (fails(playback.world())) {
                trial.end = playback.now();
                std::erase_if(trial.orders, [&](const history::Order& order) { return order.tick >= trial.end; });
                m_best = std::move(trial);
                m_lastSound = sound;
                return true;
            }
            sound = playback.now();
            if (sound >= trial.end || interrupted())
                return false;
        }
    }

    Excerpt m_best;
    std::optional<reflect::Condition> m_expected;
    Tick m_lastSound;
};

} // namespace

Result<Excerpt> shrink(Excerpt excerpt, const std::optional<reflect::Condition>& expected,
                       const std::function<void(std::size_t)>& onTrial)
{
    const auto start = excerpt.start.unpack(*excerpt.rules);
    if (!start)
        return start.error();
    excerpt.start = history::Keyframe::of(excerpt.start.place, *start);
    // What the orders of the last tick did shows only at the start of the next.
    if (!excerpt.orders.empty())
        excerpt.end = std::max(excerpt.end, excerpt.orders.back().tick + 1);
    Shrinker shrinker(std::move(excerpt), expected);
    if (!shrinker.tryWithout(0, 0))
        return interrupted() ? Error{"it was interrupted before it failed"}
               : expected    ? Error{"the expectation holds all through it"}
                             : Error{"it breaks no invariant"};

    // Ever smaller runs of orders are left out, and at last single ones until none can be.
    for (std::size_t count = shrinker.orders(); count > 0;) {
        const std::size_t before = shrinker.orders();
        for (std::size_t first = 0; first < shrinker.orders() && !interrupted();) {
            first += shrinker.tryWithout(first, count) ? 0 : count;
            if (onTrial)
                onTrial(shrinker.orders());
        }
        count = count == 1 && shrinker.orders() < before ? 1 : count / 2;
    }
    shrinker.sharpenEnd();
    return shrinker.best();
}

std::string scriptOf(const Excerpt& excerpt, std::string_view start)
{
    std::string text = fmt::format("{}{}\n", scriptStartLine, start);
    Tick now = excerpt.start.place.position.tick;
    const auto waitUntil = [&](Tick tick) {
        if (tick > now)
            text += fmt::format("wait {}\n", tick - std::exchange(now, tick));
    };
    for (const history::Order& order : excerpt.orders) {
        waitUntil(order.tick);
        text += fmt::format("{}{}\n", order.refused ? "try " : "", script::formatAction(*excerpt.rules, order.action));
    }
    waitUntil(excerpt.end);
    return text;
}

} // namespace steading::analysis
