#include "game/history/replays/divergence.h"
#include "game/history/replays/renew.h"
#include "game/history/replays/rerecord.h"
#include "game/history/replays/verify.h"
#include "game/history/state_reader.h"
#include "game/migrations/file_migrations.h"
#include "game/platform/atomic_write.h"
#include "tests/game/history/played_village.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

namespace steading::history::game_file_test {
namespace {

constexpr Tick orderTick = Tick::of(2500);

/// 6,000 ticks, with a cottage ordered on the way.
GameFile replay()
{
    History history(newVillage(), ampleBudget);
    run(history, orderTick.value);
    std::ignore = history.give(cottageIn(history.world()), Author::Player);
    run(history, 3500);
    return history.toFile(Extent::Branch);
}

bool mentions(const std::string& text, std::string_view words)
{
    return text.find(words) != std::string::npos;
}

} // namespace

class GameFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::string m_path = m_folder.filePath("town.steading").toStdString();
    GameFile m_replay = replay();

    std::string refusal() const
    {
        const auto read = readGameFile(m_path);
        return read ? "" : read.error().english();
    }

    std::string refusalOf(const GameFile& file) const
    {
        return writeAtomically(m_path, packGameFile(file)) ? refusal() : "not written";
    }

    Container container() const
    {
        std::ignore = writeGameFile(m_path, m_replay);
        return *readContainer(m_path);
    }

private slots:
    void aRunCutBySavesEqualsAnUnbrokenOne()
    {
        auto history = std::make_unique<History>(newVillage(), std::nullopt);
        const Order order{{}, Author::Player, cottageIn(history->world())};
        QVERIFY(history->give(order.action, order.author));
        for (const Ticks ticks : {0, 1, 0, 977, 5003, 18'000}) {
            run(*history, ticks);
            QVERIFY(writeGameFile(m_path, history->toFile(Extent::Present)));
            history = std::make_unique<History>(*readGameFile(m_path), std::nullopt);
        }
        QCOMPARE(hashOf(*history), straightRun({&order, 1}, {history->now(), 1}));
        QCOMPARE(history->branch().chronicle.samples.size(), 2U);
    }

    void theSummaryIsReadWithoutTheRest()
    {
        GameFile file = m_replay;
        file.thumbnail = {1, 2, 3};
        QVERIFY(writeGameFile(m_path, file));
        std::filesystem::resize_file(m_path, 1000);
        const auto summary = readFileSummary(m_path);
        QCOMPARE(summary->tick.value, 6000U);
        QCOMPARE(summary->townName, file.state.names.front());
        QCOMPARE(summary->thumbnail, file.thumbnail);
        QCOMPARE(refusal(), m_path + ": the file is cut short");
    }

    void everyPartOfAFileIsGuarded()
    {
        const reflect::Bytes good = packContainer(container());
        for (std::size_t at = 0; at < good.size(); at += at < 100 ? 1 : good.size() / 50) {
            reflect::Bytes bad = good;
            bad[at] ^= 0x10U;
            QVERIFY(writeAtomically(m_path, bad));
            QVERIFY(refusal().starts_with(m_path));
        }
    }

    void damageBeyondTheTownLeavesTheTownAndSaysWhatIsMissing()
    {
        using enum LeftOut::Part;
        GameFile file = m_replay;
        file.report = {1, 2, 3};
        QVERIFY(writeGameFile(m_path, file));
        const Container good = *readContainer(m_path);
        const std::size_t last = good.sections.size() - 1;
        for (const auto& [section, part] : std::initializer_list<std::pair<std::size_t, LeftOut::Part>>{
                 {3, History}, {4, History}, {5, Past}, {6, Past}, {7, Keyframes}, {last, Attachments}}) {
            const reflect::Bytes& packed = good.sections[section].packed;
            reflect::Bytes bad = packContainer(good);
            std::ranges::search(bad, packed).back() ^= 1U;
            QVERIFY(writeAtomically(m_path, bad));
            QVERIFY(mentions(refusal(), "fails its checksum"));

            auto opened = readGameFile(m_path, Damage::LeaveOut);
            QCOMPARE(opened->leftOut->part, part);
            QCOMPARE(opened->branch().chronicle.samples.empty(), part == History);
            history::History history(*std::move(opened), ampleBudget);
            QCOMPARE(hashOf(history), stateHash(m_replay.state));
            QCOMPARE(static_cast<bool>(history.seek(orderTick + 1)), part < Past);
            if (part < Past)
                QCOMPARE(hashOf(history), straightRun(history.branch().orders, history.position()));
        }
    }

    void aFileCutShortAmongItsKeyframesKeepsItsOrders()
    {
        QVERIFY(writeGameFile(m_path, m_replay));
        std::filesystem::resize_file(m_path, std::filesystem::file_size(m_path) - 100);
        const auto opened = readGameFile(m_path, Damage::LeaveOut);
        QCOMPARE(opened->leftOut->cause.english(), "the file is cut short");
        QCOMPARE(opened->keyframes.size(), m_replay.keyframes.size() - 1);
        QCOMPARE(opened->branch().orders.size(), 1U);
    }

    void aTownThatAnEarlierReleaseLetBeEditedStillOpens()
    {
        GameFile edited = m_replay;
        edited.state.town.policies.values[0].target = -5;
        QVERIFY(!checkState(*edited.rules, edited.state));
        QVERIFY(writeGameFile(m_path, edited));
        QCOMPARE(stateHash(readGameFile(m_path)->state), stateHash(edited.state));
    }

    void whatCouldNotBeLoadedIsNotWritten()
    {
        QVERIFY(writeGameFile(m_path, m_replay));
        GameFile broken = History(newVillage(), std::nullopt).toFile(Extent::Present);
        ++broken.state.town.accounts.values[0].made;
        QVERIFY(mentions(writeGameFile(m_path, broken).error().english(), "is not conserved"));
        broken = m_replay;
        broken.record.playhead.orders = 99;
        QVERIFY(mentions(writeGameFile(m_path, broken).error().english(), "could not be loaded again"));
        QCOMPARE(stateHash(readGameFile(m_path)->state), stateHash(m_replay.state));
    }

    void aGameWithABrokenInvariantIsWrittenAtItsLastSoundKeyframe()
    {
        GameFile broken = m_replay;
        ++broken.state.town.accounts.values[0].made;
        QVERIFY(writeGameFile(m_path, broken));
        const auto read = readGameFile(m_path);
        QCOMPARE(read->state.tick.value, 4800U);
        QCOMPARE(read->branch().end.value, 6000U);
    }

    void aReplayAndItsRenewedCopyDoNotDiffer()
    {
        History history(m_replay, ampleBudget);
        QVERIFY(history.seek(Tick::of(1234)));
        const GameFile rewound = history.toFile(Extent::Branch);
        const GameFile renewed = renew(rewound)->file;
        QCOMPARE(renewed.record.playhead, rewound.record.playhead);
        for (const GameFile& other : {rewound, m_replay}) {
            const auto divergence = findDivergence(other, renewed, 10);
            QVERIFY(!divergence->tick && divergence->differences.empty());
        }
    }

    void diffNamesOnlyATickThatBothReplaysHold()
    {
        History history(m_replay, ampleBudget);
        QVERIFY(history.give(orders::NameTown{"Last"}, Author::Player));
        QCOMPARE(findDivergence(m_replay, history.toFile(Extent::Branch), 10)->tick, Tick::of(6000));
        run(history, 50);
        const auto longer = findDivergence(m_replay, history.toFile(Extent::Branch), 10);
        QVERIFY(!longer->tick && !longer->differences.empty());

        GameFile ofAnotherBuild = m_replay;
        ++ofAnotherBuild.state.weather.wind;
        QCOMPARE(findDivergence(m_replay, ofAnotherBuild, 10)->tick, Tick::of(6000));
    }

    void aReplayOfAGameWithoutRewindingCannotBeRewound()
    {
        History history(m_replay, ampleBudget);
        history.setTerms({.noRewind = true});
        QVERIFY(!History(history.toFile(Extent::Branch), ampleBudget).seek(Tick::of(100)));
    }

    void aNewerFileSaysSo()
    {
        Container newer = container();
        newer.header.format = migrations::formatVersion + 1;
        QVERIFY(writeAtomically(m_path, packContainer(newer)));
        QVERIFY(mentions(refusal(), "written by a newer Steading"));
    }

    void contentsThatPassTheirChecksumsAreCheckedToo()
    {
        GameFile file = m_replay;
        file.state.citizens.rows[0].home = BuildingId::of(5000, 1);
        QVERIFY(mentions(refusalOf(file), "citizens[0].home"));
        file = m_replay;
        ++file.state.town.accounts.values[0].made;
        QVERIFY(mentions(refusalOf(file), "its state cannot be used"));
        file = m_replay;
        file.record.playhead.orders = 99;
        QVERIFY(mentions(refusalOf(file), "its history cannot be used"));
        file = m_replay;
        file.keyframes.erase(file.keyframes.begin());
        QVERIFY(mentions(refusalOf(file), "keyframes"));
    }

    void aSeekFallsBackFromAnUnusableKeyframe()
    {
        GameFile file = m_replay;
        file.keyframes[1] = {.place = file.keyframes[1].place,
                             .packed = std::make_shared<PackedState>(PackedState{reflect::Bytes(20, 7)})};
        const Tick tick = file.keyframes[1].place.position.tick;
        QCOMPARE(refusalOf(file), "");
        History history(*readGameFile(m_path), ampleBudget);
        QVERIFY(history.seek(tick));
        QCOMPARE(hashOf(history), straightRun(history.branch().orders, history.position()));
    }

    void aWriteKilledHalfWayLeavesTheOldFile()
    {
        const reflect::Bytes bytes = packContainer(container());
        const pid_t child = fork();
        if (child == 0) {
            const rlimit limit{bytes.size() / 2, bytes.size() / 2};
            const rlimit noCore{0, 0};
            setrlimit(RLIMIT_FSIZE, &limit);
            setrlimit(RLIMIT_CORE, &noCore);
            _exit(writeAtomically(m_path, reflect::Bytes(bytes.size(), 1)) ? 0 : 1);
        }
        int status = 0;
        waitpid(child, &status, 0);
        QVERIFY(status != 0);
        QCOMPARE(refusal(), "");
    }

    void anAlteredOrderFailsVerifyAndDiffFindsIt()
    {
        QVERIFY(!verify(m_replay)->desync);
        QCOMPARE(verify(m_replay)->ticks, 6000);
        QVERIFY(findDivergence(m_replay, m_replay, 10)->differences.empty());

        GameFile altered = m_replay;
        altered.tree.branches[0].orders[0].action = orders::NameTown{"Elsewhere"};
        const Desync desync = *verify(altered)->desync;
        QCOMPARE(desync.at.tick.value, 3600U);
        QCOMPARE(desync.agreed->tick.value, 1800U);
        QVERIFY(std::ranges::count(desync.tables, "buildings") == 1 && std::ranges::count(desync.tables, "seed") == 0);

        const auto divergence = findDivergence(m_replay, altered, 1000);
        QCOMPARE(divergence->tick, orderTick + 1);
        QCOMPARE(std::ranges::count(divergence->differences, "names[0]", &reflect::Difference::path), 1);
    }

    void diffFindsTheTickAtWhichOtherRulesFirstTell()
    {
        GameFile modded = m_replay;
        auto rules = std::make_shared<Rules>(*m_replay.rules);
        for (TaskRule& task : rules->tasks.entries)
            task.duration += 50;
        modded.rules = rules;
        const Tick tick = *findDivergence(m_replay, modded, 10)->tick;

        auto a = Playback::open(m_replay.wholeBranch());
        auto b = Playback::open(modded.wholeBranch());
        while (stateHash(a->world().state) == stateHash(b->world().state)) {
            a->runTick();
            b->runTick();
        }
        QCOMPARE(tick, a->now());
    }

    void aReplayOfAnotherSimulationOpensButIsNotJudged()
    {
        GameFile other = m_replay;
        ++other.record.epochs.front().simulation;
        QCOMPARE(refusalOf(other), "");
        QVERIFY(mentions(verify(*readGameFile(m_path)).error().english(), "another simulation version"));
        History history(*readGameFile(m_path), ampleBudget);
        QVERIFY(history.seek(Tick::of(1800)));
        QCOMPARE(history.branch().orders.size(), 1U);
    }

    void aClipIsAReplayOfItsRange()
    {
        const GameFile part = *clip(m_replay.wholeBranch(), {orderTick - 10, orderTick - 10, orderTick + 20});
        QCOMPARE(refusalOf(part), "");
        QCOMPARE(verify(part)->ticks, 30);
        History history(*readGameFile(m_path), ampleBudget);
        run(history, 30);
        QCOMPARE(hashOf(history), straightRun(m_replay.branch().orders, {orderTick + 20, 1}));
    }
};
STEADING_SUITE(GameFileTest);

} // namespace steading::history::game_file_test

#include "game_file_test.moc"
