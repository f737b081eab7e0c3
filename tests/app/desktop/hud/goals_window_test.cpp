// The goals, the steward's advice and the endings, worked through the real window.
#include "app/desktop/goals/earned.h"
#include "app/desktop/view/game_view.h"
#include "game/protocol/hud_report.h"
#include "tests/app/desktop/driven_dialogs.h"
#include "tests/game/goals/advised_play.h"
#include "tests/runner/suite.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace steading::desktop::goals_window_test {

class GoalsWindowTest : public QObject {
    Q_OBJECT

    static bool shows(const DrivenWindow& window, const char* part)
    {
        return eventually([&] { return window.part(part) != nullptr && window.part(part)->isVisible(); });
    }

private slots:
    void init() { PrivateHome::wipe(); }

    void theNextRankIsShownInEveryLayout()
    {
        for (const char* layout : {"play", "profile", "test"}) {
            DrivenWindow window(DrivenWindow::pausedIn(layout));
            QVERIFY(window.open());
            QVERIFY2(eventually([&] { return window.part("rank")->isVisible(); }), layout);
        }
    }

    void adviceIsTakenAndAnAchievementIsKept()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open() && window.click("askTheSteward"));
        const auto deed = [&] { return window.part<QLabel>("deed")->text(); };
        QVERIFY(eventually([&] { return deed() == "Build: Stockpile"; }));
        QVERIFY(window.click("doIt"));
        QVERIFY(eventually([&] { return deed() == "Build: Gatherer's hut"; }));

        QVERIFY(!storedStanding("roofs").earned());
        play::Game game = *play::Game::start({.seed = 1, .name = "<b>Ash"}, {});
        goals::playAsAdvised(game, 9 * ticksPerMonth);
        const QTemporaryDir folder;
        const std::string file = folder.filePath("played.steading").toStdString();
        QVERIFY(history::writeGameFile(file, game.history().toFile(history::Extent::Present)));
        window.context().send(protocol::StartGame{{.load = file}});
        QVERIFY(eventually([] { return storedStanding("roofs").earned(); }));
        QCOMPARE(storedStanding("roofs").town, "<b>Ash");
        QVERIFY(!storedStanding("hamlet").earned() && storedStanding("hamlet").bestPercent >= 28);
    }

    void theStewardIsGivenATownOnlyAfterAWarningAndEarnsNothing()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open());
        choose(window, "Let the steward run the town");
        QVERIFY(nextDialog<QMessageBox>()->text().contains("no more achievements"));
        nextDialog<QMessageBox>()->button(QMessageBox::Yes)->click();
        QVERIFY(window.run("wait 9 months"));
        QVERIFY(eventually([&] { return window.frame().goals->bar == protocol::Bar::Stewarded; }));
        QVERIFY(!storedStanding("roofs").earned());
        choose(window, "Achievements…");
        QVERIFY(nextDialog()->findChild<QLabel*>("note")->text().contains("the steward has run it"));
    }

    void aDeadTownTellsHowItBeganAndIsRewound()
    {
        DrivenWindow window(DrivenWindow::pausedIn("play"));
        QVERIFY(window.open() && window.run("wait 18 months"));
        QVERIFY(shows(window, "ending") && !window.view().findChild<QWidget*>("notices")->isVisible());
        QVERIFY(window.click("howItBegan") && window.click("rewindToBeginning"));
        QVERIFY(eventually([&] { return window.frame().hud->population == 17; }));
        QVERIFY(window.frame().play.inThePast && !window.part("ending")->isVisible());
    }

    void aLostScenarioWithoutRewindingOffersNone()
    {
        play::WindowOptions options = DrivenWindow::pausedIn("play");
        options.play.start = {.scenario = "long_road", .noRewind = true};
        DrivenWindow window(options);
        QVERIFY(window.open() && shows(window, "scenario"));
        QVERIFY(eventually([&] { return window.part<QLabel>("timeLeft")->text() == "3 years left"; }));
        QVERIFY(window.run("wait 18 months") && shows(window, "again"));
        QVERIFY(window.part("ending")->findChild<QWidget*>("rewind") == nullptr);
        window.key(Qt::Key_Escape);
        QVERIFY(shows(window, "scenario"));
    }
};
STEADING_SUITE(GoalsWindowTest);

} // namespace steading::desktop::goals_window_test

#include "goals_window_test.moc"
