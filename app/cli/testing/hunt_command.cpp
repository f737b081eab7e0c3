#include "app/cli/progress.h"
#include "app/cli/testing/hunt_report.h"
#include "app/cli/testing/shard.h"
#include "app/cli/testing/testing_commands.h"
#include "app/cli/typed_options.h"
#include "game/analysis/hunt/hunt.h"
#include "game/analysis/hunt/seed_script.h"
#include "game/platform/interrupt.h"
#include "game/script/play_files.h"

#include <fmt/format.h>

namespace steading::cli {
namespace {

struct HuntOptions {
    std::shared_ptr<play::PlayOptions> play;
    analysis::HuntPlan plan{.mostTrials = 200};
    std::string seeds;
    std::string out;
    std::string shard;
    std::string junit;
    unsigned jobs = 0;
};

Result<analysis::SeedRange> seedsOf(std::string_view text, std::string_view shardText)
{
    constexpr std::uint64_t mostSeeds = 1'000'000'000'000;
    const std::size_t dots = text.find("..");
    const auto first = numberFrom<std::uint64_t>(text.substr(0, dots));
    const auto last = dots == std::string_view::npos ? first : numberFrom<std::uint64_t>(text.substr(dots + 2));
    if (!first || !last || *first > *last)
        return Error{"--seeds: '%1' is not A..B, two whole numbers with the lesser first", text};
    const auto shard = parseShard(shardText);
    if (!shard)
        return shard.error();
    const std::uint64_t span = std::min(*last - *first, mostSeeds);
    const std::uint64_t count = shard->first > span ? 0 : (span - shard->first) / shard->step + 1;
    return analysis::SeedRange{*first + shard->first, count, shard->step};
}

Result<analysis::HuntPlan> planOf(const HuntOptions& options, bool hasLength)
{
    const play::PlayOptions& play = *options.play;
    analysis::HuntPlan plan = options.plan;
    if (plan.always.empty() && !play.check && !plan.checkSaves && play.script.empty())
        return Error{"name something to hunt for: --always CONDITION, --check or --check-saves"};
    if (play.start.load.empty() && (play.start.at || play.start.updateRules))
        return Error{"--at and --update-rules need --load FILE"};
    auto setup = play.script.empty() ? script::ScriptSource{} : script::readScriptSource(play.script);
    if (!setup)
        return setup.error();
    plan.setup = *std::move(setup);
    plan.start = play.start;
    plan.ticks = hasLength ? play.ticks : ticksPerYear;
    plan.steward = play.steward;
    plan.check = play.check;
    return plan;
}

Result<void, Stop> huntSeeds(const HuntOptions& options, const analysis::HuntPlan& plan, analysis::SeedRange seeds,
                             HuntReport& report)
{
    const bool json = options.play->json;
    catchInterrupts();
    Progress progress(static_cast<std::int64_t>(seeds.count), "seeds");
    const auto onSeed = [&](const analysis::SeedResult& result, double seconds) {
        if (const std::string line = report.add(result, seconds); !line.empty() && !json) {
            progress.clear();
            std::fputs(line.c_str(), stdout);
            std::fflush(stdout);
        }
    };
    const auto onProgress = [&](analysis::HuntProgress done) {
        progress.show(
            static_cast<std::int64_t>(report.runs()), static_cast<std::int64_t>(seeds.count),
            fmt::format("; ticks {}, finds {}, being shrunk {}", done.played, report.finds(), done.findsBeingShrunk));
    };
    const auto ticks = analysis::hunt(plan, seeds, options.jobs, progress.stopToken(), {onSeed, onProgress});
    progress.clear();
    if (!ticks)
        return badInput(ticks.error());
    if (interrupted())
        fail({ExitStatus::CheckFailed, Message{"interrupted after %1 of %2 seeds", report.runs(), seeds.count}});
    if (json)
        report.printAsJson(*ticks);
    else
        report.printSummary(*ticks);
    if (const auto written = options.junit.empty() ? Result<>() : report.writeAsJUnit(options.junit); !written)
        return badInput(written.error());
    return report.lostScript() ? badInput(*report.lostScript()) : Result<void, Stop>();
}

ExitStatus runHunt(const HuntOptions& options, bool hasLength)
{
    const auto seeds = seedsOf(options.seeds, options.shard);
    const auto plan = seeds ? planOf(options, hasLength) : seeds.error();
    const auto fit = plan ? analysis::checkPlan(*plan) : plan.error();
    auto report = fit ? HuntReport::open(options.out) : fit.error();
    if (!report)
        return fail(badInput(report.error()));
    script::ScriptSource setup = plan->setup;
    if (const auto files = script::checkPlayFiles(*options.play, {.outputs = {{options.junit, "--junit"}}}, setup);
        !files)
        return fail(badInput(files.error()));
    if (const auto done = huntSeeds(options, *plan, *seeds, *report); !done)
        return fail(done.error());
    return report->finds() > 0 ? ExitStatus::CheckFailed : ExitStatus::Done;
}

void addHuntOptions(CLI::App& command, const std::shared_ptr<HuntOptions>& options)
{
    analysis::HuntPlan& plan = options->plan;
    command
        .add_option("--seeds", options->seeds, "Each founds a town, or gives other luck to one loaded or a scenario")
        ->required()
        ->type_name("A..B");
    command.add_option("--out", options->out, "The folder for the scripts of the finds")->required()->type_name("DIR");
    command.add_option("--always", plan.always, "What must hold at every tick; may be repeated")
        ->type_name("CONDITION")
        ->allow_extra_args(false);
    command.add_flag("--check-saves", plan.checkSaves,
                     "Saves and loads every 6,000 ticks, and compares how both go on");
    command.add_flag("--random-orders", plan.randomOrders, "Gives orders of every kind by chance");
    command
        .add_flag_callback(
            "--no-staging", [&plan] { plan.staging = false; }, "But only those that a player can give")
        ->needs("--random-orders");
    addWholeNumber(command, "--shrink-trials", 0, UINT32_MAX, "The most runs to spend on shrinking one find (200)",
                   [&plan](std::uint64_t trials) { plan.mostTrials = trials; });
    addWholeNumber(command, "--hang-seconds", 1, UINT32_MAX, "A tick or an order that takes longer is a find (60)",
                   [&plan](std::uint64_t seconds) { plan.hangSeconds = static_cast<std::uint32_t>(seconds); });
    addWholeNumber(command, "--jobs", 1, 1024, "Seeds to play at once (every core)",
                   [options](std::uint64_t jobs) { options->jobs = static_cast<unsigned>(jobs); });
    command.add_option("--shard", options->shard, "Takes only the Ith of N shares, from 1/N to N/N")->type_name("I/N");
    command.add_option("--junit", options->junit, "Writes a JUnit report")->type_name("F.xml");
}

} // namespace

void addHuntCommand(CLI::App& app, Action& action)
{
    CLI::App& command = *app.add_subcommand(
        "hunt", "Plays many seeds, for a year unless told otherwise, and shrinks each that fails to a script");
    const auto options = std::make_shared<HuntOptions>();
    addHuntOptions(command, options);
    options->play = addPlayOptions(command);
    for (const char* ofOneRun :
         {"--seed", "--save", "--record", "--allow-writes", "--history-mb", "--threads", "--profile"})
        command.remove_option(command.get_option(ofOneRun));
    command.callback([&action, &command, options] {
        const bool hasLength = command.count("--ticks") + command.count("--years") > 0;
        action = [options, hasLength] { return runHunt(*options, hasLength); };
    });
}

} // namespace steading::cli
