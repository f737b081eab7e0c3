#include "panels/words/region_words.h"

#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

namespace steading {
namespace {

struct RegionWords {
    Q_DECLARE_TR_FUNCTIONS(RegionWords)
};

} // namespace

QString regionEventText(const Event& event, const protocol::Catalogue& catalogue)
{
    const QString neighbour = nameText(catalogue[event.neighbour].name);
    const QString vessel = nameText(catalogue[event.vessel].name);
    const auto goods = [&] { return amountsText({{event.good, event.amount}}, catalogue); };
    using enum EventKind;
    switch (event.kind) {
    case NeighbourMet:
        return RegionWords::tr("%1 has heard of the town, and will trade with it.").arg(neighbour);
    case TroubleBegan:
        return RegionWords::tr("News from %1: %2.").arg(neighbour, nameText(catalogue[event.trouble].name));
    case ConvoyLeft:
        return RegionWords::tr("A convoy has left for %1.").arg(neighbour);
    case ConvoyReturned:
        return event.good
                   ? RegionWords::tr("A convoy is back from %1. The best of its cargo: %2.").arg(neighbour, goods())
                   : RegionWords::tr("A convoy is back from %1, with nothing bought.").arg(neighbour);
    case VesselLaunched:
        return RegionWords::tr("%1 ready at its yard.").arg(vessel);
    case VesselLost:
        return RegionWords::tr("%1 lost between here and %2, with its share of the cargo.").arg(vessel, neighbour);
    case VesselRetired:
        return RegionWords::tr("%1 worn out. Its yard will build another.").arg(vessel);
    case ContractOffered:
        return RegionWords::tr("%1 offers a contract for %2.").arg(neighbour, goods());
    case ContractKept:
        return RegionWords::tr("The contract with %1 is kept, and they have paid.").arg(neighbour);
    case ContractBroken:
        return RegionWords::tr("The contract with %1 is broken, and they will remember it.").arg(neighbour);
    default:
        return event.neighbour ? RegionWords::tr("A merchant of %1 has moored at the dock.").arg(neighbour)
                               : RegionWords::tr("A merchant has moored at the dock.");
    }
}

} // namespace steading
