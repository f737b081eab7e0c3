#include "app/cli/command_line.h"

#include "app/cli/bench/bench_command.h"
#include "app/cli/bench/history_bench.h"
#include "app/cli/capture/capture_command.h"
#include "app/cli/files/file_commands.h"
#include "app/cli/files/replay_commands.h"
#include "app/cli/paths/paths_command.h"
#include "app/cli/play.h"
#include "app/cli/rules_command.h"
#include "app/cli/testing/testing_commands.h"
#include "app/cli/typed_options.h"
#include "game/base/text.h"

#include <fmt/format.h>

namespace steading::cli {
namespace {

void addRunCommand(CLI::App& app, Action& action)
{
    CLI::App& command = *app.add_subcommand("run", "Plays with no window, as fast as it can");
    command.callback([&action, options = addPlayOptions(command)] {
        action = [options] {
            PlayHost host;
            return play(*options, host);
        };
    });
}

void addHistoryBenchCommand(CLI::App& app, Action& action)
{
    CLI::App& command = *app.add_subcommand("bench-history", "Plays, then measures snapshots, steps back and saves");
    command.callback(
        [&action, options = addPlayOptions(command)] { action = [options] { return benchHistory(*options); }; });
}

void addVerifyCommand(CLI::App& app, Action& action)
{
    CLI::App& command = *app.add_subcommand("verify", "Plays replays again and compares every checkpoint");
    const auto options = std::make_shared<VerifyOptions>();
    command.add_option("paths", options->paths, "Replays, or folders of them")->required()->type_name("FILE_OR_DIR");
    addWholeNumber(command, "--jobs", 1, 1024, "Replays to play at once (every core)",
                   [options](std::uint64_t jobs) { options->jobs = static_cast<unsigned>(jobs); });
    command.add_option("--shard", options->shard, "Takes only the Ith of N shares, from 1/N to N/N")->type_name("I/N");
    command.add_option("--junit", options->junit, "Writes a JUnit report")->type_name("F.xml");
    addJsonFlag(command, options->json);
    command.callback([&action, options] { action = [options] { return verifyFiles(*options); }; });
}

void addDiffCommand(CLI::App& app, Action& action)
{
    CLI::App& command =
        *app.add_subcommand("diff", "Lists the fields in which two saves differ, or two replays first do");
    const auto options = std::make_shared<DiffOptions>();
    command.add_option("a", options->a)->required()->type_name("FILE");
    command.add_option("b", options->b)->required()->type_name("FILE");
    addWholeNumber(command, "--limit", 1, UINT32_MAX, "The most fields to list (100)",
                   [options](std::uint64_t limit) { options->limit = limit; });
    addJsonFlag(command, options->json);
    command.callback([&action, options] { action = [options] { return diffFiles(*options); }; });
}

void addInspectCommand(CLI::App& app, Action& action)
{
    CLI::App& command = *app.add_subcommand("inspect", "Prints the state in a save or a replay");
    const auto options = std::make_shared<InspectOptions>();
    command.add_option("file", options->file)->required()->type_name("FILE");
    addTick(command, "--at", options->at, "At the start of this tick");
    command.add_option("--path", options->path, "Only this part, such as citizens[3]")->type_name("PATH");
    addWholeNumber(command, "--depth", 0, 16, "Levels to show (all of a path; one of the whole)",
                   [options](std::uint64_t depth) { options->depth = static_cast<int>(depth); });
    command.add_flag("--orders", options->orders, "Lists the log of orders instead");
    command.add_flag("--history", options->history, "Lists the branches, bookmarks, keyframes and epochs instead")
        ->excludes("--orders", "--path", "--depth");
    command.add_flag("--figures", options->figures, "Lists the flows of goods, bottlenecks and workplaces instead")
        ->excludes("--orders", "--history", "--path", "--depth");
    addJsonFlag(command, options->json);
    command.callback([&action, options] { action = [options] { return inspectFile(*options); }; });
}

void addSubcommands(CLI::App& app, Action& action)
{
    addRunCommand(app, action);
    addCaptureCommand(app, action);
    addHistoryBenchCommand(app, action);
    addVerifyCommand(app, action);
    addDiffCommand(app, action);
    addInspectCommand(app, action);
    addReplayCommands(app, action);
    addWhyCommand(app, action);
    addHuntCommand(app, action);
    addOddsCommand(app, action);
    addBenchCommand(app, action);
    addRulesCommand(app, action);
    addPathsCommand(app, action);
}

/// The options that stand before any subcommand.
class WindowArguments {
public:
    explicit WindowArguments(CLI::App& app) : m_app(&app), m_play(addPlayOptions(app))
    {
        app.add_option("file", m_file, "A save or a replay to open")
            ->type_name("FILE")
            ->excludes("--load", "--seed", "--town", "--scenario", "--no-rewind");
        addChoice(app, "--layout", m_options.layout, {"play", "profile", "test"}, "Which docks are open");
        app.add_flag("--paused", m_options.paused, "Starts paused");
        app.add_option("--lang", m_options.language, "The language of the window")->type_name("CODE");
        addChoice(app, "--quality", m_options.quality, {"low", "medium", "high"}, "Of the picture");
        app.add_flag_callback("--no-cull", [this] { m_options.cull = false; }, "Turns off every visibility test");
    }

    Result<play::WindowOptions> options() const
    {
        play::WindowOptions options = m_options;
        options.play = *m_play;
        if (std::error_code error; !m_file.empty() && !std::filesystem::exists(m_file, error))
            return Error{withSuggestion(Message{"'%1' is neither a file nor a command", m_file},
                                        suggestion(m_file, commands()))};
        if (!m_file.empty())
            options.play.start.load = m_file;
        if (options.play.start.at && options.play.start.load.empty())
            return Error{"--at needs a file to load"};
        if (options.play.start.updateRules && options.play.start.load.empty())
            return Error{"--update-rules needs a file to load"};
        options.startGiven = namesAStart(options.play);
        return options;
    }

    /// The window's options are refused before a subcommand, which would silently ignore them.
    Result<> checkNoneGiven() const
    {
        if (m_app->parse_order().empty())
            return {};
        return Error{"'%1' must come after the command", m_app->parse_order().front()->get_name()};
    }

private:
    std::vector<std::string> commands() const
    {
        std::vector<std::string> names;
        for (const CLI::App* command : std::as_const(*m_app).get_subcommands({}))
            names.push_back(command->get_name());
        return names;
    }

    const CLI::App* m_app;
    std::shared_ptr<play::PlayOptions> m_play;
    play::WindowOptions m_options;
    std::string m_file;
};

int refuse(const std::string& message)
{
    return static_cast<int>(
        fail({ExitStatus::BadInput, Message{"%1\nSee 'steading --help', or 'steading COMMAND --help'.", message}}));
}

} // namespace

int runCommandLine(int argc, const char* const* argv, const OpenWindow& openWindow)
{
    CLI::App app("Steading, a town-building game that can be rewound. With no command, it opens its window.",
                 "steading");
    app.set_version_flag("--version", fmt::format("{} (simulation {})", history::buildName(), simulationVersion));
    app.require_subcommand(0, 1);
    Action action;
    addSubcommands(app, action);
    WindowArguments window(app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& success) {
        return app.exit(success);
    } catch (const CLI::ParseError& error) {
        return refuse(error.what());
    }

    if (action) {
        const auto alone = window.checkNoneGiven();
        return alone ? static_cast<int>(action()) : refuse(alone.error().english());
    }
    const auto options = window.options();
    return options ? openWindow(*options) : refuse(options.error().english());
}

} // namespace steading::cli
