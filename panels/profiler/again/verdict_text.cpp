#include "panels/profiler/again/verdict_text.h"

#include "game/profile/again/verdict.h"
#include "game/profile/stacks/function_costs.h"
#include "panels/profiler/figures.h"
#include "panels/words/text.h"

#include <QCoreApplication>

namespace steading {
namespace {

struct VerdictText {
    Q_DECLARE_TR_FUNCTIONS(VerdictText)
};

QString workSentence(const profile::HitchVerdict& verdict)
{
    const QString name = phaseText(verdict.counter.name);
    switch (verdict.work) {
    case profile::WorkVerdict::CameBack:
        return VerdictText::tr("The work came back: “%1” was %2 again, where %3 is usual.")
            .arg(name, countText(verdict.repeated), amountText(verdict.counter.median));
    case profile::WorkVerdict::Differs:
        return VerdictText::tr("These runs did other work: “%1” was %2, and is now %3. The branch, the build or a "
                               "cache differs.")
            .arg(name, amountText(verdict.counter.value), countText(verdict.repeated));
    case profile::WorkVerdict::Usual:
        break;
    }
    return VerdictText::tr("No counter stood out.");
}

QString timeSentence(const profile::Hitch& hitch, profile::TimeVerdict verdict, const QString& again)
{
    const QString wall = timeText(hitch.iteration.busyUs);
    const bool onWallClock = hitch.kind == profile::IterationKind::Frame || hitch.iteration.processorUs <= 0;
    const QString then = onWallClock ? wall : timeText(hitch.iteration.processorUs);
    switch (verdict) {
    case profile::TimeVerdict::CameBack:
        return VerdictText::tr("The cost came back: %1 then, %2 now.").arg(then, again);
    case profile::TimeVerdict::Waited:
        return VerdictText::tr("It was waiting: it had a core for %1 of its %2, and now takes %3.")
            .arg(timeText(hitch.iteration.processorUs), wall, again);
    case profile::TimeVerdict::Elsewhere:
        return VerdictText::tr("Its %1 lay in “%2”, which these runs of %3 did not enter.")
            .arg(wall, phaseText(hitch.phases.front().name), again);
    case profile::TimeVerdict::Gone:
        break;
    }
    return VerdictText::tr("It took %1, and now takes %2: its memory was cold, or its core was shared.")
        .arg(then, again);
}

} // namespace

QString subjectText(const profile::RerunSubject& subject, const std::optional<profile::Hitch>& hitch)
{
    return hitch ? iterationText(hitch->kind, hitch->iteration)
                 : VerdictText::tr("Ticks %1 to %2")
                       .arg(countText(subject.firstTick), countText(subject.firstTick + subject.ticks));
}

QString verdictText(const std::optional<profile::Hitch>& hitch, const profile::Explanation& explanation)
{
    const bool isFrame = hitch && hitch->kind == profile::IterationKind::Frame;
    const QString again = timeText(isFrame ? medianWallUs(explanation) : medianProcessorUs(explanation));
    QStringList sentences;
    if (hitch && !hitch->phases.empty()) {
        const profile::HitchVerdict verdict = judge(*hitch, explanation);
        sentences << workSentence(verdict) << timeSentence(*hitch, verdict.time, again);
    } else {
        sentences << VerdictText::tr("A run takes %1.").arg(again);
    }
    const profile::Stacks& stacks = explanation.stacks;
    if (const auto costliest = hitch && !hitch->phases.empty() ? causeOf(*hitch, explanation) : likeliestCause(stacks);
        costliest && costliest->total > 0) {
        sentences << VerdictText::tr("%1 of that is in %2.")
                         .arg(shareText(costliest->total / totalWeight(stacks)),
                              toQString(stacks.functions[costliest->function].name));
    }
    return sentences.join(u' ');
}

} // namespace steading
