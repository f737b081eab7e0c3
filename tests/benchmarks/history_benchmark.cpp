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
constexpr std::size_t defaultBudget = std::size_t{play::defaultHistoryMegabytes} << 20U;

void playOn(history::History& played, Ticks ticks)
{
    for (; ticks > 0; --ticks)
        played.runTick();
}

/// A keyframe that follows another by the usual spacing.
void reportSnapshot(Scoreboard& board, history::History& played)
{
    const State& state = played.world().state;
    const history::Keyframe earlier = history::Keyframe::of({}, state);
    playOn(played, history::nearKeyframeSpacing);
    const std::size_t bytes = reflect::bytesOf(history::stateValue(state));
    const std::vector<char> from(bytes, 1);
    std::vector<char> to(bytes);
    auto* volatile copyBytes = &std::memcpy;
    history::Keyframe taken;
    const double takingUs = leastTimeOf(50, [&] { taken = history::Keyframe::of({}, state, {}, &earlier); });
    board.atMost("snapshot: the whole state", static_cast<double>(bytes) / mebibyte, 4, " MiB");
    board.report("snapshot: what it adds to the one before",
                 static_cast<double>(reflect::bytesBeyond(*taken.snapshot, *earlier.snapshot)) / mebibyte, " MiB");
    board.atMost("snapshot: time against memcpy",
                 takingUs / leastTimeOf(50, [&] { copyBytes(to.data(), from.data(), bytes); }), 2, "x");

    const QTemporaryDir folder;
    const std::string file = folder.filePath("town.steading").toStdString();
    const bool saved = static_cast<bool>(history::writeGameFile(file, played.toFile(history::Extent::Present)));
    board.atMost("save without history",
                 saved ? static_cast<double>(std::filesystem::file_size(file)) / 1e6 : std::nan(""), 2, " MB");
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
    if (auto read = history::readGameFile(file))
        board.report("seek: most ticks to run, after loading that save",
                     static_cast<double>(widestGap({*std::move(read), defaultBudget}, {})), "");
}

/// Seeks to the last tick of a month, which is the farthest from any keyframe, in each month of the year and all over
/// the history. Each is timed against playing the same month with no history, since a tick's cost moves with the town.
void reportLongSeeks(Scoreboard& board, history::History& played, int years)
{
    const Tick end = played.now();
    double longest = 0;
    double longestUs = 0;
    double longestRestoreUs = 0;
    for (int month = 0; month < monthsPerYear; ++month) {
        const Ticks year = month * years / monthsPerYear;
        const Tick target = Tick::of((year * ticksPerYear) + ((month + 2) * ticksPerMonth) - 1);
        const Tick monthBegins = target - (ticksPerMonth - 1);
        auto plain = history::Playback::open(played.excerptFrom(monthBegins));
        plain->runTo(monthBegins);
        const double tickUs = timeOf([&] { plain->runTo(target); }) / static_cast<double>(target - monthBegins);
        const double restoreUs = timeOf([&] { std::ignore = played.beginSeek(played.branch().startOf(target)); });
        const double seekUs = restoreUs + timeOf([&] { played.continueSeek(lastTick.value); });
        longest = std::max(longest, seekUs / tickUs);
        longestUs = std::max(longestUs, seekUs);
        longestRestoreUs = std::max(longestRestoreUs, restoreUs);
        std::ignore = played.seek(end);
    }
    board.atMost(fmt::format("seek: the longest within {} years, in ticks' time", years), longest, 30'000, "");
    board.report("seek: the longest", longestUs / 1000, " ms");
    board.report("seek: the longest unpacking and restoring", longestRestoreUs / 1000, " ms");
}

void reportStepsBack(Scoreboard& board, history::History& played, double tickUs)
{
    // Each of these is a restore alone, to the keyframe before the last.
    Tick keyframe = Tick::of(played.now().value / history::nearKeyframeSpacing * history::nearKeyframeSpacing);
    const double restoreUs =
        leastTimeOf(10, [&] { std::ignore = played.seek(keyframe = keyframe - history::nearKeyframeSpacing); });
    board.atMost("seek: a nearby restore, in ticks' time", restoreUs / tickUs, 100, "");
    const double stepUs =
        leastTimeOf(10, [&] { std::ignore = played.seek((keyframe = keyframe - history::nearKeyframeSpacing) - 1); });
    board.atMost("seek: the longest step back less its restore, in ticks' time", (stepUs - restoreUs) / tickUs, 120,
                 "");
    std::ignore = played.seek(played.branch().end);
}

} // namespace

void benchmarkHistory(const Options& options, Scoreboard& board)
{
    // Nobody prepares it for hardships, and the history of a town that has died costs little.
    history::History played(workingTown(TownSize::Large, gentlestPressure), defaultBudget);
    const Tick end = played.now() + options.years * ticksPerYear;
    playOn(played, ticksPerMonth);
    reportSnapshot(board, played);
    playOn(played, end - played.now() - options.years * ticksPerYear / 2);
    const auto halfWayBytes = static_cast<double>(profile::peakResidentBytes());
    playOn(played, end - played.now() - ticksPerMonth);
    const double tickUs = timeOf([&] { playOn(played, ticksPerMonth); }) / ticksPerMonth;
    board.atLeast(fmt::format("people after {} years", options.years),
                  static_cast<double>(played.world().state.citizens.size()), 900, "");
    board.report("memory: peak half-way through them", halfWayBytes / mebibyte, " MiB");
    board.report("memory: peak at their end", static_cast<double>(profile::peakResidentBytes()) / mebibyte, " MiB");
    board.report("memory: keyframes under the budget", static_cast<double>(played.keyframes().bytes()) / mebibyte,
                 " MiB");

    reportSave(board, played, options.years);

    board.atMost("seek: most ticks to run, within the last month",
                 static_cast<double>(widestGap(played, end - ticksPerMonth)), 1200, "");
    board.atMost(fmt::format("seek: most ticks to run, within {} years", options.years),
                 static_cast<double>(widestGap(played, {})), ticksPerMonth, "");
    reportStepsBack(board, played, tickUs);
    reportLongSeeks(board, played, options.years);
}

} // namespace steading::benchmarks
