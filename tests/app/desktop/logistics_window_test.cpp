// A store's settings, a cart route and a district, each made by mouse and keys.
#include "app/desktop/view/game_view.h"
#include "game/protocol/reports/logistics/districts.h"
#include "game/protocol/reports/logistics/routes.h"
#include "game/protocol/reports/logistics/store.h"
#include "game/scene/scene.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeWidget>

#include <algorithm>

namespace steading::desktop::logistics_window_test {
namespace {

/// A new town from above, with a stockpile on either side of its centre.
class StoresWindow : public DrivenWindow {
public:
    StoresWindow() : DrivenWindow(pausedIn("play")) {}

    [[nodiscard]] bool openWithStores()
    {
        if (!open()) {
            return false;
        }
        std::string script;
        for (const Cell store : {west(), east()}) {
            script += QStringLiteral("build stockpile %1 %2\ntry finish %1 %2\n")
                          .arg(store.x - 2)
                          .arg(store.y - 2)
                          .toStdString();
        }
        const bool built = run(script + "grant log 30");
        // So that the stores lie clear of the plates on the left, even beside a dock.
        view().jumpTo({.x = static_cast<float>(at(-11, 0).x),
                       .y = static_cast<float>(at(0, 0).y),
                       .zoom = 0.7F,
                       .yaw = 0,
                       .tilt = 80});
        return built && eventually([this] { return view().catchUpWithCamera(); });
    }

    [[nodiscard]] Cell at(int x, int y) const { return frame().scene->townCentre + Cell::at(x, y); }
    [[nodiscard]] Cell west() const { return at(-7, 0); }
    [[nodiscard]] Cell east() const { return at(2, 6); }
    [[nodiscard]] QPoint inWindow(Cell cell) const { return view().mapTo(this, pixelOf(cell)); }

    void clickAt(Cell cell)
    {
        view().grabFramebuffer();
        QTest::mouseClick(windowHandle(), Qt::LeftButton, {}, inWindow(cell));
    }

    [[nodiscard]] bool select(Cell store)
    {
        clickAt(store);
        return eventually([&] {
            context().presentNow();
            const auto shown = report<protocol::StoreReport>();
            return shown && shown->cell == store && part("storeEmpty")->isVisible();
        });
    }

    /// Clicks in a field, and types a line there.
    [[nodiscard]] bool type(const char* field, const QString& text)
    {
        if (!eventually([&] { return part(field) != nullptr && isWithinReach(*part(field)); })) {
            return false;
        }
        QTest::mouseClick(windowHandle(), Qt::LeftButton, {}, part(field)->mapTo(this, part(field)->rect().center()));
        QApplication::processEvents();
        if (text.isEmpty()) {
            key(Qt::Key_Backspace);
        }
        QTest::keyClicks(QApplication::focusWidget(), text);
        key(Qt::Key_Return);
        return true;
    }

    [[nodiscard]] bool tick(const char* box)
    {
        context().presentNow();
        if (!eventually([&] { return isWithinReach(*part(box)); })) {
            return false;
        }
        QTest::mouseClick(part(box), Qt::LeftButton, {}, {6, part(box)->height() / 2});
        return true;
    }

    [[nodiscard]] bool comesToKeep(std::string_view good, int least, int most) const
    {
        return eventually([&] {
            context().presentNow();
            return std::ranges::any_of(report<protocol::StoreReport>()->goods, [&](const protocol::StoreGood& row) {
                return (*frame().catalogue)[row.limit.good].key == good && row.limit.least == least &&
                       row.limit.most == most;
            });
        });
    }
};

} // namespace

class LogisticsWindowTest : public QObject {
    Q_OBJECT

    PrivateHome m_home;

private slots:
    void init() { PrivateHome::wipe(); }

    void aStoreIsSetOnItsCardAndCopiedToAnother()
    {
        StoresWindow window;
        QVERIFY(window.openWithStores() && window.select(window.west()));
        QVERIFY(window.type("storeLeast.log", QStringLiteral("20")) && window.comesToKeep("log", 20, noLimit));
        QVERIFY(window.type("storeMost.log", QStringLiteral("80")) && window.comesToKeep("log", 20, 80));
        QVERIFY(window.type("storeMost.log", QStringLiteral("5")) && window.comesToKeep("log", 5, 5));
        QVERIFY(window.type("storeMost.log", {}) && window.comesToKeep("log", 5, noLimit));
        // More than it can hold is refused, and the box goes back.
        QVERIFY(window.type("storeLeast.log", QStringLiteral("9000")));
        QVERIFY(eventually([&] { return window.part<QSpinBox>("storeLeast.log")->value() == 5; }));
        QVERIFY(window.tick("storeClass.fuel") && window.comesToKeep("firewood", 0, 0));
        QVERIFY(window.click("storeCopy") && window.select(window.east()) && window.comesToKeep("log", 0, noLimit));
        QVERIFY(window.click("storePaste") && window.comesToKeep("log", 5, noLimit) &&
                window.comesToKeep("coal", 0, 0));
        QVERIFY(window.part<QLabel>("storeTrouble")->text().startsWith(u"Every store refuses firewood"));
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(window.comesToKeep("firewood", 0, noLimit));
        QVERIFY(window.view().rect().contains(window.part("card")->geometry()));
    }

    void aRouteIsMadeByClickingItsStores()
    {
        StoresWindow window;
        QVERIFY(window.openWithStores() && window.select(window.west()));
        QVERIFY(window.click("storeRoutes") && window.click("routeNew"));
        const auto prompts = [&](QStringView start) {
            return eventually([&] { return window.part<QLabel>("routePrompt")->text().startsWith(start); });
        };
        QVERIFY(prompts(u"From Stockpile"));
        window.clickAt(window.west());
        QVERIFY(prompts(u"The route begins there"));
        window.key(Qt::Key_Escape);
        QVERIFY(prompts(u"From Stockpile"));
        window.clickAt(window.east());
        auto* goods = window.part<QTreeWidget>("routeGoods");
        QVERIFY(eventually([&] { return goods->isVisible() && goods->topLevelItemCount() > 0; }));
        const QRect first = goods->visualItemRect(goods->topLevelItem(0));
        QTest::mouseClick(goods->viewport(), Qt::LeftButton, {}, {first.left() + 10, first.center().y()});
        const auto routes = [&] { return window.report<protocol::RoutesReport>()->routes; };
        QVERIFY(eventually([&] { return routes().size() == 1; }));
        QVERIFY(routes().front().from.cell == window.west() && routes().front().to.cell == window.east());
        QVERIFY(eventually([&] { return window.part<QLabel>("routeStatus")->text().contains(u"No carters"); }));
        QVERIFY(window.frame().reports.find<protocol::CartWaysReport>({})->ways.size() == 1);
        QTest::mouseClick(goods->viewport(), Qt::LeftButton, {}, {first.right() - 10, first.center().y()});
        QVERIFY(window.context().selection().entity() == routes().front().to.store);
        QVERIFY(eventually(
            [&] { return window.part<QLineEdit>("storeSearch")->text() == goods->topLevelItem(0)->text(0); }));
        QVERIFY(eventually([&] { return window.part("routeEnd")->isEnabled(); }) && window.click("routeEnd"));
        QVERIFY(eventually([&] { return routes().empty(); }));
    }

    void aDistrictIsDraggedOutAndKeepsItsNameAsText()
    {
        StoresWindow window;
        QVERIFY(window.openWithStores());
        emit window.context().reveal(QStringLiteral("districts"));
        QVERIFY(eventually([&] { return window.report<protocol::DistrictsReport>() != nullptr; }));
        window.context().presentNow();
        QVERIFY(window.click("districtNew"));
        window.view().grabFramebuffer();
        QTest::mouseMove(window.windowHandle(), window.inWindow(window.at(-11, -4)));
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, window.inWindow(window.at(-11, -4)));
        QTest::mouseMove(window.windowHandle(), window.inWindow(window.at(6, 9)));
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, window.inWindow(window.at(6, 9)));
        const auto districts = [&] { return window.report<protocol::DistrictMapReport>()->districts; };
        QVERIFY(eventually([&] { return districts().size() == 1; }));
        QCOMPARE(districts().front().land, (std::vector<Area>{{window.at(-11, -4), window.at(6, 9)}}));
        QCOMPARE(districts().front().border.size(), 4U);

        const QString name = QStringLiteral("<b>Mill & End</b> %1");
        QVERIFY(window.type("districtName", name));
        QVERIFY(eventually([&] {
            const QWidget* label = window.part("districtLabel");
            return label != nullptr && label->isVisible() && label->accessibleName() == name;
        }));
        QVERIFY(eventually([&] { return window.part("districtFigures")->accessibleName().contains(u"Logs"); }));
    }
};
STEADING_SUITE(LogisticsWindowTest);

} // namespace steading::desktop::logistics_window_test

#include "logistics_window_test.moc"
