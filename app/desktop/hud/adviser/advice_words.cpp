#include "app/desktop/hud/adviser/advice_words.h"

#include "app/desktop/hud/adviser/hindrance_words.h"
#include "game/base/overloaded.h"
#include "panels/words/text.h"
#include "panels/words/words.h"

#include <QCoreApplication>

namespace steading::desktop {
namespace {

struct AdviceWords {
    Q_DECLARE_TR_FUNCTIONS(AdviceWords)
};

QString clearingText(Clearable what)
{
    switch (what) {
    case Clearable::Stone:
        return AdviceWords::tr("Mark rocks to be broken");
    case Clearable::Iron:
        return AdviceWords::tr("Mark iron to be dug");
    default:
        return AdviceWords::tr("Mark trees to be felled");
    }
}

QString workersText(const std::vector<Command>& all, const protocol::Catalogue& catalogue)
{
    QStringList trades;
    for (const Command& order : all) {
        if (const auto* set = std::get_if<orders::SetWorkers>(&order)) {
            const QString trade = nameText(catalogue[set->profession].name);
            trades << (set->count == everyPost ? AdviceWords::tr("%1: every post").arg(trade)
                                               : AdviceWords::tr("%1: %2").arg(trade, countText(set->count)));
        }
    }
    return trades.join(AdviceWords::tr(", "));
}

QString aboutBuilding(const protocol::AdviceRow& advice, const protocol::Catalogue& catalogue)
{
    const auto* build = std::get_if<orders::Build>(&advice.orders.front());
    return build != nullptr ? nameText(catalogue[build->kind].about) : QString();
}

QString reasonFor(const protocol::AdviceRow& advice, const protocol::Catalogue& catalogue)
{
    const int figure = advice.figure;
    switch (advice.motive) {
    case Motive::Hindered:
        return AdviceWords::tr("The town needs what it could give.");
    case Motive::NoStore:
        return AdviceWords::tr("The town has nowhere to keep such goods.");
    case Motive::StoresFull:
        return AdviceWords::tr("The stores for such goods are %1% full.").arg(figure);
    case Motive::Food:
        return figure == 0 ? AdviceWords::tr("The stores hold less than a month's food, and too few can work for more.")
                           : AdviceWords::tr("The stores hold food for %n months, and too few can work for more.",
                                             nullptr, figure);
    case Motive::Homeless:
        return AdviceWords::tr("%n people have no home.", nullptr, figure);
    case Motive::Couples:
        return AdviceWords::tr("%n young couples are waiting for a home of their own.", nullptr, figure);
    case Motive::Prepare:
        return figure == 0
                   ? AdviceWords::tr("A hardship is upon the town, and it is not ready.")
                   : AdviceWords::tr("A hardship comes in %n months, and the town is not ready.", nullptr, figure);
    case Motive::Mending:
        return AdviceWords::tr("%n worn buildings are waiting to be mended.", nullptr, figure);
    case Motive::Fuel:
        return AdviceWords::tr("Nobody is making fuel for the winter.");
    case Motive::Wares:
        return AdviceWords::tr("The stores have none of what it makes, and nothing else makes any.");
    case Motive::Wanted:
        return AdviceWords::tr("%n households want one nearer to home.", nullptr, figure);
    case Motive::Beauty:
        return AdviceWords::tr("%n households want more pleasant surroundings.", nullptr, figure);
    case Motive::Supply:
        return AdviceWords::tr("The town wants more of what it makes, and has hands to spare.");
    case Motive::Growth:
        return AdviceWords::tr("With %n people, the town is ready for it.", nullptr, figure);
    case Motive::GreatWork:
        return AdviceWords::tr("%n people follow no trade, and a great work takes only what the town can spare.",
                               nullptr, figure);
    case Motive::Dilemma:
        return AdviceWords::tr("Weighed against what the town has and lacks, this answer costs the least.");
    case Motive::Charter:
        return AdviceWords::tr("Of the charters on offer, it gives the most for how this town lives.");
    case Motive::Famine:
        return AdviceWords::tr("The stores hold food for %n months, and must last.", nullptr, figure);
    case Motive::Custom:
        return AdviceWords::tr("As the town now stands, it gains more by this than it gives up.");
    case Motive::Materials:
        return AdviceWords::tr("The stores are short of it, and building would have to wait.");
    case Motive::Workers:
        return AdviceWords::tr("Food comes first, and some hands must stay free to carry and build. %1.")
            .arg(workersText(advice.orders, catalogue));
    case Motive::Newcomers:
        return AdviceWords::tr("The stores hold food for %n months. Newcomers need half a year's, and time to build "
                               "before the frost.",
                               nullptr, figure);
    case Motive::LandFull:
        return AdviceWords::tr("There is no land left for the fields that more families would need.");
    case Motive::Refused:
        return AdviceWords::tr("Every store refuses it, so its makers have stopped.");
    case Motive::FarStore:
        return AdviceWords::tr("Those who use it there must fetch it from %n cells away.", nullptr, figure);
    case Motive::Carting:
        return AdviceWords::tr("Goods must go %n cells from store to store, and a cart saves many walks.", nullptr,
                               figure);
    case Motive::Roads:
        return AdviceWords::tr("Shorter walks leave more of the day for work.");
    case Motive::Trade:
        return AdviceWords::tr("What the town has too much of can pay for what it lacks.");
    case Motive::Convoy:
        return AdviceWords::tr("They pay well for what the town can spare, and have what it lacks.");
    case Motive::Contract:
        return AdviceWords::tr("The town can deliver in time, and a contract pays better than any market.");
    case Motive::Targets:
        return AdviceWords::tr("A larger town needs larger stocks.");
    case Motive::WorkedOut:
        return AdviceWords::tr("It has nothing more to give, and its workers are needed elsewhere.");
    case Motive::Upgrade:
        return AdviceWords::tr("There are materials to spare, and it will need less fuel and seldom burn.");
    }
    return {};
}

} // namespace

QString deedText(const protocol::AdviceRow& advice, const protocol::Catalogue& catalogue)
{
    if (advice.motive == Motive::Hindered && advice.cause) {
        return remedyText(*advice.cause, catalogue);
    }
    const auto naming = [&](const QString& deed, auto kind) { return deed.arg(nameText(catalogue[kind].name)); };
    return std::visit(
        Overloaded{
            [&](const orders::Build& order) { return naming(AdviceWords::tr("Build: %1"), order.kind); },
            [&](const orders::LayRoad& order) { return naming(AdviceWords::tr("Lay: %1"), order.kind); },
            [&](const orders::BuySeed& order) { return naming(AdviceWords::tr("Buy seed: %1"), order.crop); },
            [&](const orders::BuyAnimals& order) {
                return naming(AdviceWords::tr("Buy animals: %1"), order.livestock);
            },
            [&](const orders::SetTarget& order) { return naming(AdviceWords::tr("Raise the target: %1"), order.good); },
            [&](const orders::AnswerDilemma& order) {
                return naming(AdviceWords::tr("%1: give answer %2"), order.dilemma).arg(order.number);
            },
            [&](const orders::TakeCharter& order) {
                return naming(AdviceWords::tr("Take the charter: %1"), order.charter);
            },
            [&](const orders::SetCustom& order) { return naming(AdviceWords::tr("Take up: %1"), order.practice); },
            [&](const orders::KeepFestival& order) {
                return naming(order.kept ? AdviceWords::tr("Keep: %1") : AdviceWords::tr("Do without: %1"),
                              order.festival);
            },
            [&](const orders::SendConvoy& order) { return naming(AdviceWords::tr("Send a convoy: %1"), order.to); },
            [&](const orders::SetTradeRoute& order) {
                return order.to ? naming(AdviceWords::tr("Run a route: %1"), order.to) : AdviceWords::tr("End a route");
            },
            [&](const orders::AnswerContract& order) {
                return naming(AdviceWords::tr("Accept a contract: %1"), order.neighbour);
            },
            [&](const orders::SetStoreLimit& order) {
                return naming(order.least > 0 ? AdviceWords::tr("Keep some in a nearer store: %1")
                                              : AdviceWords::tr("Let a store take it again: %1"),
                              order.good);
            },
            [](const orders::Barter&) { return AdviceWords::tr("Trade with the merchant"); },
            [](const orders::Clear& order) { return clearingText(order.what); },
            [](const orders::SetPosts&) { return AdviceWords::tr("Add a post to a busy workshop"); },
            [](const orders::SetWorkers&) { return AdviceWords::tr("Share out the workers"); },
            [](const orders::Demolish&) { return AdviceWords::tr("Pull down a worked-out building"); },
            [](const orders::Prioritise&) { return AdviceWords::tr("Make a site urgent"); },
            [](const orders::Upgrade&) { return AdviceWords::tr("Rebuild a home in stone"); },
            [](const orders::AnswerNewcomers& order) {
                return order.welcome ? AdviceWords::tr("Welcome the newcomers")
                                     : AdviceWords::tr("Send the newcomers on");
            },
            [](const auto& /*offerOrStandingOrder*/) {
                return AdviceWords::tr("Revise what is offered and ordered at the dock");
            },
        },
        advice.orders.front());
}

QString motiveText(const protocol::AdviceRow& advice, const protocol::Catalogue& catalogue)
{
    const QString first = advice.cause ? hindranceText(*advice.cause, catalogue) : aboutBuilding(advice, catalogue);
    return (first + u' ' + reasonFor(advice, catalogue)).trimmed();
}

} // namespace steading::desktop
