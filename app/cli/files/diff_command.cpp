#include "app/cli/files/file_commands.h"
#include "game/history/replays/divergence.h"
#include "game/play/summary.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace steading::cli {
namespace {

void printDivergenceAsJson(const history::Divergence& divergence, bool truncated)
{
    play::Json json{{"tick", nullptr}, {"differences", play::Json::array()}, {"truncated", truncated}};
    if (divergence.tick)
        json["tick"] = divergence.tick->value;
    for (const auto& [path, a, b] : divergence.differences)
        json["differences"].push_back({{"path", path}, {"a", a}, {"b", b}});
    play::printJson(json);
}

void printAsText(const history::Divergence& divergence, bool truncated)
{
    if (divergence.differences.empty())
        fmt::print("They do not differ.\n");
    if (divergence.tick)
        fmt::print("They first differ at the start of tick {}.\n", divergence.tick->value);
    for (const auto& [path, a, b] : divergence.differences)
        fmt::print("{}: {} -> {}\n", path, a, b);
    if (truncated)
        fmt::print("There are more; --limit N lists them.\n");
}

} // namespace

ExitStatus diffFiles(const DiffOptions& options)
{
    const auto a = history::readGameFile(options.a);
    if (!a)
        return fail(badInput(a.error()));
    const auto b = history::readGameFile(options.b);
    if (!b)
        return fail(badInput(b.error()));
    auto divergence = history::findDivergence(*a, *b, options.limit + 1);
    if (!divergence)
        return fail(badInput(divergence.error()));

    const bool truncated = divergence->differences.size() > options.limit;
    if (truncated)
        divergence->differences.pop_back();
    (options.json ? printDivergenceAsJson : printAsText)(*divergence, truncated);
    return divergence->differences.empty() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

} // namespace steading::cli
