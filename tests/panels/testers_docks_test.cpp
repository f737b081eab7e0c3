// The tester's docks, over a real game with no view.
#include "game/session/session.h"
#include "panels/dock/dock.h"
#include "panels/dock/work_status.h"
#include "panels/profiler/view_link.h"
#include "tests/runner/eventually.h"
#include "tests/runner/suite.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeView>
#include <qcustomplot.h>

#include <algorithm>

namespace steading {
Dock branchComparisonDock(const DockServices& services);
Dock differencesDock(const DockServices& services);
Dock inspectorDock(const DockServices& services);
Dock jobsDock(const DockServices& services);
Dock ordersDock(const DockServices& services);
Dock plotsDock(const DockServices& services);
Dock timelineDock(const DockServices& services);
Dock watchDock(const DockServices& services);
Dock whyDock(const DockServices& services);
} // namespace steading

namespace steading::testers_docks_test {
namespace {

using namespace protocol;

const QString offer = QStringLiteral("town.policies.log.offer");

class LiveGame {
public:
    explicit LiveGame(const QString& script)
        : m_session(*session::Session::open({.play = {.start = {.seed = 7}}, .paused = true},
                                            m_folder.path().toStdString(), m_notifications))
    {
        run(script);
    }

    Panel& open(Dock (*dock)(const DockServices&))
    {
        Panel& panel = *m_panels.emplace_back(dock({context, m_view, nullptr}).panel);
        panel.resize(380, 400);
        panel.show();
        return panel;
    }

    /// Keeps the game and the docks going.
    bool until(const std::function<bool()>& holds)
    {
        return eventually([&] {
            context.publish(m_session->update());
            for (const auto& [message, request] : m_notifications.take())
                context.deliver(message, request);
            context.presentNow();
            return holds();
        });
    }

    void ask(Request request)
    {
        context.send(std::move(request));
        until([&] { return !context.frame()->play.seekProgress && !context.frame()->play.scriptRunning; });
    }

    void run(const QString& script) { ask(RunScript{script.toStdString()}); }
    Tick now() const { return m_session->game().now(); }
    const World& world() const { return m_session->game().world(); }

private:
    QTemporaryDir m_folder;
    session::NotificationQueue m_notifications;
    std::unique_ptr<session::Session> m_session;
    ViewLink m_view;

public:
    PanelContext context{[this](Request request, RequestId id) { m_session->handle(std::move(request), id); }};

private:
    std::vector<std::unique_ptr<Panel>> m_panels;
};

QString rowOf(const QWidget& panel, int row, const QString& table = {})
{
    const QAbstractItemModel& model = *panel.findChild<QTreeView*>(table)->model();
    QStringList cells;
    for (int column = 0; row < model.rowCount() && column < model.columnCount(); ++column)
        cells << model.index(row, column).data().toString();
    return cells.join(u'|');
}

void chooseRow(const QWidget& panel, int row)
{
    auto* table = panel.findChild<QTreeView*>();
    table->setCurrentIndex(table->model()->index(row, 0));
}

QString statusOf(const QWidget& panel)
{
    return panel.findChild<WorkStatus*>()->text();
}

void press(const QWidget& panel, const QString& name)
{
    const auto buttons = panel.findChildren<QAbstractButton*>();
    const auto found = std::ranges::find(buttons, name, &QAbstractButton::text);
    QVERIFY2(found != buttons.end() && (*found)->isVisible() && (*found)->isEnabled(), qPrintable(name));
    (*found)->click();
}

void enter(const QWidget& panel, const char* field, const QString& text)
{
    auto* line = panel.findChild<QLineEdit*>(QLatin1String(field));
    line->setText(text);
    QTest::keyClick(line, Qt::Key_Return);
}

} // namespace

class TestersDocksTest : public QObject {
    Q_OBJECT

private slots:
    void whoChangedThisGoesBackAChangeAtATime()
    {
        LiveGame game("wait 10\noffer log 4\nwait 10\noffer log 9\nwait 1");
        const Panel& why = game.open(whyDock);
        const auto settled = [&] { return game.until([&] { return !why.findChild<WorkStatus*>()->working(); }); };
        game.context.askWhy(offer);
        QVERIFY(settled());
        QVERIFY2(rowOf(why, 0).startsWith("20|4 → 9|an order: offer log 9|"), qPrintable(rowOf(why, 0)));
        press(why, "Earlier");
        QVERIFY(settled() && rowOf(why, 1).startsWith("10|0 → 4|"));
        emit why.findChild<QTreeView*>()->activated({});
        QVERIFY(game.until([&] { return game.now() == Tick::of(10); }));
        press(why, "Earlier");
        QVERIFY(settled());
        QCOMPARE(statusOf(why), "Before that, it had not changed since tick 0.");

        enter(why, "whyPath", "citizens[9999].hunger");
        QVERIFY(settled());
        QCOMPARE(statusOf(why), "That path has led nowhere since tick 0.");
        enter(why, "whyPath", "town.polices");
        QVERIFY(settled() && statusOf(why).contains("polices") && rowOf(why, 0).isEmpty());
    }

    void theWatchListFollowsAStepBackwards()
    {
        LiveGame game("wait 10\nset " + offer + " 4\nwait 10\nset " + offer + " 9\nwait 1");
        const Panel& watch = game.open(watchDock);
        enter(watch, "watchPath", offer);
        QVERIFY(game.until([&] { return rowOf(watch, 0) == offer + "|9|4|20"; }));
        game.ask(Step{StepUnit::Tick, Direction::Backward});
        QVERIFY(game.until([&] { return rowOf(watch, 0) == offer + "|4|0|10"; }));

        const QSignalSpy asked(&game.context, &PanelContext::whyAsked);
        chooseRow(watch, 0);
        press(watch, "Who changed this?");
        QCOMPARE(asked.value(0).value(0).toString(), offer);
        press(watch, "Stop watching");
        emit game.context.watchWanted("citizens[0].hungr");
        QVERIFY(game.until([&] { return statusOf(watch).contains("hunger") && rowOf(watch, 1).isEmpty(); }));
    }

    void plotsShareTheTimelinesRangeAndAClickSeeks()
    {
        LiveGame game("wait 400");
        const Panel& dock = game.open(plotsDock);
        emit game.context.plotWanted("tick");
        enter(dock, "plotPath", "population");
        game.context.timeRange().select(Tick{100}, Tick{300});
        QVERIFY(game.until([&] { return statusOf(dock) == u"Ticks 100 to 300"; }));
        const auto plots = dock.findChildren<QCustomPlot*>();
        QCOMPARE(plots.size(), 2);
        for (QCustomPlot* plot : plots) {
            QCOMPARE(plot->xAxis->range(), QCPRange(100, 300));
            QCOMPARE(plot->graph()->dataCount(), 201);
        }
        plots[1]->replot();
        QTest::mouseClick(plots[1], Qt::LeftButton, {}, QPoint(qRound(plots[1]->xAxis->coordToPixel(200)), 20));
        QVERIFY(game.until([&] { return std::abs(game.now() - Tick{200}) <= 1; }));
    }

    void differencesAndJobsFollowTheBranch()
    {
        LiveGame game("wait 10\nset " + offer + " 4\nwait 500");
        game.ask(Seek{Tick{10}});
        game.run("set " + offer + " 9\nwait 200");
        const Panel& differences = game.open(differencesDock);
        const Panel& jobs = game.open(jobsDock);
        game.context.selection().select(EntityRef::of(EntityKind::Citizen, game.world().state.citizens.idAt(0)));
        game.context.timeRange().select(Tick{5}, Tick{15});
        differences.findChild<QLineEdit*>("differencesFilter")->setText("offer");
        press(differences, "Compare");
        QVERIFY(game.until([&] { return rowOf(differences, 0) == offer + "|0|9" && statusOf(jobs).endsWith("210"); }));
        game.ask(SwitchBranch{0});
        QVERIFY(rowOf(differences, 0) != offer + "|0|9" && !statusOf(jobs).endsWith("210"));
        QVERIFY(game.until([&] { return rowOf(differences, 0) == offer + "|0|4" && statusOf(jobs).endsWith("510"); }));
        game.ask(StartGame{{.seed = 8}});
        QCOMPARE(rowOf(differences, 0) + rowOf(jobs, 0), "");
    }

    void twoBranchesLeadToTheirDifferences()
    {
        LiveGame game("wait 100");
        game.ask(Seek{Tick{10}});
        game.run("add_citizens 2\nwait 40");
        const Panel& comparison = game.open(branchComparisonDock);
        const Panel& differences = game.open(differencesDock);
        game.context.compareWith(0);
        QVERIFY(game.until([&] { return rowOf(comparison, 0, "comparedFigures").endsWith("|+2"); }));
        QVERIFY(statusOf(comparison).startsWith("They part in tick 10. Orders only here: 1, only there: 0."));
        press(comparison, "List the fields that differ at that tick");
        QVERIFY(game.until([&] { return statusOf(differences).startsWith("Tick 50 here and tick 50 on the other"); }));
        game.ask(SwitchBranch{0});
        QCOMPARE(game.context.comparedBranch(), 1U);
        QVERIFY(game.until([&] { return rowOf(comparison, 0, "comparedFigures").endsWith("|-2"); }));
    }

    void ordersThatAreNowRefusedAreAnnouncedEvenByAHiddenDock()
    {
        LiveGame game("wait 50\nbuild cottage auto\nwait 10");
        Panel& orders = game.open(ordersDock);
        const Panel& timeline = game.open(timelineDock);
        QVERIFY(game.until([&] { return !rowOf(orders, 0).isEmpty(); }));
        const QString build = rowOf(orders, 0).section(u'|', 2);
        orders.hide();
        const QSignalSpy notices(&game.context, &PanelContext::notify);
        press(timeline, "Keep later orders");
        game.ask(Seek{Tick{5}});
        game.run(build);
        QVERIFY(game.until([&] { return !notices.isEmpty(); }));
        QVERIFY(notices[0][0].toString().contains("now refused"));
    }

    void theRunUntilBoxStaysWhereItIsAndItsSearchCanBeCancelled()
    {
        LiveGame game("wait 1");
        const Panel& inspector = game.open(inspectorDock);
        const auto place = [&] {
            QTest::qWait(0);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            return inspector.findChild<QLineEdit*>("condition")->mapTo(&inspector, QPoint());
        };
        const QPoint before = place();
        enter(inspector, "condition", "tick < 0");
        QCOMPARE(place(), before);
        press(inspector, "Cancel");
        QVERIFY(game.until([&] { return !game.context.frame()->play.seekProgress; }));
        QCOMPARE(game.now(), Tick{1});
        enter(inspector, "condition", QString("nonsense_").repeated(5) + " > 1");
        QVERIFY(game.until([&] { return statusOf(inspector).contains("nonsense"); }));
        QCOMPARE(place(), before);
    }

    void theOddsSayWhenItBecameCertainAndLeadThere()
    {
        LiveGame game("wait 100\nset " + offer + " 4\nwait 100");
        const Panel& timeline = game.open(timelineDock);
        press(timeline, "When did it become certain?");
        QVERIFY(game.until([&] { return game.context.frame()->reports.find<TimelineReport>() != nullptr; }));
        enter(timeline, "oddsCondition", offer + " == 4");
        QVERIFY(game.until([&] { return statusOf(timeline).startsWith("Certain"); }));
        QCOMPARE(statusOf(timeline), "Certain from tick 101. From tick 100 it happens in 0 of 8 runs.");
        press(timeline, "Go to the last tick at which it was still open");
        QVERIFY(game.until([&] { return game.now() == Tick{100}; }));
    }
};
STEADING_SUITE(TestersDocksTest);

} // namespace steading::testers_docks_test

#include "testers_docks_test.moc"
