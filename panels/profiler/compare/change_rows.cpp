#include "panels/profiler/compare/change_rows.h"

#include "panels/profiler/figures.h"
#include "panels/profiler/measure_words.h"

#include <QCoreApplication>

#include <cmath>
#include <limits>

namespace steading {

using namespace profile;
using theme::Role;

namespace {

struct ChangeRows {
    Q_DECLARE_TR_FUNCTIONS(ChangeRows)
};

/// Times wander by about this share from one run to the next, and allocations a little. Counters do not wander at all.
constexpr double usualNoise = 0.05;

FigureRow changeRow(const Measure& measure, const Change& change)
{
    const double difference = change.after - change.before;
    const bool isNew = change.before <= 0 && difference > 0;
    const double share = isNew             ? std::numeric_limits<double>::infinity()
                         : difference == 0 ? 0
                                           : difference / change.before;
    const double noise = measure.kind == Measure::Kind::Counter ? 0 : usualNoise;
    const Role role = std::abs(share) <= noise ? Role::Muted : difference > 0 ? Role::Bad : Role::Good;
    const QString sign = difference > 0 ? QStringLiteral("+") : QString();
    return {measureId(measure),
            {{measureText(measure)},
             {valueText(measure, change.before), change.before},
             {valueText(measure, change.after), change.after},
             {sign + valueText(measure, difference), difference, role},
             {isNew ? ChangeRows::tr("new") : sign + shareText(share), share, role}},
            measure.kind == Measure::Kind::Phase ? measureColour(measure) : QColor()};
}

} // namespace

std::vector<FigureRow> phaseChangeRows(const TrackChanges& changes)
{
    if (changes.phases.empty()) {
        return {};
    }
    std::vector rows{changeRow({}, changes.whole)};
    if (changes.processor.before > 0 && changes.processor.after > 0) {
        rows.push_back(changeRow({Measure::Kind::Processor}, changes.processor));
    }
    for (const Change& phase : changes.phases) {
        rows.push_back(changeRow({Measure::Kind::Phase, phase.name}, phase));
    }
    for (const Change& phase : changes.gpuPhases) {
        rows.push_back(changeRow({Measure::Kind::GpuPhase, phase.name}, phase));
    }
    return rows;
}

std::vector<FigureRow> counterChangeRows(const TrackChanges& changes)
{
    if (changes.phases.empty()) {
        return {};
    }
    std::vector<FigureRow> rows;
    rows.reserve(changes.counters.size());
    for (const Change& counter : changes.counters) {
        rows.push_back(changeRow({Measure::Kind::Counter, counter.name}, counter));
    }
    rows.push_back(changeRow({Measure::Kind::Allocations}, changes.allocations));
    return rows;
}

} // namespace steading
