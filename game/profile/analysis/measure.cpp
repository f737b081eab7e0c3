#include "game/profile/analysis/measure.h"

#include "game/profile/analysis/statistics.h"

#include <algorithm>

namespace steading::profile {
namespace {

template <typename Value>
std::vector<float> valuesNamed(const std::vector<Column<Value>>& columns, const std::string& name, IterationRange range)
{
    const auto column = std::ranges::find(columns, name, &Column<Value>::name);
    return column != columns.end() ? valuesIn(*column, range) : std::vector<float>(range.size());
}

template <typename Value>
std::vector<float> fieldIn(const Track& track, Value Iteration::* field, IterationRange range)
{
    std::vector<float> values;
    values.reserve(range.size());
    for (std::size_t index = range.first; index < range.last; ++index) {
        values.push_back(static_cast<float>(track.iterations[index].*field));
    }
    return values;
}

} // namespace

std::vector<Measure> measuresOf(const Track& track)
{
    std::vector<Measure> measures{{Measure::Kind::Whole}, {Measure::Kind::Processor}};
    const auto addEach = [&](Measure::Kind kind, const auto& columns) {
        for (const auto& column : columns) {
            measures.push_back({kind, column.name});
        }
    };
    addEach(Measure::Kind::Phase, track.phases);
    addEach(Measure::Kind::GpuPhase, track.gpuPhases);
    measures.push_back({Measure::Kind::Allocations});
    addEach(Measure::Kind::Counter, track.counters);
    return measures;
}

std::vector<float> valuesIn(const Track& track, const Measure& measure, IterationRange range)
{
    switch (measure.kind) {
    case Measure::Kind::Processor:
        return fieldIn(track, &Iteration::processorUs, range);
    case Measure::Kind::Phase:
        return valuesNamed(track.phases, measure.name, range);
    case Measure::Kind::GpuPhase:
        return valuesNamed(track.gpuPhases, measure.name, range);
    case Measure::Kind::Allocations:
        return fieldIn(track, &Iteration::allocations, range);
    case Measure::Kind::Counter:
        return valuesNamed(track.counters, measure.name, range);
    case Measure::Kind::Whole:
        break;
    }
    return busyTimesIn(track, range);
}

} // namespace steading::profile
