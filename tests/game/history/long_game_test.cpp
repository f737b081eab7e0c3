// What a long game with many rewinds costs, in exact counts.
#include "game/history/state_reader.h"
#include "tests/game/history/played_village.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace steading::history::long_game_test {
namespace {

constexpr int years = 3;

/// With no budget, so only what must last has been kept.
GameFile longGame()
{
    History history(newVillage(), 0);
    for (int year = 0; year < years; ++year) {
        std::ignore =
            history.give(orders::GrantGoods{history.world().rules->goods.find("bread"), 1500}, Author::Player);
        std::ignore = history.give(cottageIn(history.world()), Author::Player);
        run(history, ticksPerYear);
    }
    return history.toFile(Extent::AllBranches);
}

std::size_t entriesIn(const BranchTree& tree)
{
    std::size_t entries = 0;
    for (const StoredBranch& branch : tree.branches)
        entries += branch.orders.size() + branch.checkpoints.size() + branch.chronicle.events.size() +
                   branch.chronicle.samples.size();
    return entries;
}

} // namespace

class LongGameTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::string m_path = m_folder.filePath("town.steading").toStdString();
    GameFile m_game = longGame();

private slots:
    void aSaveKeepsEachYearAsItsDifferences()
    {
        QVERIFY(writeGameFile(m_path, m_game));
        const GameFile read = *readGameFile(m_path);
        QCOMPARE(read.keyframes.size(), years + 1U);
        for (std::size_t year = 1; year < read.keyframes.size(); ++year) {
            const Keyframe& keyframe = read.keyframes[year];
            QCOMPARE(keyframe.place.position.tick.value, year * ticksPerYear);
            QCOMPARE(keyframe.packed->base, read.keyframes[year - 1].packed);
            const auto state = keyframe.unpack(*read.rules);
            QCOMPARE(stateHash(*state), stateHash(*m_game.keyframes[year].unpack(*read.rules)));
            QVERIFY(keyframe.packed->bytes.size() < Keyframe::of({}, *state).pack()->bytes.size() * 2 / 3);
        }
    }

    void aKeyframeOutlivesTheOneThatItRestsOn()
    {
        QVERIFY(writeGameFile(m_path, m_game));
        GameFile file = *readGameFile(m_path);
        file.keyframes.erase(file.keyframes.begin() + 1);
        QVERIFY(writeGameFile(m_path, file));
        const GameFile read = *readGameFile(m_path);
        QCOMPARE(read.keyframes.size(), years);
        QCOMPARE(stateHash(*read.keyframes.back().unpack(*read.rules)), stateHash(m_game.state));
    }

    void aRewindCostsWhatIsPlayedAfterIt()
    {
        constexpr std::size_t rewinds = 300;
        History history(m_game, ampleBudget);
        const Tick end = history.now();
        const std::size_t events = history.branch().chronicle.events.size();
        for (std::int32_t round = 0; std::cmp_less(round, rewinds); ++round) {
            QVERIFY(history.seek(end - 1));
            QVERIFY(history.give(orders::SetTarget{GoodKind::of(0), round}, Author::Player));
            run(history, 1);
        }
        QVERIFY(events > 0 && history.branch().chronicle.events.size() >= events);
        const GameFile file = history.toFile(Extent::AllBranches);
        QCOMPARE(file.tree.branches.size(), rewinds + 1);
        // Each has an order, a checkpoint and the month's sample.
        QCOMPARE(entriesIn(file.tree), entriesIn(m_game.tree) + (3 * rewinds));
        QVERIFY(file.keyframes.size() < 30);

        QVERIFY(history.deleteBranch(0));
        QVERIFY(entriesIn(history.toFile(Extent::AllBranches).tree) < entriesIn(file.tree));
        QVERIFY(history.switchBranch(7));
        finishSeek(history);
        QCOMPARE(history.world().state.town.policies.values[0].target, 6);
        QCOMPARE(history.branch().chronicle.samples.size(), (years * monthsPerYear) + 1U);
    }
};
STEADING_SUITE(LongGameTest);

} // namespace steading::history::long_game_test

#include "long_game_test.moc"
