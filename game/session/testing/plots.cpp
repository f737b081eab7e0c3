#include "game/session/testing/plots.h"

#include "game/session/testing/probe.h"

#include <algorithm>

namespace steading::session {
namespace {

using protocol::PlotAnswer;
using protocol::PlotPoint;
using protocol::PlotSeries;

constexpr Ticks mostColumns = 1000;

/// The part of the range that one branch has.
struct PlottedRun {
    history::Excerpt excerpt;
    Tick from;
    Tick to;
    std::vector<PlotPoint> PlotSeries::* points = nullptr;
};

/// Keeps the lowest, the highest and the last point of some ticks, so that no spike is lost.
struct PlotColumn {
    PlotPoint low;
    PlotPoint high;
    PlotPoint last;

    void add(PlotPoint point)
    {
        low = point.value < low.value ? point : low;
        high = point.value > high.value ? point : high;
        last = point;
    }

    void appendTo(std::vector<PlotPoint>& points) const
    {
        const auto [first, second] = std::ranges::minmax(low, high, {}, &PlotPoint::tick);
        for (const PlotPoint& point : {first, second, last})
            if (points.empty() || point.tick > points.back().tick)
                points.push_back(point);
    }
};

struct Plotter {
    PlotAnswer answer;
    std::vector<std::pair<std::size_t, Probe>> probes; ///< With the index of each one's series.
    std::vector<PlottedRun> runs;
    Ticks stride = 1;
    Ticks done = 0;

    Ticks total() const
    {
        Ticks ticks = 0;
        for (const PlottedRun& run : runs)
            ticks += run.to - run.excerpt.start.tick();
        return ticks;
    }

    Result<> plot(const PlottedRun& run, const Reply& reply)
    {
        auto playback = history::Playback::open(run.excerpt);
        if (!playback)
            return playback.error();
        const World& world = playback->world();
        std::vector<PlotColumn> columns;
        const auto onTick = [&] {
            if (playback->now() >= run.from)
                sample(columns, world, playback->now(), run);
            if (reply.progress(++done, total()))
                reply.post(answer);
        };
        if (playback->now() == run.from)
            sample(columns, world, run.from, run);
        playTo(*playback, run.to, reply, onTick);
        return {};
    }

    void sample(std::vector<PlotColumn>& columns, const World& world, Tick now, const PlottedRun& run)
    {
        for (std::size_t index = 0; index < probes.size(); ++index) {
            const PlotPoint point{now, probes[index].second.number(world)};
            if (index == columns.size())
                columns.push_back({point, point, point});
            columns[index].add(point);
        }
        if ((now - run.from) % stride != 0 && now != run.to)
            return;
        for (std::size_t index = 0; index < probes.size(); ++index)
            columns[index].appendTo(answer.series[probes[index].first].*run.points);
        columns.clear();
    }
};

void addSeries(Plotter& plotter, const std::string& path, const World& world)
{
    auto probe = Probe::parse(path, world);
    PlotSeries& series = plotter.answer.series.emplace_back(PlotSeries{.path = path});
    if (!probe)
        series.error = probe.error();
    else if (!probe->isNumber())
        series.error = Message{"%1 is not a single number", path};
    else
        plotter.probes.emplace_back(plotter.answer.series.size() - 1, *std::move(probe));
}

Result<> addOtherBranch(Plotter& plotter, const history::History& history, std::uint32_t id, Tick from, Tick to)
{
    auto excerpt = history.excerptOf(id, to);
    if (!excerpt)
        return excerpt.error();
    // Up to their parting, or to where this branch ends, its graph is the other's too.
    const Tick parting = partingOf(history.branch(), history.wholeBranch(id)).value_or(lastTick);
    from = std::max({from, std::min(parting, history.branch().end), history.playable().from});
    to = std::min(to, excerpt->end);
    if (from > to)
        return {};
    excerpt = history.excerptOf(id, from);
    if (!excerpt)
        return excerpt.error();
    plotter.runs.push_back({*std::move(excerpt), from, to, &PlotSeries::otherPoints});
    return {};
}

} // namespace

TesterWork<PlotAnswer> prepare(const play::Game& game, const protocol::PlotFields& request)
{
    const history::History& history = game.history();
    const auto [from, to] = std::minmax(request.from, request.to);
    if (const auto playable = history.excerptOf(history.branch().id, to); !playable)
        return playable.error();
    Plotter plotter;
    for (const std::string& path : request.paths)
        addSeries(plotter, path, history.world());
    const auto [first, end] = history.playable();
    const Tick start = std::clamp(from, first, end);
    plotter.runs.push_back({history.excerptFrom(start), start, std::clamp(to, first, end), &PlotSeries::points});
    if (request.otherBranch)
        if (const auto added = addOtherBranch(plotter, history, *request.otherBranch, from, to); !added)
            return added.error();
    plotter.stride = (std::ranges::max(plotter.runs, {}, &PlottedRun::to).to - start) / mostColumns + 1;
    if (plotter.probes.empty())
        plotter.runs.clear();

    return {[plotter = std::move(plotter)](const Reply& reply) mutable -> Result<PlotAnswer> {
        for (const PlottedRun& run : plotter.runs)
            if (const auto plotted = plotter.plot(run, reply); !plotted)
                return plotted.error();
        return std::move(plotter.answer);
    }};
}

} // namespace steading::session
