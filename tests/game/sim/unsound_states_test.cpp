#include "game/world/invariants.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::unsound_states_test {

std::string faultAfter(const TinyWorld& t, const std::function<void(State&)>& damage)
{
    State state = t.world.state;
    damage(state);
    const Result<> sound = checkState(t.rules(), state);
    return sound ? std::string() : sound.error().english();
}

class UnsoundStatesTest : public QObject {
    Q_OBJECT

private slots:
    void goodsOnTheirWayMustFitWhereTheyGo()
    {
        TinyWorld t;
        t.provide();
        const CitizenId carrier = t.person(5, 5);
        t.account("iron_tool").brought += 2;
        t[carrier].load = {t.good("iron_tool"), 2};
        QVERIFY(t.runUntil([&] { return t[carrier].job.task == t.task("stow"); }, seconds(5)));
        QCOMPARE(faultAfter(t, [](State& s) { s.claims.rows[0].amount = 65'535; }),
                 "claims[0] is for more than anyone can carry");
        QCOMPARE(faultAfter(t, [&](State& s) { s.buildings[t.barn].kind = t.kind("tailor"); }),
                 "claims[0] exceeds the room");
        QCOMPARE(faultAfter(t, [&](State& s) { s.buildings[t.barn].stage = Stage::Raising; }),
                 "buildings[0].stock holds goods while it is being raised");
    }

    void aStoreThatIsKeptSuppliedMayBeOverfilled()
    {
        TinyWorld t({.mod = "[buildings.barn]\nsupplies = { bread = 10 }"});
        t.provide();
        const CitizenId carrier = t.person(5, 5);
        t.account("iron_tool").brought += 2;
        t[carrier].load = {t.good("iron_tool"), 2};
        QVERIFY(t.runUntil([&] { return t[carrier].job.task == t.task("stow"); }, seconds(5)));
        t.put(t.barn, "bread", 20'000);
        QVERIFY(checkInvariants(t.world));
    }

    void aJobIsAboutWhatItHasClaimed()
    {
        TinyWorld t({{"TT"}});
        t.provide();
        const CitizenId paver = t.person(20, 20);
        t.order(orders::LayRoad{t.road("dirt_road"), {5, 5}, {9, 5}});
        QVERIFY(t.runUntil([&] { return t[paver].job.task == t.task("pave"); }, seconds(5)));
        const std::string astray = "citizens[0].job.claims holds one on something that the job is not about";
        QCOMPARE(faultAfter(t, [&](State& s) { s.citizens[paver].job.target = JobTarget::of(s.roadworks.idAt(0)); }),
                 astray);
        QCOMPARE(faultAfter(t, [&](State& s) { s.citizens[paver].job.target = JobTarget::of(s.features.idAt(0)); }),
                 astray);
    }

    void whatWouldBreakLaterIsRefusedNow()
    {
        TinyWorld t({{"^."}});
        t.provide();
        const CitizenId idler = t.person(20, 20);
        QCOMPARE(faultAfter(t, [&](State& s) { s.citizens[idler].job.target = JobTarget::of(t.barn); }),
                 "citizens[0].job is about something, but has no task");
        QCOMPARE(faultAfter(t, [&](State& s) { s.surface[{0, 0}].road = t.road("dirt_road"); }),
                 "surface has a road on a cliff");
        QCOMPARE(faultAfter(t, [&](State& s) { s.roadworks.add({{0, 0}, t.road("dirt_road")}); }),
                 "roadworks[0] is on a cliff");
        QCOMPARE(faultAfter(t, [&](State& s) { s.town.policies[t.good("log")].target = -1; }),
                 "town.policies.log.target is negative");
        QCOMPARE(faultAfter(t, [&](State& s) { s.town.merchant.dock = t.barn; }), "town.merchant.dock is no dock");
        QCOMPARE(faultAfter(t,
                            [&](State& s) {
                                s.citizens.remove(idler);
                                s.routes[0].count = 200;
                            }),
                 "routes[0].count is more than it can hold");
    }
};
STEADING_SUITE(UnsoundStatesTest);

} // namespace steading::unsound_states_test

#include "unsound_states_test.moc"
