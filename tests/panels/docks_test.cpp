#include "panels/dock/work_status.h"
#include "panels/town/card/card_panel.h"
#include "panels/town/card/card_text.h"
#include "panels/town/ledger_panel.h"
#include "tests/panels/fake_game.h"
#include "tests/runner/suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QTest>
#include <QTreeView>

#include <algorithm>

namespace steading {
Dock differencesDock(const DockServices& services);
Dock ordersDock(const DockServices& services);
Dock stocksDock(const DockServices& services);
} // namespace steading

namespace steading::docks_test {

using namespace steading::protocol;

namespace {

constexpr GoodKind logs = GoodKind::of(0);
constexpr GoodKind stone = GoodKind::of(1);
constexpr BuildingKind field = BuildingKind::of(0);
constexpr EntityRef theField{EntityKind::Building, 3, 1};
constexpr Area itsArea{{10, 20}, {15, 25}};

Catalogue smallCatalogue()
{
    BuildingInfo building{{"field", "Field", "Grows a crop."}};
    building.cost = {{logs, 8}, {stone, 2}};
    return {.buildings = {building},
            .goods = {{"log", "Logs"}, {"stone", "Stone"}},
            .crops = {{"wheat", "Wheat"}, {"bean", "Beans"}}};
}

struct Bench : FakeGame {
    void show(Panel& panel, Frame frame)
    {
        frame.catalogue = std::make_shared<const Catalogue>(smallCatalogue());
        panel.show();
        context.publish(std::make_shared<const Frame>(std::move(frame)));
        context.presentNow();
    }

    template <class Order>
    [[nodiscard]] Order lastOrder() const
    {
        return std::get<Order>(std::get<GiveOrder>(sent.back().request).command);
    }
};

template <class Report>
Frame frameWith(const Subscription& subscription, Report report)
{
    Frame frame;
    frame.reports.add(subscription, std::make_shared<const Report>(std::move(report)));
    return frame;
}

template <class Report>
Frame frameWith(Report report)
{
    return frameWith(Subscription::to<Report>(), std::move(report));
}

void click(const QWidget& panel, const QString& name)
{
    const auto buttons = panel.findChildren<QAbstractButton*>();
    const auto found = std::ranges::find(buttons, name, &QAbstractButton::text);
    QVERIFY2(found != buttons.end() && (*found)->isVisible(), qPrintable(name));
    (*found)->click();
}

void chooseRow(Bench& bench, const QWidget& panel, int row)
{
    auto* table = panel.findChild<QTreeView*>();
    table->setCurrentIndex(table->model()->index(row, 0));
    bench.context.presentNow();
}

} // namespace

class DocksTest : public QObject {
    Q_OBJECT

private slots:
    void aStalledSiteSaysWhatItLacksAndWhatWouldMendIt()
    {
        const BuildingCard site{.kind = field,
                                .stage = "supplying",
                                .materials = {{logs, 8}, {stone, 2}},
                                .stall = {Reason::NoMaterials, stone},
                                .stock = {{logs, 6}}};
        const CardText text = cardText(site, smallCatalogue());
        QCOMPARE(text.status, "No store within reach has stone. Gather, make or buy more.");
        QCOMPARE(text.tone, Tone::Warning);
        QCOMPARE(text.lines.at(0).value, "6/8");
        QCOMPARE(text.lines.at(1).value, "0/2");
    }

    void aCardsControlsOrderItsOwnBuilding()
    {
        Bench bench;
        CardPanel card(bench.context);
        bench.context.selection().select(theField);
        const BuildingCard building{.kind = field,
                                    .area = itsArea,
                                    .cell = itsArea.min,
                                    .finished = true,
                                    .posts = 1,
                                    .mostPosts = 2,
                                    .crop = {.options = {CropKind::of(1)}}};
        bench.show(card, frameWith(Subscription::to<CardReport>({theField}), CardReport{building}));

        click(card, "Workers: more");
        QCOMPARE(bench.lastOrder<orders::SetPosts>().count, 2);
        QCOMPARE(bench.lastOrder<orders::SetPosts>().building, itsArea.min);
        QTest::keyClick(card.findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(bench.lastOrder<orders::SetCrop>().crop, CropKind::of(1));
        QTest::keyClick(card.findChild<QComboBox*>(), Qt::Key_Up);
        QVERIFY(!bench.lastOrder<orders::SetCrop>().crop);
        click(card, "Pause work here");
        QVERIFY(bench.lastOrder<orders::SetPaused>().paused);
        click(card, "Pull it down");
        QCOMPARE(bench.lastOrder<orders::Demolish>().area, Area::around(itsArea.min, 0));
    }

    void theGoodsOfOneUseAreTotalledAboveTheRest()
    {
        Bench bench;
        const auto stocks = bench.make(stocksDock);
        const Ledger ledger{.goods = {{.stored = 5, .use = "fuel"}, {.stored = 7, .use = "fuel"}}};
        bench.show(*stocks, frameWith(ledger));
        const QAbstractItemModel& rows = *stocks->findChild<QTreeView*>()->model();
        QCOMPARE(rows.index(0, 0).data().toString(), "All fuel");
        QCOMPARE(rows.index(0, 1).data().toString(), "12");
        chooseRow(bench, *stocks, 2);
        click(*stocks, "Target: more");
        QCOMPARE(bench.lastOrder<orders::SetTarget>().good, stone);
    }

    void aTargetIsSetForTheChosenGood()
    {
        Bench bench;
        const auto stocks = bench.make(stocksDock);
        bench.show(*stocks, frameWith(Ledger{.goods = {{.target = 200}, {.target = 50}}}));
        chooseRow(bench, *stocks, 1);
        click(*stocks, "Target: more");
        QCOMPARE(bench.lastOrder<orders::SetTarget>().good, stone);
        QCOMPARE(bench.lastOrder<orders::SetTarget>().amount, 60);
    }

    void aMooredBoatsCardListsItsWares()
    {
        const CardText text = cardText(BoatCard{"moored", 20 * ticksPerSecond, {{stone, 40}}}, smallCatalogue());
        QVERIFY(text.status.startsWith("Moored for 20"));
        QCOMPARE(text.lines.at(0).value, "40");
    }

    void aDockWaitsUntilItsOwnLatestRequestHasEnded()
    {
        Bench bench;
        const auto differences = bench.make(differencesDock);
        bench.show(*differences, {});
        const WorkStatus& status = *differences->findChild<WorkStatus*>();
        const auto compare = [&] {
            click(*differences, "Compare");
            return bench.lastId<CompareTicks>();
        };
        const RequestId replaced = compare();
        const RequestId latest = compare();
        bench.context.send(Pause{});
        bench.context.deliver(Failure{Message::verbatim("of another request")}, bench.lastId<Pause>());
        bench.context.deliver(Failure{Message::verbatim("of no request")});
        bench.context.deliver(ComparisonAnswer{}, replaced);
        QCOMPARE(status.text(), "Running both ticks again…");

        bench.context.deliver(Failure{Message::verbatim("a slip")}, latest);
        QVERIFY(status.text().endsWith("slip"));
        bench.context.deliver(Cancelled{}, compare());
        QCOMPARE(status.text(), "");
        bench.context.deliver(ComparisonAnswer{Tick{3}, Tick{4}}, compare());
        QVERIFY(status.text().startsWith("Ticks 3 and 4"));
    }

    void aPastOrderIsMovedOrDeleted()
    {
        Bench bench;
        const auto log = bench.make(ordersDock);
        const std::vector<OrderRow> rows{{.tick = {5}, .text = "build barn 1 1"},
                                         {.tick = {9}, .text = "build well 7 7"}};
        const TimelineReport timeline{.playhead = {30}, .orders = std::make_shared<const std::vector<OrderRow>>(rows)};
        bench.show(*log, frameWith(timeline));

        chooseRow(bench, *log, 1);
        log->findChild<QLineEdit*>()->setText("12");
        click(*log, "Move to");
        QCOMPARE(std::get<MoveOrder>(bench.sent.back().request).order, 1U);
        QCOMPARE(std::get<MoveOrder>(bench.sent.back().request).to, Tick{12});
        chooseRow(bench, *log, 0);
        click(*log, "Delete the order");
        QCOMPARE(std::get<MoveOrder>(bench.sent.back().request).order, 0U);
        QVERIFY(!std::get<MoveOrder>(bench.sent.back().request).to);
    }
};
STEADING_SUITE(DocksTest);

} // namespace steading::docks_test

#include "docks_test.moc"
