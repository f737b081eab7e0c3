#include "game/base/enum_keys.h"
#include "game/sim/orders/undo/undo_record.h"
#include "game/sim/tick.h"
#include "game/world/citizen_queries.h"
#include "game/world/invariants.h"
#include "game/world/queries.h"
#include "game/worldgen/start.h"
#include "tests/game/sim/random_orders.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <fmt/format.h>

#include <map>
#include <set>

namespace steading::undo_twin_test {

/// All that the player controls, by what and where it is.
using Controls = std::map<std::string, std::string>;

std::string nameFor(std::string_view what, Cell cell)
{
    return fmt::format("{} {} {}", what, cell.x, cell.y);
}

Controls controlsOf(const World& world)
{
    const State& state = world.state;
    Controls all{{"name", state.names.front()}};
    for (const Building& b : state.buildings)
        all[nameFor("building", b.footprint.middleCell())] =
            fmt::format("{} {} {} {} {} {} {} {} {} {} {}", b.kind.value, b.area.width(), b.area.height(),
                        b.footprint.angle.degrees, enumKey(b.priority), b.paused, b.condemned, b.posts, b.recipe.value,
                        farmOf(world, b).chosenCrop.value, farmOf(world, b).chosenLivestock.value);
    for (const Building& b : state.buildings) {
        const Relocation* move = destinationOf(world, state.buildings.idOf(b));
        all[nameFor("building", b.footprint.middleCell())] +=
            fmt::format(" {} {}", b.planned, move ? nameFor("moving to", move->footprint.middleCell()) : "");
    }
    for (const Roadwork& work : state.roadworks)
        all[nameFor("roadwork", work.cell)] = fmt::format("{} {}", work.kind.value, enumKey(work.priority));
    for (const Feature& feature : state.features)
        if (feature.mark != ClearMark::None && !feature.pile.good)
            all[nameFor("mark", feature.cell)] = enumKey(feature.mark);
    for (const Citizen& citizen : state.citizens)
        all[fmt::format("citizen {}", state.citizens.idOf(citizen).value)] = nameOf(world, citizen);
    for (const Policy& policy : state.town.policies.values)
        all["policies"] +=
            fmt::format("{} {} {} {},", policy.target, enumKey(policy.basis), policy.offer, policy.buyUpTo);
    for (const int workers : state.town.workers.values)
        all["workers"] += fmt::format("{},", workers);
    for (const bool allowed : state.town.disasters)
        all["disasters"] += allowed ? 'y' : 'n';
    return all;
}

std::set<std::string> differences(const Controls& one, const Controls& other)
{
    std::vector<std::pair<std::string, std::string>> unmatched;
    std::ranges::set_symmetric_difference(one, other, std::back_inserter(unmatched));
    std::set<std::string> names;
    for (const auto& [name, value] : unmatched)
        names.insert(name);
    return names;
}

/// Adds what time alone changes to `worked`.
void wait(World& world, int ticks, std::set<std::string>& worked)
{
    const Controls before = controlsOf(world);
    std::vector<Feature> features;
    for (const Feature& feature : world.state.features)
        features.push_back(feature);
    const Grid<Height> heights = world.derived.heights;
    for (; ticks > 0; --ticks)
        runTick(world);
    // Ground that has been moved takes earthworks to put back.
    for (const Cell corner : heights.area()) {
        if (heights[corner] == world.derived.heights[corner])
            continue;
        for (const Cell cell : Area{corner - Cell{1, 1}, corner})
            worked.insert({nameFor("roadwork", cell), nameFor("mark", cell)});
    }
    worked.merge(differences(before, controlsOf(world)));
    for (const Feature& was : features)
        if (const Feature* is = world.state.features.find(occupantsOf(world, was.cell).feature);
            !is || is->kind != was.kind)
            worked.insert(nameFor("mark", was.cell));
}

class UndoTwinTest : public QObject {
    Q_OBJECT

private slots:
    void anUndoneOrderLeavesAllAsInATwinThatNeverHadIt()
    {
        const World founded = *foundWorld({.seed = 3, .town = TownSize::Small});
        World twin = makeWorld(founded.rules, founded.state);
        RandomStream random = RandomStream::of(1, 1);
        const int rounds = roundsToRun(200);
        int undone = 0;
        for (int round = 0; round < rounds; ++round) {
            if (round % 50 == 0)
                restoreState(twin, founded.state);
            for (int earlier = 0; earlier < 3; ++earlier)
                QVERIFY(giveOrder(twin, randomOrder(twin, random)));
            World world = makeWorld(twin.rules, twin.state);
            const Command order = randomOrder(world, random);
            const PendingUndoRecord pending = beginUndoRecord(world, order, *check(world, order));
            QVERIFY(giveOrder(world, order));
            const UndoRecord record = finishUndoRecord(pending, world);

            const int ticks = random.chance(1, 2) ? 1 : random.between(2, 900);
            std::set<std::string> worked;
            wait(world, ticks, worked);
            wait(twin, ticks, worked);
            const Result<std::vector<Command>, Refusal> orders = ordersThatUndo(world, record);
            if (!orders)
                continue;
            ++undone;
            for (const Command& undoing : *orders)
                QVERIFY(giveOrder(world, undoing));
            QVERIFY(checkInvariants(world));
            for (const std::string& name : differences(controlsOf(world), controlsOf(twin)))
                QVERIFY2(worked.contains(name),
                         fmt::format("round {}, order {}: {} is '{}', not '{}'", round, order.index(), name,
                                     controlsOf(world)[name], controlsOf(twin)[name])
                             .c_str());
        }
        QVERIFY2(undone * 10 >= rounds * 9, std::to_string(undone).c_str());
    }
};
STEADING_SUITE(UndoTwinTest);

} // namespace steading::undo_twin_test

#include "undo_twin_test.moc"
