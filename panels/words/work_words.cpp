#include "panels/words/work_words.h"

#include "panels/words/text.h"

#include <QCoreApplication>
#include <QStringList>

namespace steading {
namespace {

struct WorkWords {
    Q_DECLARE_TR_FUNCTIONS(WorkWords)
};

QString lostTimeText(const protocol::TimeShare& share, const protocol::Catalogue& catalogue)
{
    const QString good = share.good ? inSentence(nameText(catalogue[share.good].name)) : WorkWords::tr("goods");
    using enum Reason;
    switch (share.reason) {
    case NoMaterials:
        return WorkWords::tr("Waiting for %1").arg(good);
    case Reserved:
        return WorkWords::tr("Waiting its turn for %1").arg(good);
    case NoStorage:
        return WorkWords::tr("No room for %1").arg(good);
    case Refused:
        return WorkWords::tr("Stores refuse %1").arg(good);
    case TargetMet:
        return WorkWords::tr("Target met: %1").arg(good);
    case NoWorkers:
        return WorkWords::tr("Empty posts");
    case LowStanding:
        return WorkWords::tr("Nobody of standing");
    case Paused:
        return WorkWords::tr("Paused");
    case NothingNear:
        return WorkWords::tr("Nothing ready nearby");
    case NothingToCart:
        return WorkWords::tr("Nothing to cart");
    case Exhausted:
        return WorkWords::tr("Worked out");
    case OutOfSeason:
        return WorkWords::tr("Out of season");
    case NoSeed:
        return WorkWords::tr("No seed");
    case NoAnimals:
        return WorkWords::tr("No animals");
    case NoRoute:
        return WorkWords::tr("No way there");
    case TooFar:
        return WorkWords::tr("Too far in the cold");
    case OnFire:
        return WorkWords::tr("On fire");
    case Flooded:
        return WorkWords::tr("Flooded");
    default:
        return share.use == TimeUse::Vacant ? WorkWords::tr("Empty posts") : WorkWords::tr("Other work, or none");
    }
}

} // namespace

QString timeUseText(const protocol::TimeShare& share, const protocol::Catalogue& catalogue)
{
    switch (share.use) {
    case TimeUse::Working:
        return WorkWords::tr("Working");
    case TimeUse::Walking:
        return WorkWords::tr("Walking to the work");
    case TimeUse::Fetching:
        return WorkWords::tr("Fetching goods");
    case TimeUse::Storing:
        return WorkWords::tr("Putting goods away");
    case TimeUse::Living:
        return WorkWords::tr("Meals, warmth, home");
    case TimeUse::Waiting:
    case TimeUse::Vacant:
        break;
    }
    return lostTimeText(share, catalogue);
}

QString timeSharesText(const protocol::TimeShares& shares, const protocol::Catalogue& catalogue)
{
    QStringList lines;
    for (const protocol::TimeShare& share : shares) {
        lines << WorkWords::tr("%1%  %2").arg(share.percent).arg(timeUseText(share, catalogue));
    }
    return lines.join(u'\n');
}

QString flowText(FlowKey key, const protocol::Catalogue& catalogue)
{
    using enum FlowType;
    switch (key.type) {
    case Made:
    case Input:
        return nameText(catalogue[key.kind].name);
    case HomeMade:
    case HomeInput:
        return WorkWords::tr("Home crafts");
    case Cleared:
        return WorkWords::tr("Cleared land");
    case Brought:
        return WorkWords::tr("Brought in");
    case OtherSource:
        return WorkWords::tr("Other sources");
    case Eaten:
        return WorkWords::tr("Eaten");
    case Burnt:
        return WorkWords::tr("Hearths");
    case Worn:
        return WorkWords::tr("Worn out");
    case Household:
        return WorkWords::tr("Households");
    case Built:
        return WorkWords::tr("Building work");
    case Sold:
        return WorkWords::tr("Sold");
    case Lost:
        return WorkWords::tr("Spoiled or lost");
    case OtherUse:
        break;
    }
    return WorkWords::tr("Other uses");
}

QString timeLeftText(Ticks time)
{
    constexpr Ticks week = ticksPerMonth / 4;
    if (time >= 10 * ticksPerYear) {
        return WorkWords::tr("10+ years");
    }
    if (time >= 2 * ticksPerYear) {
        return WorkWords::tr("%n years", nullptr, static_cast<int>(time / ticksPerYear));
    }
    if (time >= 2 * ticksPerMonth) {
        return WorkWords::tr("%n months", nullptr, static_cast<int>(time / ticksPerMonth));
    }
    if (time >= 2 * week) {
        return WorkWords::tr("%n weeks", nullptr, static_cast<int>(time / week));
    }
    return time >= week ? WorkWords::tr("a week") : WorkWords::tr("under a week");
}

} // namespace steading
