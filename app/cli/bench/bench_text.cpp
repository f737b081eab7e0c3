#include "app/cli/bench/bench_report.h"
#include "game/profile/formats/log_text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace steading::cli {
namespace {

using play::Json;
using profile::durationText;

std::string timesLine(std::string_view name, const Json& times, double unitUs = 1, std::string_view share = "")
{
    std::string line = fmt::format("{:<28}", name);
    for (const char* key : {"mean", "p50", "p95", "p99", "max"})
        line += fmt::format("{:>10}", durationText(times[key].get<double>() * unitUs));
    return share.empty() ? line + '\n' : fmt::format("{}{:>9}\n", line, share);
}

std::string phaseLines(const Json& json, const std::string& kind, const char* wholeKey, double unitUs)
{
    if (!json.contains(wholeKey))
        return {};
    std::string text = timesLine(kind, json[wholeKey], unitUs);
    const double wholeUs = json[wholeKey]["mean"].get<double>() * unitUs;
    for (const auto& [name, phase] : json["phases"].items())
        if (phase["in"] == kind)
            text +=
                timesLine("  " + name, phase, 1, fmt::format("{:.1f} %", 100 * phase["mean"].get<double>() / wholeUs));
    for (const auto& [name, phase] : json["gpu_phases"].items())
        if (phase["in"] == kind)
            text += timesLine("  GPU: " + name, phase);
    return text;
}

std::string workLines(const Json& json)
{
    const auto ticks = json["ticks_measured"].get<double>();
    std::string text = fmt::format("\n{:<28}{:>14}{:>12}\n", "work", "total", "a tick");
    for (const auto& [name, total] : json["counters"].items())
        text += fmt::format("  {:<26}{:>14}{:>12.3f}\n", name, total.get<std::int64_t>(), total.get<double>() / ticks);
    return text + fmt::format("  {:<40}{:>12.3f}\n", "allocations", json["allocations_per_tick"].get<double>());
}

std::string memoryLines(const Json& json)
{
    std::string text = fmt::format("\n{:<28}{:>10.1f} MiB at its peak\n", "memory", json["peak_rss_mb"].get<double>());
    for (const auto& [name, bytes] : json[json.contains("resident") ? "resident" : "memory"].items())
        text += fmt::format("  {:<26}{:>10.1f} MiB\n", name, bytes.get<double>() / (1 << 20));
    return text + fmt::format("A snapshot of all state takes {}, and memcpy {} for as many bytes.\n",
                              durationText(json["snapshot"]["take_us"]), durationText(json["snapshot"]["memcpy_us"]));
}

std::string changeLines(const Json& changes, std::string_view title)
{
    std::string text =
        changes.empty() ? ""
                        : fmt::format("\n{:<28}{:>10}{:>10}{:>10}{:>10}\n", title, "before", "now", "noise", "change");
    for (const Json& weighed : changes) {
        const double before = weighed["before_us"];
        const double after = weighed["after_us"];
        const char* word = !weighed["real"].get<bool>() ? "" : after > before ? "  slower" : "  faster";
        text += fmt::format("  {:<26}{:>10}{:>10}{:>10}{:>10}{}\n", weighed["name"].get<std::string>(),
                            durationText(before), durationText(after), durationText(weighed["noise_us"]),
                            before > 0 ? fmt::format("{:+.1f} %", 100 * (after / before - 1)) : "new", word);
    }
    return text;
}

std::string againstLines(const Json& against)
{
    std::string text = fmt::format("\n{} runs against the earlier profile, over ticks {} to {}. ",
                                   against["runs"].dump(), against["first_tick"].dump(), against["end_tick"].dump());
    if (!against["first_different_tick"].is_null())
        text += fmt::format("Behaviour DIFFERS: the hashes part by tick {}.\n", against["first_different_tick"].dump());
    else if (against["hashes_compared"] > 0)
        text += fmt::format("Behaviour is the same: every hash matches ({} compared).\n",
                            against["hashes_compared"].dump());
    else
        text += "They share no hash, so nothing proves that they played alike.\n";
    text += changeLines(against["tick"], "mean for a tick") + changeLines(against["frame"], "mean for a frame");
    for (const Json& counter : against["counters"])
        text += fmt::format("Work changed: {} went from {} to {} a tick.\n", counter["name"].get<std::string>(),
                            counter["before"].dump(), counter["after"].dump());
    return text;
}

} // namespace

std::string benchText(const Json& json, const std::string& frameTable)
{
    const Json& machine = json["machine"];
    std::string text =
        fmt::format("\n{} ticks measured on {}\n", json["ticks_measured"].dump(), machine["cpu"].get<std::string>());
    if (machine["gpu"].is_string())
        text += fmt::format("and drawn on {}\n", machine["gpu"].get<std::string>());
    text += fmt::format("\n{:<28}{:>10}{:>10}{:>10}{:>10}{:>10}{:>9}\n", "", "mean", "median", "p95", "p99", "worst",
                        "share");
    text += timesLine("each tick", json["tick_us"]);
    text += timesLine("update, processor time", json["update_processor_us"]);
    text += phaseLines(json, "update", "update_us", 1) + phaseLines(json, "frame", "frame_ms", 1000);
    text += workLines(json) + (frameTable.empty() ? "" : "\n") + frameTable + memoryLines(json);
    if (json.contains("explained"))
        text += explanationText(json);
    if (json.contains("against"))
        text += againstLines(json["against"]);
    for (const Json& overrun : json["overruns"])
        text += fmt::format("OVERRUN: {} is {}, over its limit of {}\n", overrun["field"].get<std::string>(),
                            overrun["value"].dump(), overrun["max"].dump());
    return text;
}

} // namespace steading::cli
