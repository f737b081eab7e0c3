#include "game/history/replays/verify.h"
#include "game/history/state_reader.h"
#include "tests/game/history/played_village.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>
#include <rapidcheck.h>

namespace steading::history::history_test {
namespace {

std::uint64_t straightRunOf(const History& history)
{
    return straightRun(history.branch().orders, history.position());
}

/// Every chronicle entry, as text that shows where two differ.
std::vector<std::string> chronicleOf(const History& history)
{
    std::vector<std::string> lines;
    for (const auto& [at, event] : history.branch().chronicle.events)
        lines.push_back(std::to_string(at.tick.value) + " " + std::to_string(indexOf(event.kind)));
    for (const Sample& sample : history.branch().chronicle.samples)
        lines.push_back(std::to_string(sample.tick.value) + " " + std::to_string(sample.population));
    return lines;
}

/// The orders and the chronicle of each.
std::map<std::uint32_t, std::string> everyBranchOf(const History& history)
{
    std::map<std::uint32_t, std::string> all;
    for (const BranchOutline& outline : history.branches()) {
        const Branch branch = history.wholeBranch(outline.id);
        std::string& text = all[outline.id] = std::to_string(branch.end.value);
        for (const Order& order : branch.orders)
            text += " order " + std::to_string(order.lineage);
        for (const auto& [at, event] : branch.chronicle.events)
            text += " event " + std::to_string(at.tick.value);
        for (const Sample& sample : branch.chronicle.samples)
            text += " sample " + std::to_string(sample.tick.value);
    }
    return all;
}

int anyBelow(std::size_t limit)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(limit)));
}

Tick anyTickOf(const History& history)
{
    return Tick::of(anyBelow(history.branch().end.value + 1));
}

Action anyAction(const World& world)
{
    const Cell cell = world.state.town.centre + Cell::at(anyBelow(30) - 15, anyBelow(30) - 15);
    const auto anyOf = [](const auto& table) {
        return table.kindOf(table.entries[static_cast<std::size_t>(anyBelow(table.size()))]);
    };
    switch (anyBelow(7)) {
    case 0:
        return cottageIn(world);
    case 1:
        return orders::Build{anyOf(world.rules->buildings), cell};
    case 2:
        return orders::LayRoad{anyOf(world.rules->roads), cell, cell + Cell::at(anyBelow(9), 0)};
    case 3:
        return orders::Clear{Area::around(cell, 6)};
    case 4:
        return orders::Demolish{Area::around(cell, 4)};
    case 5:
        return orders::SetWorkers{anyOf(world.rules->professions), anyBelow(5)};
    default:
        return FieldEdit{"citizens[1].hunger", std::to_string(anyBelow(120))};
    }
}

void doAnything(std::unique_ptr<History>& history, std::size_t budget, const std::string& file)
{
    const std::vector<BranchOutline> branches = history->branches();
    const std::uint32_t branch = branches[static_cast<std::size_t>(anyBelow(branches.size()))].id;
    const std::size_t orders = history->branch().orders.size();
    switch (anyBelow(11)) {
    case 0:
    case 1:
        return run(*history, *rc::gen::element(1, 7, 120, 700, 2500));
    case 2:
    case 3:
        std::ignore = history->give(anyAction(history->world()), Author::Player);
        return;
    case 4:
        RC_ASSERT(static_cast<bool>(history->seek(anyTickOf(*history))));
        return;
    case 5:
        RC_ASSERT(static_cast<bool>(history->switchBranch(branch)));
        return finishSeek(*history);
    case 6:
        if (orders > 0)
            RC_ASSERT(static_cast<bool>(
                history->moveOrder(static_cast<std::size_t>(anyBelow(orders)),
                                   anyBelow(3) > 0 ? std::optional(anyTickOf(*history)) : std::nullopt)));
        // Sometimes the recomputing is cancelled half-way.
        history->continueSeek(anyBelow(4000));
        return history->cancelSeek();
    case 7:
        std::ignore = history->deleteBranch(branch);
        return;
    case 8:
        return history->dropDerived();
    case 9:
        if (history->canRetract())
            RC_ASSERT(static_cast<bool>(history->retract()));
        return;
    default:
        RC_ASSERT(static_cast<bool>(writeGameFile(file, history->toFile(Extent::AllBranches))));
        history = std::make_unique<History>(*readGameFile(file), budget);
    }
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void scrubbingKeepsTheFuture()
    {
        History history(newVillage(), ampleBudget);
        run(history, 500);
        const std::uint64_t beforeOrder = hashOf(history);
        QVERIFY(history.give(cottageIn(history.world()), Author::Player));
        run(history, 4000);
        const std::uint64_t atEnd = hashOf(history);

        QVERIFY(history.seek(Tick::of(500)));
        QCOMPARE(hashOf(history), beforeOrder);
        QVERIFY(history.inThePast());
        run(history, 4000);
        QCOMPARE(hashOf(history), atEnd);
        QVERIFY(!history.inThePast());
        QCOMPARE(history.branches().size(), 1U);
        QVERIFY(!history.seek(Tick::of(4501)));
    }

    void anOrderInThePastStartsABranchUnlessItIsRefused()
    {
        History history(newVillage(), ampleBudget);
        run(history, 3000);
        const std::uint64_t first = hashOf(history);
        QVERIFY(history.seek(Tick::of(1000)));
        QVERIFY(!history.give(orders::Demolish{Area::around(Cell::at(-9, -9), 1)}, Author::Player));
        QCOMPARE(history.branches().size(), 1U);

        QVERIFY(history.give(cottageIn(history.world()), Author::Player));
        QCOMPARE(history.branch().parent, 0U);
        QCOMPARE(history.branch().end.value, 1000U);
        run(history, 2000);
        QVERIFY(hashOf(history) != first);
        QCOMPARE(hashOf(history), straightRunOf(history));

        QVERIFY(!history.deleteBranch(1));
        QVERIFY(history.switchBranch(0));
        finishSeek(history);
        QCOMPARE(hashOf(history), first);
        const std::size_t bytes = history.keyframes().bytes();
        QVERIFY(history.deleteBranch(1));
        QVERIFY(history.keyframes().bytes() < bytes);
    }

    void anOrderThatAMoveSpoilsIsKeptMarkedAndSkipped()
    {
        History history(newVillage(), ampleBudget);
        const Command cottage = cottageIn(history.world());
        QVERIFY(history.give(cottage, Author::Player));
        run(history, 200);
        QVERIFY(history.give(orders::SetPaused{std::get<orders::Build>(cottage).corner}, Author::Player));
        run(history, 800);

        QVERIFY(history.moveOrder(0, Tick::of(600)));
        finishSeek(history);
        QCOMPARE(history.now().value, 1000U);
        QVERIFY(history.branch().orders[0].refused && !history.branch().orders[1].refused);
        QCOMPARE(hashOf(history), straightRunOf(history));
        QVERIFY(!history.wholeBranch(0).orders[1].refused);
    }

    void anEditIsLoggedAndMustKeepTheInvariants()
    {
        History history(newVillage(), ampleBudget);
        run(history, 10);
        const std::uint64_t before = hashOf(history);
        for (const FieldEdit& edit : {FieldEdit{"citizens[0].cell.x", "-5"},
                                      {"buildings[0].stock.log", "9999"},
                                      {"buildings[0].kind", "barn"},
                                      {"town.policies.log.target", "-5"},
                                      {"tick", "3"},
                                      {"surface.width", "9"},
                                      {"citizens[999].hunger", "1"},
                                      {"citizens[0].hunger", "much"}})
            QVERIFY2(!history.give(edit, Author::Inspector), edit.path.c_str());
        QCOMPARE(hashOf(history), before);

        QVERIFY(history.give(FieldEdit{"citizens[0].hunger", "77"}, Author::Inspector));
        run(history, 1);
        QVERIFY(history.seek(Tick::of(0)) && history.seek(Tick::of(11)));
        QCOMPARE(history.world().state.citizens.rows[0].hunger, 77);
    }

    void aStepBackPlaysFewTicks()
    {
        History history(newVillage(), ampleBudget);
        run(history, 20'000);
        // Behind the keyframe that a long seek starts from, it is the session's Lookback that keeps steps short.
        for (const Tick from : {Tick::of(20'000), Tick::of(4 * farKeyframeSpacing + 400)}) {
            QVERIFY(history.seek(from));
            for (int step = 1; step <= 300; ++step) {
                QVERIFY(history.beginSeek(history.branch().startOf(from - step)));
                QVERIFY(history.continueSeek(nearKeyframeSpacing - 1));
            }
        }
    }

    void keyframesKeepToTheirBudgetAndStaySpread()
    {
        const std::size_t budget = 12 * reflect::bytesOf(stateValue(newVillage().state));
        History history(newVillage(), budget);
        while (history.now().value < ticksPerYear) {
            run(history, 100);
            QVERIFY(history.keyframes().bytes() <= budget);
        }
        const std::vector<Tick> ticks = history.keyframes().ticksOn(history.branch());
        QCOMPARE(ticks.front().value, 0U);
        QVERIFY(history.now() - ticks.back() < nearKeyframeSpacing);
        for (std::size_t index = 1; index < ticks.size(); ++index)
            QVERIFY(ticks[index] - ticks[index - 1] < ticksPerYear * 2 / 3);
    }

    void theChronicleIsWrittenOnceHoweverOftenTicksArePlayed()
    {
        History history(newVillage(), ampleBudget);
        int heard = 0;
        history.setEventListener([&](const Event&) { ++heard; });
        QVERIFY(history.give(cottageIn(history.world()), Author::Player));
        run(history, 3 * ticksPerMonth);
        QVERIFY(heard > 0);
        QCOMPARE(history.branch().chronicle.samples.size(), 4U);
        const auto written = chronicleOf(history);

        heard = 0;
        QVERIFY(history.seek(Tick{}));
        run(history, 3 * ticksPerMonth);
        QCOMPARE(heard, 0);
        QCOMPARE(chronicleOf(history), written);
        QVERIFY(history.moveOrder(0, Tick{}));
        finishSeek(history);
        QCOMPARE(chronicleOf(history), written);
    }

    void aChronicleOfCenturiesIsBoundedAndStillSpansThem()
    {
        Chronicle chronicle;
        for (int month = 0; month <= 500 * monthsPerYear; ++month) {
            chronicle.samples.push_back({Tick::of(month * ticksPerMonth)});
            chronicle.events.resize(chronicle.events.size() + 20, {{chronicle.samples.back().tick}});
            trim(chronicle);
            QVERIFY(chronicle.samples.size() <= mostSamples && chronicle.events.size() <= mostEvents);
        }
        QCOMPARE(chronicle.samples.front().tick.value, 0U);
        QCOMPARE(chronicle.samples.back().tick - chronicle.samples.rbegin()[100].tick, 100 * ticksPerMonth);
        QCOMPARE(chronicle.events.back().at.tick, chronicle.samples.back().tick);
    }

    void aChronicleForgetsOldBirthsButNotOldMilestones()
    {
        Chronicle chronicle{.events = std::vector<ChronicleEntry>(mostEvents + 1)};
        chronicle.events[5].event.kind = EventKind::RankGained;
        trim(chronicle);
        QCOMPARE(chronicle.events.size(), mostEvents * 3 / 4 + 1);
        QCOMPARE(chronicle.events.front().event.kind, EventKind::RankGained);
    }

    /// RC_PARAMS="seed=7 max_success=500" tries others.
    void anyMixOfOrdersSeeksBranchesAndSavesEqualsAStraightRun()
    {
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=20 noshrink=1");
        const QTemporaryDir folder;
        QVERIFY(rc::check([&] {
            const std::size_t budget = *rc::gen::element(std::size_t{0}, std::size_t{3} << 20U, ampleBudget);
            auto history = std::make_unique<History>(newVillage(), budget);
            for (int step = 1; step <= 40; ++step) {
                const std::map<std::uint32_t, std::string> before = everyBranchOf(*history);
                const std::uint32_t wasCurrent = history->branch().id;
                doAnything(history, budget, folder.filePath("any.steading").toStdString());
                const GameFile file = history->toFile(Extent::AllBranches);
                RC_ASSERT(static_cast<bool>(checkHistory(file.tree, file.record)));
                // However much they share, nothing that is done to one branch changes another.
                for (const auto& [id, contents] : everyBranchOf(*history))
                    if (id != wasCurrent && id != history->branch().id)
                        RC_ASSERT(contents == before.at(id));
                if (step % 4 == 0)
                    RC_ASSERT(hashOf(*history) == straightRunOf(*history));
            }
            RC_ASSERT(!verify(history->toFile(Extent::Branch))->desync);
        }));
    }
};
STEADING_SUITE(HistoryTest);

} // namespace steading::history::history_test

#include "history_test.moc"
