#include "game/analysis/hunt/seed_run.h"

#include "game/analysis/hunt/seed_script.h"
#include "game/script/script_run.h"
#include "game/steward/steward.h"

#include <algorithm>

namespace steading::analysis {
namespace {

play::Stop planIsAtFault(const Message& cause)
{
    return {play::ExitStatus::BadInput, cause};
}

Result<void, play::Stop> runSetup(const script::ScriptSource& source, play::Game& game, SeedProgress& progress)
{
    auto parsed = script::parseScript(source, game.world());
    if (!parsed)
        return planIsAtFault(parsed.error());
    script::ScriptRun run(*std::move(parsed));
    script::ScriptHost host;
    std::vector<play::Mark> marks;
    while (!run.finished() && !progress.stop) {
        auto stepped = run.step(game, marks, host, play::checkSpacing);
        progress.now = game.now();
        if (!stepped)
            return stepped;
    }
    return {};
}

} // namespace

Result<SeedRun, play::Stop> SeedRun::start(const HuntPlan& plan, std::uint64_t seed, SeedProgress& progress)
{
    auto game = play::Game::start(startOfSeed(plan, seed), {.steward = plan.steward, .threads = 1},
                                  [&progress](protocol::StartProgress) { return !progress.stop; });
    if (!game)
        return planIsAtFault(game.error());
    Checks checks;
    for (const std::string& text : plan.always) {
        auto condition = conditions::Condition::compile(text, *game->world().rules);
        if (!condition)
            return planIsAtFault(Message{"--always: %1", condition.error()});
        checks.always.push_back(*std::move(condition));
    }
    for (const script::ScriptSource& source : {*script::splitScript(preludeOf(plan, seed), ""), plan.setup})
        if (const auto ran = runSetup(source, *game, progress); !ran)
            return ran.error();
    checks.always.insert(checks.always.begin(), game->always().begin(), game->always().end());
    checks.invariants = plan.check || game->settings().check;
    checks.saves = plan.checkSaves || game->settings().checkSaves;
    return SeedRun(plan, seed, progress, *std::move(game), std::move(checks));
}

SeedRun::SeedRun(const HuntPlan& plan, std::uint64_t seed, SeedProgress& progress, play::Game game, Checks checks)
    : m_plan(&plan), m_progress(&progress), m_game(std::move(game)), m_afterSetup(m_game.settings()),
      m_checks(std::move(checks)), m_backdrop(m_game.backdrop()),
      m_start(history::Keyframe::of(m_game.history().place(), m_game.world().state)), m_randomPlayer(seed, plan.staging)
{
    // Its orders are given here, each as a step.
    m_game.setSteward(false);
}

std::optional<SeedRun::Step> SeedRun::play(std::optional<std::uint64_t> haltBefore)
{
    m_haltBefore = haltBefore;
    const Tick end = m_game.now() + std::min(m_plan->ticks, lastTick - m_game.now());
    if (begins(Step::Check))
        beginChecks(m_game, m_checks);
    while (m_game.now() < end && !m_game.breach() && !m_haltedBefore && !m_progress->stop)
        playTick();
    if (begins(Step::Check))
        finishChecks(m_game);
    m_progress->step = m_step + 1;
    return m_haltedBefore;
}

history::Excerpt SeedRun::excerpt() const
{
    const std::vector<history::Order>& log = m_game.history().branch().orders;
    history::Excerpt run{m_game.world().rules,
                         m_start,
                         {log.begin() + m_start.place.position.orders, log.end()},
                         m_game.now() + (m_haltedBefore == Step::Tick ? 1 : 0)};
    if (m_orderNotGiven)
        run.orders.push_back({.tick = m_game.now(), .action = *m_orderNotGiven});
    return run;
}

bool SeedRun::begins(Step step)
{
    if (m_game.breach() || m_haltedBefore)
        return false;
    m_progress->step.store(++m_step, std::memory_order_relaxed);
    if (m_step == m_haltBefore)
        m_haltedBefore = step;
    return !m_haltedBefore;
}

/// False only if it was refused.
bool SeedRun::give(const Command& order)
{
    if (begins(Step::Order))
        return static_cast<bool>(m_game.give(order, history::Author::Steward));
    if (m_haltedBefore == Step::Order && !m_orderNotGiven)
        m_orderNotGiven = order;
    return true;
}

void SeedRun::playTick()
{
    if (m_afterSetup.steward && begins(Step::Steward))
        for (const Command& order : stewardOrders(m_game.world(), m_afterSetup.strategy))
            give(order);
    if (m_plan->randomOrders && !m_game.breach())
        for (const Command& order : m_randomPlayer.attemptsIn(m_game.world()))
            if (give(order))
                break;
    if (!begins(Step::Tick))
        return;
    m_game.runTick();
    m_progress->now.store(m_game.now(), std::memory_order_relaxed);
    m_progress->ticks.store(m_game.now() - m_start.tick(), std::memory_order_relaxed);
}

} // namespace steading::analysis
