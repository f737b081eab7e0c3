#include "app/cli/files/replay_commands.h"

#include "app/cli/files/replay_outputs.h"
#include "app/cli/progress.h"
#include "app/cli/typed_options.h"
#include "game/analysis/shrinking/run_script.h"
#include "game/analysis/shrinking/shrink.h"
#include "game/history/replays/renew.h"
#include "game/history/replays/rerecord.h"
#include "game/platform/file_identity.h"
#include "game/platform/interrupt.h"
#include "game/script/play.h"
#include "game/script/words.h"

#include <fmt/format.h>

namespace steading::cli {
namespace {

using history::Excerpt;
using history::GameFile;

struct ReplayOptions : ReplayFiles {
    std::string expect;
    std::optional<Tick> from;
    std::optional<Tick> to;
};

/// A run that is to be written.
struct NewReplay {
    Excerpt excerpt;
    std::string origin;
    std::string lastLine; ///< Of its script.
};

/// The first position that can be played again: that of the history, or of the present epoch.
history::Position firstPlayable(const GameFile& file)
{
    return file.wholeBranch().start.place.position;
}

/// The founding's arguments give only the history's first state, so a run that starts later has none.
std::string originOf(const GameFile& file, history::Position from)
{
    return from == history::Position{file.record.first, 0} ? file.record.origin : "";
}

Result<NewReplay> whole(const GameFile& file)
{
    return NewReplay{file.wholeBranch(), originOf(file, firstPlayable(file)), {}};
}

Result<NewReplay> trimmed(const GameFile& file, const ReplayOptions& options)
{
    const Tick first = firstPlayable(file).tick;
    const Tick from = options.from.value_or(first);
    const Tick to = options.to.value_or(file.branch().end);
    if (from < first || from > to || to > file.branch().end)
        return Error{"ticks %1 to %2 are not a range of its history, which runs from %3 to %4", from.value, to.value,
                     first.value, file.branch().end.value};
    auto playback = history::Playback::open(file.wholeBranch());
    if (!playback)
        return playback.error();
    playback->runTo(from);
    NewReplay output{playback->rest(), originOf(file, playback->position()), {}};
    output.excerpt.end = to;
    return output;
}

Result<NewReplay> shrunk(const GameFile& file, const ReplayOptions& options)
{
    std::optional<conditions::Condition> expected;
    if (!options.expect.empty()) {
        auto condition = conditions::Condition::compile(options.expect, *file.rules);
        if (!condition)
            return Error{"--expect: %1", condition.error()};
        expected = *std::move(condition);
    }
    const auto game = play::Game::start({.load = options.file}, {});
    if (!game)
        return game.error();
    const std::int64_t orders = std::ssize(file.branch().orders);
    Progress progress(orders, "orders left out");
    const auto showProgress = [&](const analysis::ShrinkProgress& done) {
        progress.show(orders - static_cast<std::int64_t>(done.orders));
    };
    catchInterrupts();
    auto result = analysis::shrink(file.wholeBranch(), expected, game->backdrop(), progress.stopToken(), showProgress);
    if (!result)
        return Error{"there is nothing to shrink: %1", result.error()};
    if (interrupted())
        fail({ExitStatus::CheckFailed, Message{"interrupted; writing the shortest run so far, which fails at tick %1",
                                               result->excerpt.end.value}});
    return NewReplay{std::move(result->excerpt), originOf(file, firstPlayable(file)),
                     expected ? "expect " + script::scriptText(options.expect) + "\n" : "check now\n"};
}

Result<NewReplay> newReplayOf(const GameFile& file, const ReplayOptions& options, ReplayOperation operation)
{
    if (operation == ReplayOperation::Renew)
        return whole(file);
    return operation == ReplayOperation::Trim ? trimmed(file, options) : shrunk(file, options);
}

std::ptrdiff_t ordersIn(const history::Branch& branch)
{
    return std::ranges::count(branch.orders, false, &history::Order::beginsEpoch);
}

/// Says what has changed. Each file is written whether or not the other can be.
Result<> writeNewReplay(const ReplayFiles& files, const GameFile& input, const GameFile& output,
                        const std::string& lastLine)
{
    const history::Branch before = input.branch();
    const history::Branch after = output.branch();
    const std::string change =
        fmt::format("{} orders over {} ticks became {} over {}, of which {} are refused", ordersIn(before),
                    before.end - input.record.first, ordersIn(after), after.end - output.record.first,
                    std::ranges::count(after.orders, true, &history::Order::refused));
    std::puts(change.c_str());
    catchInterrupts();
    const Result<> replay = files.out.empty() ? Result<>() : history::writeGameFile(files.out, output);
    const Result<> script = files.script.empty() ? Result<>() : analysis::writeScript(files.script, output, lastLine);
    const auto both = script::allOf({asBadInput(replay), asBadInput(script)});
    return both ? Result<>() : Error{both.error().message};
}

/// Every branch is played again, and a scenario is judged again.
Result<> renewFile(const ReplayFiles& files, const GameFile& input)
{
    history::History::Judge judge;
    if (const auto game = input.record.terms.scenario.empty() ? Error{} : play::Game::start({.load = files.file}, {}))
        judge = game->history().judge();
    const auto renewed = history::renew(input, judge);
    if (!renewed)
        return Error{"%1: %2", files.file, renewed.error()};
    if (renewed->cameOutOtherwise && sameFile(files.out, files.file))
        if (auto kept = keepReplaced(files.file); !kept)
            return kept;
    return writeNewReplay(files, input, renewed->file, {});
}

Result<> runOperation(const ReplayOptions& options, ReplayOperation operation)
{
    if (options.out.empty() && options.script.empty())
        return Error{"name something to write: --out FILE or --script FILE"};
    const auto file = history::readGameFile(options.file);
    if (!file)
        return file.error();
    if (file->keyframes.empty())
        return Error{"%1: it is a save without history", options.file};
    const bool everyBranch = operation == ReplayOperation::Renew && !options.out.empty();
    history::Position from = everyBranch ? history::Position{file->record.first, 0} : firstPlayable(*file);
    from.tick = options.from.value_or(from.tick);
    if (auto allowed = checkReplayOutputs(options, operation, *file, from); !allowed)
        return allowed;
    if (everyBranch)
        return renewFile(options, *file);
    const auto output = newReplayOf(*file, options, operation);
    auto history = output ? history::rerecord(output->excerpt, output->origin) : output.error();
    if (!history)
        return Error{"%1: %2", options.file, history.error()};

    history->setTerms(file->record.terms);
    return writeNewReplay(options, *file, history->toFile(history::Extent::Branch), output->lastLine);
}

CLI::App& addCommand(CLI::App& app, Action& action, const char* name, const char* about,
                     const std::shared_ptr<ReplayOptions>& options, ReplayOperation operation)
{
    CLI::App& command = *app.add_subcommand(name, about);
    command.add_option("file", options->file, "A replay")->required()->type_name("FILE");
    command
        .add_option("--out", options->out,
                    operation == ReplayOperation::Renew ? "Writes the new replay; it may be the same file"
                                                        : "Writes the new replay")
        ->type_name("FILE");
    command.add_option("--script", options->script, "Writes it as a script")->type_name("FILE");
    command.callback([&action, options, operation] {
        action = [options, operation] {
            const auto done = runOperation(*options, operation);
            return done ? ExitStatus::Done : fail(badInput(done.error()));
        };
    });
    return command;
}

} // namespace

void addReplayCommands(CLI::App& app, Action& action)
{
    const auto options = std::make_shared<ReplayOptions>();
    CLI::App& trim = addCommand(app, action, "trim", "Cuts a range out of a replay", options, ReplayOperation::Trim);
    addTick(trim, "--from", options->from, "Its first tick");
    addTick(trim, "--to", options->to, "Its last");
    addCommand(app, action, "shrink", "Removes orders and ticks from a replay while it still fails", options,
               ReplayOperation::Shrink)
        .add_option("--expect", options->expect, "The condition that fails; without it, an invariant does")
        ->type_name("CONDITION");
    addCommand(app, action, "renew", "Plays a replay's orders on this build, for new checkpoints or a script", options,
               ReplayOperation::Renew)
        .alias("export");
}

} // namespace steading::cli
