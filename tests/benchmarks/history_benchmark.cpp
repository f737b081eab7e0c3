#include "game/history/history.h"
#include "game/history/state_reader.h"
#include "game/play/options.h"
#include "game/profile/machine.h"
#include "tests/benchmarks/benchmark.h"

#include <QTemporaryDir>
#include <fmt/format.h>

#include <cmath>
#include <cstring>

namespace steading::benchmarks {
namespace {

constexpr double mebibyte = 1 << 20;

void reportSnapshot(Scoreboard& board, const history::History& played)
{
    const State& state = played.world().state;
    const std::size_t bytes = reflect::bytesOf(history::stateValue(state));
    State copy = state;
    const std::vector<char> from(bytes, 1);
    std::vector<char> to(bytes);
    auto* volatile copyBytes = &std::memcpy;
    board.atMost("snapshot: size", static_cast<double>(bytes) / mebibyte, 4, " MiB");
    board.atMost("snapshot: time against memcpy",
                 leastTimeOf(50, [&] { copy = state; }) /
                     leastTimeOf(50, [&] { copyBytes(to.data(), from.data(), bytes); }),
                 2, "x");

    const QTemporaryDir folder;
    const std::string file = folder.filePath("town.steading").toStdString();
    const bool saved = static_cast<bool>(history::writeGameFile(file, played.toFile(history::Extent::Present)));
    board.atMost("save without history",
                 saved ? static_cast<double>(std::filesystem::file_size(file)) / 1e6 : std::nan(""), 2, " MB");
}

/// The target is that of thirty years.
void reportSave(Scoreboard& board, const history::History& played, int years)
{
    const QTemporaryDir folder;
    const std::string file = folder.filePath("town.steading").toStdString();
    bool saved = false;
    const double writingUs = timeOf(
        [&] { saved = static_cast<bool>(history::writeGameFile(file, played.toFile(history::Extent::AllBranches))); });
    board.atMost(fmt::format("save with {} years of history", years),
                 saved ? static_cast<double>(std::filesystem::file_size(file)) / 1e6 : std::nan(""),
                 15.0 * std::max(years, 30) / 30, " MB");
    board.report("save with history: packing it and reading it back", writingUs / 1000, " ms");
}

/// The most ticks that a seek to anywhere from `from` on has to run.
Ticks widestGap(const history::History& played, Tick from)
{
    std::vector<Tick> ticks = played.keyframes().ticksOn(played.branch());
    ticks.push_back(played.branch().end);
    Ticks widest = 0;
    for (std::size_t later = 1; later < ticks.size(); ++later)
        if (ticks[later] > from)
            widest = std::max(widest, ticks[later] - ticks[later - 1] - 1);
    return widest;
}

} // namespace

void benchmarkHistory(const Options& options, Scoreboard& board)
{
    history::History played(workingTown(TownSize::Large), std::size_t{play::defaultHistoryMegabytes} << 20U);
    const auto play = [&](Ticks ticks) {
        for (; ticks > 0; --ticks)
            played.runTick();
    };
    play(ticksPerMonth);
    reportSnapshot(board, played);
    const Ticks half = options.years * ticksPerYear / 2;
    play(half - ticksPerMonth);
    const auto halfWayBytes = static_cast<double>(profile::peakResidentBytes());
    play(half - ticksPerMonth);
    const double tickUs = timeOf([&] { play(ticksPerMonth); }) / ticksPerMonth;
    board.report(fmt::format("memory: peak half-way through {} years", options.years), halfWayBytes / mebibyte, " MiB");
    board.report("memory: peak at their end", static_cast<double>(profile::peakResidentBytes()) / mebibyte, " MiB");

    reportSave(board, played, static_cast<int>(options.years));

    const Tick end = played.now();
    board.atMost("seek: most ticks to run, within the last month",
                 static_cast<double>(widestGap(played, end - ticksPerMonth)), 1200, "");
    board.atMost(fmt::format("seek: most ticks to run, within {} years", options.years),
                 static_cast<double>(widestGap(played, {})), 3 * ticksPerMonth, "");

    // Each of these is a restore alone, to the keyframe before the last.
    Tick keyframe = Tick::of(end.value / history::nearKeyframeSpacing * history::nearKeyframeSpacing);
    const double restoreUs =
        leastTimeOf(10, [&] { std::ignore = played.seek(keyframe = keyframe - history::nearKeyframeSpacing); });
    board.atMost("seek: a nearby restore, in ticks' time", restoreUs / tickUs, 100, "");
    const double stepUs =
        leastTimeOf(10, [&] { std::ignore = played.seek((keyframe = keyframe - history::nearKeyframeSpacing) - 1); });
    board.atMost("seek: the longest step back less its restore, in ticks' time", (stepUs - restoreUs) / tickUs, 120,
                 "");
}

} // namespace steading::benchmarks
