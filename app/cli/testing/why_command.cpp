#include "app/cli/progress.h"
#include "app/cli/testing/testing_commands.h"
#include "app/cli/typed_options.h"
#include "game/analysis/why/last_change.h"
#include "game/analysis/why/write_stack.h"
#include "game/base/enum_keys.h"
#include "game/platform/interrupt.h"
#include "game/play/game.h"
#include "game/play/summary.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <ranges>

namespace steading::cli {
namespace {

using analysis::FieldChange;
using analysis::FieldWrite;
using FieldText = std::optional<std::string>;

constexpr std::size_t changesWithCalls = 20;
constexpr std::size_t callsPrinted = 4;

struct WhyOptions {
    std::string file;
    std::string path;
    std::optional<Tick> at;
    std::size_t count = 1;
    bool json = false;
};

/// As `inspect` gives it.
play::Json jsonOfValue(const FieldText& text, const reflect::Type& type)
{
    if (!text)
        return nullptr;
    if (type.shape == reflect::Shape::Flag)
        return *text == "true";
    const auto number = type.isScalar() ? numberFrom<std::int64_t>(*text) : std::nullopt;
    return number ? play::Json(*number) : play::Json(*text);
}

play::Json jsonOfWriter(const FieldWrite& write)
{
    play::Json json{{"phase", write.phase()}, {"zones", write.zones}, {"actor", write.actor}, {"job", write.job}};
    json["calls"] = play::Json::array();
    for (const analysis::CallSite& call : write.calls)
        json["calls"].push_back({{"function", call.function}, {"file", call.file}, {"line", call.line}});
    if (const auto& order = write.order)
        json["order"] = {{"index", order->index},
                         {"order", order->line},
                         {"author", enumKey(order->author)},
                         {"player", order->player.value}};
    return json;
}

play::Json jsonOfChange(const FieldChange& change, const reflect::Type& type)
{
    play::Json json{{"tick", change.tick.value},
                    {"before", jsonOfValue(change.before, type)},
                    {"after", jsonOfValue(change.after, type)}};
    json.update(jsonOfWriter(change.lastWrite()));
    json["writes"] = json["fields"] = play::Json::array();
    for (const FieldWrite& write : change.writes) {
        json["writes"].push_back(
            {{"before", jsonOfValue(write.before, type)}, {"after", jsonOfValue(write.after, type)}});
        json["writes"].back().update(jsonOfWriter(write));
    }
    for (const reflect::Difference& field : change.fields)
        json["fields"].push_back({{"path", field.path}, {"before", field.a}, {"after", field.b}});
    return json;
}

void printChangesAsJson(const analysis::WhyQuestion& question, const std::vector<FieldChange>& changes)
{
    play::Json json{{"path", question.probe.path()}, {"tick", nullptr}};
    if (!changes.empty())
        json.update(jsonOfChange(changes.front(), question.probe.type()));
    json["changes"] = play::Json::array();
    for (const FieldChange& change : changes)
        json["changes"].push_back(jsonOfChange(change, question.probe.type()));
    json["earliest"] = question.earliest().value;
    play::printJson(json);
}

std::string wordsOfWriter(const FieldWrite& write)
{
    if (write.order)
        return fmt::format("the {}'s order '{}'", enumKey(write.order->author), write.order->line);
    const std::string job = write.job.empty() ? "" : ", job " + write.job;
    return fmt::format("{}{}, in phase {}", write.actor, job, fmt::join(write.zones, " > "));
}

std::string wordsOfStep(const FieldText& before, const FieldText& after)
{
    return fmt::format("{} -> {}", before.value_or("(not there)"), after.value_or("(not there)"));
}

void printChange(const FieldChange& change)
{
    // The text in brief of a large value may stay the same.
    const bool isLarge = !change.fields.empty();
    const std::string values = isLarge ? "changed" : wordsOfStep(change.before, change.after);
    fmt::print("tick {}: {}, by {}\n", change.tick.value, values, wordsOfWriter(change.lastWrite()));
    for (const analysis::CallSite& call : change.lastWrite().calls | std::views::take(callsPrinted))
        fmt::print("  in {}, {}:{}\n", call.function, call.file, call.line);
    for (const reflect::Difference& field : change.fields)
        fmt::print("  {}: {}\n", field.path, wordsOfStep(field.a, field.b));
    if (change.writes.size() > 1)
        for (const FieldWrite& write : change.writes)
            fmt::print("  {}, by {}\n", isLarge ? "written" : wordsOfStep(write.before, write.after),
                       wordsOfWriter(write));
}

void printChanges(const WhyOptions& options, const analysis::WhyQuestion& question,
                  const std::vector<FieldChange>& changes, const World& world)
{
    std::ranges::for_each(changes, printChange);
    if (changes.size() == options.count || interrupted())
        return;
    const FieldText value = changes.empty() ? question.probe.textIn(world.state) : changes.back().before;
    fmt::print("{}{} {} from tick {}, where the history that can be played begins\n",
               changes.empty() ? "" : "before that, ", options.path, value ? "was " + *value : "was not there",
               question.earliest().value);
}

Result<> explainField(const WhyOptions& options)
{
    const auto game = play::Game::start({.load = options.file, .at = options.at}, {});
    if (!game)
        return game.error();
    for (const Message& warning : game->warnings())
        fmt::print(stderr, "steading: {}\n", warning.english());
    const auto question = analysis::whyQuestion(game->history(), options.path, game->history().position());
    if (!question)
        return Error{"%1: %2", options.file, question.error()};
    catchInterrupts();
    Progress progress(0, "ticks searched");
    auto changes = analysis::findLastChanges(*question, options.count, progress.stopToken(),
                                             [&](Ticks done, Ticks total) { progress.show(done, total); });
    progress.clear();
    if (!changes)
        return Error{"%1: %2", options.file, changes.error()};
    for (FieldChange& change : *changes | std::views::take(interrupted() ? 0 : changesWithCalls))
        if (auto calls = stackOfWrite(change.again, question->probe, change.lastWrite()))
            change.writes.back().calls = *std::move(calls);
    if (interrupted())
        fail({ExitStatus::CheckFailed, Message{"interrupted; there may be more changes"}});
    if (options.json)
        printChangesAsJson(*question, *changes);
    else
        printChanges(options, *question, *changes, game->world());
    return {};
}

} // namespace

void addWhyCommand(CLI::App& app, Action& action)
{
    constexpr std::uint64_t mostChanges = 1000;
    CLI::App& command = *app.add_subcommand("why", "Finds when a field last changed, and who changed it");
    const auto options = std::make_shared<WhyOptions>();
    command.add_option("file", options->file, "A replay, or a save with history")->required()->type_name("FILE");
    command.add_option("--path", options->path, "The field, such as buildings[0].stock.log")
        ->required()
        ->type_name("PATH");
    addTick(command, "--at", options->at, "Looks back from the start of this tick (where the file was left)");
    addWholeNumber(command, "--count", 1, mostChanges, "Lists so many changes, the latest first (1)",
                   [options](std::uint64_t count) { options->count = count; });
    addJsonFlag(command, options->json);
    command.callback([&action, options] {
        action = [options] {
            const auto done = explainField(*options);
            return done ? ExitStatus::Done : fail(badInput(done.error()));
        };
    });
}

} // namespace steading::cli
