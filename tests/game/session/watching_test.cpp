// Following values through time: their last changes, plots, differences, searches, and steps by drawn frame.
#include "game/history/state_reader.h"
#include "game/session/testing/bookkeeping.h"
#include "tests/game/session/driven_session.h"
#include "tests/runner/suite.h"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace steading::session::watching_test {
namespace {

using namespace protocol;

const std::string offer = "town.policies.log.offer";
const std::string twoEdits = "wait 700\nset " + offer + " 4\nwait 500\nset " + offer + " 9\nwait 300";

std::string changeText(const LastChange& last)
{
    const auto text = [](const std::optional<Message>& value) { return value ? value->english() : "none"; };
    return last.change ? std::to_string(last.change->tick.value) + ": " + text(last.change->before) + " to " +
                             text(last.change->after)
                       : "unchanged";
}

std::string lastChangeOf(DrivenSession& session, const std::string& path)
{
    return changeText(session.answerTo<LastChanges>(FindLastChanges{{path}}).found.at(0));
}

} // namespace

class WatchingTest : public QObject {
    Q_OBJECT

private slots:
    void theLastChangeIsTheOneBeforeThePlayheadHoweverItCameThere()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{twoEdits});
        const auto at = [&](Ticks tick) {
            session.ask(Seek{Tick::of(tick)});
            return lastChangeOf(session, offer);
        };
        QCOMPARE(at(1500), "1200: 4 to 9");
        QCOMPARE(at(1201), "1200: 4 to 9");
        QCOMPARE(at(1200), "700: 0 to 4");
        QCOMPARE(at(700), "unchanged");
        QCOMPARE(at(0), "unchanged");
        QCOMPARE(at(1400), "1200: 4 to 9");
        QCOMPARE(at(900), "700: 0 to 4");
        session.ask(EditField{offer, "5"});
        QCOMPARE(lastChangeOf(session, offer), "900: 4 to 5");
        session.ask(RunScript{"wait 500"});
        QCOMPARE(lastChangeOf(session, offer), "900: 4 to 5");
        session.ask(SwitchBranch{0});
        QCOMPARE(lastChangeOf(session, offer), "1200: 4 to 9");
    }

    void lastChangesAgreeWithWhatAStraightRunSees()
    {
        const std::vector<std::string> paths{"citizens[0].cell", "citizens[1].updated", "claims[0]",
                                             "activity.walking"};
        DrivenSession session({.seed = 7});
        session.ask(RunScript{"build cottage auto"});
        session.ask(Subscribe{Subscriptions().add<WatchReport>({paths})});
        const auto values = [&] { return session.frame().reports.find<WatchReport>()->values; };
        std::vector<std::vector<LastChange>> seen{std::vector<LastChange>(paths.size())};
        for (Tick tick; tick < Tick{400}; tick = tick + 1) {
            const std::vector<WatchedValue> before = values();
            session.ask(Step{StepUnit::Tick});
            seen.push_back(seen.back());
            for (std::size_t index = 0; index < paths.size(); ++index)
                if (values()[index].value != before[index].value)
                    seen.back()[index].change = {tick, before[index].value, values()[index].value};
        }
        QVERIFY(std::ranges::all_of(seen.back(), [](const LastChange& last) { return last.change.has_value(); }));
        for (const std::uint32_t tick : {400U, 399U, 250U, 251U, 30U, 100U, 101U, 390U, 1U}) {
            session.ask(Seek{Tick{tick}});
            const auto found = session.answerTo<LastChanges>(FindLastChanges{paths}).found;
            for (std::size_t index = 0; index < paths.size(); ++index)
                QCOMPARE(changeText(found.at(index)), changeText(seen[tick][index]));
        }
    }

    void aWrongPathSpoilsOnlyItsOwnRowAndItsOwnPlot()
    {
        const std::vector<std::string> paths{"citizens[0].hungr", "citizens[0]", "citizens[900].hunger", offer};
        DrivenSession session({.seed = 7});
        session.ask(RunScript{twoEdits});
        session.ask(Subscribe{Subscriptions().add<WatchReport>({paths})});
        const auto values = session.frame().reports.find<WatchReport>()->values;
        QVERIFY(values[0].error.english().ends_with("did you mean 'hunger'?"));
        QVERIFY(values[1].value && !values[1].plottable);
        QVERIFY(!values[2].value && values[2].error.empty());
        QCOMPARE(values[3].value->english(), "9");

        const auto series = session.answerTo<PlotAnswer>(PlotFields{paths, {}, lastTick}).series;
        QCOMPARE(series[0].error, values[0].error);
        QCOMPARE(series[1].error.english(), "citizens[0] is not a single number");
        QVERIFY(std::isnan(series[2].points.back().value));
        QCOMPARE(series[3].points.back().value, 9);
    }

    void aSearchGivesAChangeOneTickFromEitherSide()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{twoEdits});
        for (const std::string& path : {offer, std::string("citizens[0].updated")}) {
            const auto back = session.answerTo<SearchAnswer>(RunUntil{path, Direction::Backward});
            QCOMPARE(session.game().now(), back.tick);
            const auto on = session.answerTo<SearchAnswer>(RunUntil{path, Direction::Forward});
            QCOMPARE(session.game().now(), on.tick + 1);
            QCOMPARE(on.tick, back.tick);
        }
        session.ask(Seek{lastTick});
        const auto held = session.answerTo<SearchAnswer>(RunUntil{offer + " == 4", Direction::Backward});
        QVERIFY(held.what == SearchFind::LastHeld && held.tick == Tick{1200});
        const auto onset = session.answerTo<SearchAnswer>(RunUntil{offer + " == 4", Direction::Backward});
        QVERIFY(onset.what == SearchFind::Onset && onset.tick == Tick{701});
        session.ask(Seek{});
        const auto forward = session.answerTo<SearchAnswer>(RunUntil{offer + " == 4"});
        QVERIFY(forward.what == onset.what && forward.tick == onset.tick);

        session.ask(Seek{lastTick});
        session.ask(EditField{offer, "1"});
        QCOMPARE(session.answerTo<SearchAnswer>(RunUntil{offer, Direction::Backward}).tick, Tick{1500});
    }

    void differencesHideBookkeepingAndCountWhatTheyLeaveOut()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{twoEdits});
        const auto compare = [&](const std::string& filter, bool withBookkeeping) {
            return session.answerTo<ComparisonAnswer>(CompareTicks{Tick{600}, Tick{800}, {}, filter, withBookkeeping});
        };
        const ComparisonAnswer all = compare("", true);
        const ComparisonAnswer usual = compare("", false);
        QVERIFY(usual.bookkeeping > 0 && all.bookkeeping == 0);
        QCOMPARE(usual.matches + usual.bookkeeping, all.matches);
        for (const reflect::Difference& row : usual.differences)
            for (const char* word : {"random", "updated", "wakes", "Cursors", "freeSlots", "routes"})
                QVERIFY2(row.path.find(word) == std::string::npos, row.path.c_str());

        const ComparisonAnswer one = compare("POLICIES -stone", false);
        QCOMPARE(one.differences, (std::vector<reflect::Difference>{{offer, "0", "4"}}));
        QCOMPARE(one.filteredOut, all.matches - 1);
        QCOMPARE(compare("policies -log", false).matches, 0);
    }

    void allBookkeepingNamesFieldsThatExist()
    {
        const DrivenSession session({.seed = 7});
        const history::StateReader state(session.game().world());
        for (const std::string_view shape : bookkeepingPaths) {
            const std::string path = boost::replace_all_copy(std::string(shape), "[]", "[3]");
            QVERIFY2(state.typeAt(path) && isBookkeeping(path), path.c_str());
        }
        QVERIFY(isBookkeeping("claims.freeSlots[2]") && isBookkeeping("random.jobs"));
        QVERIFY(!isBookkeeping("citizens[3].hunger") && !isBookkeeping("town.cartRoutes[0].to"));
    }

    void aStepByFrameGoesToTheTicksThatWereDrawn()
    {
        DrivenSession session({.seed = 7});
        const auto step = [&](Direction direction) {
            session.ask(Step{StepUnit::Frame, direction});
            return session.game().now().value;
        };
        session.ask(SetSpeed{5});
        QCOMPARE(step(Direction::Forward), 5U);
        session.ask(RunScript{"wait 95"});
        for (const auto& [previous, tick] : {std::pair(60U, 70U), {70U, 93U}, {93U, 100U}})
            session.send(FrameDrawn{Tick{previous}, Tick{tick}});
        for (const std::uint32_t tick : {93U, 70U, 60U, 53U})
            QCOMPARE(step(Direction::Backward), tick);
        for (const std::uint32_t tick : {60U, 70U, 93U, 100U, 107U})
            QCOMPARE(step(Direction::Forward), tick);
        session.ask(Seek{Tick{80}});
        QCOMPARE(step(Direction::Backward), 70U);
        session.send(FrameDrawn{Tick{70}, Tick{72}});
        QCOMPARE(step(Direction::Forward), 72U);
        QCOMPARE(step(Direction::Forward), 74U);
    }
};
STEADING_SUITE(WatchingTest);

} // namespace steading::session::watching_test

#include "watching_test.moc"
