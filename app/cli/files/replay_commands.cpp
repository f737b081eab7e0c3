#include "app/cli/files/replay_commands.h"

#include "app/cli/files/replay_outputs.h"
#include "app/cli/progress.h"
#include "app/cli/typed_options.h"
#include "game/base/file_identity.h"
#include "game/history/replays/renew.h"
#include "game/history/replays/rerecord.h"
#include "game/runtime/interrupt.h"
#include "game/runtime/play.h"
#include "game/runtime/script/script.h"
#include "game/runtime/script/words.h"
#include "game/runtime/shrink.h"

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
struct Remade {
    Excerpt excerpt;
    std::string origin;
    std::string lastLine; ///< Of its script.
};

/// The first position that can be played again: that of the history, or of the present epoch.
history::Position firstPlayable(const GameFile& file)
{
    return file.wholeBranch().start.place.position;
}

/// The arguments of the founding lead only to the history's first state.
std::string originOf(const GameFile& file, history::Position from)
{
    return from == history::Position{file.record.first, 0} ? file.record.origin : "";
}

Result<Remade> whole(const GameFile& file)
{
    return Remade{file.wholeBranch(), originOf(file, firstPlayable(file)), {}};
}

Result<Remade> trimmed(const GameFile& file, const ReplayOptions& options)
{
    const Tick first = firstPlayable(file).tick;
    const Tick from = options.from.value_or(first);
    const Tick to = options.to.value_or(file.branch().end);
    if (from < first || from > to || to > file.branch().end)
        return Error{fmt::format("ticks {} to {} are not a range of its history, which runs from {} to {}", from.value,
                                 to.value, first.value, file.branch().end.value)};
    auto playback = history::Playback::open(file.wholeBranch());
    if (!playback)
        return playback.error();
    playback->runTo(from);
    Remade remade{playback->rest(), originOf(file, playback->position()), {}};
    remade.excerpt.end = to;
    return remade;
}

Result<Remade> shrunk(const GameFile& file, const ReplayOptions& options)
{
    std::optional<reflect::Condition> expected;
    if (!options.expect.empty()) {
        const auto script =
            runtime::parseScript({"", {{1, {"expect", options.expect}}}}, makeWorld(file.rules, file.state));
        if (!script)
            return Error{"--expect: " + script.error().message};
        expected = std::get<runtime::steps::Expect>(script->steps.front().action).condition;
    }
    const std::int64_t orders = std::ssize(file.branch().orders);
    Progress progress(orders, "orders left out");
    runtime::catchInterrupts();
    auto result = runtime::shrink(file.wholeBranch(), expected,
                                  [&](std::size_t left) { progress.show(orders - static_cast<std::int64_t>(left)); });
    if (!result)
        return Error{"there is nothing to shrink: " + result.error().message};
    if (runtime::interrupted())
        fail({ExitStatus::CheckFailed,
              fmt::format("interrupted; writing the shortest run so far, which fails at tick {}", result->end.value)});
    return Remade{*std::move(result), originOf(file, firstPlayable(file)),
                  expected ? "expect " + runtime::scriptText(options.expect) + "\n" : "check now\n"};
}

Result<Remade> remake(const GameFile& file, const ReplayOptions& options, Remaking remaking)
{
    if (remaking == Remaking::Renew)
        return whole(file);
    return remaking == Remaking::Trim ? trimmed(file, options) : shrunk(file, options);
}

std::ptrdiff_t ordersIn(const history::Branch& branch)
{
    return std::ranges::count(branch.orders, false, &history::Order::beginsEpoch);
}

/// Says what has changed. Each file is written whether or not the other can be.
Result<> writeRemade(const ReplayFiles& files, const GameFile& input, const GameFile& remade,
                     const std::string& lastLine)
{
    const history::Branch before = input.branch();
    const history::Branch after = remade.branch();
    const std::string change =
        fmt::format("{} orders over {} ticks became {} over {}, of which {} are refused", ordersIn(before),
                    before.end - input.record.first, ordersIn(after), after.end - remade.record.first,
                    std::ranges::count(after.orders, true, &history::Order::refused));
    std::puts(change.c_str());
    runtime::catchInterrupts();
    const Result<> replay = files.out.empty() ? Result<>() : history::writeGameFile(files.out, remade);
    const Result<> script = files.script.empty() ? Result<>() : writeScript(files.script, remade, lastLine);
    const auto both = runtime::allOf({asBadInput(replay), asBadInput(script)});
    return both ? Result<>() : Error{both.error().message};
}

/// Every branch is played again, and a scenario is judged again.
Result<> renewFile(const ReplayFiles& files, const GameFile& input)
{
    history::History::Judge judge;
    if (const auto game =
            input.record.terms.scenario.empty() ? Error{} : runtime::Game::start({.load = files.file}, {}))
        judge = game->history().judge();
    const auto renewed = history::renew(input, judge);
    if (!renewed)
        return Error{fmt::format("{}: {}", files.file, renewed.error().message)};
    if (renewed->cameOutOtherwise && sameFile(files.out, files.file))
        if (auto kept = keepReplaced(files.file); !kept)
            return kept;
    return writeRemade(files, input, renewed->file, {});
}

Result<> remakeFile(const ReplayOptions& options, Remaking remaking)
{
    if (options.out.empty() && options.script.empty())
        return Error{"name something to write: --out FILE or --script FILE"};
    const auto file = history::readGameFile(options.file);
    if (!file)
        return file.error();
    if (file->keyframes.empty())
        return Error{options.file + ": it is a save without history"};
    const bool everyBranch = remaking == Remaking::Renew && !options.out.empty();
    history::Position from = everyBranch ? history::Position{file->record.first, 0} : firstPlayable(*file);
    from.tick = options.from.value_or(from.tick);
    if (auto allowed = checkReplayOutputs(options, remaking, *file, from); !allowed)
        return allowed;
    if (everyBranch)
        return renewFile(options, *file);
    const auto remade = remake(*file, options, remaking);
    auto history = remade ? history::rerecord(remade->excerpt, remade->origin) : remade.error();
    if (!history)
        return Error{fmt::format("{}: {}", options.file, history.error().message)};

    history->setTerms(file->record.terms);
    return writeRemade(options, *file, history->toFile(history::Extent::Branch), remade->lastLine);
}

CLI::App& addCommand(CLI::App& app, Action& action, const char* name, const char* about,
                     const std::shared_ptr<ReplayOptions>& options, Remaking remaking)
{
    CLI::App& command = *app.add_subcommand(name, about);
    command.add_option("file", options->file, "A replay")->required()->type_name("FILE");
    command
        .add_option("--out", options->out,
                    remaking == Remaking::Renew ? "Writes the new replay; it may be the same file"
                                                : "Writes the new replay")
        ->type_name("FILE");
    command.add_option("--script", options->script, "Writes it as a script")->type_name("FILE");
    command.callback([&action, options, remaking] {
        action = [options, remaking] {
            const auto done = remakeFile(*options, remaking);
            return done ? ExitStatus::Done : fail(badInput(done.error()));
        };
    });
    return command;
}

} // namespace

void addReplayCommands(CLI::App& app, Action& action)
{
    const auto options = std::make_shared<ReplayOptions>();
    CLI::App& trim = addCommand(app, action, "trim", "Cuts a range out of a replay", options, Remaking::Trim);
    addTick(trim, "--from", options->from, "Its first tick");
    addTick(trim, "--to", options->to, "Its last");
    addCommand(app, action, "shrink", "Removes orders and ticks from a replay while it still fails", options,
               Remaking::Shrink)
        .add_option("--expect", options->expect, "The condition that fails; without it, an invariant does")
        ->type_name("CONDITION");
    addCommand(app, action, "renew", "Plays a replay's orders on this build, for new checkpoints or a script", options,
               Remaking::Renew)
        .alias("export");
}

} // namespace steading::cli
