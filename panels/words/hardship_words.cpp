#include "panels/words/hardship_words.h"

#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

namespace steading {
namespace {

using protocol::HardshipPhase;

struct HardshipWords {
    Q_DECLARE_TR_FUNCTIONS(HardshipWords)
};

int wholeMonthsUntil(Tick then, Tick now)
{
    return static_cast<int>((std::max<Ticks>(then - now, 1) + ticksPerMonth - 1) / ticksPerMonth);
}

QString readinessSentence(int percent)
{
    constexpr int well = 85;
    constexpr int partly = 50;
    if (percent >= well) {
        return HardshipWords::tr("The town had heeded the omen, and was ready.");
    }
    return (percent >= partly ? HardshipWords::tr("The town had done part of what was needed, and was %1% ready.")
                              : HardshipWords::tr("It found the town unprepared, only %1% ready."))
        .arg(percent);
}

QString reckoningOf(const protocol::HardshipReport& hardship)
{
    const protocol::HardshipToll& toll = hardship.toll;
    QStringList sentences{readinessSentence(hardship.readiness)};
    sentences << (toll.dead == 0
                      ? HardshipWords::tr("Nobody died of it.")
                      : HardshipWords::tr("%n of its %1 people died.", nullptr, toll.dead).arg(countText(toll.people)));
    if (toll.departed > 0) {
        sentences << HardshipWords::tr("%n people left the valley.", nullptr, toll.departed);
    }
    if (toll.buildings > 0) {
        sentences << HardshipWords::tr("%n buildings were lost.", nullptr, toll.buildings);
    }
    if (toll.refugees > 0) {
        sentences << HardshipWords::tr("%n refugees were taken in.", nullptr, toll.refugees);
    }
    if (toll.renown > 0) {
        sentences << HardshipWords::tr("Word of how it came through has earned it %1 renown.").arg(toll.renown);
    }
    return sentences.join(u' ');
}

} // namespace

QString timingText(const protocol::HardshipReport& hardship, Tick now)
{
    if (hardship.phase == HardshipPhase::Foretold) {
        return HardshipWords::tr("in %n months", nullptr, wholeMonthsUntil(hardship.begins, now));
    }
    if (hardship.phase == HardshipPhase::UnderWay) {
        return HardshipWords::tr("%n more months", nullptr, wholeMonthsUntil(hardship.ends, now));
    }
    return hardship.toll.cameThrough ? HardshipWords::tr("come through") : HardshipWords::tr("over");
}

QString tellingOf(const protocol::HardshipReport& hardship, const protocol::Catalogue& catalogue)
{
    const protocol::HardshipInfo& kind = catalogue[hardship.kind];
    if (hardship.phase == HardshipPhase::Over) {
        return reckoningOf(hardship);
    }
    return (nameText(hardship.phase == HardshipPhase::Foretold ? kind.omen : kind.onset) + u' ' + nameText(kind.advice))
        .trimmed();
}

QString precautionText(const Precaution& precaution, const protocol::Catalogue& catalogue)
{
    QString building = nameText(catalogue[precaution.building].name);
    switch (precaution.what) {
    case Preparation::Food:
        return HardshipWords::tr("Months of food");
    case Preparation::Fuel:
        return HardshipWords::tr("Months of fuel");
    case Preparation::Supplies:
        return nameText(catalogue[precaution.good].name);
    case Preparation::Buildings:
        return building;
    case Preparation::Guarded:
        return HardshipWords::tr("%1: buildings guarded").arg(building);
    }
    return {};
}

} // namespace steading
