#include "panels/words/status_words.h"

#include "panels/words/text.h"

#include <QCoreApplication>

namespace steading {
namespace {

struct StatusWords {
    Q_DECLARE_TR_FUNCTIONS(StatusWords)
};

} // namespace

QString causeLabel(protocol::Cause cause, const protocol::Catalogue& catalogue)
{
    const QString what = cause.good ? inSentence(nameText(catalogue[cause.good].name)) : StatusWords::tr("goods");
    using enum Reason;
    switch (cause.reason) {
    case None:
        return StatusWords::tr("Between jobs");
    case NoWork:
        return StatusWords::tr("Nothing to do");
    case TooYoung:
        return StatusWords::tr("Playing");
    case Ill:
        return StatusWords::tr("Ill in bed");
    case Paused:
        return StatusWords::tr("Paused");
    case NoWorkers:
        return StatusWords::tr("No workers");
    case LowStanding:
        return StatusWords::tr("Nobody of standing");
    case NoBuilders:
        return StatusWords::tr("No builders");
    case Clearing:
        return StatusWords::tr("Being cleared");
    case NoMaterials:
        return StatusWords::tr("Lacks %1").arg(what);
    case Reserved:
        return StatusWords::tr("Waits its turn for %1").arg(what);
    case NoStorage:
        return StatusWords::tr("No room for %1").arg(what);
    case Refused:
        return StatusWords::tr("Stores refuse %1").arg(what);
    case TargetMet:
        return StatusWords::tr("Enough %1").arg(what);
    case NothingNear:
        return StatusWords::tr("Nothing ready nearby");
    case Exhausted:
        return StatusWords::tr("Worked out");
    case OutOfSeason:
        return StatusWords::tr("Out of season");
    case NoSeed:
        return StatusWords::tr("No seed");
    case NoAnimals:
        return StatusWords::tr("No animals");
    case NoRoute:
        return StatusWords::tr("No way there");
    case TooFar:
        return StatusWords::tr("Too far to walk");
    case NoFood:
        return StatusWords::tr("Hungry");
    case NoWarmth:
        return StatusWords::tr("Cold");
    case NoFuel:
        return StatusWords::tr("No fuel");
    case OnFire:
        return StatusWords::tr("On fire");
    case NotReady:
        return StatusWords::tr("Town not ready");
    case Setting:
        return StatusWords::tr("Mortar setting");
    case Flooded:
        return StatusWords::tr("Flooded");
    case CalledBack:
        return StatusWords::tr("Called back");
    case Planned:
        return StatusWords::tr("Planned");
    case WouldCutOff:
        return StatusWords::tr("Would close the way");
    case NothingToCart:
        return StatusWords::tr("Nothing to cart");
    case BuildersBusy:
        return StatusWords::tr("Builders are busy");
    }
    return {};
}

} // namespace steading
