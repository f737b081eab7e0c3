#include "app/cli/progress.h"
#include "app/cli/testing/testing_commands.h"
#include "app/cli/typed_options.h"
#include "game/analysis/odds/odds.h"
#include "game/platform/interrupt.h"
#include "game/play/summary.h"
#include "game/script/script.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace steading::cli {
namespace {

struct OddsOptions {
    std::string file;
    std::string of;
    Ticks within = ticksPerYear;
    Ticks every = 3 * ticksPerMonth;
    std::uint32_t runs = 16;
    std::optional<Tick> from;
    std::optional<Tick> to;
    bool steward = false;
    unsigned jobs = 0;
    bool json = false;
};

void printOddsLine(const analysis::OddsPoint& point)
{
    constexpr std::uint32_t barLength = 20;
    const auto filled = static_cast<std::size_t>(std::uint64_t{point.hits} * barLength / point.runs);
    fmt::print("tick {:>9}  year {:>2}, month {:>2}  {:#<{}}{:.<{}}  {:3.0f} %  {} of {}\n", point.tick.value,
               yearOf(point.tick), monthOf(point.tick), "", filled, "", barLength - filled, point.chance() * 100,
               point.hits, point.runs);
    std::fflush(stdout);
}

void printOddsAsJson(const analysis::OddsQuestion& question, const std::vector<analysis::OddsPoint>& points)
{
    play::Json rows = play::Json::array();
    for (const analysis::OddsPoint& point : points)
        rows.push_back({{"tick", point.tick.value}, {"chance", point.chance()}, {"hits", point.hits}});
    play::printJson({{"of", question.of.text()}, {"within", question.within}, {"runs", question.runs}, {"odds", rows}});
}

Result<analysis::OddsQuestion> oddsQuestionOf(const OddsOptions& options, const history::History& history)
{
    auto condition = conditions::Condition::compile(options.of, *history.world().rules);
    if (!condition)
        return Error{"--of: %1", condition.error()};
    const history::TickRange playable = history.playable();
    const Tick from = options.from.value_or(playable.from);
    const Tick to = options.to.value_or(playable.to);
    if (from < playable.from || from > to || to > playable.to)
        return Error{"%1: %2", options.file,
                     Message{"ticks %1 to %2 are not a range of its history, which runs from %3 to %4", from.value,
                             to.value, playable.from.value, playable.to.value}};
    return analysis::OddsQuestion{*std::move(condition), options.within, options.every, options.runs, from, to,
                                  options.steward,       options.jobs};
}

Result<> findOdds(const OddsOptions& options)
{
    const auto game = play::Game::start({.load = options.file}, {});
    const auto question = game ? oddsQuestionOf(options, game->history()) : game.error();
    if (!question)
        return question.error();
    for (const Message& warning : game->warnings())
        fmt::print(stderr, "steading: {}\n", warning.english());
    catchInterrupts();
    Progress progress(0, "runs");
    const auto onPoint = [&](const analysis::OddsPoint& point) {
        progress.clear();
        if (!options.json)
            printOddsLine(point);
    };
    const auto points =
        analysis::odds(game->history().excerptFrom(question->from), game->backdrop(), *question, progress.stopToken(),
                       {onPoint, [&](std::int64_t done, std::int64_t runs) { progress.show(done, runs); }});
    progress.clear();
    if (!points)
        return Error{"%1: %2", options.file, points.error()};
    if (interrupted())
        fail({ExitStatus::CheckFailed, Message{"interrupted; the later moments are missing"}});
    if (options.json)
        printOddsAsJson(*question, *points);
    return {};
}

/// Ticks, or as in a script with a unit: "18 months".
void addLength(CLI::App& command, const std::string& name, Ticks least, Ticks& length, const std::string& about)
{
    const auto read = [name, least, &length](const std::string& words) {
        const Result<Ticks> ticks = script::parseLength(words);
        if (!ticks || *ticks < least)
            throw CLI::ValidationError(name, ticks ? "it must be at least one tick" : ticks.error().english());
        length = *ticks;
    };
    command.add_option_function<std::string>(name, read, about)->type_name("TICKS");
}

} // namespace

void addOddsCommand(CLI::App& app, Action& action)
{
    CLI::App& command =
        *app.add_subcommand("odds", "Says how likely something was to happen, from moments of a replay");
    const auto options = std::make_shared<OddsOptions>();
    command.add_option("file", options->file, "A replay or a save")->required()->type_name("FILE");
    command.add_option("--of", options->of, "What may come to hold")->required()->type_name("CONDITION");
    addLength(command, "--within", 0, options->within, "How long each run is, in ticks or as '18 months' (1 year)");
    addLength(command, "--every", 1, options->every, "The time between two moments (3 months)");
    addWholeNumber(command, "--runs", 1, 1'000'000, "From each moment, each under other luck (16)",
                   [options](std::uint64_t runs) { options->runs = static_cast<std::uint32_t>(runs); });
    addTick(command, "--from", options->from, "The first moment (the history's first tick)");
    addTick(command, "--to", options->to, "No moment lies after this tick (the history's last)");
    command.add_flag("--steward", options->steward, "The automatic player gives orders in each run");
    addWholeNumber(command, "--jobs", 1, 1024, "Runs to play at once (every core)",
                   [options](std::uint64_t jobs) { options->jobs = static_cast<unsigned>(jobs); });
    addJsonFlag(command, options->json);
    command.callback([&action, options] {
        action = [options] {
            const auto done = findOdds(*options);
            return done ? ExitStatus::Done : fail(badInput(done.error()));
        };
    });
}

} // namespace steading::cli
