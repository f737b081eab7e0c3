#include "panels/town/card/upkeep_lines.h"

#include "panels/words/words.h"

#include <QCoreApplication>

namespace steading {
namespace {

struct UpkeepWords {
    Q_DECLARE_TR_FUNCTIONS(UpkeepWords)
};

QString costOfWear(const protocol::UpkeepCard& upkeep)
{
    QStringList sentences;
    if (upkeep.slowing > 0) {
        sentences << UpkeepWords::tr("Work here is %1% slower.").arg(upkeep.slowing);
    }
    if (upkeep.leaking > 0) {
        sentences << UpkeepWords::tr("It lets the weather in: %1% more is burnt or spoiled.").arg(upkeep.leaking);
    }
    if (upkeep.yearsLeft > 0) {
        sentences << UpkeepWords::tr("Left unmended, it would fall in about %n years.", nullptr, upkeep.yearsLeft);
    }
    return sentences.join(u' ');
}

QString mendingText(const protocol::UpkeepCard& upkeep, const protocol::Catalogue& catalogue)
{
    const QString needs = amountsText({upkeep.needs}, catalogue);
    switch (upkeep.delay) {
    case Reason::Paused:
        return UpkeepWords::tr("It is not mended while it is paused.");
    case Reason::NoMaterials:
        return UpkeepWords::tr("Mending it needs %1, which the stores lack.").arg(needs);
    case Reason::NoBuilders:
        return UpkeepWords::tr("It needs mending, and the town has no builder.");
    default:
        return UpkeepWords::tr("A builder will come to mend it with %1.").arg(needs);
    }
}

} // namespace

void addUpkeep(CardText& text, const protocol::UpkeepCard& upkeep, const protocol::Catalogue& catalogue)
{
    constexpr int nearItsEnd = 75;
    const bool suffers = upkeep.slowing > 0 || upkeep.leaking > 0;
    const bool heldUp = upkeep.delay != Reason::None;
    const Tone warning = suffers || heldUp ? Tone::Warning : Tone::Plain;
    const Tone tone = upkeep.wear >= nearItsEnd ? Tone::Bad : warning;
    const QString explanation =
        ((upkeep.needs.good ? mendingText(upkeep, catalogue) : QString()) + u' ' + costOfWear(upkeep)).trimmed();
    text.lines.push_back({.label = UpkeepWords::tr("Wear"),
                          .value = UpkeepWords::tr("%1%").arg(upkeep.wear),
                          .percent = upkeep.wear,
                          .tone = tone,
                          .explanation = explanation});
    if (tone != Tone::Plain && text.tone == Tone::Plain) {
        text.status = explanation;
        text.tone = tone;
    }
}

} // namespace steading
