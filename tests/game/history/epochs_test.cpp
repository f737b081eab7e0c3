#include "game/history/files/journal.h"
#include "game/history/replays/renew.h"
#include "game/history/replays/verify.h"
#include "game/history/state_reader.h"
#include "tests/game/history/played_village.h"
#include "tests/game/history/with_mod.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace steading::history::epochs_test {
namespace {

constexpr Tick oldEnd = Tick::of(6050);

/// Two branches and a bookmark, played by "another" simulation. The current one has an order at tick 2,500.
GameFile ofAnOlderSimulation()
{
    History history(newVillage(), ampleBudget);
    run(history, 3000);
    history.addBookmark("here");
    std::ignore = history.seek(Tick::of(2500));
    std::ignore = history.give(cottageIn(history.world()), Author::Player);
    run(history, oldEnd - history.now());
    GameFile file = history.toFile(Extent::AllBranches);
    --file.record.epochs.front().simulation;
    return file;
}

constexpr const char* amber = "[goods.amber]\nname = 'Amber'\nstorage = 'wares'\nweight = 1\nvalue = 9\ntarget = 77";

} // namespace

class EpochsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    GameFile m_old = ofAnOlderSimulation();

    GameFile throughDisk(const GameFile& file) const
    {
        const std::string path = m_folder.filePath("town.steading").toStdString();
        if (const auto written = writeGameFile(path, file); !written)
            throw std::runtime_error(written.error().english());
        return *readGameFile(path);
    }

    History opened(const GameFile& file, std::size_t budget = ampleBudget) const { return {throughDisk(file), budget}; }

private slots:
    void aSeekLandsOnAKeyframeWhereverItComesFromAndWhateverTheBudget()
    {
        const std::uint64_t recorded = straightRun(m_old.branch().orders, {Tick::of(3600), 1});
        History history = opened(m_old, 0);
        for (const Ticks from : {0, 3600, 6050}) {
            QVERIFY(history.seek(Tick::of(from)));
            QVERIFY(!history.missedTick());
            QVERIFY(history.seek(Tick::of(4000)));
            QCOMPARE(history.now().value, 3600U);
            QCOMPARE(history.missedTick(), Tick::of(4000));
            QCOMPARE(hashOf(history), recorded);
        }
        QCOMPARE(history.branches().size(), 2U);
        QCOMPARE(history.epochs().size(), 1U);
    }

    void playingOnFromTheEndBeginsAnEpochThatCanBeRewoundAndVerified()
    {
        History history = opened(m_old);
        run(history, 700);
        const std::uint64_t between = hashOf(history);
        run(history, 3000);
        QCOMPARE(history.branches().size(), 2U);
        QCOMPARE(history.epochs().back().at.tick, oldEnd);
        QCOMPARE(history.playable().from, oldEnd);

        const Verification verdict = *verify(throughDisk(history.toFile(Extent::Moment)));
        QVERIFY(!verdict.desync && verdict.checkpoints >= 3);
        QCOMPARE(verdict.ticks, 3700);
        History again = opened(history.toFile(Extent::AllBranches), 0);
        QVERIFY(again.seek(oldEnd + 700));
        QCOMPARE(hashOf(again), between);
        QVERIFY(again.seek(oldEnd - 1));
        QCOMPARE(again.now().value, 6000U);
        QVERIFY(again.seek(oldEnd));
        run(again, 700);
        QCOMPARE(hashOf(again), between);
        QCOMPARE(again.branches().size(), 2U);
        QCOMPARE(again.record().bookmarks.size(), 1U);
    }

    void playingOnFromAKeyframeIsABranchAndLeavesTheOldFuture()
    {
        History history = opened(m_old);
        QVERIFY(history.seek(Tick::of(1300)));
        QVERIFY(!history.give(orders::Demolish{Area::around(Cell::at(-9, -9), 1)}, Author::Player));
        QCOMPARE(history.branches().size(), 2U);
        run(history, 2000);
        QCOMPARE(history.branches().size(), 3U);
        QCOMPARE(hashOf(history), straightRun({}, {Tick::of(3200), 0}));

        QVERIFY(history.switchBranch(1));
        finishSeek(history);
        QCOMPARE(hashOf(history), stateHash(m_old.state));
        QVERIFY(history.switchBranch(0));
        QCOMPARE(history.now().value, 3000U);
    }

    void anOrderBeginsTheEpochBeforeItself()
    {
        History history = opened(m_old);
        QVERIFY(history.give(cottageIn(history.world()), Author::Player));
        run(history, 10);
        QVERIFY(history.seek(oldEnd));
        QCOMPARE(hashOf(history), stateHash(m_old.state));
        QVERIFY(!history.moveOrder(0, std::nullopt));
        QVERIFY(!history.moveOrder(1, std::nullopt));
        QVERIFY(!history.moveOrder(2, oldEnd - 1));
        QVERIFY(history.moveOrder(2, oldEnd + 5));
    }

    void aSeekToTheEpochsStartComesBeforeItsOrders()
    {
        History first = opened(m_old);
        QVERIFY(first.give(cottageIn(first.world()), Author::Player));
        History history = opened(first.toFile(Extent::AllBranches));
        QVERIFY(history.seek(oldEnd) && !history.inOlderEpoch());
        QCOMPARE(hashOf(history), stateHash(m_old.state));
    }

    void anOrderThatIsTakenBackTakesItsEpochAndItsBranchWithIt()
    {
        for (const Tick tick : {oldEnd, Tick::of(3600)}) {
            History history = opened(m_old);
            QVERIFY(history.seek(tick));
            const Waypoint before = history.place();
            QVERIFY(history.give(cottageIn(history.world()), Author::Player) && history.retract());
            QVERIFY(history.place() == before && history.inOlderEpoch());
            QCOMPARE(history.branches().size(), 2U);
            QCOMPARE(history.branch().last(), m_old.branch().last());
            run(history, 10);
            QVERIFY(!verify(throughDisk(history.toFile(Extent::Branch)))->desync);
        }
    }

    void theEndsOfBranchesOutliveTheirEpoch()
    {
        History history(newVillage(), ampleBudget);
        run(history, 2950);
        const std::uint64_t first = hashOf(history);
        for (int tries = 0; tries < 30; ++tries) {
            QVERIFY(history.seek(Tick::of(500)) &&
                    history.give(orders::SetTarget{GoodKind::of(0), tries}, Author::Player));
            run(history, 77);
        }
        const std::uint64_t last = hashOf(history);
        QVERIFY(history.seek(Tick::of(510)));
        History again = opened(history.toFile(Extent::AllBranches));
        QVERIFY(again.changeRules(withMod(*again.world().rules, "")));
        for (const auto& [branch, hash] : {std::pair(0U, first), std::pair(30U, last)}) {
            QVERIFY(again.switchBranch(branch) && !again.missedTick());
            QCOMPARE(hashOf(again), hash);
        }
    }

    void aRenewalSaysIfAnyStateComesOutOtherwise()
    {
        History history = opened(m_old);
        QVERIFY(history.seek({}));
        GameFile file = history.toFile(Extent::AllBranches);
        file.tree.branches.back().orders.front().action = orders::NameTown{"Elsewhere"};
        const Renewed renewed = *renew(file);
        QVERIFY(renewed.cameOutOtherwise && stateHash(renewed.file.state) == stateHash(file.state));
    }

    void noSideRunPlaysAnOlderEpoch()
    {
        History history = opened(m_old);
        run(history, 500);
        QCOMPARE(history.excerptFrom(Tick::of(100)).start.place.position.tick, oldEnd);
        QVERIFY(history.seek(Tick::of(1200)));
        const Excerpt excerpt = history.excerptFrom({});
        QVERIFY(excerpt.orders.empty() && excerpt.end == history.now());
    }

    void newRulesBeginAnEpochAndItsKeyframesTakeThemUp()
    {
        History history(newVillage(), ampleBudget);
        run(history, 3000);
        QVERIFY(history.changeRules(withMod(*history.world().rules, amber)));
        run(history, 100);
        History again = opened(history.toFile(Extent::AllBranches));
        QCOMPARE(again.epochs().size(), 2U);
        QVERIFY(!verify(again.toFile(Extent::Branch))->desync);
        for (History* one : {&history, &again}) {
            QVERIFY(one->seek(Tick::of(2999)));
            QCOMPARE(one->now().value, 2400U);
            QCOMPARE(one->world().state.town.policies[one->world().rules->goods.find("amber")].target, 77);
        }
    }

    void rulesThatTheTownWouldBreakChangeNothing()
    {
        History history(newVillage(), ampleBudget);
        run(history, 300);
        const std::shared_ptr<const Rules> before = history.world().rules;
        auto planless = std::make_shared<Rules>(*before);
        for (TaskRule& task : planless->tasks.entries)
            task.steps.clear();
        QVERIFY(!history.changeRules(planless));
        QVERIFY(history.world().rules == before && history.record().epochs.size() == 1);
    }

    void renewingMakesOneEpochOfEveryBranch()
    {
        History history = opened(m_old);
        run(history, 200);
        QVERIFY(history.give(cottageIn(history.world()), Author::Player));
        run(history, 200);
        QVERIFY(history.renameBranch(0, "first"));
        QVERIFY(history.seek(oldEnd + 300));

        const Renewed renewal = *renew(history.toFile(Extent::AllBranches));
        QVERIFY(!renewal.cameOutOtherwise);
        History renewed = opened(renewal.file);
        QCOMPARE(hashOf(renewed), hashOf(history));
        QCOMPARE(renewed.epochs().size(), 1U);
        QCOMPARE(renewed.branch().end, oldEnd + 400);
        QCOMPARE(renewed.record().bookmarks.size(), 1U);
        QCOMPARE(renewed.branches().size(), 2U);
        QCOMPARE(renewed.branches().front().name, "first");
        QCOMPARE(renewed.branches().front().last.tick.value, 3000U);
        QCOMPARE(verify(renewed.toFile(Extent::Branch))->ticks, oldEnd.value + 400);
    }

    /// The journal's places are those of the old log, which had no start of an epoch in it.
    void anOlderJournalIsPlayedAgainWithEveryOrder()
    {
        const std::filesystem::path folder = m_folder.filePath("journal").toStdString();
        JournalWriter writer = *JournalWriter::create(folder);
        QVERIFY(writeJournalBase(writer.nextBase(), m_old));
        GameFile asThen = m_old;
        asThen.record.epochs = {presentEpoch()};
        History played(asThen, ampleBudget);
        played.setOrderListener(
            [&](const Waypoint& at, const std::optional<Order>& order) { writer.noteOrder(at, order, 0); });
        for (const Ticks from : {6050, 6100, 2600, 2610}) {
            QVERIFY(played.seek(Tick::of(from)));
            QVERIFY(played.give(cottageIn(played.world()), Author::Player));
            run(played, 90);
            writer.noteProgress(played.place(), 0);
        }
        const History recovered = (*recoverJournal(folder / journalFileName, ampleBudget)).history;
        QCOMPARE(recovered.now().value, 2700U);
        QCOMPARE(hashOf(recovered), hashOf(played));
        QCOMPARE(recovered.branches().size(), played.branches().size());
    }
};
STEADING_SUITE(EpochsTest);

} // namespace steading::history::epochs_test

#include "epochs_test.moc"
