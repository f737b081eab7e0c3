// What branches are called, orders that are kept behind a change in the past, and two branches compared.
#include "game/history/state_reader.h"
#include "tests/game/session/driven_session.h"
#include "tests/runner/suite.h"

#include <algorithm>

namespace steading::session::branching_test {
namespace {

using namespace protocol;

const std::string offer = "town.policies.log.offer";

class BranchedSession : public DrivenSession {
public:
    explicit BranchedSession(const std::string& script) : DrivenSession({.seed = 7})
    {
        ask(Subscribe{Subscriptions().add<TimelineReport>()});
        ask(RunScript{script});
    }

    const TimelineReport& timeline() const { return *frame().reports.find<TimelineReport>(); }
    std::uint64_t hash() const { return history::stateHash(game().world().state); }
    std::string newestName() const { return timeline().branches.back().change.english(); }

    QStringList orders() const
    {
        QStringList lines;
        for (const OrderRow& order : *timeline().orders)
            lines << QString::fromStdString(std::to_string(order.tick.value) + " " + order.text);
        return lines;
    }

    void runAt(Ticks tick, const std::string& script)
    {
        ask(Seek{Tick::of(tick)});
        ask(RunScript{script});
    }
};

const ComparedFigure& figureOf(const BranchComparison& comparison, std::string_view path)
{
    const auto found = std::ranges::find(comparison.figures, path, &ComparedFigure::path);
    return comparison.figures.at(static_cast<std::size_t>(found - comparison.figures.begin()));
}

} // namespace

class BranchingTest : public QObject {
    Q_OBJECT

private slots:
    void aBranchIsNamedForWhatChangedAlsoAfterALoad()
    {
        BranchedSession session("wait 10\ntarget log 5\nwait 10\ntarget stone 6\nwait 10");
        QCOMPARE(session.newestName(), "");
        session.ask(MoveOrder{0, Tick{15}});
        QCOMPARE(session.newestName(), "Moved to tick 15: target log 5");
        session.ask(MoveOrder{1, std::nullopt});
        QCOMPARE(session.newestName(), "Without target stone 6");
        session.runAt(7, "target iron 1\nwait 5");
        QCOMPARE(session.newestName(), "With target iron 1");
        session.ask(Seek{Tick{3}});
        session.ask(EditField{offer, "4"});
        QCOMPARE(session.newestName(), "With town.policies.log.offer = 4");

        const std::vector<BranchRow> before = session.timeline().branches;
        session.answerTo<GameSaved>(SaveGame{SaveSlot::Named, session.path("town.steading")});
        session.answerTo<GameStarted>(StartGame{{.load = session.path("town.steading")}});
        QVERIFY(std::ranges::equal(session.timeline().branches, before, {}, &BranchRow::change, &BranchRow::change));
    }

    void keptOrdersLeadWhereAStraightRunOfThemDoes()
    {
        BranchedSession session("wait 50\ntarget log 5\nwait 200\nbuild cottage auto\nwait 300");
        const QStringList old = session.orders();
        const std::uint64_t oldEnd = session.hash();
        session.ask(KeepLaterOrders{true});
        session.runAt(50, "set " + offer + " 4\ntarget stone 6");
        QCOMPARE(session.orders(), QStringList({"50 set town.policies.log.offer 4", "50 target stone 6"}) + old);
        QCOMPARE(session.timeline().branches.size(), 2U);
        QCOMPARE(session.newestName(), "With town.policies.log.offer = 4, and the later orders");
        session.ask(Seek{lastTick});

        const BranchedSession straight("wait 50\nset " + offer + " 4\ntarget stone 6\ntarget log 5\nwait 200\n" +
                                       old.last().section(u' ', 1).toStdString() + "\nwait 300");
        QCOMPARE(session.hash(), straight.hash());
        session.ask(SwitchBranch{0});
        QCOMPARE(session.hash(), oldEnd);
    }

    void undoingWhatKeptTheLaterOrdersLeavesNoBranch()
    {
        BranchedSession session("wait 50\ntarget log 5\nwait 50");
        session.ask(KeepLaterOrders{true});
        session.runAt(20, "target stone 6\ntarget iron 7");
        session.ask(Undo{});
        QCOMPARE(session.orders(), QStringList({"20 target stone 6", "50 target log 5"}));
        session.ask(Undo{});
        QCOMPARE(session.orders(), QStringList({"50 target log 5"}));
        QCOMPARE(session.timeline().branches.size(), 1U);
        QCOMPARE(session.timeline().end, Tick{100});
    }

    void aKeptOrderThatIsNowRefusedIsFoundBeforeItIsPlayed()
    {
        BranchedSession session("wait 200\nbuild cottage auto\ntarget log 5\nwait 10");
        const std::string build = session.timeline().orders->front().text;
        QVERIFY(session.answerTo<RefusalsAnswer>(ListRefusals{}).refused.empty());
        session.ask(KeepLaterOrders{true});
        session.runAt(20, build);

        const auto refused = session.answerTo<RefusalsAnswer>(ListRefusals{}).refused;
        QCOMPARE(refused.size(), 1U);
        QCOMPARE(refused[0].order, 1U);
        QVERIFY(!refused[0].reason.empty());
        QCOMPARE(session.game().now(), Tick{20});

        const auto orders = session.answerTo<BranchComparison>(CompareBranches{0}).orders;
        QCOMPARE(orders.size(), 3U);
        QVERIFY(orders[0].here == OrderFate::CarriedOut && orders[0].there == OrderFate::NotGiven);
        QVERIFY(orders[1].here == OrderFate::Refused && orders[1].there == OrderFate::CarriedOut);
        QVERIFY(orders[2].here == OrderFate::CarriedOut && orders[2].there == OrderFate::CarriedOut);
    }

    void twoBranchesAreComparedByOrdersFiguresPlotsAndFields()
    {
        BranchedSession session("target log 5\nwait 300\ngrant log 40\nwait 300");
        session.runAt(100, "add_citizens 3\nwait 400");
        const std::uint64_t before = session.hash();

        const auto comparison = session.answerTo<BranchComparison>(CompareBranches{0});
        QCOMPARE(comparison.parting, Tick{100});
        QCOMPARE(comparison.ordersBefore, 1U);
        QCOMPARE(comparison.at, Tick{500});
        QCOMPARE(comparison.orders.size(), 2U);
        QCOMPARE(comparison.orders[1].text, "grant log 40");
        QVERIFY(comparison.orders[1].here == OrderFate::NotGiven);
        QCOMPARE(figureOf(comparison, "population").here - figureOf(comparison, "population").there, 3);
        QCOMPARE(figureOf(comparison, "stock.log").there - figureOf(comparison, "stock.log").here, 40);

        const PlotSeries people =
            session.answerTo<PlotAnswer>(PlotFields{{"population"}, {}, lastTick, 0}).series.at(0);
        QCOMPARE(people.points.back().tick, Tick{500});
        QCOMPARE(people.otherPoints.front().tick, Tick{100});
        QCOMPARE(people.otherPoints.back().tick, Tick{600});
        QCOMPARE(people.points.back().value, people.otherPoints.back().value + 3);

        const auto fields = [&](Ticks tick) {
            return session.answerTo<ComparisonAnswer>(CompareTicks{Tick::of(tick), Tick::of(tick), 0, "present"})
                .matches;
        };
        QCOMPARE(fields(100), 0);
        QVERIFY(fields(101) >= 3);
        QCOMPARE(session.hash(), before);
        QCOMPARE(session.answerTo<BranchComparison>(CompareBranches{9}).error.english(), "there is no branch 9");
    }

    void aBranchThatHasOnlyJustPartedIsPlayedOnForItsFigures()
    {
        BranchedSession session("wait 300");
        session.runAt(100, "add_citizens 2");
        const auto comparison = session.answerTo<BranchComparison>(CompareBranches{0});
        QCOMPARE(comparison.at, Tick{300});
        QCOMPARE(figureOf(comparison, "population").here - figureOf(comparison, "population").there, 2);
    }
};
STEADING_SUITE(BranchingTest);

} // namespace steading::session::branching_test

#include "branching_test.moc"
