#include "game/analysis/hunt/seed_hunt.h"

#include "game/analysis/hunt/isolated_trial.h"
#include "game/analysis/hunt/seed_run.h"
#include "game/analysis/hunt/seed_script.h"
#include "game/analysis/shrinking/run_script.h"
#include "game/analysis/shrinking/shrink.h"
#include "game/base/enum_keys.h"
#include "game/script/words.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::analysis {
namespace {

SeedResult crashOf(std::uint64_t seed, const SeedCrash& crash)
{
    return {.seed = seed,
            .outcome = SeedOutcome::Crashed,
            .tick = crash.tick,
            .message = fmt::format("it {} at tick {} with {}", crash.isAHang ? "hung" : "crashed", crash.tick.value,
                                   crash.cause),
            .scriptTick = crash.tick};
}

/// The lines that put a script where `beginChecks` puts a trial.
std::string linesOfChecks(const HuntPlan& plan, const SeedRun& run, const Checks& checks)
{
    const bool hasSetup = !plan.setup.lines.empty();
    std::string text = hasSetup && run.settingsAfterSetup().steward ? "steward off\n" : "";
    if (checks.invariants && !run.settingsAfterSetup().check)
        text += "check on\n";
    if (checks.saves)
        text += "check saves\n";
    if (run.checks().always.size() > plan.always.size())
        text += "always off\n";
    for (const conditions::Condition& condition : checks.always)
        text += fmt::format("always {}\n", script::scriptText(condition.text()));
    return text;
}

std::string linesOfSteward(Strategy strategy)
{
    return fmt::format("steward {}\nwait 1\n", strategy == Strategy::Mixed ? "on" : enumKey(strategy));
}

/// Only a failure of the same kind counts, or else the script would show another than the one that was found.
std::optional<Shrunk> shrinkFind(const HuntPlan& plan, const SeedRun& run, const Checks& checks,
                                 std::optional<play::BreachKind> kind, SeedProgress& progress)
{
    progress.shrinking = true;
    std::stop_source stop;
    const auto trial = [&](const history::Excerpt& excerpt, const ShrinkProgress&) -> std::optional<RunFailure> {
        TrialEnding ending = runIsolatedTrial(excerpt, run.backdrop(), checks, progress.stop, plan.hangSeconds);
        if (progress.stop)
            stop.request_stop();
        const bool isAlike = kind ? !ending.crashed && ending.failure && ending.failure->kind == kind : ending.crashed;
        return isAlike ? std::move(ending.failure) : std::nullopt;
    };
    const Ticks slack = kind && kind != play::BreachKind::Always ? checks.slack() : 0;
    return plan.mostTrials == 0 ? std::nullopt
                                : shrinkBy(run.excerpt(), {trial, slack, plan.mostTrials}, stop.get_token());
}

SeedResult withScript(SeedResult find, const HuntPlan& plan, const SeedRun& run, std::optional<SeedRun::Step> crashedIn,
                      SeedProgress& progress)
{
    const auto kind = crashedIn ? std::nullopt : std::optional(run.game().breachKind());
    Checks checks = run.checks();
    // With most of its orders gone, a town breaks any such condition first.
    if (kind != play::BreachKind::Always)
        checks.always.clear();
    const bool inSteward = crashedIn == SeedRun::Step::Steward;
    const std::optional<Shrunk> shrunk = inSteward ? std::nullopt : shrinkFind(plan, run, checks, kind, progress);
    history::Excerpt excerpt = shrunk ? shrunk->excerpt : run.excerpt();
    // A trial that crashes cannot say which of its orders were refused.
    for (history::Order& order : excerpt.orders)
        order.refused = crashedIn.has_value();
    find.script = openingOf(plan, find) + linesOfChecks(plan, run, checks) + stepsOf(excerpt);
    if (inSteward)
        find.script += linesOfSteward(run.settingsAfterSetup().strategy);
    else if (checks.invariants || checks.saves)
        find.script += "check now\n";
    find.scriptTick = excerpt.end;
    find.ordersAtFirst = static_cast<std::uint32_t>(run.excerpt().orders.size());
    find.orders = static_cast<std::uint32_t>(excerpt.orders.size());
    find.isLeast = shrunk && shrunk->isLeast;
    return find;
}

SeedResult ofFailedStart(const HuntPlan& plan, std::uint64_t seed, const play::Stop& stop, Tick now)
{
    if (stop.status != play::ExitStatus::CheckFailed)
        return {seed, SeedOutcome::BadInput, now, stop.message.english()};
    SeedResult find{seed, SeedOutcome::Failed, now, stop.message.english(), {}, now};
    find.script = openingOf(plan, find);
    return find;
}

} // namespace

SeedResult huntSeed(const HuntPlan& plan, std::uint64_t seed, SeedProgress& progress,
                    const std::optional<SeedCrash>& crash)
{
    auto run = SeedRun::start(plan, seed, progress);
    if (progress.stop)
        return crash ? unshrunkCrash(plan, seed, *crash) : SeedResult{seed, SeedOutcome::Interrupted, progress.now};
    if (!run)
        return ofFailedStart(plan, seed, run.error(), progress.now);
    const auto crashedIn = run->play(crash ? std::optional(crash->step) : std::nullopt);
    const play::Game& game = run->game();
    if (crashedIn) {
        HuntPlan ofCrash = plan;
        ofCrash.mostTrials = crash->isAHang ? 0 : plan.mostTrials;
        return withScript(crashOf(seed, *crash), ofCrash, *run, crashedIn, progress);
    }
    if (game.breach())
        return withScript({seed, SeedOutcome::Failed, game.now(), game.breach()->english()}, plan, *run, {}, progress);
    if (crash)
        return unshrunkCrash(plan, seed, *crash);
    return {seed, progress.stop ? SeedOutcome::Interrupted : SeedOutcome::Passed, game.now()};
}

SeedResult unshrunkCrash(const HuntPlan& plan, std::uint64_t seed, const SeedCrash& crash)
{
    SeedResult find = crashOf(seed, crash);
    find.script = openingOf(plan, find);
    if (crash.step == 0)
        return find;
    if (plan.randomOrders)
        find.script += "# Its random orders could not be written down. Hunt this seed again to give them.\n";
    find.script += fmt::format("{}{}wait until tick > {} within {}\n", plan.checkSaves ? "check saves\n" : "",
                               plan.steward && plan.setup.lines.empty() ? "steward on\n" : "", crash.tick.value,
                               crash.tick.value + 1);
    return find;
}

} // namespace steading::analysis
