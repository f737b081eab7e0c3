// What `steading bench` prints. The JSON is the report; limits are read from it, and the tables are made from it.
#pragma once

#include "game/play/summary.h"
#include "game/profile/analysis/budget.h"
#include "game/profile/analysis/comparison.h"

namespace steading::cli {

class MeasuredRun;

/// Adds the fields that docs/profiling.md lists, but for `overruns` and `against`.
void addMeasurements(play::Json& json, const MeasuredRun& run, const World& world);

/// From comparisons of one earlier profile with each of several runs.
play::Json againstJson(const std::vector<profile::Comparison>& runs, const profile::Machine& earlier);

/// Fails on a field that the JSON lacks. A budget may serve several benchmarks, so with `lenient` a phase, counter or
/// figure of drawing that this run did not produce is only warned about.
Result<play::Json> overrunsOf(const play::Json& json, const profile::Budget& limits, bool lenient);

/// Of the fields that `--explain` adds.
std::string explanationText(const play::Json& json);

std::string benchText(const play::Json& json, const std::string& frameTable);

} // namespace steading::cli
