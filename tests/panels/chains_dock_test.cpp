// The map of chains and its layout, and a workplace's lines on its card, over the reports of real rules.
#include "game/play/game.h"
#include "game/reports/catalogue.h"
#include "game/reports/production/chains.h"
#include "game/reports/production/good_years.h"
#include "panels/town/card/card_text.h"
#include "panels/town/chains/bottleneck_words.h"
#include "panels/town/chains/chain_map.h"
#include "panels/words/work_words.h"
#include "tests/panels/fake_game.h"
#include "tests/runner/suite.h"

#include <QComboBox>
#include <QLabel>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTest>
#include <QTreeView>
#include <QWheelEvent>

#include <set>

namespace steading {
Dock chainsDock(const DockServices& services);
} // namespace steading

namespace steading::chains_dock_test {
namespace {

using protocol::ChainsReport;

bool anyOverlap(const std::vector<QRectF>& boxes)
{
    return std::ranges::any_of(boxes, [&](const QRectF& box) {
        return std::ranges::count_if(boxes, [&](const QRectF& other) { return box.intersects(other); }) > 1;
    });
}

void turnWheel(QWidget& widget, QPointF at, int notches)
{
    QWheelEvent event(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

QStringList linesOf(const CardText& text)
{
    QStringList lines;
    for (const CardLine& line : text.lines) {
        lines << QStringList{line.label, line.earlier, line.value}.join(u'|');
    }
    return lines;
}

} // namespace

class ChainsDockTest : public QObject {
    Q_OBJECT

    play::Game m_game = *play::Game::start({.seed = 1, .town = "small"}, {});
    const Rules& m_rules = *m_game.world().rules;
    protocol::Catalogue m_catalogue = reports::catalogueOf(m_rules);
    ChainsReport m_report;

    GoodKind good(std::string_view key) const { return m_rules.goods.find(key); }
    BuildingKind kind(std::string_view key) const { return m_rules.buildings.find(key); }

    void publish(FakeGame& game, GoodKind years) const
    {
        protocol::Frame frame;
        frame.catalogue = game.context.frame() ? game.context.frame()->catalogue
                                               : std::make_shared<const protocol::Catalogue>(m_catalogue);
        frame.reports.add(protocol::Subscription::to<ChainsReport>({}), std::make_shared<const ChainsReport>(m_report));
        frame.reports.add(protocol::Subscription::to<protocol::GoodYearsReport>({years}),
                          std::make_shared<const protocol::GoodYearsReport>(
                              protocol::GoodYearsReport{reports::yearsOf(m_game.history(), years)}));
        game.context.publish(std::make_shared<const protocol::Frame>(std::move(frame)));
        game.context.presentNow();
    }

private slots:
    void initTestCase()
    {
        m_game.advance(2 * ticksPerMonth);
        m_report = reports::chainsOf(m_game.world());
    }

    void aLayoutRunsDownwardsAndUntanglesItsEdges()
    {
        const std::vector<double> widths{50, 80, 60, 40, 70};
        const std::vector<GraphEdge> edges{{0, 3}, {1, 2}, {2, 4}, {3, 4}, {0, 4}};
        const LayeredLayout layout = layOutInRows(widths, edges, {30, 20, 8});
        QVERIFY(!anyOverlap(layout.nodes));
        QCOMPARE(layout.bounds.height(), 130);
        QCOMPARE(layout.nodes[0].x() < layout.nodes[1].x(), layout.nodes[3].x() < layout.nodes[2].x());
        for (std::size_t index = 0; index < edges.size(); ++index) {
            QCOMPARE(layout.edges[index].front().y(), layout.nodes[edges[index].from].bottom());
            QCOMPARE(layout.edges[index].back().y(), layout.nodes[edges[index].to].top());
        }
        // The long edge passes beside the nodes of the middle row.
        QCOMPARE(layout.edges[4].size(), 4);
        QVERIFY(!layout.nodes[2].contains(layout.edges[4][1]) && !layout.nodes[3].contains(layout.edges[4][1]));
    }

    void aCycleHasOneEdgeThatRunsUpwards()
    {
        const std::vector<double> widths(4, 50);
        const std::vector<GraphEdge> edges{{1, 2}, {2, 3}, {3, 1}, {0, 1}};
        const LayeredLayout layout = layOutInRows(widths, edges, {30, 20, 8});
        QVERIFY(!anyOverlap(layout.nodes));
        QCOMPARE(std::ranges::count_if(layout.edges, [](const QPolygonF& p) { return p.back().y() < p.front().y(); }),
                 1);
        QVERIFY(layOutInRows({}, {}, {30, 20, 8}).nodes.empty());
    }

    void everyGoodHasAChainWhoseNodesKeepApart()
    {
        for (std::size_t index = 0; index <= m_rules.goods.size(); ++index) {
            const GoodKind focus = index < m_rules.goods.size() ? GoodKind::of(index) : GoodKind{};
            for (const Ways ways : {Ways::InUse, Ways::All}) {
                const ChainPicture picture = pictureOfChains(m_report, m_catalogue, focus, ways);
                std::vector<QRectF> boxes(picture.nodes.size());
                std::ranges::transform(picture.nodes, boxes.begin(), &NodePicture::box);
                QVERIFY2(!anyOverlap(boxes), m_catalogue[focus].key.c_str());
                QCOMPARE(std::ranges::count(picture.nodes, true, &NodePicture::focused), focus ? 1 : 0);
                QVERIFY(std::ranges::all_of(picture.arrows, [&](const ArrowPicture& arrow) {
                    return arrow.amount == yearlyFlow(m_report, arrow.flow);
                }));
            }
        }
    }

    void aChainHasWhatGoesIntoItsGoodAndNoOtherRecipe()
    {
        const auto has = [&](std::string_view focus, const ChainNode& node, Ways ways = Ways::All) {
            return std::ranges::count(chainGraphOf(m_report, good(focus), ways).nodes, node) == 1;
        };
        QVERIFY(has("bread", ChainNode::of(kind("field"))) && has("bread", ChainNode::of(good("log"))));
        QVERIFY(!has("bread", ChainNode::of(good("cabbage"))));
        QVERIFY(has("steel_tool", ChainNode::of(good("coal"))) && !has("iron_tool", ChainNode::of(good("coal"))));
        QVERIFY(has("linen", ChainNode::of(BuildingKind{})) && has("ale", ChainNode::of(kind("tavern"))));
        QVERIFY(has("log", ChainNode::of(kind("sawmill"))) && !has("log", ChainNode::of(kind("sawmill")), Ways::InUse));
        QVERIFY(has("log", ChainNode::of(good("firewood")), Ways::InUse));
    }

    void everyCauseHasItsOwnWords()
    {
        std::set<QString> texts;
        for (std::size_t cause = 0; cause < enumSize<protocol::Constraint>; ++cause) {
            const protocol::Landmark store{{EntityKind::Building, 1, 1}, kind("stockpile"), {}, 44};
            const protocol::Bottleneck fault{.cause = static_cast<protocol::Constraint>(cause),
                                             .trail = {good("bread"), good("firewood")},
                                             .kind = kind("woodcutter"),
                                             .good = good("log"),
                                             .reason = Reason::NoRoute,
                                             .percent = 61,
                                             .store = store,
                                             .nearer = store};
            const QString text = bottleneckText(fault, m_report, m_catalogue);
            QVERIFY2(text.startsWith("The makers of bread wait for firewood. ") &&
                         !text.contains(QRegularExpression("%[0-9n]")),
                     qPrintable(text));
            texts.insert({text, bottleneckLabel(fault)});
        }
        QCOMPARE(texts.size(), 2 * enumSize<protocol::Constraint>);
    }

    void theMapZoomsAboutThePointerAndAClickFollowsAGood()
    {
        FakeGame game;
        const std::unique_ptr<Panel> panel = game.make(chainsDock);
        panel->resize(500, 690);
        panel->show();
        publish(game, good("firewood"));
        auto* goods = panel->findChild<QComboBox*>("chainGood");
        goods->setCurrentText("Logs");
        emit goods->activated(goods->currentIndex());
        game.context.presentNow();
        auto& map = dynamic_cast<ChainMap&>(*panel->findChild<QWidget*>("chainMap"));
        const auto boxOf = [&](std::string_view key) {
            return map.onScreen(
                std::ranges::find(map.picture().nodes, ChainNode::of(good(key)), &NodePicture::node)->box);
        };
        const QRectF before = boxOf("log");
        QVERIFY(QRectF(map.rect()).contains(before));
        turnWheel(map, before.center(), 3);
        QVERIFY(boxOf("log").width() > 1.5 * before.width() && boxOf("log").intersects(before));
        const QRectF zoomed = boxOf("log");
        publish(game, good("firewood"));
        QCOMPARE(boxOf("log"), zoomed);
        turnWheel(map, before.center(), -40);
        QVERIFY(QRectF(map.rect()).contains(map.onScreen(map.picture().bounds)));

        QTest::mouseClick(&map, Qt::LeftButton, {}, boxOf("firewood").center().toPoint());
        game.context.presentNow();
        QCOMPARE(goods->currentText(), "Firewood");
        auto* pages = panel->findChild<QTabWidget*>("chainPages");
        pages->setCurrentIndex(1);
        game.context.presentNow();
        QVERIFY(panel->findChild<QLabel*>("goodSummary")->text().contains("would last"));
        const QAbstractItemModel& legend = *pages->currentWidget()->findChild<QTreeView*>()->model();
        const std::int64_t made = m_game.world().state.town.accounts[good("firewood")].made;
        QCOMPARE(legend.index(0, 0).data().toString(), m_rules[kind("woodcutter")].name.c_str());
        QCOMPARE(legend.index(0, 2).data().toString(), u'+' + QLocale().toString(static_cast<qlonglong>(made)));
    }

    void aCardSetsLastYearBesideThisAndNamesAMetTarget()
    {
        using enum TimeUse;
        const GoodKind firewood = good("firewood");
        const GoodKind log = good("log");
        protocol::BuildingCard card{.kind = kind("woodcutter"), .finished = true};
        card.work = protocol::WorkCard{.lastYear = protocol::YearOfWork{ticksPerYear,
                                                                        {{firewood, 900}},
                                                                        {{log, 180}},
                                                                        {{Working, {}, {}, 50},
                                                                         {Walking, {}, {}, 5},
                                                                         {Fetching, {}, {}, 15},
                                                                         {Waiting, Reason::NoMaterials, log, 30}}},
                                       .thisYear = {ticksPerMonth, {{firewood, 40}}, {}, {{Working, {}, {}, 100}}},
                                       .ranking = protocol::WorkRanking{3, 4, 62},
                                       .targets = {{firewood, 412, 400}}};
        const CardText text = cardText(card, m_catalogue);
        QCOMPARE(linesOf(text).mid(0, 7),
                 (QStringList{"Output and time|Last year|This year", "Firewood|900|40", "Logs used|180|–",
                              "Working|50%|100%", "Walking and carrying|20%|–", "Waiting for logs|30%|–",
                              "No. 3 of 4 like it||62% of average"}));
        QVERIFY2(text.status.contains("412 firewood in store, for a target of 400"), qPrintable(text.status));
    }

    void timeLeftIsRoundedDown()
    {
        QCOMPARE(timeLeftText(0), "under a week");
        QCOMPARE(timeLeftText(2 * ticksPerMonth - 1), "7 weeks");
        QCOMPARE(timeLeftText(2 * ticksPerYear - 1), "23 months");
        QCOMPARE(timeLeftText(3 * ticksPerYear), "3 years");
    }
};

STEADING_SUITE(ChainsDockTest);

} // namespace steading::chains_dock_test

#include "chains_dock_test.moc"
