#include "panels/profiler/again/cost_rows.h"

#include "panels/profiler/figures.h"
#include "panels/profiler/phase_colour.h"
#include "panels/words/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace steading {
namespace {

struct CostRows {
    Q_DECLARE_TR_FUNCTIONS(CostRows)
};

TableFigure spentFigure(double microseconds)
{
    return {timeText(microseconds), microseconds};
}

TableFigure exactFigure(std::int64_t count, theme::Role role = theme::Role::Text)
{
    return {countText(count), static_cast<double>(count), role};
}

TableFigure shareOfRun(const profile::Cost& cost, const profile::Explanation& explanation)
{
    const double share = std::min(cost.microseconds / std::max(wholeUs(explanation), 0.001), 1.0);
    return {shareText(share), share};
}

QString callText(const profile::ZoneCall& call)
{
    QStringList words{phaseText(call.cost.name) + u':'};
    for (const profile::ZoneArgument& argument : call.arguments) {
        words << phaseText(argument.name)
              << (argument.isCell ? QStringLiteral("%1,%2").arg(argument.value).arg(argument.y)
                                  : countText(argument.value));
    }
    return words.join(u' ');
}

} // namespace

std::vector<FigureRow> repeatedPhaseRows(const profile::Explanation& explanation)
{
    std::vector<FigureRow> rows;
    rows.reserve(explanation.phases.size());
    for (const profile::Cost& phase : explanation.phases) {
        rows.push_back({QString::number(rows.size()),
                        {{phaseText(phase.name), 0, theme::Role::Link},
                         spentFigure(phase.microseconds),
                         shareOfRun(phase, explanation)},
                        phaseColour(phase.name)});
    }
    return rows;
}

std::vector<FigureRow> costRows(const std::vector<profile::Cost>& costs, const profile::Explanation& explanation)
{
    std::vector<FigureRow> rows;
    rows.reserve(costs.size());
    for (const profile::Cost& cost : costs) {
        rows.push_back({QString::number(rows.size()),
                        {{toQString(cost.name), 0, theme::Role::Link},
                         spentFigure(cost.microseconds),
                         shareOfRun(cost, explanation),
                         exactFigure(cost.calls),
                         exactFigure(profile::workOf(cost.counts))}});
    }
    return rows;
}

std::vector<FigureRow> entityRows(const profile::Explanation& explanation)
{
    std::vector<FigureRow> rows;
    rows.reserve(explanation.entities.size());
    for (const profile::EntityCost& entity : explanation.entities) {
        const QString name = entity.kind.empty() ? CostRows::tr("Outside any entity")
                                                 : toQString(entity.cost.name + ' ' + entity.title).trimmed();
        rows.push_back({QString::number(rows.size()),
                        {{name, 0, theme::Role::Link},
                         {toQString(entity.job), 0, theme::Role::Muted},
                         exactFigure(entity.tick, theme::Role::Muted),
                         spentFigure(entity.cost.microseconds),
                         shareOfRun(entity.cost, explanation),
                         exactFigure(profile::workOf(entity.cost.counts))}});
    }
    return rows;
}

std::vector<FigureRow> workRows(const profile::EntityCost& entity)
{
    std::vector<FigureRow> rows;
    for (const auto& [name, count] : entity.cost.counts) {
        rows.push_back({{}, {{phaseText(name)}, {}, exactFigure(count)}});
    }
    std::ranges::stable_sort(rows, std::greater(), [](const FigureRow& row) { return row.figures.back().value; });
    for (std::size_t index = 0; index < entity.calls.size(); ++index) {
        const profile::ZoneCall& call = entity.calls[index];
        rows.push_back({QString::number(index),
                        {{callText(call), 0, theme::Role::Link},
                         spentFigure(call.cost.microseconds),
                         exactFigure(profile::workOf(call.cost.counts))}});
    }
    return rows;
}

std::vector<FigureRow> repeatedCounterRows(const std::optional<profile::Counts>& recorded,
                                           const profile::Counts& repeated)
{
    profile::Counts then = recorded.value_or(profile::Counts());
    profile::Counts now = repeated;
    for (const auto& [name, count] : then) {
        now.try_emplace(name, 0);
    }
    std::vector<FigureRow> rows;
    for (const auto& [name, count] : now) {
        const bool differs = recorded && then[name] != count;
        rows.push_back({toQString(name),
                        {{phaseText(name)},
                         recorded ? exactFigure(then[name]) : TableFigure(),
                         exactFigure(count, differs ? theme::Role::Warning : theme::Role::Text)}});
    }
    std::ranges::stable_sort(rows, std::greater(), [](const FigureRow& row) { return row.figures.back().value; });
    return rows;
}

std::vector<FigureRow> runRows(const std::optional<profile::Hitch>& hitch, const profile::Explanation& explanation)
{
    std::vector<FigureRow> rows;
    if (hitch) {
        const profile::Iteration& recorded = hitch->iteration;
        rows.push_back({QStringLiteral("recorded"),
                        {{CostRows::tr("As recorded")},
                         spentFigure(recorded.busyUs),
                         recorded.processorUs > 0 ? spentFigure(recorded.processorUs) : TableFigure()}});
    }
    for (std::size_t run = 0; run < explanation.runs.size(); ++run) {
        rows.push_back({QString::number(run),
                        {{CostRows::tr("Run %1").arg(run + 1)},
                         spentFigure(explanation.runs[run].wallUs),
                         spentFigure(explanation.runs[run].processorUs)}});
    }
    return rows;
}

} // namespace steading
