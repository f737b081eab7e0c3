// What the benchmarks of `./dev bench` share. Each prints rows of docs/performance.md, measuring its baseline in the
// same run, and mostly in processor time, which other programs disturb least.
#pragma once

#include "game/worldgen/start.h"
#include "tests/benchmarks/scoreboard.h"

#include <QStringList>

#include <functional>
#include <string>

namespace steading::benchmarks {

struct Options {
    std::string program; ///< The game, for what only a whole process shows.
    std::string gridsFolder;
    int years = 2;
};

/// Processor time of this thread, in microseconds.
double timeOf(const std::function<void()>& work);
/// The least of several tries.
double leastTimeOf(int tries, const std::function<void()>& work);

/// A ready-made town that has been at work for a month.
World workingTown(TownSize size, const std::string& pressure = usualPressure);
void runTicks(World& world, Ticks ticks);

/// All that a command prints, or nothing if it fails, which is then shown on standard error.
QString outputOf(const QStringList& command);
/// The first number after `label`, or NaN.
double figureIn(QString output, const QString& label);

void benchmarkTicks(const Options& options, Scoreboard& board);
void benchmarkScale(const Options& options, Scoreboard& board);
void benchmarkProfiler(const Options& options, Scoreboard& board);
void benchmarkWorstCases(const Options& options, Scoreboard& board);
void benchmarkStart(const Options& options, Scoreboard& board);
void benchmarkRoutes(const Options& options, Scoreboard& board);
void benchmarkHistory(const Options& options, Scoreboard& board);
void benchmarkLists(const Options& options, Scoreboard& board);
void benchmarkWindow(const Options& options, Scoreboard& board);

} // namespace steading::benchmarks
