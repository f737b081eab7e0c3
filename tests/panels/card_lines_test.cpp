// A card's lines: ages, long lists, and more lines than there is room for.
#include "panels/town/card/card_lines.h"
#include "tests/panels/fake_game.h"
#include "tests/runner/suite.h"

#include <QScrollBar>
#include <QTest>

namespace steading::card_lines_test {

class CardLinesTest : public QObject {
    Q_OBJECT

    static std::vector<CardLine> linesOfAHomeOf(std::uint32_t people)
    {
        protocol::BuildingCard home{.finished = true};
        for (std::uint32_t i = 1; i <= people; ++i) {
            home.residents.push_back({{EntityKind::Citizen, i, 1}, "Tove " + std::to_string(i), 30});
        }
        return cardText(home, {}).lines;
    }

    static void clickLowest(CardLines& lines)
    {
        QTest::mouseClick(&lines, Qt::LeftButton, {}, {lines.width() / 2, lines.height() - 5});
    }

private slots:
    void aClickUnfoldsTheRestUntilSomethingElseIsChosen()
    {
        FakeGame game;
        CardLines lines(game.context);
        lines.setLines(linesOfAHomeOf(18));
        lines.resize(260, lines.maximumHeight());
        lines.show();
        QVERIFY(lines.accessibleName().startsWith("Home of Tove 1, 30") &&
                lines.accessibleName().endsWith("and 12 more"));
        clickLowest(lines);
        QVERIFY(lines.accessibleName().endsWith("Tove 18, 30"));

        // It has been given no more room, so the last are scrolled to.
        auto* bar = lines.findChild<QScrollBar*>();
        QVERIFY(bar->isVisible());
        bar->setValue(bar->maximum());
        clickLowest(lines);
        QCOMPARE(game.context.selection().entity().index, 18U);
        QVERIFY(lines.accessibleName().endsWith("and 12 more") && !bar->isVisible());
    }

    void oneMoreIsListedAndNotFolded() { QCOMPARE(linesOfAHomeOf(7).back().value, "Tove 7, 30"); }
};
STEADING_SUITE(CardLinesTest);

} // namespace steading::card_lines_test

#include "card_lines_test.moc"
