// What keyframes cost and which are kept, in exact counts. Long histories are made up, since only ticks and sizes
// matter.
#include "game/base/limits.h"
#include "game/history/state_reader.h"
#include "game/worldgen/start.h"
#include "tests/game/history/played_village.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::history::keyframes_test {
namespace {

constexpr Ticks century = 100 * ticksPerYear;

void scatter(std::span<Surface> cells, std::uint64_t seed)
{
    for (Surface& cell : cells)
        cell.wear = static_cast<std::uint8_t>(seed = scramble(seed + 1));
}

/// A history with no simulation, whose state is a few thousand bytes that all change between any two keyframes.
struct MadeUpHistory {
    static constexpr int noiseBytes = 2048;

    Keyframes keyframes;
    State state{.surface = Grid<Surface>::filled(noiseBytes, 1)};
    Branch branch;

    void take(Tick tick)
    {
        state.tick = branch.end = tick;
        scatter(state.surface.cells, tick.value);
        keyframes.take(branch.placeAt(branch.last()), state);
    }

    void play(Tick from, Ticks length, Ticks spacing = farKeyframeSpacing)
    {
        for (Tick tick = from; tick <= from + length; tick = tick + spacing) {
            take(tick);
            if (tick.value % ticksPerMonth == 0)
                keyframes.finishPacking(tick);
        }
    }

    Ticks widestGapSince(Tick from) const
    {
        const std::vector<Tick> ticks = keyframes.ticksOn(branch);
        Ticks widest = 0;
        for (std::size_t index = 1; index < ticks.size(); ++index)
            widest = std::max(widest, ticks[index] > from ? ticks[index] - ticks[index - 1] : 0);
        return widest;
    }

    Keyframe at(Ticks tick) const { return keyframes.latest(branch, branch.afterOrdersOf(Tick::of(tick))); }
};

/// A little less than a made-up history takes for so many keyframes. It is measured, since it grows with the number of
/// the state's fields.
std::size_t budgetFor(std::size_t keyframes)
{
    const auto weighed = [](int years) {
        MadeUpHistory history{Keyframes(ampleBudget)};
        history.play({}, years * ticksPerYear);
        return std::pair(history.keyframes.bytes(), history.keyframes.ticksOn(history.branch).size());
    };
    const auto [fewerBytes, fewer] = weighed(2);
    const auto [moreBytes, more] = weighed(4);
    const std::size_t each = (moreBytes - fewerBytes) / (more - fewer);
    return fewerBytes - fewer * each + keyframes * each * 19 / 20;
}

std::size_t chainLengthOf(const SnapshotDelta& delta)
{
    return delta.base() ? chainLengthOf(*delta.base()) + 1 : 1;
}

std::uint64_t hashOf(const SnapshotDelta& delta)
{
    State state;
    reflect::restore(delta.unpack(), stateTarget(state));
    return stateHash(state);
}

} // namespace

class KeyframesTest : public QObject {
    Q_OBJECT

private slots:
    void aNearKeyframeAddsOnlyThePagesThatChanged()
    {
        State state = newVillage().state;
        Keyframes keyframes(ampleBudget);
        const auto bytesOfAnother = [&](std::uint32_t orders) {
            const std::size_t before = keyframes.bytes();
            keyframes.take({{state.tick, orders}}, state);
            keyframes.finishPacking(state.tick);
            return keyframes.bytes() - before;
        };
        QVERIFY(bytesOfAnother(0) > reflect::bytesOf(stateValue(state)));
        state.tick = Tick::of(1);
        const std::size_t ofNoChange = bytesOfAnother(1) - sizeof state.tick;
        QVERIFY(ofNoChange < reflect::bytesOf(stateValue(state)) / 20);
        state.surface[Cell::at(100, 100)].wear = 9;
        QCOMPARE(bytesOfAnother(2), ofNoChange + reflect::PagedTable::usualPageBytes);
    }

    void aDeltaGivesItsStateBackHoweverItsTablesGrowAndShrink()
    {
        State state = newVillage().state;
        std::shared_ptr<const SnapshotDelta> delta;
        reflect::Snapshot base;
        // Among these are whole pages, whole groups of them, and several frames.
        for (const std::size_t cells : {70'000U, 2048U, 0U, 1U, 524'288U, 1'500'001U, 1'500'001U, 524'289U}) {
            state.surface.cells.resize(cells);
            scatter(std::span(state.surface.cells).last(cells / 3), stateHash(state));
            state.names.emplace_back(cells % 5000, 'x');
            reflect::Snapshot snapshot = reflect::snapshotOf(stateValue(state));
            delta = std::make_shared<const SnapshotDelta>(snapshot, delta, base);
            QCOMPARE(hashOf(*delta), stateHash(state));
            base = std::move(snapshot);
        }
    }

    void aFieldThatMovesAlikeInEveryRowCostsNextToNothing()
    {
        State state{.surface = Grid<Surface>::filled(1000, 100)};
        scatter(state.surface.cells, 1);
        const reflect::Snapshot before = reflect::snapshotOf(stateValue(state));
        const auto whole = std::make_shared<const SnapshotDelta>(before, nullptr, reflect::Snapshot());
        for (Surface& cell : state.surface.cells)
            ++cell.wear;
        const SnapshotDelta delta(reflect::snapshotOf(stateValue(state)), whole, before);
        QVERIFY(whole->bytes() > 100'000);
        QVERIFY(delta.bytes() < 1000);
    }

    void aPageThatOwesNothingToItsBaseCostsNoMoreThanWithoutIt()
    {
        State state{.surface = Grid<Surface>::filled(1000, 100)};
        scatter(state.surface.cells, 1);
        const reflect::Snapshot before = reflect::snapshotOf(stateValue(state));
        const auto whole = std::make_shared<const SnapshotDelta>(before, nullptr, reflect::Snapshot());
        std::ranges::fill(state.surface.cells, Surface{});
        const SnapshotDelta delta(reflect::snapshotOf(stateValue(state)), whole, before);
        QCOMPARE(hashOf(delta), stateHash(state));
        QVERIFY(delta.bytes() < 1000);
    }

    /// Content that is added to the state must leave this true, or seeks in a long game grow beyond a month.
    void aCenturyOfTheLargeTownsMonthsFitsTheDefaultBudget()
    {
        History history(*foundWorld({.town = TownSize::Large}), std::nullopt);
        Keyframes keyframes(ampleBudget);
        std::size_t bytesOfAYear = 0;
        run(history, ticksPerYear);
        for (int month = 0; month < monthsPerYear; ++month) {
            keyframes.take(history.place(), history.world().state);
            keyframes.finishPacking(history.now());
            const Keyframe taken = keyframes.latest(history.branch(), history.position());
            QCOMPARE(hashOf(*taken.delta), stateHash(history.world().state));
            bytesOfAYear += taken.delta->bytes();
            run(history, ticksPerMonth);
        }
        const std::size_t nearBytes = mostNearKeyframes * reflect::bytesOf(stateValue(history.world().state)) / 2;
        // As the woods spread, later years take about three tenths more than the second.
        QVERIFY2((130 * bytesOfAYear) + nearBytes < ampleBudget, qPrintable(QString::number(bytesOfAYear)));
    }

    void aBudgetWithRoomForEachMonthOfACenturyKeepsThemAll()
    {
        MadeUpHistory history{Keyframes(budgetFor(1500))};
        history.play({}, century);
        QVERIFY(history.keyframes.bytes() <= history.keyframes.budget());
        QVERIFY(history.keyframes.ticksOn(history.branch).size() < 1500);
        QCOMPARE(history.widestGapSince({}), ticksPerMonth);
        QCOMPARE(history.widestGapSince(history.branch.end - ticksPerMonth), farKeyframeSpacing);
        for (const Tick tick : history.keyframes.ticksOn(history.branch))
            if (const Keyframe keyframe = history.at(tick.value); keyframe.delta)
                QVERIFY(chainLengthOf(*keyframe.delta) <= 4);
    }

    void anotherBranchBesideItTakesNoMonthsWhileOthersCanGo()
    {
        MadeUpHistory history{Keyframes(budgetFor(400))};
        history.play({}, 10 * ticksPerYear);
        const Branch first = history.branch;
        history.branch.insert({.tick = Tick::of(1)});
        history.play(Tick::of(farKeyframeSpacing), (10 * ticksPerYear) - farKeyframeSpacing);
        const Branch second = history.branch;
        std::size_t held = 0;
        for (const Branch& branch : {first, second}) {
            history.branch = branch;
            held += history.keyframes.ticksOn(branch).size();
            for (Ticks tick = 0; tick <= 10 * ticksPerYear; tick += ticksPerMonth)
                QCOMPARE(history.at(tick).tick(), Tick::of(tick));
        }
        QVERIFY(held < 450);
    }

    void aBaseCountsUntilNothingRestsOnIt()
    {
        MadeUpHistory history{Keyframes(ampleBudget)};
        history.play({}, 2 * ticksPerMonth);
        const auto dropFrom = [&](Ticks from, Ticks to) {
            history.keyframes.dropIf([&](const Waypoint& place) {
                return from <= place.position.tick.value && place.position.tick.value <= to;
            });
        };
        const std::size_t ofFirst = history.at(0).delta->bytes();
        const std::size_t ofMonth = history.at(ticksPerMonth).delta->bytes();
        const Keyframe last = history.at(ticksPerMonth + farKeyframeSpacing);
        dropFrom(0, ticksPerMonth);
        dropFrom(last.tick().value + 1, century);
        QCOMPARE(history.keyframes.bytes(),
                 ofFirst + ofMonth + last.delta->bytes() + reflect::bytesBeyond(*last.snapshot));
        dropFrom(0, century);
        QCOMPARE(history.keyframes.bytes(), ofFirst);
    }

    void aVastStateIsTakenSeldomInPlayAndAddsLittleToAFile()
    {
        Keyframes keyframes(ampleBudget);
        keyframes.keep({}, {.surface = Grid<Surface>::filled(7000, 7000)}, {});
        QVERIFY(!keyframes.isDue(Tick::of(500), std::nullopt));
        QVERIFY(keyframes.isDue(Tick::of(600), std::nullopt));
        QVERIFY(keyframes.isDue(Tick::of(500), Tick::of(599)));
        QVERIFY(!keyframes.isDue(Tick::of(600), Tick::of(1000)));
        QCOMPARE(keyframes.extrasInAFile(), 1U);
    }

    void yearsLastLessOftenOnceTheyTakeMuchOfAFile()
    {
        MadeUpHistory history{Keyframes(ampleBudget)};
        history.keyframes.adopt(
            {.retention = Retention::Fixed,
             .packed = std::make_shared<PackedState>(PackedState{reflect::Bytes(64 * limits::mebibyte)})},
            {});
        history.play(Tick::of(ticksPerYear), 3 * ticksPerYear, ticksPerYear);
        for (int year = 1; year <= 4; ++year)
            QCOMPARE(history.at(year * ticksPerYear).lasts(), year % 2 == 0);
    }
};
STEADING_SUITE(KeyframesTest);

} // namespace steading::history::keyframes_test

#include "keyframes_test.moc"
