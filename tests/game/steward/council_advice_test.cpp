#include "game/sim/systems/people/illness.h"
#include "game/steward/council/council_advice.h"
#include "game/world/council/decisions.h"
#include "tests/game/sim/town/council_town.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <map>

namespace steading::council_advice_test {

/// Every respect in which a choice does something, each signed so that more is better.
using Respects = std::map<std::string, std::int64_t>;

void add(Respects& respects, const Levers& levers, std::int64_t weight)
{
    using enum Lever;
    constexpr std::array unwelcome{Appetite, FuelUse, Spoilage, Wants, Illness, Fire, Wear, Buying};
    for (std::size_t index = 0; index < levers.general.size(); ++index)
        respects[enumKeys<Lever>()[index]] +=
            weight * levers.general.at(index) * (std::ranges::count(unwelcome, static_cast<Lever>(index)) > 0 ? -1 : 1);
    for (const auto& [trade, percent] : levers.paces)
        respects["pace " + std::to_string(trade.index())] += weight * percent;
    for (const auto& [good, percent] : levers.yields)
        respects["yield " + std::to_string(good.index())] += weight * percent;
}

std::string sortOf(const Rules& rules, const Parcel& parcel)
{
    const Use use = parcel.good ? rules[parcel.good].use : parcel.use;
    return use != Use::None ? std::string(enumKey(use)) : rules[parcel.good].key;
}

void add(Respects& respects, const Rules& rules, const AnswerRule& answer, std::int64_t weight);

/// A sequel counts as the mean of its answers.
void add(Respects& respects, const Rules& rules, const Consequences& what, std::int64_t weight)
{
    for (const Parcel& parcel : what.pay)
        respects[sortOf(rules, parcel)] -= weight * parcel.amount;
    for (const Goods& goods : what.gain)
        respects[sortOf(rules, {.good = goods.good})] += weight * goods.amount;
    if (what.effect)
        add(respects, rules[what.effect].levers, weight * rules[what.effect].months);
    respects["seed"] += what.seed ? weight : 0;
    respects["renown now"] += weight * what.renown;
    respects["regard"] += weight * what.regard;
    respects["people"] += weight * what.newcomers;
    respects["ill"] -= weight * what.sicken;
    for (const Fate fate : {what.who, what.other}) {
        respects["people"] -= weight * (fate == Fate::Leaves ? 1 : fate == Fate::LeavesWithFamily ? 4 : 0);
        respects["ill"] -= fate == Fate::FallsIll ? weight : 0;
        respects["grief"] -= fate == Fate::Grieves ? weight : 0;
        respects["schooled"] += fate == Fate::IsSchooled ? weight : 0;
    }
    if (what.sequel)
        for (const AnswerRule& answer : rules[what.sequel].answers)
            add(respects, rules, answer, weight / std::ssize(rules[what.sequel].answers));
}

void add(Respects& respects, const Rules& rules, const AnswerRule& answer, std::int64_t weight)
{
    add(respects, rules, answer.sure, weight);
    add(respects, rules, answer.maybe, weight * answer.chance / 100);
}

bool isWorseInSomeRespect(Respects one, const Respects& other)
{
    for (const auto& [respect, amount] : other)
        one[respect] -= amount;
    return std::ranges::any_of(one, [](const auto& gap) { return gap.second < 0; });
}

/// Those that are as good as one of their rivals in every respect, or have no price at all.
QStringList flawsAmong(const std::map<std::string, Respects>& rivals)
{
    QStringList flaws;
    for (const auto& [key, respects] : rivals) {
        if (!isWorseInSomeRespect(respects, {}))
            flaws << QString::fromStdString(key + " is free");
        for (const auto& [rival, theirs] : rivals)
            if (rival != key && !isWorseInSomeRespect(respects, theirs))
                flaws << QString::fromStdString(key) + " beats " + QString::fromStdString(rival);
    }
    return flaws;
}

template <class Order>
std::vector<Order> advised(const TinyWorld& t, Strategy strategy = Strategy::Mixed)
{
    std::vector<Order> orders;
    for (const Suggestion& suggestion : advice::councilSuggestions(t.world, strategy))
        if (const auto* order = std::get_if<Order>(&suggestion.orders.front()))
            orders.push_back(*order);
    return orders;
}

/// Gives the steward's orders on customs, and says whether the town then keeps this practice.
bool comesToKeep(CouncilTown& t, std::string_view practice)
{
    for (const orders::SetCustom& order : advised<orders::SetCustom>(t))
        t.order(order);
    return practiceOf(t.world, t.rules()[t.practice(practice)].custom) == t.practice(practice);
}

class CouncilAdviceTest : public QObject {
    Q_OBJECT

private slots:
    void everyAnswerHasAPriceAndNoneBeatsARivalInEveryRespect()
    {
        const TinyWorld t;
        QStringList flaws;
        for (const DilemmaRule& dilemma : t.rules().dilemmas) {
            std::map<std::string, Respects> answers;
            for (const AnswerRule& answer : dilemma.answers)
                add(answers[dilemma.key + '.' + answer.key], t.rules(), answer, 60'000);
            flaws << flawsAmong(answers);
        }
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join(u'\n')));
    }

    void norDoesAnyCharter()
    {
        const TinyWorld t;
        std::map<std::string, Respects> charters;
        for (const CharterRule& charter : t.rules().charters)
            add(charters[charter.key], charter.levers, 1);
        QVERIFY(charters.size() >= 20);
        QCOMPARE(flawsAmong(charters), QStringList());
    }

    void theAnswerFollowsWhatTheTownCanSpare()
    {
        CouncilTown t;
        t.put(t.barn, "bean", 2000);
        t.raise("wedding");
        QCOMPARE(advised<orders::AnswerDilemma>(t).at(0).number, 1);
        t.eatDownTo(200);
        QCOMPARE(advised<orders::AnswerDilemma>(t).at(0).number, 3);
    }

    void theCharterFollowsHowTheTownLives()
    {
        CouncilTown t({.mod = R"(
            [charters]
            forest_law.rank = "city"
            sanctuary.rank = "city"
            river_right.rank = "city")"});
        t.order(orders::GrantRank{2});
        t.run(seconds(1));
        const auto chosen = [&](Strategy strategy) {
            return t.rules()[advised<orders::TakeCharter>(t, strategy).at(0).charter].key;
        };
        QCOMPARE(chosen(Strategy::Farming), "open_fields");
        QCOMPARE(chosen(Strategy::Mining), "free_miners");
        QCOMPARE(chosen(Strategy::Craft), "spinning_right");
    }

    void rationsAreShortOnlyInAFamine()
    {
        CouncilTown t;
        QVERIFY(comesToKeep(t, "fair_rations"));
        t.eatDownTo(300);
        QVERIFY(comesToKeep(t, "short_rations"));
        t.put(t.barn, "bean", 1500);
        QVERIFY(comesToKeep(t, "fair_rations"));
    }

    void theGateIsShutOnlyInAnEpidemic()
    {
        CouncilTown t;
        QVERIFY(comesToKeep(t, "watched_gate"));
        for (std::uint32_t slot = 0; slot < 2; ++slot)
            fallIll(t.world, t.world.state.citizens.idAt(slot), true);
        QVERIFY(comesToKeep(t, "shut_gate"));
        for (Citizen& citizen : t.world.state.citizens) {
            citizen.illness = 0;
            citizen.contagious = false;
        }
        QVERIFY(comesToKeep(t, "watched_gate"));
    }
};
STEADING_SUITE(CouncilAdviceTest);

} // namespace steading::council_advice_test

#include "council_advice_test.moc"
