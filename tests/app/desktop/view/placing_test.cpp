// Laying out a town with the mouse and the keys, as a player does.
#include "app/desktop/blueprints/blueprint_folder.h"
#include "app/desktop/settings/stored_settings.h"
#include "app/desktop/view/game_view.h"
#include "app/desktop/view/tools.h"
#include "game/base/curve.h"
#include "game/scene/scene.h"
#include "tests/app/desktop/driven_dialogs.h"
#include "tests/runner/suite.h"

#include <QFile>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>
#include <QWindow>

namespace steading::desktop::placing_test {
namespace {

/// Its places are counted from the town's centre. Events go in by the window, so whatever lies over the land takes
/// them.
class PlacingWindow : public DrivenWindow {
public:
    PlacingWindow() : DrivenWindow(pausedIn("play"))
    {
        connect(&context(), &PanelContext::received, this, [this](const protocol::Notification& message) {
            if (const auto* answer = std::get_if<protocol::OrderAnswer>(&message); answer && !answer->refusal) {
                given.push_back(answer->command);
            }
        });
    }

    [[nodiscard]] bool openFromAbove()
    {
        if (!open()) {
            return false;
        }
        const Cell middle = at(0, 0);
        view().jumpTo(
            {.x = static_cast<float>(middle.x), .y = static_cast<float>(middle.y), .zoom = 0.9F, .yaw = 0, .tilt = 80});
        return eventually([this] { return view().catchUpWithCamera(); });
    }

    [[nodiscard]] Cell at(int x, int y) const { return frame().scene->townCentre + Cell::at(x, y); }
    [[nodiscard]] QPoint inWindow(Cell cell) const { return view().mapTo(this, pixelOf(cell)); }
    [[nodiscard]] const protocol::OrderPreview& ghost() const { return *frame().preview; }
    [[nodiscard]] QString hint() const
    {
        context().presentNow();
        return QString(part<QLabel>("hint")->text() + u'\n' + part<QLabel>("hintOutcome")->text())
            .replace(QChar::Nbsp, u' ');
    }

    [[nodiscard]] bool drawn() const
    {
        return eventually([this] { return view().tools().upToDate(); });
    }

    [[nodiscard]] bool pointTo(Cell cell)
    {
        // Qt drops a move to where it last saw the pointer, which may have been in the window of another test.
        QTest::mouseMove(windowHandle(), inWindow(cell) + QPoint(1, 0));
        QTest::mouseMove(windowHandle(), inWindow(cell));
        return drawn();
    }

    void clickAt(Cell cell) { QTest::mouseClick(windowHandle(), Qt::LeftButton, {}, inWindow(cell)); }

    /// Gives what the ghost showed as the button came up.
    std::optional<protocol::OrderPreview> drag(Cell from, Cell to)
    {
        QTest::mousePress(windowHandle(), Qt::LeftButton, {}, inWindow(from));
        std::optional<protocol::OrderPreview> shown = pointTo(to) ? std::optional(ghost()) : std::nullopt;
        QTest::mouseRelease(windowHandle(), Qt::LeftButton, {}, inWindow(to));
        return shown;
    }

    [[nodiscard]] bool hasGiven(std::size_t orders) const
    {
        return eventually([&] { return given.size() >= orders; }) && given.size() == orders;
    }

    /// As the game draws them, with the founders' cart.
    [[nodiscard]] std::vector<Footprint> sites() const
    {
        std::vector<Footprint> all;
        for (const scene::Chunk& chunk : frame().scene->chunksInSight()) {
            for (const scene::Plot& plot : chunk.scenery->plots) {
                if (std::ranges::count(all, plot.footprint) == 0) {
                    all.push_back(plot.footprint);
                }
            }
        }
        return all;
    }

    [[nodiscard]] bool comesToShow(const Footprint& footprint) const
    {
        return eventually([&] { return std::ranges::count(sites(), footprint) == 1; });
    }

    std::vector<Command> given;
};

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

private slots:
    void init()
    {
        PrivateHome::wipe();
        // Every gesture waits for a frame, which software draws slowly, and no test here looks at its pixels.
        storedSettings().setValue("view/renderScale", double{scene::DrawSettings::leastRenderScale});
    }

    void aCurvedStreetIsLinedWithHousesInOneDragAndOneUndo()
    {
        PlacingWindow window;
        QVERIFY(window.openFromAbove());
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

    void aClickGivesTheGhostThatWasDrawnOrElseWaitsForItsOwn()
    {
        PlacingWindow window;
        QVERIFY(window.openFromAbove());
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
        PlacingWindow window;
        QVERIFY(window.openFromAbove());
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
        PlacingWindow window;
        QVERIFY(window.openFromAbove());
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
        PlacingWindow window;
        QVERIFY(window.openFromAbove());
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
            PlacingWindow window;
            QVERIFY(window.openFromAbove());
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

        PlacingWindow window;
        QVERIFY(window.openFromAbove());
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
    }

    void besideADockTheBarKeepsItsNamesAndNothingIsClipped()
    {
        PlacingWindow window;
        QVERIFY(window.openFromAbove() && window.run("rank 5"));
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
        for (const char* name : {"hint", "hintOutcome", "hintDetail"}) {
            QVERIFY2(isWhole(*window.part<QLabel>(name), window.view()), name);
        }
    }
};
STEADING_SUITE(PlacingTest);

} // namespace steading::desktop::placing_test

#include "placing_test.moc"
