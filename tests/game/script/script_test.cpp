#include "game/history/state_reader.h"
#include "game/script/play.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace steading::script::script_test {
namespace {

play::Game newGame()
{
    static const World founded = *foundWorld({.seed = 7});
    return {makeWorld(founded.rules, founded.state), {.keyframeBytes = std::size_t{64} << 20U}};
}

struct NotingHost : ScriptHost {
    std::vector<protocol::MoveCamera> cameras;
    std::string printed;

    void moveCamera(const protocol::MoveCamera& camera) override { cameras.push_back(camera); }
    void print(const Message& lines) override { printed += lines.english() + '\n'; }
};

/// A script run on a new village.
struct Run {
    Play play{newGame(), {}, {}};
    NotingHost host;
    play::Stop stop{play::ExitStatus::Done, {}};

    explicit Run(std::string_view text)
    {
        const auto source = splitScript(text, "s.txt");
        auto script = source ? parseScript(*source, play.game.world()) : source.error();
        if (!script) {
            stop = {play::ExitStatus::BadInput, script.error()};
            return;
        }
        play.script = std::move(*script);
        if (const auto ran = runPlay(play, {}, host); !ran)
            stop = ran.error();
    }

    std::uint64_t hash() const { return history::stateHash(play.game.world().state); }
    const std::string& markedHash(std::size_t index) const { return play.marks.at(index).summary.hash; }
};

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

private slots:
    void caseBlanksAndCommentsMakeNoDifference()
    {
        const Run clean("build cottage auto\nset citizens[0].hunger 5\nwait 2 s\nexpect tick == 120\n");
        const Run typed(
            "# start\n\n BUILD\tCottage  AUTO# here\nSET Citizens[0].HUNGER 5\r\nWAIT\u00A02 S\nEXPECT TICK==120");
        QCOMPARE(clean.stop.message.english(), "");
        QCOMPARE(typed.stop.message.english(), "");
        QCOMPARE(typed.hash(), clean.hash());
    }

    void mistakesAreNamedBeforeAnythingRuns_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("word");
        for (const auto& [line, word] : {std::pair{"wiat 5", "did you mean 'wait'"},
                                         {"build cotage auto", "cotage"},
                                         {"wait", "'wait'"},
                                         {"wait -5", "'-5'"},
                                         {"wait 1.5", "'1.5'"},
                                         {"wait 4294967296", "'4294967296'"},
                                         {"wait 99999 years", "'99999'"},
                                         {"wait 3 weeks", "'weeks'"},
                                         {"steward maybe", "'maybe'"},
                                         {"quit now", "'now'"},
                                         {"try", "'try'"},
                                         {"set citizens[0].hungry 1", "'hungry'"},
                                         {"set citizens[0].hunger lots", "'lots'"},
                                         {"expect poplation > 1", "did you mean 'population'"},
                                         {"expect population", "'population'"},
                                         {"expect population > many", "'many'"},
                                         {"always poplation > 1", "did you mean 'population'"},
                                         {"wait until tick > 5", "'within'"},
                                         {"wait until tick > 5 within", "'within'"},
                                         {"wait until tock > 5 within 9", "did you mean 'tick'"},
                                         {"camera 1 2 zoom 0", "zoom"},
                                         {"camera 1 nan", "'nan'"},
                                         {"save \"my town", "\"my town"}})
            QTest::newRow(line) << line << word;
    }

    void mistakesAreNamedBeforeAnythingRuns()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, word);
        const Run run("wait 1\n" + line.toStdString());
        QCOMPARE(run.stop.status, play::ExitStatus::BadInput);
        QVERIFY2(run.stop.message.english().starts_with("s.txt:2: ") &&
                     QString::fromStdString(run.stop.message.english()).contains(word),
                 run.stop.message.english().c_str());
        QCOMPARE(run.play.game.now().value, 0U);
    }

    void aRefusalEndsTheRunUnlessItIsTried()
    {
        for (const std::string line :
             {"build barn 99999 99999", "seek 1", "undo", "set citizens[999].hunger 1", "wait 4294967295"}) {
            QCOMPARE(Run(line).stop.status, play::ExitStatus::CheckFailed);
            QCOMPARE(Run("try " + line + "\nwait 3").play.game.now().value, 3U);
        }
    }

    void aFailedExpectationSaysWhatWasFound()
    {
        QCOMPARE(Run("wait 7\nexpect tick < 5 or deaths.cold > 0").stop.message.english(),
                 "s.txt:2: expected tick < 5 or deaths.cold > 0, but at tick 7 tick is 7 and deaths.cold is 0");
        QCOMPARE(
            Run("set citizens[2].hunger 9\nexpect citizens[2].hunger == 9 and stock.log >= 0").stop.message.english(),
            "");
    }

    void waitUntilStopsAtTheFirstTickOrSaysWhatItFound()
    {
        QCOMPARE(Run("wait until tick >= 37 within 1 year\nwait 1").play.game.now().value, 38U);
        QCOMPARE(Run("wait until tick >= 0 within 0").stop.message.english(), "");
        QCOMPARE(Run("wait until tick == 60 within 1 s").stop.message.english(), "");
        QCOMPARE(Run("wait until tick == 61 within 1 s").stop.message.english(),
                 "s.txt:1: waited 60 ticks for tick == 61, but at tick 60 tick is 60");
        QCOMPARE(Run("try wait until births > 9 within 5\nwait 1").play.game.now().value, 6U);
    }

    void aWaitUntilGoesOnAcrossSlices()
    {
        play::Game game = newGame();
        ScriptRun run(*parseScript(*splitScript("wait until tick == 25 within 100", ""), game.world()));
        std::vector<play::Mark> marks;
        ScriptHost host;
        int slices = 0;
        for (; !run.finished(); ++slices)
            QVERIFY(run.step(game, marks, host, 10));
        QVERIFY(slices == 3 && game.now().value == 25 && !game.halted());
    }

    void alwaysFailsOnTheFirstTickThatBreaksIt()
    {
        QCOMPARE(Run("always tick != 3\nwait 2\nwait 9").stop.message.english(),
                 "s.txt:3: expected always tick != 3, but at tick 3 tick is 3");
        QCOMPARE(Run("always tick > 0").stop.status, play::ExitStatus::CheckFailed);
        QCOMPARE(Run("always citizens[0].hunger < 90\nset citizens[0].hunger 95").stop.status,
                 play::ExitStatus::CheckFailed);
        QCOMPARE(Run("always tick != 3\nwait 2\nalways off\nwait 9").stop.status, play::ExitStatus::Done);

        Run later("always tick < 8");
        later.play.script = {};
        QCOMPARE(runPlay(later.play, {.ticks = 20}, later.host).error().status, play::ExitStatus::CheckFailed);
        QCOMPARE(later.play.game.now().value, 8U);
    }

    void alwaysOutlastsALoad()
    {
        const QTemporaryDir folder;
        const std::string file = '"' + folder.filePath("a.steading").toStdString() + '"';
        const Run run("save " + file + "\nalways tick < 4\nload " + file + "\nwait 9");
        QCOMPARE(run.stop.message.english(), "s.txt:4: expected always tick < 4, but at tick 4 tick is 4");
    }

    void printShowsAnAmount()
    {
        QCOMPARE(Run("print count(citizens) - population\nprint deaths.cold").host.printed,
                 "count(citizens) - population: 0\ndeaths.cold: 0\n");
    }

    void checkingSavesNoticesWhatNoSaveHolds()
    {
        Run run("check saves\nbuild cottage auto\nwait 300\ncheck now\nwait 10");
        QCOMPARE(run.stop.message.english(), "");
        play::Game& game = run.play.game;
        ++const_cast<World&>(game.world()).state.town.progress.renown;
        game.check();
        QCOMPARE(game.breach().value().english(),
                 "a save has failed its check at tick 310: town.progress.renown is 1, but 0 in the town that was saved "
                 "and loaded at tick 300");
    }

    void theStewardIsSilentWhileARecordedFuturePlays()
    {
        const Run run("steward on\nwait 1 month\nmark end\nseek 0\nwait 1 month\nmark end");
        QVERIFY(!run.play.game.history().branch().orders.empty());
        QCOMPARE(run.play.game.history().branches().size(), 1U);
        QCOMPARE(run.markedHash(1), run.markedHash(0));
    }

    void undoIsANewOrderAndLosesNoTime()
    {
        Run run("build cottage auto\nwait 5\nundo");
        play::Game& game = run.play.game;
        const std::size_t without = newGame().world().state.buildings.size();
        QCOMPARE(game.now().value, 5U);
        QCOMPARE(game.history().branch().orders.size(), 2U);
        QCOMPARE(game.world().state.buildings.size(), without);
        QVERIFY(!game.canUndo() && !game.redo()->refusal);
        QCOMPARE(game.world().state.buildings.size(), without + 1);
        QVERIFY(game.canUndo() && game.history().seek(Tick{}) && !game.canUndo());
    }

    void loadGoesBackToASaveWithItsHistory()
    {
        const QTemporaryDir folder;
        const std::string file = '"' + folder.filePath("My Town #1.steading").toStdString() + "\"\n";
        const Run run("wait 9\nmark a\nwait 300\nmark b\nsave " + file + "wait 50\nload " + file +
                      "mark b\nseek 9\nmark a");
        QCOMPARE(run.stop.message.english(), "");
        QCOMPARE(run.markedHash(2), run.markedHash(1));
        QCOMPARE(run.markedHash(3), run.markedHash(0));
        QCOMPARE(Run("load absent.steading").stop.status, play::ExitStatus::BadInput);
    }

    void theHostHearsOfTheCameraAndQuitEndsTheScript()
    {
        const Run run("camera 10 20.5 yaw -45 zoom 0.5\nprint tick\nquit\nwait 5");
        QCOMPARE(run.host.cameras.at(0).y, 20.5);
        QCOMPARE(run.host.cameras.at(0).zoom, 0.5);
        QCOMPARE(run.host.cameras.at(0).yaw, -45.0);
        QCOMPARE(run.host.printed, "tick: 0\n");
        QCOMPARE(run.play.game.now().value, 0U);
    }

    void linesAreCompleted()
    {
        using Words = std::vector<std::string>;
        const play::Game game = newGame();
        QCOMPARE(completions("WA", game.world()), Words{"wait"});
        QCOMPARE(completions("try build cott", game.world()), Words{"cottage"});
        QCOMPARE(completions("steward ", game.world()), (Words{"craft", "farming", "mining", "off", "on"}));
        QCOMPARE(completions("set citizens[3].hun", game.world()), Words{"citizens[3].hunger"});
        QCOMPARE(completions("set citizens[3].stage el", game.world()), Words{"elder"});
        QCOMPARE(completions("expect deaths.st", game.world()), Words{"deaths.starvation"});
        QCOMPARE(completions("alw", game.world()), Words{"always"});
        QCOMPARE(completions("wait u", game.world()), Words{"until"});
        QCOMPARE(completions("wait until months_of_fo", game.world()), Words{"months_of_food"});
        QCOMPARE(completions("wait until tick > 5 wi", game.world()), Words{"within"});
        QCOMPARE(completions("wait until tick > 5 within 2 y", game.world()), Words{"years"});
        QCOMPARE(completions("always any(cit", game.world()), Words{"any(citizens"});
        QCOMPARE(completions("always any(citizens, hun", game.world()), Words{"hunger"});
        QCOMPARE(completions("always any(citizens, stage == el", game.world()), Words{"elder"});
    }
};
STEADING_SUITE(ScriptTest);

} // namespace steading::script::script_test

#include "script_test.moc"
