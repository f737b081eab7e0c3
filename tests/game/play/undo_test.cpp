// Which order an undo takes back, and how. What a later undo restores is tested with the simulation.
#include "game/history/files/journal.h"
#include "game/history/state_reader.h"
#include "game/play/game.h"
#include "game/sim/orders/siting.h"
#include "game/world/queries.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace steading::play::undo_test {
namespace {

constexpr std::size_t budget = std::size_t{64} << 20U;
constexpr history::PlayerId ada{1};
constexpr history::PlayerId ben{2};

Game newTown(std::optional<std::size_t> keyframeBytes = budget)
{
    static const World founded = *foundWorld({.seed = 1, .town = TownSize::Small});
    return {makeWorld(founded.rules, founded.state), {.keyframeBytes = keyframeBytes, .check = true}};
}

std::uint64_t hashOf(const Game& game)
{
    return history::stateHash(game.world().state);
}

orders::SetTarget logs(std::int32_t amount)
{
    return {GoodKind::of(0), amount};
}

std::int32_t targetOfLogs(const Game& game)
{
    return game.world().state.town.policies.values[0].target;
}

orders::Build siteOf(const Game& game, std::string_view key)
{
    return *nearestSite(game.world(), game.world().rules->buildings.find(key));
}

bool undoes(Game& game, history::PlayerId player = {})
{
    const std::optional<UndoOutcome> outcome = game.undo(player);
    return outcome && !outcome->refusal;
}

} // namespace

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void inItsOwnTickAnyOrderLeavesNoTrace()
    {
        for (const auto keyframeBytes : {std::optional(budget), std::optional<std::size_t>()}) {
            Game game = newTown(keyframeBytes);
            game.history().setTerms({.noRewind = true});
            game.advance(150);
            const Cell centre = game.world().state.town.centre;
            const std::vector<history::Action> actions{
                siteOf(game, "barn"),          orders::Demolish{Area::around(centre, 30)},
                orders::NameCitizen{1, "Ada"}, history::FieldEdit{"citizens[0].hunger", "77"},
                orders::AddCitizens{5},        orders::StartDisaster{Disaster::Fire, centre}};
            const std::size_t events = game.history().branch().chronicle.events.size();
            std::vector<std::uint64_t> hashes{hashOf(game)};
            for (const history::Action& action : actions) {
                QVERIFY(game.order(action));
                hashes.push_back(hashOf(game));
            }
            for (std::size_t left = actions.size(); left-- > 0;) {
                QVERIFY(undoes(game));
                QCOMPARE(hashOf(game), hashes[left]);
            }
            const history::Branch& branch = game.history().branch();
            QVERIFY(!game.canUndo() && !game.history().terms().tampered);
            QVERIFY(branch.orders.empty() && branch.chronicle.names.empty() &&
                    branch.chronicle.events.size() == events);
            for (std::size_t given = 1; given < hashes.size(); ++given) {
                QVERIFY(game.redo());
                QCOMPARE(hashOf(game), hashes[given]);
            }
            QVERIFY(!game.canRedo() && !game.breach() && game.history().terms().tampered);
        }
    }

    void theBranchThatAnOrderStartedGoesWithIt()
    {
        Game game = newTown();
        game.advance(500);
        const std::uint64_t atTheEnd = hashOf(game);
        QVERIFY(game.history().seek(Tick::of(200)));
        QVERIFY(game.order(logs(1)) && undoes(game));
        QCOMPARE(game.history().branches().size(), 1U);
        game.advance(300);
        QCOMPARE(hashOf(game), atTheEnd);
    }

    void whatHasFollowedFromAnOrderStaysAsABranch()
    {
        Game game = newTown();
        const std::uint64_t before = hashOf(game);
        QVERIFY(game.order(logs(1)));
        game.advance(300);
        QVERIFY(game.history().beginSeek(game.history().branch().afterOrdersOf({})));
        game.history().continueSeek(1);
        QVERIFY(undoes(game));
        QCOMPARE(hashOf(game), before);
        QCOMPARE(game.history().wholeBranch(0).last(), (history::Position{Tick::of(300), 1}));
    }

    void laterOrdersAreUndoneInTurn()
    {
        Game game = newTown();
        const std::int32_t first = targetOfLogs(game);
        for (const std::int32_t amount : {10, 20, 20, 30}) {
            QVERIFY(game.order(logs(amount)));
            game.advance(5);
        }
        for (const std::int32_t amount : {20, 20, 10, first}) {
            QVERIFY(undoes(game));
            QCOMPARE(targetOfLogs(game), amount);
        }
        QVERIFY(!game.undo());
    }

    void aStockpileThatWasLaidOutByMistakeCanBeUndoneLater()
    {
        Game game = newTown();
        const std::size_t buildings = game.world().state.buildings.size();
        const orders::Build stockpile = siteOf(game, "stockpile");
        QVERIFY(game.order(stockpile));
        QVERIFY(buildingAt(game.world(), stockpile.corner)->inUse());
        game.advance(1);
        QVERIFY(undoes(game));
        QCOMPARE(game.world().state.buildings.size(), buildings);
    }

    void anOrderThatCannotBeUndoneIsNeverPassed()
    {
        for (const history::Action& action : {history::Action(orders::AddCitizens{1}),
                                              history::Action(history::FieldEdit{"citizens[0].hunger", "77"})}) {
            Game game = newTown();
            QVERIFY(game.order(logs(10)) && game.order(action));
            game.advance(1);
            const std::uint64_t before = hashOf(game);
            for (int again = 0; again < 3; ++again)
                QVERIFY(game.undo()->refusal);
            QCOMPARE(hashOf(game), before);
        }
    }

    void afterARewindTheLastOrderIsTheLastBehindThePlayhead()
    {
        Game game = newTown();
        for (const std::int32_t amount : {10, 20}) {
            QVERIFY(game.order(logs(amount)));
            game.advance(100);
        }
        QVERIFY(undoes(game));
        game.advance(100);
        // Here the second order has not been undone yet.
        QVERIFY(game.history().seek(Tick::of(150)));
        QVERIFY(undoes(game));
        QCOMPARE(targetOfLogs(game), 10);
    }

    void anUndoFromBeforeALoadIsNotTakenBackInPart()
    {
        const QTemporaryDir folder;
        const std::string file = folder.filePath("town.steading").toStdString();
        Game game = newTown();
        QVERIFY(game.order(logs(10)));
        game.advance(1);
        QVERIFY(undoes(game) && writeGameFile(file, game.history().toFile(history::Extent::AllBranches)));
        QVERIFY(!Game::start({.load = file}, {})->undo());
    }

    void anOrderThatWasMovedIsNotPassedEither()
    {
        Game game = newTown();
        for (const std::int32_t amount : {10, 20}) {
            QVERIFY(game.order(logs(amount)));
            game.advance(100);
        }
        QVERIFY(game.history().moveOrder(1, Tick::of(50)));
        game.history().continueSeek(1000);
        QVERIFY(!undoes(game));
        QCOMPARE(targetOfLogs(game), 20);
    }

    void aPlayerTakesBackOnlyTheirOwnOrders()
    {
        for (const Ticks between : {0, 5}) {
            Game game = newTown();
            const std::int32_t first = targetOfLogs(game);
            const auto name = [&] { return game.world().state.names.front(); };
            const std::string firstName = name();
            QVERIFY(game.order(logs(10), ada) && game.order(orders::NameTown{"Benton"}, ben));
            game.advance(between);
            QVERIFY(!game.canUndo());

            QVERIFY(undoes(game, ada) && !game.canUndo(ada) && !game.canRedo(ben));
            QCOMPARE(targetOfLogs(game), first);
            QCOMPARE(name(), "Benton");
            QVERIFY(undoes(game, ben) && !game.canUndo(ben));
            QCOMPARE(name(), firstName);

            QVERIFY(game.order(orders::NameTown{"Benham"}, ben) && !game.canRedo(ben));
            QVERIFY(game.redo(ada));
            QCOMPARE(targetOfLogs(game), 10);
            QCOMPARE(name(), "Benham");
        }
    }

    void anUndoLeavesWhatAnotherPlayerHasSetSince()
    {
        Game game = newTown();
        QVERIFY(game.order(logs(10), ada) && game.order(logs(20), ben));
        QVERIFY(game.undo(ada)->refusal->reason == refusals::changedSince);
        QCOMPARE(targetOfLogs(game), 20);
    }

    void savesAndJournalsKeepWhoGaveEachOrder()
    {
        const QTemporaryDir folder;
        Game game = newTown();
        auto writer = *history::JournalWriter::create(folder.path().toStdString());
        QVERIFY(game.order(logs(10), ada));
        QVERIFY(writeJournalBase(writer.nextBase(), game.history().toFile(history::Extent::AllBranches)));
        game.history().setOrderListener([&](const history::Waypoint& at, const std::optional<history::Order>& order) {
            writer.noteOrder(at, order, 1);
        });
        QVERIFY(game.order(logs(20), ben) && writer.sync());

        const Game recovered = *Game::start({.load = (writer.folder() / history::journalFileName).string()}, {});
        const std::vector<history::Order>& log = recovered.history().branch().orders;
        QCOMPARE(log.size(), 2U);
        QVERIFY(log[0].player == ada && log[1].player == ben);
    }

    void theOrdersOfAFileWithoutPlayersAreTheFirstPlayers()
    {
        const std::string source = qEnvironmentVariable("STEADING_SOURCE").toStdString();
        const auto game = Game::start({.load = source + "/tests/fixtures/format-1/branched.steading"}, {});
        QVERIFY(game && !game->openedInPart() && !game->history().branch().orders.empty());
        for (const history::Order& order : game->history().branch().orders)
            QVERIFY(order.player == history::PlayerId{});
    }

    void theJournalKnowsWhatWasTakenBackAndWhoLivesAtThePlayhead()
    {
        const QTemporaryDir folder;
        Game game = newTown();
        const auto people = [&] { return static_cast<std::uint32_t>(game.world().state.citizens.size()); };
        const std::uint32_t founders = people();
        auto writer = *history::JournalWriter::create(folder.path().toStdString());
        game.advance(100);
        QVERIFY(game.order(orders::AddCitizens{9}));
        QVERIFY(writeJournalBase(writer.nextBase(), game.history().toFile(history::Extent::AllBranches)));
        game.history().setOrderListener([&](const history::Waypoint& at, const std::optional<history::Order>& order) {
            writer.noteOrder(at, order, people());
        });
        QVERIFY(game.history().seek(Tick::of(40)));
        QVERIFY(game.order(logs(10)) && game.order(siteOf(game, "barn")) && undoes(game));
        QVERIFY(writer.sync());

        const std::filesystem::path journal = writer.folder() / history::journalFileName;
        QCOMPARE(history::readJournalSummary(journal)->population, founders);
        const Game recovered = *Game::start({.load = journal.string()}, {});
        QCOMPARE(hashOf(recovered), hashOf(game));
        QCOMPARE(recovered.history().branch().orders.size(), 1U);
    }
};
STEADING_SUITE(UndoTest);

} // namespace steading::play::undo_test

#include "undo_test.moc"
