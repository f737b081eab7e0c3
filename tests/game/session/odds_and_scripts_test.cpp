// Odds along the timeline, and scripts written from the window.
#include "game/history/state_reader.h"
#include "tests/game/session/driven_session.h"
#include "tests/runner/suite.h"

#include <QFile>

#include <algorithm>

namespace steading::session::odds_and_scripts_test {
namespace {

using namespace protocol;

const std::string offer = "town.policies.log.offer";
const std::string threeOrders = "target log 5\nwait 130\nset " + offer + " 4\nwait 20\ntarget stone 6\nwait 250";

std::string contentsOf(const std::string& path)
{
    QFile file(QString::fromStdString(path));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "no file";
}

} // namespace

class OddsAndScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void theOddsCloseInOnTheOrderThatMadeItCertain()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{threeOrders});
        const auto points = session.answerTo<OddsAnswer>(FindOdds{offer + " == 4", {}, lastTick, {}, 2}).points;
        QVERIFY(std::ranges::is_sorted(points, {}, &OddsPoint::tick));
        QVERIFY(points.front().tick == Tick{} && points.back().tick == Tick{400});
        for (const OddsPoint& point : points)
            QCOMPARE(point.held, point.tick > Tick{130} ? 2 : 0);
        QCOMPARE(certainFrom(points)->tick, Tick{131});

        const auto soon = session.answerTo<OddsAnswer>(FindOdds{"tick >= 300", {}, lastTick, 50, 1}).points;
        QCOMPARE(certainFrom(soon)->tick, Tick{250});
        QVERIFY(session.answerTo<OddsAnswer>(FindOdds{"tock > 1", {}, lastTick, {}, 1}).error.english().find("tock") !=
                std::string::npos);
    }

    void anExportedScriptPlaysTheSameGame()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{threeOrders});
        const auto written = session.answerTo<ScriptWritten>(WriteScript{session.path("all.script")});
        QCOMPARE(written.text, contentsOf(session.path("all.script")));
        QVERIFY(written.text.starts_with("# steading run --seed 7"));
        DrivenSession again({.seed = 7});
        again.ask(RunScript{written.text});
        QCOMPARE(history::stateHash(again.game().world().state), history::stateHash(session.game().world().state));
        QVERIFY(!session.answerTo<ScriptWritten>(WriteScript{session.path("no/such.script")}).error.empty());
    }

    void aShrunkScriptHasOnlyWhatItTakesToFail()
    {
        DrivenSession session({.seed = 7});
        session.ask(RunScript{threeOrders});
        const std::string file = session.path("least.script");
        QVERIFY(!session.answerTo<ScriptWritten>(WriteScript{file, true, "tick >= 0"}).error.empty());
        QCOMPARE(contentsOf(file), "no file");
        const auto written = session.answerTo<ScriptWritten>(WriteScript{file, true, offer + " == 0"});
        QCOMPARE(written.branch.orders, 3);
        QCOMPARE(written.script.orders, 1);
        QVERIFY(written.script.ticks <= 131);
        QVERIFY(written.text.find("set " + offer + " 4\n") != std::string::npos);
        QVERIFY(written.text.ends_with("expect " + offer + " == 0\n"));
    }
};
STEADING_SUITE(OddsAndScriptsTest);

} // namespace steading::session::odds_and_scripts_test

#include "odds_and_scripts_test.moc"
