#include "game/analysis/hunt/random_order.h"
#include "game/analysis/hunt/seed_hunt.h"
#include "game/analysis/hunt/seed_run.h"
#include "game/history/state_reader.h"
#include "game/script/play.h"
#include "game/sim/orders/orders.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::analysis::hunt_test {

class HuntTest : public QObject {
    Q_OBJECT

private slots:
    void nearlyEveryKindOfOrderIsDrawnSoThatATownTakesIt()
    {
        play::Game game = *play::Game::start({.seed = 1, .town = "medium"}, {});
        RandomStream random;
        std::size_t taken = 0;
        for (std::size_t kind = 0; kind < std::variant_size_v<Command>; ++kind) {
            bool isTaken = false;
            for (int attempt = 0; attempt < 100 && !isTaken; ++attempt) {
                const Command order = drawOrder(kind, game.world(), random);
                QCOMPARE(order.index(), kind);
                isTaken = static_cast<bool>(check(game.world(), order));
            }
            taken += isTaken ? 1 : 0;
        }
        // The rest need a merchant, a yard, a mountain, or something to answer or to call off.
        QVERIFY2(taken * 3 >= std::variant_size_v<Command> * 2, std::to_string(taken).c_str());
    }

    void theScriptOfRandomOrdersPlaysAsTheHuntDid()
    {
        const HuntPlan plan{.ticks = 9000, .always = {"tick < 8000"}, .steward = true, .randomOrders = true};
        SeedProgress progress;
        auto run = SeedRun::start(plan, 3, progress);
        run->play({});
        const SeedResult find = huntSeed(plan, 3, progress);
        QVERIFY(find.outcome == SeedOutcome::Failed && find.tick.value == 8000 && find.orders > 10);

        script::Play play{*play::Game::start({.seed = 3}, {}), {}, {}};
        play.script = *script::parseScript(*script::splitScript(find.script, ""), play.game.world());
        script::ScriptHost host;
        QCOMPARE(script::runPlay(play, {}, host).error().message.english(), find.message);
        QCOMPARE(history::stateHash(play.game.world().state), history::stateHash(run->game().world().state));
    }

    void afterACrashTheSeedIsPlayedUpToThatStep()
    {
        const HuntPlan plan{.ticks = 100, .mostTrials = 5};
        SeedProgress progress;
        // The first step begins the checks, and each of the others is a tick.
        const SeedResult find = huntSeed(plan, 3, progress, SeedCrash{42, Tick::of(40), "signal 11"});
        QCOMPARE(find.outcome, SeedOutcome::Crashed);
        QCOMPARE(find.script, "# steading run --seed 3\n# Seed 3: it crashed at tick 40 with signal 11\nwait 41\n");
    }
};
STEADING_SUITE(HuntTest);

} // namespace steading::analysis::hunt_test

#include "hunt_test.moc"
