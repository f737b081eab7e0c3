#include "panels/profiler/hitches/hitch_rows.h"

#include "panels/profiler/figures.h"
#include "panels/profiler/phase_colour.h"
#include "panels/words/text.h"

#include <QLocale>

namespace steading {
namespace {

FigureRow standoutRow(const QString& name, double value, double median, QString (*textOf)(double))
{
    const double ratio = median > 0 ? value / median : 0;
    const QString times = ratio > 0 ? QLocale().toString(ratio, 'f', ratio < 10 ? 1 : 0) + u'×' : QStringLiteral("–");
    return {name, {{name}, {textOf(value), value}, {textOf(median), median, theme::Role::Muted}, {times, ratio}}};
}

} // namespace

QString idOf(const profile::Hitch& hitch)
{
    return QStringLiteral("%1 %2").arg(hitch.iteration.thread).arg(hitch.iteration.endNs);
}

FigureRow hitchRow(const profile::Hitch& hitch)
{
    QStringList causes;
    for (const profile::Outlier& phase : hitch.phases) {
        causes << phaseText(phase.name);
    }
    const profile::Iteration& iteration = hitch.iteration;
    return {idOf(hitch),
            {{countText(iteration.moment.firstTick), static_cast<double>(iteration.moment.firstTick)},
             {kindText(hitch.kind), 0, theme::Role::Muted},
             {timeText(iteration.busyUs), iteration.busyUs},
             {causes.join(QStringLiteral(", "))}},
            hitch.phases.empty() ? QColor() : phaseColour(hitch.phases.front().name)};
}

std::vector<FigureRow> standoutRows(const profile::Hitch& hitch)
{
    std::vector rows{
        standoutRow(iterationText(hitch.kind, hitch.iteration), hitch.iteration.busyUs, hitch.medianUs, timeText)};
    for (const profile::Outlier& phase : hitch.phases) {
        rows.push_back(standoutRow(phaseText(phase.name), phase.value, phase.median, timeText));
        rows.back().swatch = phaseColour(phase.name);
    }
    for (const profile::Outlier& counter : hitch.counters) {
        rows.push_back(standoutRow(phaseText(counter.name), counter.value, counter.median, amountText));
    }
    return rows;
}

std::vector<FigureRow> costRows(const std::vector<protocol::CostRow>& costs,
                                const std::vector<protocol::CostRow>& phases)
{
    double wholeUs = 0;
    for (const protocol::CostRow& phase : phases) {
        wholeUs += phase.microseconds;
    }
    std::vector<FigureRow> rows;
    for (const protocol::CostRow& cost : costs) {
        const double share = wholeUs > 0 ? cost.microseconds / wholeUs : 0;
        rows.push_back({QString::number(rows.size()),
                        {{phaseText(cost.name), 0, cost.entity ? theme::Role::Link : theme::Role::Text},
                         {timeText(cost.microseconds), cost.microseconds},
                         {shareText(share), share},
                         {cost.calls > 0 ? countText(cost.calls) : QString(), static_cast<double>(cost.calls)}}});
    }
    return rows;
}

} // namespace steading
