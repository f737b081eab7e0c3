#include "panels/profiler/phases/phase_rows.h"

#include "game/profile/analysis/statistics.h"
#include "panels/profiler/figures.h"
#include "panels/profiler/phase_colour.h"
#include "panels/words/text.h"

#include <QCoreApplication>

namespace steading {

using namespace profile;

namespace {

struct PhaseRows {
    Q_DECLARE_TR_FUNCTIONS(PhaseRows)
};

template <class Value>
IterationSample::Values valuesOf(const std::vector<profile::Column<Value>>& columns, IterationRange range)
{
    IterationSample::Values values;
    for (const profile::Column<Value>& column : columns) {
        values.emplace_back(column.name, valuesIn(column, range));
    }
    return values;
}

/// Marks a figure that is over its limit, by sign as well as colour.
TableFigure markedIfOver(TableFigure figure, std::optional<double> limit)
{
    if (limit && figure.value > *limit) {
        figure.text.prepend(QStringLiteral("▲ "));
        figure.role = theme::Role::Bad;
    }
    return figure;
}

/// `field` is the row's name in a budget, whose limits are in units of `unitUs`.
FigureRow timeRow(const QString& name, const Statistics& times, double wholeUs, const Budget& budget,
                  const std::string& field, double unitUs = 1)
{
    const auto figure = [&](double value, const char* percentile) {
        const std::optional<double> limit = limitOn(budget, field + percentile);
        return markedIfOver({timeText(value), value}, limit ? std::optional(*limit * unitUs) : std::nullopt);
    };
    const double share = wholeUs > 0 ? times.mean / wholeUs : 0;
    FigureRow row{name,
                  {{name},
                   figure(times.p50, ".p50"),
                   figure(times.p95, ".p95"),
                   figure(times.max, ".max"),
                   {shareText(share), share}}};
    const bool overrun = std::ranges::count(row.figures, theme::Role::Bad, &TableFigure::role) > 0 ||
                         figure(times.p99, ".p99").role == theme::Role::Bad;
    row.figures[0].role = overrun ? theme::Role::Bad : theme::Role::Text;
    return row;
}

FigureRow countRow(const QString& name, const std::vector<float>& values)
{
    const Statistics counts = statisticsOf(values);
    FigureRow row{name, {{name}}};
    for (const double count :
         {counts.p50, counts.p95, counts.max, std::round(counts.mean * static_cast<double>(values.size()))}) {
        row.figures.push_back({amountText(count), count});
    }
    return row;
}

} // namespace

IterationSample sampleOf(const Profile& profile, IterationKind kind, IterationRange range)
{
    const Track& track = profile.track(kind);
    IterationSample sample{kind,
                           busyTimesIn(track, range),
                           {},
                           valuesOf(track.phases, range),
                           valuesOf(track.gpuPhases, range),
                           valuesOf(track.counters, range)};
    for (std::size_t index = range.first; index < range.last; ++index) {
        sample.allocations.push_back(static_cast<float>(track.iterations[index].allocations));
    }
    return sample;
}

std::vector<FigureRow> phaseRows(const IterationSample& sample, ProfilerState& profiler)
{
    if (sample.busyUs.empty()) {
        return {};
    }
    const Budget& budget = profiler.budget();
    const Statistics whole = statisticsOf(sample.busyUs);
    const bool isFrame = sample.kind == IterationKind::Frame;
    std::vector rows{timeRow(PhaseRows::tr("All"), whole, whole.mean, budget, isFrame ? "frame_ms" : "update_us",
                             isFrame ? 1000 : 1)};
    rows[0].id.clear();
    for (const auto& [name, values] : sample.phases) {
        if (const Statistics times = statisticsOf(values); times.max > 0) {
            rows.push_back(timeRow(phaseText(name), times, whole.mean, budget, "phases." + name));
            rows.back().id = toQString(name);
            rows.back().swatch = phaseColour(name);
        }
    }
    for (const auto& [name, values] : sample.gpuPhases) {
        const QString title = PhaseRows::tr("GPU: %1").arg(phaseText(name));
        rows.push_back(timeRow(title, statisticsOf(values), 0, budget, "gpu_phases." + name));
        rows.back().figures.back().text.clear();
        rows.back().swatch = phaseColour(name);
    }
    return rows;
}

std::vector<FigureRow> counterRows(const IterationSample& sample)
{
    if (sample.busyUs.empty()) {
        return {};
    }
    std::vector rows{countRow(PhaseRows::tr("allocations"), sample.allocations)};
    for (const auto& [name, values] : sample.counters) {
        rows.push_back(countRow(phaseText(name), values));
    }
    return rows;
}

std::vector<FigureRow> memoryRows(const Profile& profile, const Budget& budget)
{
    auto parts = profile.memoryBytes;
    parts["profile"] = bytesHeld(profile);
    std::vector<FigureRow> rows;
    for (const auto& [part, bytes] : parts) {
        const TableFigure size{bytesText(bytes), static_cast<double>(bytes)};
        rows.push_back({toQString(part), {{phaseText(part)}, markedIfOver(size, limitOn(budget, "memory." + part))}});
    }
    return rows;
}

} // namespace steading
