#include "game/analysis/why/last_change.h"
#include "game/analysis/why/write_stack.h"
#include "game/play/game.h"
#include "game/script/play.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QFile>
#include <QTest>

namespace steading::analysis::why_test {
namespace {

play::Game played(std::string_view text)
{
    static const World founded = *foundWorld({.seed = 7});
    script::Play play{{makeWorld(founded.rules, founded.state), {.keyframeBytes = std::size_t{64} << 20U}}, {}, {}};
    play.script = *script::parseScript(*script::splitScript(text, ""), play.game.world());
    script::ScriptHost host;
    if (const auto ran = script::runPlay(play, {}, host); !ran)
        throw std::runtime_error(ran.error().message.english());
    return std::move(play.game);
}

std::vector<FieldChange> changesOf(const play::Game& game, std::string_view path, std::size_t count)
{
    return *findLastChanges(*whyQuestion(game.history(), path, game.history().position()), count);
}

} // namespace

class WhyTest : public QObject {
    Q_OBJECT

private slots:
    void aWriteIsFoundDownToItsLine()
    {
#if !defined(__x86_64__) || defined(STEADING_SANITIZED)
        QSKIP("this build cannot be stepped");
#endif
        const play::Game game = played("wait 2000");
        const auto lineThatWrote = [&](std::string_view path) {
            const WhyQuestion question = *whyQuestion(game.history(), path, game.history().position());
            const FieldChange change = **findLastChange(question);
            const std::vector<CallSite> calls = *stackOfWrite(change.again, question.probe, change.lastWrite());
            QFile source(qEnvironmentVariable("STEADING_SOURCE") + "/" + calls.at(0).file.c_str());
            std::ignore = source.open(QIODevice::ReadOnly);
            return calls.back().function + ": " +
                   source.readAll().split('\n').at(calls[0].line - 1).trimmed().toStdString();
        };
        QCOMPARE(lineThatWrote("tick").c_str(), "runTick: world.state.tick = world.state.tick + 1;");
        QVERIFY(QString::fromStdString(lineThatWrote("citizens[1].wakes")).contains("wakes = "));
    }

    void everyChangeThatAStraightRunSeesIsFound()
    {
        const std::vector<std::string> paths{"buildings[0].stock.log",
                                             "citizens[1].job.task",
                                             "claims[0].amount",
                                             "citizens[1].job.site.kind",
                                             "weather",
                                             "buildings[1]"};
        play::Game game = played("build cottage auto");
        std::vector<std::vector<Tick>> seen(paths.size());
        std::vector<FieldProbe> probes;
        probes.reserve(paths.size());
        for (const std::string& path : paths)
            probes.push_back(*FieldProbe::compile(path, game.world()));
        while (game.now().value < 2500) {
            std::vector<FieldProbe::Fingerprint> before;
            before.reserve(probes.size());
            for (const FieldProbe& probe : probes)
                before.push_back(probe.fingerprintIn(game.world().state));
            game.runTick();
            for (std::size_t index = 0; index < paths.size(); ++index)
                if (probes[index].fingerprintIn(game.world().state) != before[index])
                    seen[index].insert(seen[index].begin(), game.now() - 1);
        }
        for (std::size_t index = 0; index < paths.size(); ++index) {
            QVERIFY2(!seen[index].empty(), paths[index].c_str());
            seen[index].resize(std::min<std::size_t>(seen[index].size(), 6));
            std::vector<Tick> found;
            for (const FieldChange& change : changesOf(game, paths[index], seen[index].size()))
                found.push_back(change.tick);
            QVERIFY2(found == seen[index], paths[index].c_str());
        }
    }

    void aCitizenIsNamedWithTheirJob()
    {
        const FieldChange taken = changesOf(played("build cottage auto\nwait 3000"), "buildings[0].stock.log", 1).at(0);
        const FieldWrite& write = taken.lastWrite();
        QVERIFY(write.actor.starts_with("citizens[") && write.generation % 2 == 1 && !write.order);
        QCOMPARE(write.phase(), "citizens");
        QVERIFY(!write.job.empty() && write.job != "choose_job");
        QVERIFY(std::stoi(taken.after.value()) < std::stoi(taken.before.value()));
    }

    void aValueThatCameBackBetweenTwoKeyframesIsFound()
    {
        const play::Game game = played("wait 210\ntarget log 77\nwait 1\ntarget log 5\ntarget log 77\nwait 900");
        const std::vector<FieldChange> changes = changesOf(game, "town.policies.log.target", 5);
        QCOMPARE(changes.size(), 2U);
        QVERIFY(changes[0].tick.value == 211 && changes[0].before == "77" && changes[0].after == "77");
        QCOMPARE(changes[0].writes.size(), 2U);
        QCOMPARE(changes[0].writes[0].after.value(), "5");
        const FieldWrite& write = changes[1].lastWrite();
        QVERIFY(changes[1].tick.value == 210 && write.actor == "order" && write.job == "target");
        QVERIFY(write.order->index == 0 && write.order->author == history::Author::Player);
    }

    void onlyTheOrdersBeforeThePositionCount()
    {
        const play::Game game = played("wait 100\nname One\nname Two");
        const auto nameAt = [&](std::uint32_t orders) {
            const auto change = *findLastChange(*whyQuestion(game.history(), "names[0]", {game.now(), orders}));
            return change ? change->after.value() : "never";
        };
        QCOMPARE(nameAt(2), "Two");
        QCOMPARE(nameAt(1), "One");
        QCOMPARE(nameAt(0), "never");
    }

    void aRowComesAndGoes()
    {
        const play::Game game = played("wait 5\nbuild cottage auto\nwait 1\nundo\nwait 1");
        const std::vector<FieldChange> changes = changesOf(game, "buildings[1].kind", 9);
        QCOMPARE(changes.size(), 2U);
        QVERIFY(changes[0].before == "cottage" && !changes[0].after);
        QVERIFY(!changes[1].before && changes[1].after == "cottage");
    }

    void whatNobodyDoesHasAnActorToo()
    {
        const play::Game game = played("wait 60\nset surface[9,9].wear 40\nwait 25000");
        const FieldWrite tick = changesOf(game, "tick", 1).at(0).lastWrite();
        QVERIFY(tick.actor == "world" && tick.phase() == "tick");
        QCOMPARE(changesOf(game, "weather", 1).at(0).lastWrite().phase(), "weather");
        QCOMPARE(changesOf(game, "surface[9,9].wear", 1).at(0).lastWrite().phase(), "map");
        QCOMPARE(changesOf(game, "citizens[3].updated", 1).at(0).lastWrite().actor, "citizens[3]");
        const FieldWrite ofTown = changesOf(game, "town.merchant", 1).at(0).lastWrite();
        QVERIFY(ofTown.actor == "town" && ofTown.job == "merchant");
    }

    void twoEventsFenceTheWriteIn()
    {
        const play::Game game = played("build cottage auto\nwait 3000");
        const WhyQuestion question = *whyQuestion(game.history(), "buildings[0].stock.log", game.history().position());
        const FieldChange change = findLastChange(question)->value();
        std::vector<std::optional<std::string>> values{change.before};
        QVERIFY(watchTick(change.again, question.probe, [&](std::uint32_t event, const World& world) {
            QCOMPARE(event, values.size());
            values.push_back(question.probe.textIn(world.state));
        }));
        const FieldWrite& write = change.lastWrite();
        QVERIFY(values.at(write.afterEvent) == write.before && values.at(write.afterEvent + 1) == write.after);
    }

    void aRecentChangeIsFoundWithoutPlayingTheRest()
    {
        const play::Game game = played("wait 1 month\nname Late\nwait 150");
        const WhyQuestion question = *whyQuestion(game.history(), "names[0]", game.history().position());
        Ticks searched = 0;
        QVERIFY(*findLastChange(question, {}, [&](Ticks done, Ticks) { searched = done; }));
        QVERIFY(searched <= 600);

        static std::stop_source stop; // at -Og, g++ 12 takes a local one for uninitialised
        QVERIFY(findLastChanges(question, 2, stop.get_token(), [&](Ticks done, Ticks) {
            searched = done;
            stop.request_stop();
        }));
        QCOMPARE(searched, history::nearKeyframeSpacing);
    }
};
STEADING_SUITE(WhyTest);

} // namespace steading::analysis::why_test

#include "why_test.moc"
