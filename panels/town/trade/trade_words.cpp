#include "panels/town/trade/trade_words.h"

#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

namespace steading {
namespace {

using protocol::Interest;

struct TradeWords {
    Q_DECLARE_TR_FUNCTIONS(TradeWords)
};

int percentAt(const protocol::PriceRow& price, const Quote& quote)
{
    return price.interest == Interest::Spares ? quote.askedNow() : quote.paidNow();
}

/// In percent of the price, by next month. A change too small to matter is none.
int trendOf(const protocol::PriceRow& price)
{
    const int now = std::max(percentAt(price, price.quote), 1);
    const int change = (percentAt(price, price.nextMonth) - now) * 100 / now;
    return std::abs(change) < 2 ? 0 : change;
}

QString shiftText(const QString& cause, int percent)
{
    return (percent > 0 ? TradeWords::tr("%1: +%2%.") : TradeWords::tr("%1: −%2%.")).arg(cause).arg(std::abs(percent));
}

QString interestText(const protocol::PriceRow& price)
{
    switch (price.interest) {
    case Interest::Spares:
        return price.forSale > 0 ? TradeWords::tr("They have it to spare.")
                                 : TradeWords::tr("They sell it, but have none to spare just now.");
    case Interest::Wants:
        return TradeWords::tr("They want it.");
    case Interest::Takes:
        return TradeWords::tr("They have little use for it.");
    }
    return {};
}

QString delayText(const protocol::YardRow& yard, const protocol::Catalogue& catalogue)
{
    switch (yard.delay) {
    case ConvoyDelay::None:
        return TradeWords::tr("Ready to leave.");
    case ConvoyDelay::NoVessels:
        return TradeWords::tr("It has nothing to send yet.");
    case ConvoyDelay::NoOrders:
        return TradeWords::tr("At home, with no orders. Choose a neighbour, and goods among its prices.");
    case ConvoyDelay::Paused:
        return TradeWords::tr("It stays at home while its yard is not at work.");
    case ConvoyDelay::NoCrew:
        return TradeWords::tr("It stays at home, since nobody works at its yard.");
    case ConvoyDelay::MarketClosed:
        return TradeWords::tr("It waits for the market to open again.");
    case ConvoyDelay::TargetsMet:
        return TradeWords::tr("It waits, since the town has met its targets for all that the route buys.");
    case ConvoyDelay::Loading:
        return yard.toLoad.empty()
                   ? TradeWords::tr("It waits, since the town is too short of its load to part with it.")
                   : TradeWords::tr("Loading. Still to come: %1.").arg(amountsText(yard.toLoad, catalogue));
    }
    return {};
}

QString voyageText(const protocol::VoyageRow& voyage, const protocol::Catalogue& catalogue)
{
    const QString way = (voyage.homeward ? TradeWords::tr("On its way home from %1, and due %2.")
                                         : TradeWords::tr("On its way to %1, and due there %2."))
                            .arg(nameText(catalogue[voyage.to].name), inMonthText(voyage.arrives));
    return voyage.cargo.empty() ? way
                                : way + u' ' + TradeWords::tr("Cargo: %1.").arg(amountsText(voyage.cargo, catalogue));
}

QString ventureText(const QString& form, const protocol::VentureRow& venture, const protocol::Catalogue& catalogue)
{
    return form.arg(nameText(catalogue[venture.to].name), amountsText(venture.sell, catalogue),
                    venture.buy.empty() ? TradeWords::tr("a contract") : amountsText(venture.buy, catalogue));
}

} // namespace

QString unitPriceText(int value, int percent)
{
    const std::int64_t hundredths = std::int64_t{value} * percent;
    const int needed = static_cast<int>(hundredths % 100 != 0) + static_cast<int>(hundredths % 10 != 0);
    const int room = static_cast<int>(hundredths < 1000) + static_cast<int>(hundredths < 10'000);
    return decimalText(static_cast<double>(hundredths) / 100, std::min(needed, room));
}

QString goodsText(const std::vector<Goods>& goods, const protocol::Catalogue& catalogue)
{
    std::vector<protocol::Amount> amounts;
    amounts.reserve(goods.size());
    for (const auto& [good, amount] : goods) {
        amounts.push_back({good, amount});
    }
    return amountsText(amounts, catalogue);
}

int stepFor(const Quote& quote)
{
    return quote.value <= 2 ? 50 : quote.value <= 20 ? 10 : 1;
}

TableCell priceCell(const protocol::PriceRow& price)
{
    const int trend = trendOf(price);
    const QString text = unitPriceText(price.quote.value, percentAt(price, price.quote));
    if (trend == 0) {
        return {text};
    }
    const bool welcome = (trend < 0) == (price.interest == Interest::Spares);
    return {(trend > 0 ? QStringLiteral("↑ ") : QStringLiteral("↓ ")) + text,
            welcome ? theme::Role::Good : theme::Role::Warning};
}

QString priceReasonsText(const protocol::PriceRow& price, const protocol::NeighbourRow& neighbour,
                         const protocol::RegionReport& region)
{
    const bool sold = price.interest == Interest::Spares;
    const int better = sold ? -1 : 1;
    QStringList parts{interestText(price)};
    const auto add = [&](const QString& cause, int percent) {
        if (percent != 0) {
            parts << shiftText(cause, percent);
        }
    };
    for (const protocol::PriceCauseRow& cause : price.causes) {
        add(nameText(cause.name), cause.percent);
    }
    add(price.quote.glut > 0 ? TradeWords::tr("The town's recent sales") : TradeWords::tr("The town's recent buying"),
        price.quote.level() - 100);
    add(TradeWords::tr("Their regard"), better * neighbour.regardTerms);
    add(TradeWords::tr("The town's burghers"), better * neighbour.brokerage);
    add(TradeWords::tr("The town's own terms"), sold ? region.buying : region.selling);
    if (percentAt(price, price.quote) == 100) {
        parts << (sold ? TradeWords::tr("Nobody sells for less than a good's value.")
                       : TradeWords::tr("Nobody pays more than a good's value."));
    }
    add(TradeWords::tr("By next month"), trendOf(price));
    return parts.join(u' ');
}

QString regardText(int regard)
{
    const QString word = regard < 25   ? TradeWords::tr("Resentful")
                         : regard < 45 ? TradeWords::tr("Wary")
                         : regard < 65 ? TradeWords::tr("Civil")
                         : regard < 85 ? TradeWords::tr("Friendly")
                                       : TradeWords::tr("Close friends");
    return TradeWords::tr("%1 · regard %2").arg(word).arg(regard);
}

QString journeyText(const protocol::NeighbourRow& neighbour)
{
    const auto weeksBy = [&](Passage passage) {
        return static_cast<int>((neighbour.journey.at(indexOf(passage)) * 4 + ticksPerMonth - 1) / ticksPerMonth);
    };
    QStringList parts;
    if (const int weeks = weeksBy(Passage::River)) {
        parts << TradeWords::tr("%n weeks by river", nullptr, weeks);
    }
    if (const int weeks = weeksBy(Passage::Road)) {
        parts << TradeWords::tr("%n weeks by road", nullptr, weeks);
    }
    parts << TradeWords::tr("%1% risk each way").arg(neighbour.risk);
    return parts.join(QStringLiteral(" · "));
}

QString contractText(const protocol::NeighbourRow& neighbour, const protocol::Catalogue& catalogue)
{
    const protocol::ContractRow& contract = *neighbour.contract;
    const QString terms =
        TradeWords::tr("They ask for %1 by: %2. They pay %3, with %4 regard and %5 renown. To break it "
                       "costs %6 regard.")
            .arg(amountsText({contract.asked}, catalogue), dateText(contract.due),
                 amountsText({contract.payment}, catalogue))
            .arg(contract.regard)
            .arg(contract.renown)
            .arg(contract.forfeit);
    const QString state = contract.accepted
                              ? TradeWords::tr("Accepted, with %1 delivered.").arg(countText(contract.delivered))
                              : TradeWords::tr("The offer lapses %1.").arg(inMonthText(contract.answerBy));
    const QString way = neighbour.sendsBoats
                            ? TradeWords::tr("The town has %1, which their boat would fetch from the dock.")
                            : TradeWords::tr("The town has %1, which a convoy must take there.");
    return QStringList{nameText(contract.kind.about), terms, state + u' ' + way.arg(countText(contract.stored))}.join(
        u'\n');
}

QString fleetText(const protocol::YardRow& yard, const protocol::Catalogue& catalogue)
{
    return TradeWords::tr("%1: %2 of %3")
        .arg(nameText(catalogue[yard.vessel].name))
        .arg(yard.vessels)
        .arg(yard.mostVessels);
}

QString convoyText(const protocol::YardRow& yard, const protocol::Catalogue& catalogue)
{
    QStringList lines{yard.voyage ? voyageText(*yard.voyage, catalogue) : delayText(yard, catalogue)};
    if (yard.errand.to) {
        lines << ventureText(TradeWords::tr("Next, once to %1: %2, for %3."), yard.errand, catalogue);
    }
    if (yard.route.to) {
        lines << ventureText(TradeWords::tr("Its route is to %1: %2, for %3."), yard.route, catalogue);
    }
    if (!yard.lacking.empty()) {
        lines << TradeWords::tr("To begin another, the yard needs %1.").arg(amountsText(yard.lacking, catalogue));
    } else if (yard.percentBuilt > 0) {
        lines << TradeWords::tr("Another is %1% built.").arg(yard.percentBuilt);
    }
    return lines.join(u'\n');
}

} // namespace steading
