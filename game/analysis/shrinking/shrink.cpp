#include "game/analysis/shrinking/shrink.h"

#include <algorithm>

namespace steading::analysis {
namespace {

using history::Excerpt;

class Shrinker {
public:
    Shrinker(Excerpt excerpt, const ShrinkMethod& method, std::stop_token stop)
        : m_best{std::move(excerpt)}, m_method(method), m_stop(std::move(stop)), m_ordersAtFirst(orders())
    {
    }

    std::optional<Shrunk> run()
    {
        if (!keepIfItFails(m_best.excerpt))
            return std::nullopt;
        const bool isLeast = leaveOrdersOut();
        sharpenEnd();
        m_best.isLeast = isLeast;
        return std::move(m_best);
    }

private:
    std::size_t orders() const { return m_best.excerpt.orders.size(); }

    /// Ever smaller runs of orders are left out, and at last single ones until none can be. False if it had to
    /// stop before that.
    bool leaveOrdersOut()
    {
        for (std::size_t count = orders(); count > 0;) {
            const std::size_t before = orders();
            for (std::size_t first = 0; first < orders(); first += tryWithout(first, count) ? 0 : count)
                if (m_stop.stop_requested() || m_trials >= m_method.mostTrials)
                    return false;
            count = count == 1 && orders() < before ? 1 : std::min(count / 2, orders());
        }
        return !m_stop.stop_requested();
    }

    bool tryWithout(std::size_t first, std::size_t count)
    {
        Excerpt trial = m_best.excerpt;
        const auto at = [&](std::size_t index) {
            return trial.orders.begin() + static_cast<std::ptrdiff_t>(std::min(index, orders()));
        };
        trial.orders.erase(at(first), at(first + count));
        return keepIfItFails(std::move(trial));
    }

    /// Closes in on the first tick that fails since the check before.
    void sharpenEnd()
    {
        const Tick end = m_best.excerpt.end;
        Tick sound = end - std::min(m_method.slack, end - m_best.excerpt.start.tick());
        while (m_best.excerpt.end - sound > 1 && !m_stop.stop_requested()) {
            Excerpt trial = m_best.excerpt;
            const Tick middle = trial.end = sound + (trial.end - sound) / 2;
            sound = keepIfItFails(trial) ? sound : middle;
        }
    }

    /// And then only up to where it does, and without the orders that were refused.
    bool keepIfItFails(Excerpt trial)
    {
        std::optional<RunFailure> failure = m_method.trial(trial, {m_ordersAtFirst, orders(), m_trials++});
        if (!failure)
            return false;
        trial.end = failure->at.tick;
        trial.orders.resize(failure->at.orders);
        for (history::Order& order : trial.orders)
            order.refused = false;
        for (const std::uint32_t index : failure->refused)
            trial.orders[index].refused = true;
        std::erase_if(trial.orders, [](const history::Order& order) { return order.refused; });
        m_best = {std::move(trial), std::move(failure->message)};
        return true;
    }

    Shrunk m_best;
    const ShrinkMethod& m_method;
    std::stop_token m_stop;
    std::size_t m_ordersAtFirst;
    std::size_t m_trials = 0;
};

} // namespace

std::optional<Shrunk> shrinkBy(Excerpt excerpt, const ShrinkMethod& method, const std::stop_token& stop)
{
    return Shrinker(std::move(excerpt), method, stop).run();
}

Result<Shrunk> shrink(Excerpt excerpt, const std::optional<conditions::Condition>& expected,
                      const play::Backdrop& backdrop, const std::stop_token& stop, const OnShrinkProgress& onProgress)
{
    const auto start = excerpt.start.unpack(*excerpt.rules);
    if (!start)
        return start.error();
    excerpt.start = history::Keyframe::of(excerpt.start.place, *start);
    // What the orders of the last tick did may show only in that tick.
    if (!excerpt.orders.empty())
        excerpt.end = std::max(excerpt.end, excerpt.orders.back().tick + 1);
    const Checks checks = expected ? Checks{.always = {*expected}} : Checks{.invariants = true};
    const auto trial = [&](const Excerpt& run, const ShrinkProgress& progress) {
        const auto failure = runTrial(run, backdrop, checks, [&](history::Position next) {
            if (onProgress && next.tick.value % history::nearKeyframeSpacing == 0)
                onProgress(progress);
            return !stop.stop_requested();
        });
        return failure ? *failure : std::nullopt;
    };
    if (std::optional<Shrunk> shrunk = shrinkBy(std::move(excerpt), {trial, checks.slack()}, stop))
        return *std::move(shrunk);
    return stop.stop_requested() ? Error{"it was interrupted before it failed"}
           : expected            ? Error{"the expectation holds all through it"}
                                 : Error{"it breaks no invariant"};
}

} // namespace steading::analysis
