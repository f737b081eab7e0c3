#include "game/analysis/hunt/seed_script.h"

#include "game/analysis/shrinking/run_script.h"
#include "game/base/fields.h"
#include "game/base/text.h"
#include "game/play/shell_words.h"
#include "game/play/start_options.h"
#include "game/script/words.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::analysis {
namespace {

bool seedFoundsTheTown(const HuntPlan& plan)
{
    return plan.start.load.empty() && plan.start.scenario.empty();
}

/// Unlike those of an exported script they name the mod, since a find must fail as it stands.
std::string argumentsOfSeed(const HuntPlan& plan, std::uint64_t seed)
{
    const protocol::StartOptions& options = plan.start;
    std::string arguments = options.load.empty() ? play::startArguments(options, {.seed = seed})
                                                 : "--load " + play::shellWord(options.load);
    if (options.at)
        arguments += fmt::format(" --at {}", options.at->value);
    if (!options.rulesFolder.empty())
        arguments += " --rules " + play::shellWord(options.rulesFolder);
    return arguments + (options.updateRules ? " --update-rules" : "") + (options.noRewind ? " --no-rewind" : "");
}

std::string luckOfSeed(std::uint64_t seed)
{
    std::string lines;
    std::uint64_t stream = 0;
    boost::mp11::mp_for_each<FieldsOf<RandomStreams>>([&](auto field) {
        // `set` takes no number beyond 63 bits.
        lines +=
            fmt::format("set random.{}.position {}\n", field.name, RandomStream::of(seed, stream++).position >> 1U);
    });
    return lines;
}

} // namespace

Result<> checkPlan(const HuntPlan& plan)
{
    constexpr std::array<std::string_view, 6> unfit{"seek", "load", "save", "record", "screenshot", "quit"};
    for (const script::ScriptLine& line : plan.setup.lines) {
        const bool tried = lowerCase(line.words.front()) == "try" && line.words.size() > 1;
        if (const std::string& verb = line.words[tried ? 1 : 0]; std::ranges::count(unfit, lowerCase(verb)) > 0)
            return Error{script::atLine(plan.setup.name, line.number,
                                        Message{"a hunt's script sets each town up, and cannot '%1'", verb})};
    }
    if (!canFound(argumentsOfSeed(plan, 0)))
        return Error{"the start cannot be written on the first line of a script"};
    return {};
}

protocol::StartOptions startOfSeed(const HuntPlan& plan, std::uint64_t seed)
{
    protocol::StartOptions start = plan.start;
    if (seedFoundsTheTown(plan))
        start.seed = seed;
    return start;
}

std::string preludeOf(const HuntPlan& plan, std::uint64_t seed)
{
    return (seedFoundsTheTown(plan) ? "" : luckOfSeed(seed)) + (plan.check ? "check on\n" : "") +
           (plan.steward && !plan.setup.lines.empty() ? "steward on\n" : "");
}

std::string openingOf(const HuntPlan& plan, const SeedResult& find)
{
    std::string found = fmt::format("# Seed {}: {}", find.seed, find.message);
    std::ranges::replace_if(found, isControlCharacter, ' ');
    std::string text = fmt::format("{}{}\n{}\n{}", scriptStartLine, argumentsOfSeed(plan, find.seed), found,
                                   preludeOf(plan, find.seed));
    for (const script::ScriptLine& line : plan.setup.lines)
        for (const std::string& word : line.words)
            text += script::scriptWord(word) + (&word == &line.words.back() ? '\n' : ' ');
    return text;
}

} // namespace steading::analysis
