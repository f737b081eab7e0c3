// A planted bottleneck, found on the map of chains and mended on a store's card, by mouse and keys.
#include "game/history/files/game_file.h"
#include "game/play/game.h"
#include "game/protocol/hud_report.h"
#include "game/world/logistics/store_limits.h"
#include "panels/town/chains/chain_map.h"
#include "tests/app/desktop/driven_window.h"
#include "tests/runner/suite.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>

namespace steading::desktop::chains_window_test {
namespace {

/// A small town that wants much firewood, and whose stores have all been told to take no logs.
play::Game townThatRefusesLogs()
{
    play::Game game = *play::Game::start({.seed = 1, .disasters = "off", .town = "small"}, {});
    const Rules& rules = *game.world().rules;
    const GoodKind log = rules.goods.find("log");
    std::ignore = game.order(orders::SetTarget{rules.goods.find("firewood"), 5000});
    for (const Building& building : game.world().state.buildings) {
        if (canKeep(rules, rules[building.kind], log)) {
            std::ignore = game.order(orders::SetStoreLimit{building.area.centre(), log, 0, 0});
        }
    }
    while (game.world().derived.stored[log] > 3 && game.now().value < 2 * ticksPerYear) {
        game.advance(ticksPerMonth);
    }
    game.advance(3 * ticksPerMonth);
    return game;
}

bool clickButton(const DrivenWindow& window, const QString& name)
{
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->accessibleName() == name) {
            QTest::mouseClick(button, Qt::LeftButton);
            return true;
        }
    }
    return false;
}

bool chooseLast(DrivenWindow& window, const char* list)
{
    QAbstractItemView* view = window.part<QComboBox>(list)->view();
    if (!window.click(list) || !eventually([&] { return view->isVisible(); })) {
        return false;
    }
    QTest::keyClick(view, Qt::Key_End);
    QTest::keyClick(view, Qt::Key_Return);
    return true;
}

std::int64_t figureOnArrow(const ChainMap& map, FlowKey flow)
{
    const auto arrow = std::ranges::find(map.picture().arrows, flow, &ArrowPicture::flow);
    return arrow != map.picture().arrows.end() ? arrow->amount : -1;
}

const NodePicture* alarmOn(const ChainMap& map)
{
    const auto node = std::ranges::find(map.picture().nodes, Tone::Bad, &NodePicture::markTone);
    return node != map.picture().nodes.end() ? &*node : nullptr;
}

} // namespace

class ChainsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PrivateHome::wipe(); }

    void aBottleneckIsFoundOnTheMapAndMendedOnAStoresCard()
    {
        const play::Game planted = townThatRefusesLogs();
        const Rules& rules = *planted.world().rules;
        const FlowKey splitting{rules.goods.find("firewood"), rules.buildings.find("woodcutter"), FlowType::Made};
        const FlowKey felling{rules.goods.find("log"), rules.buildings.find("forester"), FlowType::Made};
        const QTemporaryDir folder;
        play::WindowOptions options = DrivenWindow::pausedIn("play");
        options.play.start = {.load = folder.filePath("planted.steading").toStdString()};
        QVERIFY(history::writeGameFile(options.play.start.load, planted.history().toFile(history::Extent::Present)));
        DrivenWindow window(options);
        QVERIFY(window.open() && clickButton(window, "Chains"));

        auto& map = dynamic_cast<ChainMap&>(*window.part("chainMap"));
        const auto text = [&](const char* label) { return window.part<QLabel>(label)->text(); };
        QVERIFY(eventually([&] { return alarmOn(map) != nullptr; }));
        QCOMPARE(text("bottleneckTitle"), "Bottleneck of logs: refused by a store");
        QVERIFY(figureOnArrow(map, splitting) > 0 && chooseLast(window, "chainPeriod"));
        QVERIFY(eventually([&] { return figureOnArrow(map, splitting) == 0; }));
        QVERIFY2(text("bottleneckText").contains("wait for logs") && text("bottleneckText").contains("Stockpile"),
                 qPrintable(text("bottleneckText")));
        QVERIFY(alarmOn(map)->node == ChainNode::of(felling.kind));
        QCOMPARE(figureOnArrow(map, felling), 0);

        const int besideTheView = map.width();
        QVERIFY(window.click("enlargeDock") && eventually([&] { return map.width() > 2 * besideTheView; }));
        const QPoint mark = map.onScreen(alarmOn(map)->box).center().toPoint();
        QVERIFY(map.rect().contains(mark));
        QTest::mouseClick(&map, Qt::LeftButton, {}, mark);
        QVERIFY(eventually([&] { return text("cardTitle") == "Stockpile"; }));
        QVERIFY(eventually([&] { return map.width() == besideTheView; }));
        QVERIFY(window.click("storeMost.log"));
        QWidget* most = window.part("storeMost.log");
        QTest::keyClick(most, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(most, "150");
        QTest::keyClick(most, Qt::Key_Return);
        QVERIFY(eventually([&] { return !text("bottleneckTitle").contains("refused"); }));

        QVERIFY(window.run("wait 3 months"));
        QVERIFY(eventually([&] { return figureOnArrow(map, splitting) >= 200 && figureOnArrow(map, felling) >= 40; }));
        QVERIFY(window.frame().hud->stocks.front().lasts.has_value());
    }
};

STEADING_SUITE(ChainsWindowTest);

} // namespace steading::desktop::chains_window_test

#include "chains_window_test.moc"
