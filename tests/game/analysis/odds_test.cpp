#include "game/analysis/odds/odds.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::analysis::odds_test {

class OddsTest : public QObject {
    Q_OBJECT

    std::optional<play::Game> m_game;

    std::vector<std::uint32_t> hitsOf(std::string_view text, unsigned threads, const std::stop_token& stop = {},
                                      const OddsListener& listener = {}) const
    {
        const OddsQuestion question{*conditions::Condition::compile(text, *m_game->world().rules),
                                    600,
                                    500,
                                    6,
                                    {},
                                    m_game->now(),
                                    false,
                                    threads};
        const auto points = odds(m_game->history().excerptFrom({}), m_game->backdrop(), question, stop, listener);
        std::vector<std::uint32_t> hits;
        hits.reserve(points->size());
        for (const OddsPoint& point : *points)
            hits.push_back(point.hits);
        return hits;
    }

private slots:
    void initTestCase()
    {
        m_game = *play::Game::start({.seed = 7}, {.keyframeBytes = std::size_t{16} << 20U});
        m_game->advance(500);
        QVERIFY(m_game->order(orders::NameTown{"Ashby"}));
        m_game->advance(1000);
    }

    void aRunGivesNoOrdersAndCountsAnyTickThatHolds()
    {
        using Hits = std::vector<std::uint32_t>;
        QCOMPARE(hitsOf("names[0] == Ashby", 2), (Hits{0, 0, 6, 6}));
        QCOMPARE(hitsOf("tick == 1100", 2), (Hits{0, 6, 6, 0}));
    }

    void eachRunHasOtherLuckWhateverTheThreads()
    {
        const std::string coinToss = "tick == 1500 and random.weather.position > 9223372036854775807";
        const std::vector<std::uint32_t> hits = hitsOf(coinToss, 1);
        QVERIFY(hits.at(2) + hits.at(3) > 0 && hits.at(2) + hits.at(3) < 12);
        QCOMPARE(hitsOf(coinToss, 3), hits);
    }

    void pointsComeInOrderUntilItIsStopped()
    {
        static std::stop_source stop; // at -Og, g++ 12 takes a local one for uninitialised
        std::vector<Tick> told;
        const auto onPoint = [&](const OddsPoint& point) {
            told.push_back(point.tick);
            if (told.size() == 2)
                stop.request_stop();
        };
        QCOMPARE(hitsOf("tick < 0", 1, stop.get_token(), {onPoint}).size(), 2U);
        QVERIFY(told == (std::vector{Tick::of(0), Tick::of(500)}));
    }
};
STEADING_SUITE(OddsTest);

} // namespace steading::analysis::odds_test

#include "odds_test.moc"
