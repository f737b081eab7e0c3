// What the benchmarks of `./dev bench` share. Each prints rows of docs/performance.md, measuring its baseline in the
// same run, and mostly in processor time, which other programs disturb least.
#pragma once

#include "game/worldgen/start.h"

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
World workingTown(TownSize size);
void runTicks(World& world, Ticks ticks);

/// All that a command prints.
QString outputOf(const QStringList& command);
/// The first number after `label`.
std::optional<double> figureIn(QString output, const QString& label);

void report(std::string_view what, std::string_view measured);
/// With the target, and whether `figure` meets it.
void reportAtMost(std::string_view what, double figure, double most, std::string_view unit);
void reportAtLeast(std::string_view what, double figure, double least, std::string_view unit);

void benchmarkTicks(const Options& options);
void benchmarkProfiler(const Options& options);
void benchmarkWorstCases(const Options& options);
void benchmarkStart(const Options& options);
void benchmarkRoutes(const Options& options);
void benchmarkHistory(const Options& options);
void benchmarkWindow(const Options& options);

} // namespace steading::benchmarks
