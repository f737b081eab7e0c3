#include "app/cli/subcommand.h"

#include "app/cli/typed_options.h"
#include "game/profile/recording.h"

#include <fmt/format.h>

namespace steading::cli {
namespace {

void addStart(CLI::App& command, protocol::StartOptions& start)
{
    const std::vector<std::string> sizes{"small", "medium", "large", "huge", "vast"};
    command.option_defaults()->group("Start");
    addWholeNumber(command, "--seed", 0, UINT64_MAX, "A new game; with --town, which such town",
                   [&start](std::uint64_t seed) { start.seed = seed; });
    addChoice(command, "--map", start.map, sizes, "256, 384, 512, 1024 or 2048 cells a side (small)");
    addChoice(command, "--terrain", start.terrain, {"valleys", "mountains", "coast", "highlands", "lakes"},
              "The lie of the land (valleys)");
    command.add_option("--climate", start.climate, "How long the winters are: mild, fair, harsh, or a mod's (fair)")
        ->type_name("KEY");
    command.add_option("--start", start.difficulty, "What the founders bring: easy, normal, hard, or a mod's (normal)")
        ->type_name("KEY");
    addChoice(command, "--disasters", start.disasters, {"on", "off"}, "Fire, storm, blight, murrain and disease (on)");
    command
        .add_option("--pressure", start.pressure, "How hard hardships come: calm, normal, severe, or a mod's (normal)")
        ->type_name("KEY");
    command.add_option("--heightmap", start.heightmap, "Takes the land from a PNG, JPEG or TIFF")->type_name("FILE");
    command.add_option("--name", start.name, "The town's name");
    command.add_option("--rules", start.rulesFolder, "A mod to lay over the rules")->type_name("DIR");
    addChoice(command, "--town", start.town, sizes, "A working town of 30, 120, 1,024, 10,240 or 102,400 citizens");
    CLI::Option* scenario =
        command.add_option("--scenario", start.scenario, "A start with a goal and an end; 'steading rules' lists them")
            ->type_name("KEY");
    command.add_flag("--no-rewind", start.noRewind, "Time only goes forward, also in the game's saves");
    CLI::Option* load = command.add_option("--load", start.load, "A save or a replay")->type_name("FILE");
    addTick(command, "--at", start.at, "Goes to this tick of the loaded file");
    command.add_flag("--update-rules", start.updateRules, "The loaded town takes up this release's content");

    for (const char* own : {"--map", "--terrain", "--start", "--heightmap"})
        command.get_option("--town")->excludes(own);
    for (const char* own : {"--seed", "--map", "--terrain", "--climate", "--start", "--disasters", "--pressure",
                            "--heightmap", "--name", "--rules", "--town", "--scenario", "--no-rewind"})
        load->excludes(own);
    for (const char* own :
         {"--seed", "--map", "--terrain", "--climate", "--start", "--disasters", "--pressure", "--heightmap", "--town"})
        scenario->excludes(own);
}

std::string profileMistake(const std::string& word)
{
    return profile::logLevelNamed(word) ? "" : fmt::format("'{}' is neither 'all' nor 'hitches'", word);
}

void addRun(CLI::App& command, play::PlayOptions& options)
{
    constexpr std::uint64_t mostMegabytes = 1U << 20U;
    constexpr std::uint64_t mostThreads = 1024;
    command.option_defaults()->group("Play");
    command.add_option("--script", options.script, "Runs a script first")->type_name("FILE");
    addWholeNumber(command, "--ticks", 0, lastTick.value, "Then runs this many ticks further",
                   [&options](std::uint64_t ticks) { options.ticks += static_cast<Ticks>(ticks); });
    addWholeNumber(command, "--years", 0, lastTick.value / ticksPerYear, "And this many years",
                   [&options](std::uint64_t years) { options.ticks += static_cast<Ticks>(years) * ticksPerYear; });
    command.add_flag("--steward", options.steward, "The automatic player gives orders");
    command.add_flag("--check", options.check, "Checks the invariants after each order and every 600 ticks");
    command.add_option("--save", options.save, "At the end, writes a save, with any history that the game has")
        ->type_name("FILE");
    command.add_option("--record", options.record, "At the end, writes a replay")->type_name("FILE");
    command
        .add_option("--allow-writes", options.allowedFolders, "Lets the script write there, and over any save there")
        ->type_name("DIR")
        ->allow_extra_args(false)
        ->check(CLI::Validator(CLI::ExistingDirectory).description(""));
    addWholeNumber(command, "--history-mb", 0, mostMegabytes, "Keeps keyframes within this budget (256)",
                   [&options](std::uint64_t size) { options.historyMegabytes = static_cast<std::uint32_t>(size); });
    addWholeNumber(command, "--threads", 1, mostThreads, "Threads for loading (every core)",
                   [&options](std::uint64_t threads) { options.threads = static_cast<unsigned>(threads); });
    command.add_option("--profile", options.profile, "Logs hitches, and with 'all' summaries too")
        ->type_name("all|hitches")
        ->envname("STEADING_PROFILE")
        ->check(profileMistake);
    addJsonFlag(command, options.json);
}

} // namespace

std::shared_ptr<play::PlayOptions> addPlayOptions(CLI::App& command)
{
    auto options = std::make_shared<play::PlayOptions>();
    const std::string group = command.option_defaults()->get_group();
    addStart(command, options->start);
    addRun(command, *options);
    command.option_defaults()->group(group);
    return options;
}

bool namesAStart(const play::PlayOptions& options)
{
    const protocol::StartOptions& start = options.start;
    return start.seed || !start.town.empty() || !start.load.empty() || !start.heightmap.empty() ||
           !start.scenario.empty();
}

ExitStatus fail(const Stop& stop)
{
    // fmt::print would throw once the terminal has been closed.
    std::fputs(fmt::format("steading: {}\n", stop.message.english()).c_str(), stderr);
    return stop.status;
}

} // namespace steading::cli
