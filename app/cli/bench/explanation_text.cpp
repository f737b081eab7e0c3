#include "app/cli/bench/bench_report.h"
#include "game/profile/formats/log_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <ranges>

namespace steading::cli {
namespace {

using play::Json;
using profile::durationText;

constexpr std::size_t entitiesPrinted = 10;
constexpr std::size_t functionsPrinted = 20;

/// The three greatest, as "4210 gates searched, 96 cells searched".
std::string countsText(const Json& counters)
{
    std::vector<std::pair<std::int64_t, std::string>> counts;
    for (const auto& [name, count] : counters.items())
        counts.emplace_back(count.get<std::int64_t>(), name);
    std::ranges::sort(counts, std::greater());
    std::vector<std::string> parts;
    for (const auto& [count, name] : counts | std::views::take(3))
        parts.push_back(fmt::format("{} {}", count, name));
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string updateLines(const Json& updates)
{
    std::string text =
        fmt::format("\n{:<20}{:>10}{:>11}{:>10}  work\n", "updates run again", "wall", "processor", "again");
    for (const Json& update : updates)
        text += fmt::format("  tick {:<13}{:>10}{:>11}{:>10}  {}{}\n", update["tick"].dump(),
                            durationText(update["wall_us"]), durationText(update["processor_us"]),
                            durationText(update["again_us"]), countsText(update["counters"]),
                            update["same_work"] ? "" : " (differed when run again)");
    return text;
}

std::string entityLines(const Json& entities)
{
    std::string text = "\ncostliest, by exact work\n";
    for (const Json& entity : entities | std::views::take(entitiesPrinted)) {
        text += fmt::format("  tick {:<10}{:<17}{:<18}{}\n", entity["tick"].dump(), entity["entity"].get<std::string>(),
                            entity["job"].get<std::string>(), countsText(entity["counters"]));
        for (const Json& call : entity["calls"] | std::views::take(1)) {
            text += fmt::format("{:17}{}", "", call["zone"].get<std::string>());
            for (const auto& [name, value] : call["arguments"].items())
                text += fmt::format(" {} {}", name, value.dump());
            text += fmt::format(": {}\n", countsText(call["counters"]));
        }
    }
    return text;
}

std::string functionLines(const Json& functions, const Json& samples)
{
    double whole = 0;
    for (const Json& function : functions)
        whole += function["self"].get<double>();
    std::string text = fmt::format("\n{:>8}{:>8}  functions, from {} samples\n", "self", "total", samples.dump());
    for (const Json& function : functions | std::views::take(functionsPrinted))
        text +=
            fmt::format("{:>6.1f} %{:>6.1f} %  {:<44} {}{}\n", 100 * function["self"].get<double>() / whole,
                        100 * function["total"].get<double>() / whole, function["name"].get<std::string>(),
                        function["file"].get<std::string>(), function["line"] > 0 ? ":" + function["line"].dump() : "");
    return text;
}

} // namespace

std::string explanationText(const Json& json)
{
    return updateLines(json["explained"]) + entityLines(json["costliest"]) +
           functionLines(json["functions"], json["samples"]);
}

} // namespace steading::cli
