#include "game/profile/again/cost_watcher.h"
#include "game/profile/again/rerun.h"
#include "game/profile/again/verdict.h"
#include "game/profile/formats/profile_file.h"
#include "game/profile/recorder.h"
#include "game/profile/recording.h"
#include "game/profile/stacks/call_tree.h"
#include "game/profile/stacks/function_costs.h"
#include "tests/game/profile/made_up_stacks.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <fmt/format.h>

#include <thread>

namespace steading::profile::explanation_test {
namespace {

Stacks someStacks()
{
    return madeUpStacks({"50 tick/routes tick:5 wake:7 routes:3 search:20",
                         "20 tick/routes tick:5 wake:7 routes:3 search:21 search:20", "25 tick tick:5 wake:8 memcpy",
                         "5 - giveOrders:2"});
}

QString textOf(const Stacks& stacks, const std::vector<FunctionCost>& costs)
{
    QStringList parts;
    for (const FunctionCost& cost : costs)
        parts << fmt::format("{}:{} {}/{}", stacks.functions[cost.function].name, cost.line, cost.self, cost.total)
                     .c_str();
    return parts.join(", ");
}

QString textOf(const Stacks& stacks, TreeShape shape)
{
    QStringList parts;
    for (const CallNode& node : callTree(stacks, shape))
        if (node.kind != CallNode::Kind::Root)
            parts << fmt::format("{}{} {}+{}", std::string(node.depth - 1, '.'),
                                 node.kind == CallNode::Kind::Zone ? "[" + stacks.zones[node.index].name + "]"
                                                                   : stacks.functions[node.index].name,
                                 node.start, node.weight)
                         .c_str();
    return parts.join(" ");
}

/// An update of 30 ms in routes, where 10 µs is usual, with 5,000 gates searched where 10 are.
Hitch routeHitch(float processorUs)
{
    return {.iteration = {.busyUs = 30'000, .processorUs = processorUs},
            .phases = {{"routes", 30'000, 10}},
            .counters = {{"jobs matched", 3, 0}, {"gates searched", 5000, 10}}};
}

Explanation runsOf(const char* phase, float wallUs, float processorUs, std::int64_t gates)
{
    return {.runs = {{wallUs, processorUs}}, .counts = {{"gates searched", gates}}, .phases = {{phase, wallUs}}};
}

void searchFrom(int x, int gates)
{
    STEADING_ZONE("routes");
    STEADING_ARGUMENT("from", x, 4);
    STEADING_COUNT("gates searched", gates);
}

} // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void aFunctionThatCallsItselfCountsOnce()
    {
        const Stacks stacks = someStacks();
        QCOMPARE(textOf(stacks, functionCosts(stacks)),
                 "search:20 70/70, memcpy:0 25/25, giveOrders:2 5/5, tick:5 0/95, "
                 "wake:7 0/95, routes:3 0/70");
    }

    void callersAndCalleesHaveTheLineOfTheCall()
    {
        const Stacks stacks = someStacks();
        QCOMPARE(textOf(stacks, calleesOf(stacks, 1)), "routes:7 0/70, memcpy:8 25/25");
        QCOMPARE(textOf(stacks, callersOf(stacks, 3)), "routes:3 50/70, search:21 20/20");
        const std::vector<LineCost> lines = lineCosts(stacks, "game/search.cpp");
        QCOMPARE((std::vector{lines.at(0).total, lines.at(1).self, lines.at(1).total}), (std::vector{70.0, 0.0, 20.0}));
    }

    void theCauseIsTheInnermostFunctionWithHalfOfTheCostliestPhase()
    {
        const Stacks stacks = madeUpStacks({"30 tick tick:5 court:7 find:3", "25 tick tick:5 court:8 memcpy",
                                            "20 tick tick:5 court:8 age:1", "40 tick/routes tick:5 routes:2"});
        QCOMPARE(textOf(stacks, {*likeliestCause(stacks)}), "court:8 0/75");
        const Stacks twice = madeUpStacks({"9 tick tick:5 court:7 search:2 search:3 areCousins:4"});
        QCOMPARE(textOf(twice, {*likeliestCause(twice)}), "areCousins:4 9/9");
        QVERIFY(!likeliestCause(madeUpStacks({"5 - memcpy"})));
    }

    void functionsHangBelowTheirInnermostZone()
    {
        QCOMPARE(textOf(someStacks(), TreeShape::BelowZones),
                 "[tick] 0+95 .[routes] 0+70 ..routes 0+70 ...search 0+70 ....search 0+20 .tick 70+25 ..wake 70+25 "
                 "...memcpy 70+25 giveOrders 95+5");
        QVERIFY(textOf(someStacks(), TreeShape::BottomUp).startsWith("search 0+70 .routes 0+50 ..wake 0+50"));
    }

    void aZoneOnNoLineBeginsWhereItsStacksPart()
    {
        const Stacks stacks =
            madeUpStacks({"6 shadows loop paint draw:4 finish wait", "3 shadows loop paint draw:5 finish",
                          "2 swap loop flush copy", "1 swap loop flush"});
        QCOMPARE(textOf(stacks, TreeShape::BelowZones),
                 "[shadows] 0+9 .draw 0+9 ..finish 0+9 ...wait 0+6 [swap] 9+3 .flush 9+3 ..copy 9+2");
        const Stacks twoWays = madeUpStacks({"6 shadows loop paint draw:4 finish", "1 shadows timer draw:5"});
        QCOMPARE(textOf(twoWays, TreeShape::BelowZones), "[shadows] 0+7 .draw 0+7 ..finish 0+6");
    }

    void anEntityHasItsWorkItsCostliestTurnAndItsCalls()
    {
        Recording recording;
        const Recorder recorder(recording, "test");
        CostWatcher watcher;
        for (int tick = 0; tick < 20; ++tick) {
            watcher.setTick(tick);
            STEADING_ENTITY_ZONE("citizens", tick == 12 ? "haul" : "eat", 3, 1);
            searchFrom(tick, tick == 12 ? 500 : 1);
            STEADING_ENTITY_ZONE("buildings", "upkeep", 0, 1);
            STEADING_COUNT("candidates examined", 2);
        }
        const std::vector<EntityCost> entities = watcher.entities();
        QCOMPARE(entities.at(0).cost.counts, (Counts{{"candidates examined", 40}}));
        const EntityCost& citizen = entities.at(1);
        QCOMPARE(std::tuple(citizen.cost.name, citizen.job, citizen.tick, citizen.cost.calls),
                 std::tuple("citizens[3]", "haul", 12, 20));
        QCOMPARE(citizen.cost.counts, (Counts{{"gates searched", 519}}));
        QCOMPARE(citizen.calls.size(), 8U);
        QCOMPARE(citizen.calls.front().arguments, (std::vector<ZoneArgument>{{"from", 12, 4, true}}));
        QCOMPARE(watcher.jobs().at(1).calls, 19);
    }

    void theVerdictRestsOnCountersFirst()
    {
        const HitchVerdict same = judge(routeHitch(30'000), runsOf("routes", 20, 20, 5000));
        QCOMPARE(std::tuple(same.work, same.counter.name, same.repeated),
                 std::tuple(WorkVerdict::CameBack, "gates searched", 5000));
        QCOMPARE(judge(routeHitch(30'000), runsOf("routes", 30'000, 30'000, 12)).work, WorkVerdict::Differs);
        QCOMPARE(judge({.phases = {{"routes", 30'000, 10}}}, runsOf("routes", 20, 20, 5000)).work, WorkVerdict::Usual);
    }

    void theVerdictTellsWorkFromWaiting()
    {
        QCOMPARE(judge(routeHitch(30'000), runsOf("routes", 20'000, 20'000, 1)).time, TimeVerdict::CameBack);
        QCOMPARE(judge(routeHitch(500), runsOf("routes", 400, 400, 1)).time, TimeVerdict::Waited);
        QCOMPARE(judge(routeHitch(9000), runsOf("routes", 8000, 8000, 1)).time, TimeVerdict::CameBack);
        QCOMPARE(judge(routeHitch(30'000), runsOf("routes", 20, 20, 1)).time, TimeVerdict::Gone);
        QCOMPARE(judge(routeHitch(30'000), runsOf("tick", 20, 20, 1)).time, TimeVerdict::Elsewhere);
    }

    void aCostThatDidNotComeBackHasNoCause()
    {
        for (const float microseconds : {20.0F, 20'000.0F}) {
            Explanation explanation = runsOf("routes", microseconds, microseconds, 1);
            explanation.stacks = someStacks();
            QCOMPARE(causeOf(routeHitch(30'000), explanation).has_value(), microseconds > 20);
        }
    }

    void sleepingIsNoProcessorTime()
    {
        Recording recording;
        Recorder recorder(recording, "test");
        const std::int64_t before = processorNanoseconds();
        recorder.begin();
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        recorder.end(IterationKind::Update);
        const auto usedUs = static_cast<float>(processorNanoseconds() - before) / 1000;
        const Iteration slept =
            recording.read([](const Profile& profile) { return profile.updates.iterations.back(); });
        QVERIFY(slept.processorUs > 0 && slept.processorUs <= usedUs + (slept.busyUs / 2));
    }

    void aRerunKnowsWhereThePlayingBegan()
    {
        Recording recording;
        Recorder recorder(recording, "test");
        for (const std::int64_t tick : {0, 10, 500, 510, 520}) {
            recorder.begin();
            recorder.noteRouteTableBuilt(static_cast<std::uint32_t>(tick));
            STEADING_COUNT("gates searched", tick);
            recorder.end(IterationKind::Update, {.firstTick = tick, .ticks = 10});
        }
        recording.read([](const Profile& profile) {
            const Rerun rerun = rerunOf(profile, profile.updates.iterations[3]);
            QCOMPARE(rerun.playedSince, 500);
            QCOMPARE(rerun.routeTablesBuilt, std::vector<std::uint32_t>{510});
            QCOMPARE(rerunOf(profile, 500, 30, {2, 5}).counts, (Counts{{"gates searched", 1530}}));
        });
    }

    void aProfileFileKeepsExplanationsAndRefusesBrokenOnes()
    {
        Profile profile;
        Explanation explanation = runsOf("routes", 20, 20, 5000);
        explanation.stacks = someStacks();
        keepExplanation(profile, explanation);
        keepExplanation(profile, explanation);
        QCOMPARE(profile.explanations.size(), 1U);
        QVERIFY(*decodeProfile(encodeProfile(profile)) == profile);
        profile.explanations.front().stacks.frames.back().function = 99;
        QVERIFY(!decodeProfile(encodeProfile(profile)));
    }
};
STEADING_SUITE(ExplanationTest);

} // namespace steading::profile::explanation_test

#include "explanation_test.moc"
