// Laying out a town with the mouse and the keys, as a player does.
#include "app/desktop/blueprints/blueprint_folder.h"
#include "app/desktop/view/game_view.h"
#include "app/desktop/view/tools.h"
#include "game/base/geometry/curve.h"
#include "game/scene/scene.h"
#include "game/scene/viewer/picking.h"
#include "tests/app/desktop/driven_dialogs.h"
#include "tests/app/desktop/view/placing_window.h"
#include "tests/runner/suite.h"

#include <QFile>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace steading::desktop::placing_test {
namespace {

int degreesBetween(Angle a, Angle b)
{
    return std::min((a - b).degrees, (b - a).degrees);
}

bool isWhole(const QLabel& label, const QWidget& view)
{
    const QWidget& plate = *label.parentWidget();
    return label.isHidden() || (label.heightForWidth(label.width()) <= label.height() &&
                                plate.rect().contains(label.geometry()) && view.rect().contains(plate.geometry()));
}

} // namespace

class PlacingTest : public QObject {
    Q_OBJECT

    // Shared, since opening a window takes longer than any of these tests.
    std::unique_ptr<PlacingWindow> m_window;

    [[nodiscard]] bool openNewTown()
    {
        m_window.reset();
        m_window = std::make_unique<PlacingWindow>();
        return m_window->openFromAbove();
    }

private slots:
    void initTestCase()
    {
        PrivateHome::wipe();
        drawCoarsely();
        QVERIFY(openNewTown());
    }

    void init() { QVERIFY(m_window->startAfresh()); }
    void cleanupTestCase() { m_window.reset(); }

    void aCurvedStreetIsLinedWithHousesInOneDragAndOneUndo()
    {
        PlacingWindow& window = *m_window;
        QVERIFY(window.click("roads") && window.click("dirt_road"));
        const Curve street{window.at(-13, 2), window.at(0, -4), window.at(13, 2)};
        for (const Cell cell : {street.from, street.through, street.to}) {
            QVERIFY(window.pointTo(cell));
            QVERIFY(cell != street.to || window.hint().contains(QStringLiteral("30 cells long")));
            window.clickAt(cell);
        }
        QVERIFY(window.hasGiven(1));
        QVERIFY(std::get<orders::LayCurve>(window.given[0]).curve == street);

        const std::vector<Footprint> before = window.sites();
        QVERIFY(window.click("homes") && window.click("cottage"));
        const auto row = window.drag(window.at(-13, -1), window.at(13, -1));
        QVERIFY(row && window.hasGiven(2));
        QVERIFY(row->sites.size() >= 6);
        QVERIFY(eventually([&] { return window.sites().size() == before.size() + row->sites.size(); }));

        std::vector<int> turns;
        for (const protocol::PreviewedSite& house : row->sites) {
            QCOMPARE(std::ranges::count(window.sites(), house.footprint), 1);
            const auto [on, along] = nearestOn(street, house.footprint.middle);
            QVERIFY(degreesBetween(house.footprint.angle, angleOf(along)) <= 5);
            const Point door = Point::centreOf(house.footprint.door());
            QVERIFY(distanceBetween(door, nearestOn(street, door).on) <= Point::perCell);
            turns.push_back((house.footprint.angle + Angle(180)).degrees);
        }
        QVERIFY(std::ranges::is_sorted(turns) && turns.back() - turns.front() >= 50);

        window.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(eventually([&] { return window.sites().size() == before.size(); }));
        QVERIFY(window.frame().play.canUndo); // The street is still there.
    }

    void theHintSaysWhatARowLeavesOutAndWhatTheStoresLack()
    {
        PlacingWindow& window = *m_window;
        QVERIFY(window.click("homes") && window.click("cottage") && window.pointTo(window.at(0, -6)));
        QVERIFY2(!window.hint().contains(u"short"), qPrintable(window.hint()));
        window.clickAt(window.at(0, -6));
        QVERIFY(window.hasGiven(1));

        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, window.inWindow(window.at(-12, -6)));
        QVERIFY(window.pointTo(window.at(12, -6)));
        const QString hint = window.hint();
        window.key(Qt::Key_Escape);
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, window.inWindow(window.at(12, -6)));
        QVERIFY2(hint.contains(u"5 in a row") && hint.contains(u"left out. "), qPrintable(hint));
        QVERIFY2(hint.contains(u"The stores are short by 20 logs, 6 stone"), qPrintable(hint));
        QVERIFY(window.run("") && window.given.size() == 1);
    }

    void aClickGivesTheGhostThatWasDrawnOrElseWaitsForItsOwn()
    {
        PlacingWindow& window = *m_window;
        QVERIFY(window.click("homes") && window.click("cottage") && window.pointTo(window.at(-8, -5)));
        const Footprint shown = window.ghost().sites.front().footprint;

        // No event is handled between these, so the game cannot have answered.
        const auto clickAtOnce = [&](Cell cell) {
            const QPointF at = window.pixelOf(cell);
            for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
                QMouseEvent event(type, at, window.view().mapToGlobal(at), Qt::LeftButton, {}, {});
                QApplication::sendEvent(&window.view(), &event);
            }
        };
        clickAtOnce(window.at(-7, -5));
        clickAtOnce(window.at(-7, -5)); // The second half of a double click.
        clickAtOnce(window.at(0, -8));
        clickAtOnce(window.at(8, -5));
        QVERIFY(window.hasGiven(3) && window.comesToShow(shown));
        for (const Cell cell : {window.at(0, -8), window.at(8, -5)}) {
            const auto coversIt = [&](const Footprint& site) { return site.covers(cell); };
            QVERIFY(eventually([&] { return std::ranges::any_of(window.sites(), coversIt); }));
        }
    }

    void keysTheWheelAndADragTurnItAndTheGridSquaresIt()
    {
        PlacingWindow& window = *m_window;
        const Cell spot = window.at(-8, -5);
        QVERIFY(window.click("food") && window.click("gatherer") && window.pointTo(spot));
        QVERIFY2(window.hint().contains(QStringLiteral("3 × 4")) && window.hint().contains(QStringLiteral("a year")),
                 qPrintable(window.hint()));
        const auto degrees = [&] { return window.drawn() ? window.ghost().sites.front().footprint.angle.degrees : -1; };
        window.key(Qt::Key_X);
        window.key(Qt::Key_R);
        QCOMPARE(degrees(), 105);
        QWheelEvent notch(window.pixelOf(spot), {}, {}, {0, 120}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&window.view(), &notch);
        window.key(Qt::Key_Z, Qt::ShiftModifier);
        QCOMPARE(degrees(), 99);
        window.key(Qt::Key_V);
        QCOMPARE(degrees(), 90);
        QVERIFY(window.part<QToolButton>("grid")->isChecked() && window.click("grid"));

        const auto aimed = window.drag(spot, spot + Cell{6, 6});
        QVERIFY(aimed && degreesBetween(aimed->sites.front().footprint.angle, Angle(315)) <= 2);
        QVERIFY(window.hasGiven(1) && window.comesToShow(aimed->sites.front().footprint));
    }

    void aPlanIsMovedFromItsCardAndThenReleased()
    {
        PlacingWindow& window = *m_window;
        QVERIFY(window.click("plan") && window.click("homes") && window.click("cottage"));
        QVERIFY(window.pointTo(window.at(-8, -5)) && window.hint().contains(QStringLiteral("as a plan")));
        const Footprint planned = window.ghost().sites.front().footprint;
        window.clickAt(window.at(-8, -5));
        QVERIFY(window.hasGiven(1) && std::get<orders::Build>(window.given[0]).planned && window.comesToShow(planned));

        window.key(Qt::Key_Escape);
        window.clickAt(planned.middleCell());
        QVERIFY(window.click("moveBuilding") && eventually([&] { return window.view().tools().hand().canTurn(); }));
        QVERIFY(window.pointTo(window.at(6, -6)));
        const Footprint moved = window.ghost().sites.front().footprint;
        window.clickAt(window.at(6, -6));
        QVERIFY(window.hasGiven(2) && window.comesToShow(moved) && !window.view().tools().inHand());

        QVERIFY(window.click("arrange") && window.click("release"));
        QVERIFY(window.drag(window.at(2, -9), window.at(9, -2)));
        QVERIFY(window.hasGiven(3) && std::holds_alternative<orders::Release>(window.given[2]));
    }

    void groundDistrictsAndTunnelsAreDragged()
    {
        PlacingWindow& window = *m_window;
        const Area area{window.at(-9, -8), window.at(-4, -4)};
        QVERIFY(window.click("ground") && window.click("raise_ground") && window.drag(area.min, area.max));
        QVERIFY(window.hasGiven(1) && std::get<orders::ShapeGround>(window.given[0]).area == area);
        emit window.context().markDistrict(1);
        QVERIFY(window.drag(area.max, area.min) && window.hasGiven(2));
        QVERIFY(std::holds_alternative<orders::MarkDistrict>(window.given[1]));

        // There is no hill in the clearing.
        QVERIFY(window.click("roads") && window.click("tunnel"));
        const auto tunnel = window.drag(window.at(3, -8), window.at(12, -8));
        QVERIFY(tunnel && tunnel->refusal && std::get<orders::DigTunnel>(*tunnel->command).to == window.at(12, -8));
    }

    void aBlueprintIsKeptForAnotherTownAndPlacedTurned()
    {
        {
            PlacingWindow& window = *m_window;
            QVERIFY(window.click("homes") && window.click("cottage"));
            const auto row = window.drag(window.at(-8, -6), window.at(2, -6));
            QVERIFY(row && row->sites.size() == 3 && window.hasGiven(1));
            window.key(Qt::Key_C);
            QVERIFY(window.drag(window.at(-12, -9), window.at(4, -3)));
            auto* naming = nextDialog<QInputDialog>();
            QVERIFY(naming);
            QTest::keyClicks(naming->focusWidget(), "../Terrace\r");
            QVERIFY(eventually([] { return keptBlueprints().size() == 1; }));
        }
        QFile damaged(blueprintFolder() + QStringLiteral("/damaged.json"));
        QVERIFY(damaged.open(QFile::WriteOnly) && damaged.write("{\"format\": 1, \"na") > 0 && damaged.flush());

        QVERIFY(openNewTown());
        PlacingWindow& window = *m_window;
        window.key(Qt::Key_B);
        QVERIFY(nextDialog());
        auto* list = window.part<QListWidget>("blueprintList");
        QTest::keyClick(list, Qt::Key_Down);
        QVERIFY(window.part<QLabel>("blueprintRemark")->text().contains(QStringLiteral("damaged.json")));
        QVERIFY(!window.part("placeBlueprint")->isEnabled());
        QTest::keyClick(list, Qt::Key_Up);
        QVERIFY(window.click("renameBlueprint"));
        QTest::keyClicks(nextDialog<QInputDialog>()->focusWidget(), "Lane\r");
        QVERIFY(eventually([&] { return list->item(0)->text().startsWith(QStringLiteral("Lane")); }));

        QVERIFY(window.click("placeBlueprint"));
        QVERIFY(eventually([&] { return window.isActiveWindow(); }) && window.pointTo(window.at(-8, -3)));
        window.key(Qt::Key_X);
        QVERIFY(window.drawn());
        const std::vector<protocol::PreviewedSite> shown = window.ghost().sites;
        QCOMPARE(shown.size(), 3U);
        window.clickAt(window.at(-8, -3));
        for (const protocol::PreviewedSite& site : shown) {
            QVERIFY(site.footprint.angle == Angle(15) && window.comesToShow(site.footprint));
        }

        QVERIFY(window.click("arrange") && window.click("blueprints") && window.click("deleteBlueprint"));
        QTest::mouseClick(nextDialog<QMessageBox>()->button(QMessageBox::Yes), Qt::LeftButton);
        QVERIFY(eventually([] { return keptBlueprints().size() == 1; }));
        QVERIFY(damaged.exists() && damaged.size() == 17);
        QTest::keyClick(nextDialog(), Qt::Key_Escape);
        window.activateWindow();
        QVERIFY(eventually([&] { return QApplication::activeModalWidget() == nullptr && window.isActiveWindow(); }));
    }

    void besideADockTheBarKeepsItsNamesAndNothingIsClipped()
    {
        PlacingWindow& window = *m_window;
        QVERIFY(window.run("rank 5"));
        window.context().presentNow(); // Or the palette might be filled anew while it is looked at.
        const int fullWidth = window.view().width();
        emit window.context().reveal(QStringLiteral("stocks"));
        QVERIFY(
            eventually([&] { return window.view().width() < fullWidth && window.part("great_works")->isVisible(); }));

        QVERIFY(window.click("beauty"));
        const QWidget* bar = window.part("homes")->parentWidget();
        QVERIFY(window.view().rect().contains(bar->geometry()));
        for (const QToolButton* button : bar->findChildren<QToolButton*>()) {
            QVERIFY(button->toolButtonStyle() != Qt::ToolButtonIconOnly && !button->toolTip().isEmpty());
            QVERIFY(bar->rect().contains(button->geometry()));
        }
        const QList<QToolButton*> things = window.part("hedge")->parentWidget()->findChildren<QToolButton*>();
        QVERIFY(things.size() >= 30);
        const auto isInSight = [](const QWidget* thing) { return thing->visibleRegion() == thing->rect(); };
        QVERIFY(eventually([&] { return isInSight(things.front()); }));
        QTest::keyClick(window.part<QWidget>("paletteScroll"), Qt::Key_PageDown);
        QVERIFY(eventually([&] { return isInSight(things.back()); }));

        QVERIFY(window.click("food") && window.click("field") && window.pointTo(window.at(0, -8)));
        QVERIFY(window.hint().contains(QStringLiteral("Soil")));
        for (const char* name : {"hint", "hintOutcome", "hintWarning", "hintDetail"}) {
            QVERIFY2(isWhole(*window.part<QLabel>(name), window.view()), name);
        }
        window.key(Qt::Key_Escape);
        QVERIFY(window.click("open.stocks") && eventually([&] { return window.view().width() == fullWidth; }));
    }

    void aDragIsSquareToThePictureAndAClickOnARoofTakesItsBuilding()
    {
        PlacingWindow& window = *m_window;
        QVERIFY(window.click("homes") && window.click("cottage") && window.pointTo(window.at(0, -6)));
        const Footprint home = window.ghost().sites.front().footprint;
        window.clickAt(window.at(0, -6));
        QVERIFY(window.hasGiven(1));
        window.context().order(orders::FinishBuilding{home.middleCell()});
        QVERIFY(window.hasGiven(2) && window.lookDown(30, 25));

        window.key(Qt::Key_T);
        const glm::vec2 middle = scene::placeOf(home.middle);
        const QPoint roof = window.pixelOf({middle.x, window.frame().scene->surfaceAt(middle) + 2, middle.y});
        QVERIFY(!home.covers(*scene::pickCell(*window.frame().scene, window.view().rayThrough(roof))));
        QTest::mouseClick(&window.view(), Qt::LeftButton, {}, roof);
        QVERIFY(eventually([&] { return window.view().tools().tool() == Tool(MoveTool{home}); }));

        QVERIFY(window.lookDown(30, 80) && window.click("ground") && window.click("raise_ground"));
        const auto raised = window.drag(window.at(9, -2), window.at(4, 2));
        QVERIFY(raised && window.hasGiven(3));
        const auto& order = std::get<orders::ShapeGround>(window.given[2]);
        QVERIFY(order.area.min == window.at(9, -2) && order.area.max == window.at(4, 2) && order.angle == Angle(30));
    }
};
STEADING_SUITE(PlacingTest);

} // namespace steading::desktop::placing_test

#include "placing_test.moc"
