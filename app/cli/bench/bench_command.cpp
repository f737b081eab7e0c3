#include "app/cli/bench/bench_command.h"

#include "app/cli/bench/bench.h"
#include "app/cli/typed_options.h"

namespace steading::cli {

void addBenchCommand(CLI::App& app, Action& action)
{
    CLI::App& command = *app.add_subcommand("bench", "Plays under the profiler, and prints what each phase cost");
    const auto play = addPlayOptions(command);
    const auto options = std::make_shared<BenchOptions>();
    addWholeNumber(command, "--warmup", 0, lastTick.value, "Ticks to run first, unmeasured (0)",
                   [options](std::uint64_t ticks) { options->warmup = static_cast<Ticks>(ticks); });
    addWholeNumber(command, "--speed", 1, 1000, "Ticks in an update (1)",
                   [options](std::uint64_t speed) { options->speed = static_cast<Ticks>(speed); });
    command.add_flag("--draw", options->draws, "Draws a frame for each update, with no display");
    const auto drawing = addDrawOptions(command);
    command.add_flag("--explain", options->explains,
                     "Also runs the costliest updates again, and says where their cost lies");
    command.add_option("--limit", options->limits, "Fails if a field of the JSON is over this, as in tick_us.p95=100")
        ->type_name("FIELD=MAX")
        ->allow_extra_args(false);
    command.add_option("--budget", options->budget, "A file of such limits")->type_name("F.toml");
    command.add_option("--trace", options->trace, "Writes a Chrome trace")->type_name("F.json");
    command.add_option("--csv", options->csv, "Writes a row for each update and frame")->type_name("F.csv");
    command.add_option("--profile-out", options->profileOut, "Writes a profile, for --against or the window")
        ->type_name("F");
    CLI::Option* against =
        command.add_option("--against", options->against, "Compares with an earlier profile")->type_name("F");
    addWholeNumber(command, "--runs", 2, 100, "Runs from which --against estimates the noise (5)",
                   [options](std::uint64_t runs) { options->runs = static_cast<int>(runs); })
        ->needs(against);
    command.callback([&action, play, drawing, options] {
        options->play = *play;
        options->drawing = *drawing;
        action = [options] { return bench(*options); };
    });
}

} // namespace steading::cli
