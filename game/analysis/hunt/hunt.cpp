#include "game/analysis/hunt/hunt.h"

#include "game/analysis/hunt/seed_hunt.h"
#include "game/analysis/hunt/seed_script.h"
#include "game/platform/forked.h"
#include "game/reflect/encoding/codec.h"
#include "game/reflect/type_of.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <list>
#include <thread>

namespace steading::analysis {
namespace {

/// The process that plays one seed; and after a crash, the one that looks into it.
class SeedProcess {
public:
    SeedProcess(const HuntPlan& plan, std::uint64_t seed) : m_plan(plan), m_seed(seed) {}

    Result<> start()
    {
        auto forked = Forked::start(
            [this] { return reflect::encode(reflect::valueOf(huntSeed(m_plan, m_seed, *m_progress, m_crash))); });
        if (!forked)
            return Error{"cannot start a process: %1", forked.error()};
        m_forked = *std::move(forked);
        return {};
    }

    void stop() { m_progress->stop = true; }
    bool isShrinking() const { return m_progress->shrinking; }
    Ticks ticks() const { return m_crash ? m_ticksBeforeCrash : m_progress->ticks.load(); }
    double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_began).count(); }

    /// Nothing while there is work left.
    std::optional<SeedResult> result()
    {
        // A founding and a setup may rightly take any time.
        const std::uint64_t step = m_progress->step;
        const bool hung = step > 0 && m_forked->killIfStuck(step, m_plan.hangSeconds);
        if (!m_forked->hasEnded())
            return std::nullopt;
        const auto answer = m_forked->finish();
        if (SeedResult passed; answer && reflect::decode(*answer, reflect::targetOf(passed)))
            return passed;
        if (m_crash)
            return unshrunkCrash(m_plan, m_seed, *m_crash);
        m_ticksBeforeCrash = ticks();
        m_crash = {m_progress->step, m_progress->now, answer ? "a broken answer" : answer.error().english()};
        if (hung)
            m_crash = {step, m_progress->now, fmt::format("no end after {} s of processor time", m_plan.hangSeconds),
                       true};
        m_progress->step = 0;
        if (m_crash->step == 0 || !start())
            return unshrunkCrash(m_plan, m_seed, *m_crash);
        return std::nullopt;
    }

private:
    const HuntPlan& m_plan;
    std::uint64_t m_seed;
    std::chrono::steady_clock::time_point m_began = std::chrono::steady_clock::now();
    std::shared_ptr<SeedProgress> m_progress = sharedWithForks<SeedProgress>();
    std::unique_ptr<Forked> m_forked;
    std::optional<SeedCrash> m_crash;
    Ticks m_ticksBeforeCrash = 0;
};

class Hunt {
public:
    Hunt(const HuntPlan& plan, SeedRange seeds, const HuntListener& listener)
        : m_plan(plan), m_seeds(seeds), m_listener(listener)
    {
    }

    Result<Ticks> run(std::size_t jobs, const std::stop_token& stop)
    {
        constexpr std::chrono::milliseconds betweenLooks{10};
        for (;;) {
            while (m_running.size() < jobs && m_started < m_seeds.count && !stop.stop_requested() && !m_error)
                startNext();
            if (m_running.empty())
                return m_error ? Result<Ticks>(*m_error) : m_ticksOfEnded;
            std::this_thread::sleep_for(betweenLooks);
            m_running.remove_if([this](SeedProcess& process) { return collect(process); });
            HuntProgress progress{m_ticksOfEnded};
            for (SeedProcess& process : m_running) {
                progress.played += process.ticks();
                progress.findsBeingShrunk += process.isShrinking() ? 1 : 0;
                if (stop.stop_requested() || m_error)
                    process.stop();
            }
            m_listener.onProgress(progress);
        }
    }

private:
    void startNext()
    {
        if (const auto started = m_running.emplace_back(m_plan, m_seeds.first + m_started++ * m_seeds.step).start();
            !started) {
            m_error = started.error();
            m_running.pop_back();
        }
    }

    bool collect(SeedProcess& process)
    {
        const std::optional<SeedResult> result = process.result();
        if (!result)
            return false;
        m_ticksOfEnded += process.ticks();
        if (result->outcome != SeedOutcome::BadInput)
            m_listener.onSeed(*result, process.seconds());
        else if (!m_error)
            m_error = diagnostic(result->message);
        return true;
    }

    const HuntPlan& m_plan;
    SeedRange m_seeds;
    const HuntListener& m_listener;
    std::list<SeedProcess> m_running;
    std::uint64_t m_started = 0;
    Ticks m_ticksOfEnded = 0;
    std::optional<Error> m_error;
};

} // namespace

Result<Ticks> hunt(const HuntPlan& plan, SeedRange seeds, unsigned jobs, const std::stop_token& stop,
                   const HuntListener& listener)
{
    if (const auto fit = checkPlan(plan); !fit)
        return fit.error();
    return Hunt(plan, seeds, listener).run(jobs != 0 ? jobs : std::max(std::thread::hardware_concurrency(), 1U), stop);
}

} // namespace steading::analysis
