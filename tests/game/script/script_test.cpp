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
    }
};
STEADING_SUITE(ScriptTest);

} // namespace steading::script::script_test

#include "script_test.moc"
