// The words of `filter`, which build on what a store has at the moment.
#include "game/script/order_verbs.h"
#include "game/script/words.h"
#include "game/world/logistics/store_limits.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::script::filter_words_test {
namespace {

/// Why the line was not taken; empty if it was.
std::string give(TinyWorld& t, std::string_view line)
{
    const auto order = parseOrder(t.rules(), *splitWords(line));
    if (!order)
        return order.error().english();
    const auto command = resolveOrder(t.world, *order);
    const auto given = command ? giveOrder(t.world, *command) : command.error();
    return given ? "" : given.error().reason.english();
}

} // namespace

class FilterWordsTest : public QObject {
    Q_OBJECT

private slots:
    void eachWordBuildsOnThoseBefore()
    {
        TinyWorld t;
        const BuildingId first = t.built("stockpile", 4, 4);
        const BuildingId second = t.built("stockpile", 14, 4);
        const auto most = [&](BuildingId store, std::string_view key) {
            return limitOf(t.world, store, t.good(key)).most;
        };
        QCOMPARE(give(t, "filter 4 4 refuse all accept fuel refuse coal limit log 20 80"), "");
        QVERIFY(most(first, "firewood") == noLimit && most(first, "coal") == 0 && most(first, "stone") == 0);
        QCOMPARE(give(t, "filter 4 4 accept materials"), "");
        QVERIFY(most(first, "stone") == noLimit && most(first, "log") == 80 && most(first, "coal") == 0);
        QCOMPARE(give(t, "filter 14 4 like 4 4"), "");
        QCOMPARE(t.world.state.buildingParts.store[second].limits, t.world.state.buildingParts.store[first].limits);
        QCOMPARE(give(t, "filter 4 4 reset"), "");
        QVERIFY(t.world.state.buildingParts.store[first].limits.empty());
        t.audit();
    }

    void aMistakeChangesNothing()
    {
        TinyWorld t;
        const BuildingId store = t.built("stockpile", 4, 4);
        QCOMPARE(give(t, "filter 4 4 refuse all refuse bread"), "that store has no place for such goods");
        QCOMPARE(give(t, "filter 4 4 reset limit log 0 70000"), refusals::badAmount.text);
        QCOMPARE(give(t, "filter 4 4 like 30 30"), refusals::noBuilding.text);
        QCOMPARE(give(t, "filter 900 4 refuse all"), refusals::offMap.text);
        QVERIFY(give(t, "filter 4 4 refuse lgo").starts_with("unknown word 'lgo'"));
        QVERIFY(t.world.state.buildingParts.store[store].limits.empty());
    }
};
STEADING_SUITE(FilterWordsTest);

} // namespace steading::script::filter_words_test

#include "filter_words_test.moc"
