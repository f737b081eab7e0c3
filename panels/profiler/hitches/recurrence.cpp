#include "panels/profiler/hitches/recurrence.h"

#include "game/profile/analysis/statistics.h"
#include "panels/profiler/figures.h"
#include "panels/words/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace steading {
namespace {

struct RecurrenceText {
    Q_DECLARE_TR_FUNCTIONS(RecurrenceText)
};

} // namespace

Recurrence recurrenceOf(const profile::Hitch& hitch, const protocol::RunAgainAnswer& answer)
{
    double excess = 0;
    double repeatedExcess = 0;
    double repeatedMedians = 0;
    for (const profile::Outlier& phase : hitch.phases) {
        excess += phase.value - phase.median;
        if (std::ranges::count(answer.phases, phase.name, &protocol::CostRow::name) > 0) {
            repeatedExcess += phase.value - phase.median;
            repeatedMedians += phase.median;
        }
    }
    if (repeatedExcess < excess / 2) {
        return Recurrence::Elsewhere;
    }
    // A repeat finds the processor's caches warm, so a third of the excess is enough to count as the same cost.
    const double usual = hitch.kind == profile::IterationKind::Frame ? hitch.medianUs : repeatedMedians;
    const auto isCostly = [&](double runUs) { return runUs >= usual + repeatedExcess / 3; };
    if (2 * std::ranges::count_if(answer.runsUs, isCostly) > std::ssize(answer.runsUs)) {
        return Recurrence::CameBack;
    }
    return !answer.runsUs.empty() && isCostly(answer.runsUs.front()) ? Recurrence::FirstRunOnly : Recurrence::Gone;
}

QString recurrenceText(const profile::Hitch* hitch, const protocol::RunAgainAnswer& answer)
{
    if (answer.runsUs.empty()) {
        return messageText(answer.failure);
    }
    const QString median = timeText(profile::medianOf({answer.runsUs.begin(), answer.runsUs.end()}));
    QString runs =
        RecurrenceText::tr("%n runs took %1 to %2, median %3.", nullptr, static_cast<int>(answer.runsUs.size()))
            .arg(timeText(std::ranges::min(answer.runsUs)), timeText(std::ranges::max(answer.runsUs)), median);
    if (hitch == nullptr || hitch->phases.empty()) {
        return runs;
    }
    switch (recurrenceOf(*hitch, answer)) {
    case Recurrence::CameBack:
        return RecurrenceText::tr("The cost came back. %1").arg(runs);
    case Recurrence::FirstRunOnly:
        return RecurrenceText::tr("The cost came back only in the first run, so a cache was cold. %1").arg(runs);
    case Recurrence::Gone:
        return RecurrenceText::tr("The cost did not come back: it was a one-off, or the machine was busy. %1")
            .arg(runs);
    case Recurrence::Elsewhere:
        break;
    }
    return RecurrenceText::tr("The cost did not come back: it lay in “%1”, which these runs did not enter. %2")
        .arg(phaseText(hitch->phases.front().name), runs);
}

} // namespace steading
