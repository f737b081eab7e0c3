// The Merchant and Region docks, over reports written by hand.
#include "game/protocol/reports/market.h"
#include "panels/town/trade/region_map.h"
#include "tests/panels/fake_game.h"
#include "tests/runner/suite.h"

#include <QAbstractButton>
#include <QLabel>
#include <QSpinBox>
#include <QTest>
#include <QTreeView>

namespace steading {
Dock merchantDock(const DockServices& services);
Dock regionDock(const DockServices& services);
} // namespace steading

namespace steading::trade_docks_test {

using namespace steading::protocol;

namespace {

constexpr GoodKind wheat = GoodKind::of(0);
constexpr GoodKind pottery = GoodKind::of(1);
constexpr NeighbourKind aldmere = NeighbourKind::of(0);
constexpr NeighbourKind highFold = NeighbourKind::of(1);

class Screen : public FakeGame {
public:
    template <class Report>
    Screen(Dock (*dock)(const DockServices&), Report report) : m_panel(make(dock))
    {
        Frame frame;
        frame.catalogue = std::make_shared<const Catalogue>(
            Catalogue{.goods = {{"wheat", "Wheat"}, {"pottery", "Pottery"}},
                      .neighbours = {{"aldmere", "Aldmere", "Farms."}, {"high_fold", "High Fold", "Sheep."}}});
        frame.reports.add(Subscription::to<Report>(), std::make_shared<const Report>(std::move(report)));
        m_panel->resize(380, 700);
        m_panel->show();
        context.publish(std::make_shared<const Frame>(std::move(frame)));
        context.presentNow();
    }

    template <class Widget>
    [[nodiscard]] Widget& named(const QString& name) const
    {
        const auto all = m_panel->findChildren<QWidget*>();
        const auto found = std::ranges::find_if(all, [&](QWidget* widget) {
            return dynamic_cast<Widget*>(widget) != nullptr &&
                   (widget->accessibleName() == name || widget->objectName() == name ||
                    widget->property("text") == name);
        });
        return dynamic_cast<Widget&>(*all.at(found - all.begin()));
    }

    void click(const QString& button)
    {
        named<QAbstractButton>(button).click();
        context.presentNow();
    }
    void type(const QString& field, int number)
    {
        named<QSpinBox>(field).setValue(number);
        context.presentNow();
    }
    void chooseRow(const QString& table, int row)
    {
        auto& view = named<QTreeView>(table);
        view.setCurrentIndex(view.model()->index(row, 0));
        context.presentNow();
    }
    [[nodiscard]] QString cell(const QString& table, int row, int column) const
    {
        return named<QTreeView>(table).model()->index(row, column).data().toString();
    }
    template <class Order>
    [[nodiscard]] Order lastOrder() const
    {
        return std::get<Order>(last<GiveOrder>().command);
    }

private:
    std::unique_ptr<Panel> m_panel;
};

MarketReport mooredBoat()
{
    return {.voyage = "moored",
            .goods = {{.forSale = 400, .quote = {1, 150}},
                      {.stored = 30, .atDock = 10, .onOffer = 10, .quote = {22, 150}}}};
}

RegionReport twoNeighbours()
{
    const Quote rising{1, 120, 35, 48'000};
    const PriceRow spared{wheat, Interest::Spares, 8000, 0, rising, {1, 138, 35, 48'000}, {{"The harvest is in", -10}}};
    const Quote glutted{22, 170, 88, 33'000, 3300};
    const PriceRow wanted{pottery, Interest::Wants, 0, 90, glutted, glutted};
    return {.neighbours = {{.kind = aldmere,
                            .x = 0.8,
                            .y = 0.7,
                            .known = true,
                            .journey = {ticksPerMonth, 0},
                            .prices = {spared, wanted}},
                           {.kind = highFold,
                            .x = 0.2,
                            .y = 0.2,
                            .known = true,
                            .journey = {0, ticksPerMonth},
                            .contract = ContractRow{.asked = {pottery, 5}, .payment = {wheat, 110}}}},
            .yards = {{.cell = Cell{13, 28}, .vessels = 1, .hold = 6000}},
            .weights = {2, 8}};
}

} // namespace

class TradeDocksTest : public QObject {
    Q_OBJECT

private slots:
    void aTradeShowsItsTotalAndWhatPaysBeforeItIsMade()
    {
        Screen screen(merchantDock, mooredBoat());
        QCOMPARE(screen.cell("To buy", 0, 3), "1.5");
        QVERIFY(screen.named<QLabel>("total").text().endsWith("fetch 220."));
        screen.type("Amount to buy", 100);
        QCOMPARE(screen.named<QLabel>("total").text(), "Total 150, for 100 wheat. Paid with 7 pottery.");
        QCOMPARE(screen.cell("To pay with", 0, 4), "7");
        screen.click("Make the trade");
        QCOMPARE(screen.lastOrder<orders::Barter>().buy, (std::vector<Goods>{{wheat, 100}}));
        QCOMPARE(screen.lastOrder<orders::Barter>().sell, (std::vector<Goods>{{pottery, 10}}));
    }

    void onlyWhatTheBoatCarriesAndTheDockCanPayForCanBeBought()
    {
        Screen screen(merchantDock, mooredBoat());
        const auto& trade = screen.named<QAbstractButton>("Make the trade");
        QCOMPARE(screen.named<QTreeView>("To buy").model()->rowCount(), 1);
        QVERIFY(!trade.isEnabled());
        screen.type("Amount to buy", 147);
        QVERIFY(!trade.isEnabled());
        screen.click("Most");
        QCOMPARE(screen.cell("To buy", 0, 4), "146");
        QVERIFY(trade.isEnabled());
    }

    void aPriceShowsItsTrendAndItsReasons()
    {
        Screen screen(regionDock, twoNeighbours());
        QCOMPARE(screen.cell("Good", 0, 2), "↑ 1.2");
        QVERIFY(screen.named<QLabel>("reasons").text().contains("The harvest is in: −10%."));
        screen.chooseRow("Good", 1);
        QVERIFY(screen.named<QLabel>("reasons").text().contains("The town's recent sales: −17%."));
    }

    void aConvoySaysWhatOfItsLoadWouldPay()
    {
        Screen screen(regionDock, twoNeighbours());
        const QLabel& estimate = screen.named<QLabel>("estimate");
        screen.type("Amount for the convoy", 100);
        screen.chooseRow("Good", 1);
        screen.type("Amount for the convoy", 1);
        QVERIFY2(estimate.text().contains("would not pay for all"), qPrintable(estimate.text()));
        screen.type("Amount for the convoy", 50);
        const std::vector<PriceRow> prices = twoNeighbours().neighbours.front().prices;
        const int sold = prices[1].quote.fewestFor(prices[0].quote.cost(100), 50);
        QVERIFY2(sold < 50 && estimate.text().contains(QString("Paid with %1 pottery.").arg(sold)),
                 qPrintable(estimate.text()));
    }

    void aConvoyIsPutTogetherFromThePrices()
    {
        Screen screen(regionDock, twoNeighbours());
        screen.type("Amount for the convoy", 500);
        QVERIFY(!screen.named<QAbstractButton>("Send once").isEnabled());
        screen.chooseRow("Good", 1);
        screen.type("Amount for the convoy", 50);
        QVERIFY(screen.named<QLabel>("estimate").text().contains("the list cost 607"));
        screen.click("Make it the route");
        const auto route = screen.lastOrder<orders::SetTradeRoute>();
        QVERIFY(route.building == Cell(13, 28) && route.to == aldmere);
        QVERIFY(route.sell == (std::vector<Goods>{{pottery, 50}}) && route.buy == (std::vector<Goods>{{wheat, 500}}));
    }

    void aNeighbourIsChosenOnTheMapAndItsContractAnswered()
    {
        Screen screen(regionDock, twoNeighbours());
        auto& map = screen.named<RegionMap>("Map of the region");
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.placeOf(twoNeighbours().neighbours[1]).toPoint());
        screen.context.presentNow();
        QVERIFY(screen.named<QLabel>("about").text().startsWith("Sheep."));
        QVERIFY(!screen.named<QAbstractButton>("Send once").isVisible());
        screen.click("Accept");
        QCOMPARE(screen.lastOrder<orders::AnswerContract>().neighbour, highFold);
    }
};
STEADING_SUITE(TradeDocksTest);

} // namespace steading::trade_docks_test

#include "trade_docks_test.moc"
