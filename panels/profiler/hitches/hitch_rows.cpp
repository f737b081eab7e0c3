#include "panels/profiler/hitches/hitch_rows.h"

#include "game/profile/again/verdict.h"
#include "panels/profiler/figures.h"
#include "panels/profiler/phase_colour.h"
#include "panels/words/text.h"

#include <QCoreApplication>
#include <QLocale>

namespace steading {
namespace {

struct HitchRows {
    Q_DECLARE_TR_FUNCTIONS(HitchRows)
};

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

FigureRow hitchRow(const profile::Hitch& hitch, const profile::Explanation* explanation)
{
    QStringList causes;
    if (const auto costliest = explanation != nullptr ? causeOf(hitch, *explanation) : std::nullopt) {
        causes << toQString(explanation->stacks.functions[costliest->function].name).section(QStringLiteral("::"), -1);
    }
    for (const profile::Outlier& phase : hitch.phases) {
        causes << phaseText(phase.name);
    }
    const profile::Iteration& iteration = hitch.iteration;
    return {idOf(hitch),
            {{countText(iteration.moment.firstTick), static_cast<double>(iteration.moment.firstTick)},
             {kindText(hitch.kind), 0, theme::Role::Muted},
             {timeText(iteration.busyUs), iteration.busyUs},
             {iteration.processorUs > 0 ? timeText(iteration.processorUs) : QString(), iteration.processorUs},
             {causes.join(QStringLiteral(", ")), 0, explanation != nullptr ? theme::Role::Link : theme::Role::Text}},
            hitch.phases.empty() ? QColor() : phaseColour(hitch.phases.front().name)};
}

std::vector<FigureRow> standoutRows(const profile::Hitch& hitch)
{
    std::vector rows{
        standoutRow(iterationText(hitch.kind, hitch.iteration), hitch.iteration.busyUs, hitch.medianUs, timeText)};
    if (const double processorUs = hitch.iteration.processorUs; processorUs > 0) {
        const QString name = HitchRows::tr("on a core");
        rows.push_back({name, {{name, 0, theme::Role::Muted}, {timeText(processorUs), processorUs}, {}, {}}});
    }
    for (const profile::Outlier& phase : hitch.phases) {
        rows.push_back(standoutRow(phaseText(phase.name), phase.value, phase.median, timeText));
        rows.back().swatch = phaseColour(phase.name);
    }
    for (const profile::Outlier& counter : hitch.counters) {
        rows.push_back(standoutRow(phaseText(counter.name), counter.value, counter.median, amountText));
    }
    return rows;
}

} // namespace steading
