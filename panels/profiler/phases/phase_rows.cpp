#include "panels/profiler/phases/phase_rows.h"

#include "game/profile/analysis/statistics.h"
#include "panels/profiler/figures.h"
#include "panels/profiler/measure_words.h"

namespace steading {

using namespace profile;

namespace {

IterationSample sampleOf(const Profile& profile, IterationKind kind, WallSpan span, bool times)
{
    const Track& track = profile.track(kind);
    const IterationRange range = span.iterationsOf(track);
    IterationSample sample{kind};
    for (const Measure& measure : measuresOf(track)) {
        if (measure.isTime() == times && !range.empty()) {
            sample.measures.emplace_back(measure, valuesIn(track, measure, range));
        }
    }
    return sample;
}

/// `field` is the row's name in a budget, whose limits are in units of `unitUs`.
FigureRow timeRow(const Measure& measure, const Statistics& times, double wholeUs, const Budget& budget,
                  const std::string& field, double unitUs = 1)
{
    const auto figure = [&](double value, const char* percentile) {
        const std::optional<double> limit = limitOn(budget, field + percentile);
        return markedIfOver({timeText(value), value}, limit ? std::optional(*limit * unitUs) : std::nullopt);
    };
    const double share = wholeUs > 0 ? times.mean / wholeUs : 0;
    FigureRow row{measureId(measure),
                  {{measureText(measure)},
                   figure(times.p50, ".p50"),
                   figure(times.p95, ".p95"),
                   figure(times.max, ".max"),
                   {shareText(share), share}}};
    const bool overrun = std::ranges::count(row.figures, theme::Role::Bad, &TableFigure::role) > 0 ||
                         figure(times.p99, ".p99").role == theme::Role::Bad;
    row.figures[0].role = overrun ? theme::Role::Bad : theme::Role::Text;
    return row;
}

FigureRow countRow(const Measure& measure, const std::vector<float>& values)
{
    const Statistics counts = statisticsOf(values);
    FigureRow row{measureId(measure), {{measureText(measure)}}, measureColour(measure)};
    for (const double count :
         {counts.p50, counts.p95, counts.max, std::round(counts.mean * static_cast<double>(values.size()))}) {
        row.figures.push_back({amountText(count), count});
    }
    return row;
}

} // namespace

IterationSample sampleTimes(const Profile& profile, IterationKind kind, WallSpan span)
{
    return sampleOf(profile, kind, span, true);
}

IterationSample sampleCounts(const Profile& profile, IterationKind kind, WallSpan span)
{
    return sampleOf(profile, kind, span, false);
}

std::vector<FigureRow> phaseRows(const IterationSample& times, const Budget& budget)
{
    const bool isFrame = times.kind == IterationKind::Frame;
    std::vector<FigureRow> rows;
    double wholeUs = 0;
    for (const auto& [measure, values] : times.measures) {
        const Statistics statistics = statisticsOf(values);
        if (measure.kind == Measure::Kind::Whole) {
            wholeUs = statistics.mean;
            rows.push_back(
                timeRow(measure, statistics, wholeUs, budget, isFrame ? "frame_ms" : "update_us", isFrame ? 1000 : 1));
        } else if (measure.kind == Measure::Kind::Processor && statistics.max > 0) {
            rows.push_back(timeRow(measure, statistics, wholeUs, {}, {}));
            for (TableFigure& figure : rows.back().figures) {
                figure.role = theme::Role::Muted;
            }
        } else if (statistics.max > 0) {
            const bool onGpu = measure.kind == Measure::Kind::GpuPhase;
            rows.push_back(
                timeRow(measure, statistics, wholeUs, budget, (onGpu ? "gpu_phases." : "phases.") + measure.name));
            rows.back().swatch = measureColour(measure);
            if (onGpu) {
                rows.back().figures.back() = {};
            }
        }
    }
    return rows;
}

std::vector<FigureRow> counterRows(const IterationSample& counts)
{
    std::vector<FigureRow> rows;
    rows.reserve(counts.measures.size());
    for (const auto& [measure, values] : counts.measures) {
        rows.push_back(countRow(measure, values));
    }
    return rows;
}

TableFigure markedIfOver(TableFigure figure, std::optional<double> limit)
{
    if (limit && figure.value > *limit) {
        figure.text.prepend(QStringLiteral("▲ "));
        figure.role = theme::Role::Bad;
    }
    return figure;
}

} // namespace steading
