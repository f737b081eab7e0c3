#include "tests/benchmarks/scoreboard.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <cmath>

namespace steading::benchmarks::scoreboard_test {

class ScoreboardTest : public QObject {
    Q_OBJECT

    QString m_printed;

    int statusAfter(const std::function<void(Scoreboard&)>& measure)
    {
        m_printed.clear();
        Scoreboard board([this](std::string_view line) { m_printed += QString::fromUtf8(line); });
        board.atMost("met", 2, 2, " ms");
        measure(board);
        board.atLeast("met too", 25, 25, "x");
        return board.finish();
    }

private slots:
    void targetsThatAreMetGiveStatusZero()
    {
        QCOMPARE(statusAfter([](Scoreboard& board) { board.report("a tick", 12.74, " µs"); }), 0);
        QVERIFY(m_printed.contains("12.7 µs") && !m_printed.contains("MISSED"));
    }

    void oneMissGivesStatusOne()
    {
        QCOMPARE(statusAfter([](Scoreboard& board) { board.atMost("slow", 2.01, 2, " ms"); }), 1);
        QVERIFY(m_printed.contains("MISSED at most 2"));
        QCOMPARE(statusAfter([](Scoreboard& board) { board.atLeast("weak", 24.9, 25, "x"); }), 1);
    }

    void aFigureThatCouldNotBeMeasuredIsAMiss()
    {
        QCOMPARE(statusAfter([](Scoreboard& board) { board.atMost("lost", std::nan(""), 2, ""); }), 1);
        QCOMPARE(statusAfter([](Scoreboard& board) { board.atLeast("divided by nothing", HUGE_VAL, 2, ""); }), 1);
        QCOMPARE(statusAfter([](Scoreboard& board) { board.report("lost", std::nan(""), ""); }), 1);
        QVERIFY(m_printed.contains("not measured"));
    }
};
STEADING_SUITE(ScoreboardTest);

} // namespace steading::benchmarks::scoreboard_test

#include "scoreboard_test.moc"
