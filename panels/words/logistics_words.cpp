#include "panels/words/logistics_words.h"

#include "game/orders/logistics.h"
#include "panels/words/text.h"

#include <QCoreApplication>

namespace steading {
namespace {

struct LogisticsWords {
    Q_DECLARE_TR_FUNCTIONS(LogisticsWords)
};

} // namespace

QString districtText(int number, std::string_view name)
{
    if (number == noDistrict) {
        return LogisticsWords::tr("In no district");
    }
    return name.empty() ? LogisticsWords::tr("District %1").arg(number) : toQString(name);
}

QString routeEndText(const protocol::RouteEnd& end, const protocol::Catalogue& catalogue)
{
    const QString store = end.kind ? nameText(catalogue[end.kind].name) : LogisticsWords::tr("Lost store");
    //: A store, and the district that it stands in.
    return end.district == noDistrict
               ? store
               : LogisticsWords::tr("%1, %2").arg(store, districtText(end.district, end.districtName));
}

QString routeTroubleText(protocol::RouteTrouble trouble)
{
    using enum protocol::RouteTrouble;
    switch (trouble) {
    case None:
        break;
    case StoreGone:
        return LogisticsWords::tr("One of its stores is gone or unfinished. It goes on once a store stands there.");
    case NoWay:
        return LogisticsWords::tr("There is no way between its stores. Build a bridge.");
    case NoCarters:
        return LogisticsWords::tr("No carters come here, or go so far. Build a yard for them nearby, and staff it.");
    case NoneToTake:
        return LogisticsWords::tr("The first store has none of these goods to spare.");
    case NoRoom:
        return LogisticsWords::tr("The second store is full, or at its most.");
    case NoCartYet:
        return LogisticsWords::tr("Goods wait for a cart, which comes for half a load or a month after the last. If "
                                  "it takes longer, the carters are too few.");
    }
    return {};
}

} // namespace steading
