#include "panels/profiler/iteration_series.h"

#include "game/profile/analysis/statistics.h"
#include "panels/profiler/figures.h"
#include "panels/profiler/measure_words.h"
#include "panels/profiler/phase_colour.h"
#include "panels/theme/theme.h"
#include "panels/words/text.h"

#include <algorithm>
#include <numeric>

namespace steading {

using namespace profile;

namespace {

constexpr std::int64_t slotsInView = 200;
constexpr std::size_t phasesShown = 7;

double keyOf(const Iteration& iteration)
{
    return static_cast<double>(iteration.endNs) / 1e9;
}

bool followsARest(const Track& track, std::size_t index)
{
    constexpr std::int64_t longestGapNs = 250'000'000;
    return track.iterations[index].startNs - track.iterations[index - 1].endNs > longestGapNs;
}

/// `costOf(phase, point)` gives the microseconds of a phase at each of `keys`.
template <class CostOf>
std::vector<Series> stackOf(const Track& track, const QList<double>& keys, const CostOf& costOf)
{
    std::vector<QList<double>> values(track.phases.size(), QList<double>(keys.size()));
    std::vector<double> totals(values.size());
    for (std::size_t phase = 0; phase < values.size(); ++phase) {
        for (qsizetype point = 0; point < keys.size(); ++point) {
            totals[phase] += values[phase][point] = costOf(phase, static_cast<std::size_t>(point));
        }
    }
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t phase) { return totals[phase] <= 0; });
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t phase) { return totals[phase]; });
    // Those that are shown keep the track's order, so that layers do not trade places as their costs cross.
    const std::size_t shown = order.size() > phasesShown + 1 ? phasesShown : order.size();
    std::sort(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(shown));

    std::vector<Series> stack;
    for (const std::size_t phase : order) {
        const std::string& name = track.phases[phase].name;
        if (stack.size() < shown) {
            stack.push_back({phaseText(name), phaseColour(name), keys, values[phase]});
        } else if (stack.size() == shown) {
            stack.push_back({Graph::tr("the rest"), theme::colour(theme::Role::Faint), keys, values[phase]});
        } else {
            std::ranges::transform(values[phase], stack.back().values, stack.back().values.begin(), std::plus());
        }
    }
    return stack;
}

/// Those in a span, and one more at each end so that the graph runs to its edges.
IterationRange iterationsAround(const Track& track, WallSpan span)
{
    const IterationRange range = span.iterationsOf(track);
    return {range.first - std::min<std::size_t>(range.first, 1), std::min(range.last + 1, track.iterations.size())};
}

/// `values` are those of the iterations around the span.
std::vector<std::size_t> greatestInEachSlot(const Track& track, WallSpan span, const std::vector<float>& values)
{
    // Slots are fixed in time, not in the view, so that a scrolling graph does not shimmer.
    const std::int64_t slotNs = std::max<std::int64_t>((span.toNs - span.fromNs) / slotsInView, 1);
    const auto slotOf = [&](std::size_t index) { return track.iterations[index].endNs / slotNs; };
    const IterationRange range = iterationsAround(track, span);
    std::vector<std::size_t> iterations;
    for (std::size_t index = range.first; index < range.last; ++index) {
        if (iterations.empty() || slotOf(iterations.back()) != slotOf(index)) {
            iterations.push_back(index);
        } else if (values[index - range.first] > values[iterations.back() - range.first]) {
            iterations.back() = index;
        }
    }
    return iterations;
}

/// The keys of a filled graph, and the iteration at each. Where there is none, the graph is empty.
struct Steps {
    QList<double> keys;
    std::vector<std::optional<std::size_t>> iterations;
};

/// An iteration fills the graph back to the one before, but after a long gap only as far as it really lasted.
Steps stepsOf(const Track& track, const std::vector<std::size_t>& iterations)
{
    Steps steps;
    for (const std::size_t index : iterations) {
        const Iteration& iteration = track.iterations[index];
        if (steps.keys.isEmpty() || followsARest(track, index)) {
            steps.keys << std::max(static_cast<double>(iteration.startNs) / 1e9 - 1.0 / 60,
                                   steps.keys.isEmpty() ? 0.0 : steps.keys.back());
            steps.iterations.emplace_back();
        }
        steps.keys << keyOf(iteration);
        steps.iterations.emplace_back(index);
    }
    return steps;
}

} // namespace

std::vector<std::size_t> iterationsToPlot(const Track& track, WallSpan span)
{
    return greatestInEachSlot(track, span, busyTimesIn(track, iterationsAround(track, span)));
}

std::vector<Series> countSeries(const Track& track, const Measure& count, WallSpan span)
{
    const IterationRange range = iterationsAround(track, span);
    const std::vector<float> values = valuesIn(track, count, range);
    const std::vector<std::size_t> iterations = greatestInEachSlot(track, span, values);
    const Steps steps = stepsOf(track, iterations);
    Series counts{measureText(count), measureColour(count), steps.keys};
    counts.colour.setAlpha(130); // so that the line of times shows over any colour
    for (const std::optional<std::size_t> index : steps.iterations) {
        counts.values << (index ? values[*index - range.first] : 0);
    }
    Series times = busyLine(track, iterations);
    times.name = Graph::tr("time (right)");
    times.colour = theme::colour(theme::Role::Text);
    times.onRightAxis = true;
    return {counts, times};
}

std::vector<Series> phaseSeries(const Track& track, const std::vector<std::size_t>& iterations)
{
    const Steps steps = stepsOf(track, iterations);
    const auto costOf = [&](std::size_t phase, std::size_t point) {
        return steps.iterations[point] ? track.phases[phase].values[*steps.iterations[point]] : 0.0F;
    };
    return stackOf(track, steps.keys, costOf);
}

Graph::Content monthsContent(const Track& track, IterationKind kind)
{
    if (track.months.empty()) {
        return {};
    }
    // A month's column is centred on its number, and needs an empty point before it to stand on.
    QList<double> keys;
    std::vector<const MonthTotals*> months;
    Series people{Graph::tr("population (right)"), theme::colour(theme::Role::Text), {}, {}, true};
    for (const auto& [number, month] : track.months) {
        if (!track.months.contains(number - 1)) {
            keys << number - 0.5;
            months.push_back(nullptr);
        }
        keys << number + 0.5;
        months.push_back(&month);
        people.keys << number - 0.5 << number + 0.5;
        people.values << month.population << month.population;
    }
    const auto costOf = [&](std::size_t phase, std::size_t point) {
        const MonthTotals* month = months[point];
        if (month == nullptr || phase >= month->phasesUs.size()) {
            return 0.0;
        }
        const std::int64_t units = kind == IterationKind::Update ? month->ticks : month->iterations;
        return month->phasesUs[phase] / static_cast<double>(std::max<std::int64_t>(units, 1));
    };
    Graph::Content content{stackOf(track, keys, costOf), {keys.front(), std::max(keys.back(), keys.front() + 6)}};
    content.series.push_back(std::move(people));
    return content;
}

Series busySeries(const Track& track, const std::vector<std::size_t>& iterations)
{
    Series series;
    for (const std::size_t index : iterations) {
        series.keys << keyOf(track.iterations[index]);
        series.values << track.iterations[index].busyUs;
    }
    return series;
}

Series busyLine(const Track& track, const std::vector<std::size_t>& iterations)
{
    Series line;
    for (const std::size_t index : iterations) {
        const Iteration& iteration = track.iterations[index];
        if (!line.keys.isEmpty() && followsARest(track, index)) {
            line.keys << line.keys.back() << static_cast<double>(iteration.startNs) / 1e9;
            line.values << 0 << 0;
        }
        line.keys << keyOf(iteration);
        line.values << iteration.busyUs;
    }
    return line;
}

void cutSpikes(Graph::Content& content, const Series& busy)
{
    constexpr double timesMedian = 4;
    const Statistics usual = statisticsOf({busy.values.begin(), busy.values.end()});
    const double top = std::max({std::min(timesMedian * usual.p50, usual.max), usual.p95, content.leastTop});
    content.mostTop = top;
    for (qsizetype point = 0; point < busy.values.size(); ++point) {
        if (busy.values[point] > top) {
            content.markers.push_back(
                {busy.keys[point], busy.values[point], timeText(busy.values[point]), theme::colour(theme::Role::Text)});
        }
    }
    std::ranges::sort(content.markers, std::greater(), &Marker::value);
    for (Marker& marker : content.markers) {
        marker.value = top;
    }
}

Graph::Content contentOf(const ProfilerState& profiler)
{
    Graph::Content content;
    const WallSpan view = profiler.view();
    content.keyRange = {view.fromSeconds(), view.toSeconds()};
    if (const std::optional<WallSpan>& range = profiler.range()) {
        content.shaded = {range->fromSeconds(), range->toSeconds()};
    }
    if (profiler.picked()) {
        content.cursor = keyOf(profiler.picked()->iteration);
    }
    return content;
}

void steerBy(Graph& graph, ProfilerState& profiler)
{
    QObject::connect(&graph, &Graph::grabbed, &profiler, [&] {
        // Stays on what was drawn, which the live view has already moved on from.
        const auto [from, to] = graph.content().keyRange;
        profiler.freeze();
        profiler.moveView(WallSpan::ofSeconds(from, to));
    });
    QObject::connect(&graph, &Graph::rangeDragged, &profiler,
                     [&](double from, double to) { profiler.selectRange(WallSpan::ofSeconds(from, to)); });
    QObject::connect(&graph, &Graph::viewMoved, &profiler,
                     [&](double from, double to) { profiler.moveView(WallSpan::ofSeconds(from, to)); });
    QObject::connect(&graph, &Graph::doubleClicked, &profiler, &ProfilerState::goLive);
}

} // namespace steading
