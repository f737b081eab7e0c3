// Where the HUD lies at 1280 x 720, and what pointing and pausing do to it.
#include "app/desktop/view/game_view.h"
#include "game/protocol/hud_report.h"
#include "game/scene/viewer/picking.h"
#include "tests/app/desktop/driven_dialogs.h"
#include "tests/runner/suite.h"

#include <QLabel>
#include <QPointer>
#include <QToolButton>

namespace steading::desktop::hud_test {

class HudTest : public QObject {
    Q_OBJECT

    std::unique_ptr<DrivenWindow> m_window;

    [[nodiscard]] QRect placeOf(const QWidget& widget) const
    {
        return {widget.mapTo(m_window.get(), QPoint()), widget.size()};
    }

    [[nodiscard]] EntityRef someone() const
    {
        for (std::uint32_t slot = 0;; ++slot) {
            if (const EntityRef citizen{EntityKind::Citizen, slot, 1};
                slot > 100 || scene::locate(*m_window->view().scene(), citizen)) {
                return citizen;
            }
        }
    }

    [[nodiscard]] QPoint pixelOf(EntityRef entity) const
    {
        return m_window->pixelOf(scene::locate(*m_window->view().scene(), entity).value_or(glm::vec3()) +
                                 glm::vec3(0, 0.3F, 0));
    }

private slots:
    void initTestCase()
    {
        PrivateHome::wipe();
        drawCoarsely();
        m_window = std::make_unique<DrivenWindow>(DrivenWindow::pausedIn("play"));
        QVERIFY(m_window->open());
        m_window->resize(1280, 720);
        QVERIFY(eventually([&] { return m_window->view().size() == QSize(1280, 720); }));
        QVERIFY(m_window->run("wait 120"));
        m_window->context().presentNow();
    }

    void cleanupTestCase() { m_window.reset(); }

    void theIdleCountOpensTheListOfThem()
    {
        QVERIFY(m_window->click("figure.idle"));
        QVERIFY(eventually([&] { return m_window->part("idleReasons")->isVisible(); }));
        QVERIFY(m_window->click("open.citizens"));
        QVERIFY(eventually([&] { return m_window->view().width() == 1280; }));
    }

    void restingThePointerOnSomeoneNamesThem()
    {
        QTest::mouseMove(&m_window->view(), pixelOf(someone()));
        const QLabel& name = *m_window->part<QLabel>("pointedName");
        QVERIFY(eventually([&] { return name.isVisible() && !name.text().isEmpty(); }));
        const QString pointedAt = name.text();
        QTest::mouseClick(&m_window->view(), Qt::LeftButton, {}, pixelOf(someone()));
        QVERIFY(!name.isVisible());
        QVERIFY(eventually([&] { return m_window->part<QLabel>("cardTitle")->text() == pointedAt; }));
        m_window->context().selection().clear();
    }

    void aCardOffersNothingUntilItDescribesWhatIsSelected()
    {
        QVERIFY(m_window->run("build cottage auto\nbuild cottage auto"));
        const QWidget& move = *m_window->part("moveBuilding");
        for (const std::uint32_t slot : {1U, 2U}) {
            m_window->context().selection().select(EntityRef{EntityKind::Building, slot, 1});
            m_window->context().presentNow();
            QVERIFY(!move.isVisible());
            QVERIFY(eventually([&] { return isWithinReach(move); }));
        }
        m_window->context().selection().clear();
    }

    void anUndoNamesItsOrderAndTakesTheCardOfWhatHasGone()
    {
        QVERIFY(m_window->place("food", "gatherer"));
        m_window->context().selection().select(EntityRef{EntityKind::Building, 3, 1});
        QVERIFY(eventually([&] { return m_window->part("moveBuilding")->isVisible(); }));
        m_window->key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(eventually([&] { return m_window->part("Taken back: Gatherer's hut") != nullptr; }));
        QVERIFY(eventually([&] { return m_window->context().selection().empty(); }));
    }

    void aRedoNeedNotWaitForTheUndoToBeDrawn()
    {
        choose(*m_window, "Give it again");
        QVERIFY(m_window->run("") && !m_window->frame().play.canRedo);
        const std::vector<int> built = m_window->frame().hud->buildings;
        choose(*m_window, "Take back the last order");
        choose(*m_window, "Give it again");
        QVERIFY(m_window->run("") && m_window->frame().hud->buildings == built);
        choose(*m_window, "Give it again");
        QVERIFY(eventually([&] { return m_window->part("No order has been taken back.") != nullptr; }));
    }

    void aDockFromTheRailTakesThePlaceOfTheLast()
    {
        QVERIFY(m_window->click("open.trades") && m_window->click("open.stocks"));
        QVERIFY(eventually([&] { return m_window->part<QToolButton>("open.stocks")->isChecked(); }));
        QVERIFY(m_window->click("open.stocks") && eventually([&] { return m_window->view().width() == 1280; }));
    }

    void aPauseThatComesJustAfterTheGamesOwnDoesNotSetItGoing()
    {
        m_window->context().deliver(protocol::EventRow{.event = {.kind = EventKind::CharterOffered}});
        choose(*m_window, "Pause or play");
        QVERIFY(m_window->run("") && m_window->frame().play.paused);
    }

    void aCardCoversNeitherPauseNorItsCitizen()
    {
        const EntityRef citizen = someone();
        scene::Camera& camera = m_window->view().control().camera();
        for (int step = 0; step < 500 && pixelOf(citizen).x() < 1100; ++step) {
            camera.pan({-0.01F, 0});
            camera.jumpTo(camera.goal());
        }
        QVERIFY(pixelOf(citizen).x() >= 1100);
        m_window->context().selection().select(citizen);
        const QWidget& card = *m_window->part("card");
        QVERIFY(eventually([&] { return card.isVisible() && pixelOf(citizen).x() < card.x(); }));
        QVERIFY(!placeOf(card).intersects(placeOf(*m_window->part("speed"))));
        QVERIFY(m_window->click("open.stocks"));
        QVERIFY(eventually([&] { return card.x() < 700 && pixelOf(citizen).x() < card.x(); }));
        QVERIFY(m_window->click("open.stocks"));
        m_window->context().selection().clear();
    }

    void theFootOfATallCardCanBeReachedInALowView()
    {
        const QSize usual = m_window->size();
        m_window->context().selection().select(someone());
        const QWidget& card = *m_window->part("card");
        for (const int height : {520, 400}) {
            m_window->view().setFixedSize(880, height);
            QVERIFY(eventually([&] { return card.height() >= 300 && card.geometry().bottom() < height; }));
            const QWidget* onTop = m_window->view().childAt(card.geometry().bottomLeft() + QPoint(30, -20));
            QVERIFY(card.isAncestorOf(onTop));
        }
        m_window->view().setMinimumSize(0, 0);
        m_window->view().setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
        m_window->resize(usual);
        m_window->context().selection().clear();
    }

    void aRewindTakesAwayTheNoticesOfWhatHasNotHappenedYet()
    {
        PanelContext& context = m_window->context();
        const auto goTo = [&](Tick tick) {
            context.send(protocol::Seek{tick});
            return eventually([&] { return context.frame()->play.tick == tick; });
        };
        const QWidget& notices = *m_window->view().findChild<QWidget*>("notices");
        const auto tell = [&](Tick tick, DeathCause cause) {
            context.deliver(protocol::EventRow{.event = {.tick = tick, .kind = EventKind::Died, .cause = cause}});
            return QPointer<QWidget>(notices.findChildren<QWidget*>(Qt::FindDirectChildrenOnly).constLast());
        };
        const Tick start = context.frame()->play.tick;
        context.send(protocol::Step{protocol::StepUnit::Second});
        QVERIFY(eventually([&] { return context.frame()->play.tick == start + ticksPerSecond; }));
        const QPointer<QWidget> earlier = tell(start + 10, DeathCause::Starvation);
        const QPointer<QWidget> later = tell(start + 30, DeathCause::Cold);
        QVERIFY(goTo(start + 20));
        QVERIFY(eventually([&] { return !later; }));
        QVERIFY(earlier);
        QVERIFY(goTo(start));
        QVERIFY(eventually([&] { return !earlier; }));
    }

    void aDeathsNoticeWaitsWhileTheGameIsPausedAndOutlastsLesserOnes()
    {
        const QWidget& notices = *m_window->view().findChild<QWidget*>("notices");
        m_window->context().deliver(
            protocol::EventRow{.event = {.kind = EventKind::Died, .cause = DeathCause::Cold}, .who = "Tove"});
        const QPointer<QWidget> death = notices.findChildren<QWidget*>(Qt::FindDirectChildrenOnly).constLast();
        QVERIFY(death->objectName().startsWith("event"));
        for (int other = 0; other < 8; ++other) {
            emit m_window->context().notify(QString::number(other), Tone::Plain);
        }
        // The lesser ones run out, paused or not.
        QVERIFY(eventually([&] { return notices.findChild<QWidget*>("7") == nullptr; }));
        QVERIFY(death && death->isVisible() && !death->findChild<QTimer*>()->isActive());
        m_window->key(Qt::Key_Space);
        QVERIFY(eventually([&] { return !death || death->findChild<QTimer*>()->isActive(); }));
    }
};
STEADING_SUITE(HudTest);

} // namespace steading::desktop::hud_test

#include "hud_test.moc"
